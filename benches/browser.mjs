// The browser's half of `timing.py judging --on firefox` and `--on webkit`.
//
//   node benches/browser.mjs ENGINE LEVEL SETTINGS
//
// Prints a line once the level plays, and the path of its replay once standard input ends.

import { text } from "node:stream/consumers";
import { HELPED, Player } from "../tests/web/player.js";
import { begin, goTo, settleIn } from "../tests/web/steps.js";
import { StockPage } from "../tests/web/stock-browser.js";

const [engine, level, settings] = process.argv.slice(2);
const page = await StockPage.open(engine, process.env, { "timing.ron": level });
process.on("SIGTERM", () => page.close().then(() => process.exit(1)));
try {
  const player = await Player.at(page);
  await settleIn(player, `${page.siteUrl}${HELPED},${settings}&level=timing.ron`);
  await begin(player);
  console.log("playing");
  await text(process.stdin);
  if (player.said(/^Paused/)) throw new Error("the machine stalled and the game paused; run this on a quiet one");
  await player.press("Escape");
  await goTo(player, /^Settings/, /^Replays/);
  console.log((await player.download(/^Save my last replay/)).path);
} finally {
  await page.close();
}
