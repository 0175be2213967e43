// How soon a dropped song is ready to play in headless Chromium: from choosing Easy to its start
// card, first and the second time.
//
//   node benches/songs.mjs SONG      after scripts/test-web. Prints JSON.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Player, launch } from "../tests/web/player.js";
import { serve } from "../tests/web/site.js";
import { settleIn } from "../tests/web/steps.js";

const [song] = process.argv.slice(2);
const site = await serve({});
const browser = await launch();
try {
  const player = await Player.arrive(browser);
  await settleIn(player, `${site.url}?set=speech=false,scan_ms=15000`);
  await player.drop({ [basename(song)]: readFileSync(song) });
  await player.hears(/^Easy/);
  await player.page.evaluate(() => addEventListener("keydown", () => (window.pressedAt = Date.now()), true));
  const secondsToBeReady = async () => {
    await player.choose(/^Easy/);
    // A demonstration may come before the card.
    await player.hears(/^(Press to start|Watch and listen)/);
    const seconds = (Date.now() - (await player.page.evaluate(() => pressedAt))) / 1000;
    await player.hears(/^Press to start/);
    return seconds;
  };
  const first_s = await secondsToBeReady();
  await player.press("Escape");
  console.log(JSON.stringify({ first_s, second_s: await secondsToBeReady() }));
} finally {
  await browser.close();
  site.close();
}
