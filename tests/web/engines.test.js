// The game in Firefox and in WebKit.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { openDesk } from "./desk.js";
import { HELPED, Player } from "./player.js";
import { finish, goTo, save, settleIn } from "./steps.js";
import { ENGINES, PROBE, StockPage } from "./stock-browser.js";
import { short } from "./suite.js";

async function arrive(t, engine) {
  const desk = await openDesk();
  const page = await StockPage.open(engine, desk.env, { "short.ron": short("Short"), "other.html": PROBE });
  t.after(() => page.close().then(desk.close));
  return Player.at(page);
}

for (const engine of Object.keys(ENGINES)) {
  test(`in ${engine}, one key finishes a level, leaving the page keeps it, and its replay scores the same`, async (t) => {
    const player = await arrive(t, engine);
    const { page } = player;
    await settleIn(player, `${page.siteUrl}${HELPED}&level=short.ron`);
    await finish(player, "Short");
    const [, stars, score] = (await player.hears(/Score/)).match(/(\d) of 3 stars.*Score (\d+)/);
    assert.equal(player.said(/No sound device/), undefined);
    await player.choose(/^Leave the level/);
    await player.hasStored(/^replays\//);

    await player.enter(page.siteUrl + HELPED);
    await goTo(player, /^Settings/, /^Replays/);
    const replay = await save(player, /^Save my last replay/);
    const native = spawnSync(process.env.BEATCRAWL, ["replay", replay.path, "--json"], { encoding: "utf8" });
    assert.equal(native.stderr, "");
    const result = JSON.parse(native.stdout);
    assert.deepEqual([result.finished, result.stars, result.score], [true, Number(stars), Number(score)]);
    assert.deepEqual(player.errors, []);
  });
}

test("Firefox goes back to another site in the middle of a frame, and nothing fails", async (t) => {
  const player = await arrive(t, "firefox");
  const { page } = player;
  await page.goto(`${page.siteUrl.replace("127.0.0.1", "localhost")}other.html`);
  // Or Back would skip that page.
  await player.press();
  await player.enter(page.siteUrl + HELPED);
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.viewport = () => {
      navigator.sendBeacon("probe/told", `[["drawing"]]`);
      for (const end = performance.now() + 5000; performance.now() < end; );
    };
  });
  await page.waitForEvent("drawing");
  await Promise.all([page.waitForEvent("load"), player.press("alt+Left")]);
  assert.match(await page.evaluate(() => location.href), /localhost/);
  assert.deepEqual(player.errors, []);
});
