// The game in Firefox and in WebKit.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openDesk } from "./desk.js";
import { HELPED, Player } from "./player.js";
import { begin, finish, goTo, save, settleIn } from "./steps.js";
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

/** Runs in the page. A call to the method or getter never returns, if it is made within an event of `type`. */
function stall([owner, name, type]) {
  const { prototype } = window[owner];
  const { get, value = get } = Object.getOwnPropertyDescriptor(prototype, name);
  function stalled(...args) {
    if (type && window.event?.type !== type) return value.apply(this, args);
    navigator.sendBeacon("probe/told", `[["stalled"]]`);
    for (;;);
  }
  Object.defineProperty(prototype, name, get ? { get: stalled } : { value: stalled });
}

const STALLS = {
  "draws": ["WebGL2RenderingContext", "viewport"],
  "reads its clock": ["BaseAudioContext", "currentTime"],
  "answers a press": ["MessagePort", "postMessage", "keydown"],
};

for (const [work, call] of Object.entries(STALLS)) {
  test(`Firefox cuts the game short as it ${work}, to go back to another site, and nothing fails`, async (t) => {
    const player = await arrive(t, "firefox");
    const { page } = player;
    await page.goto(`${page.siteUrl.replace("127.0.0.1", "localhost")}other.html`);
    // Or Back would skip that page.
    await player.press();
    await settleIn(player, `${page.siteUrl}${HELPED}&level=short.ron`);
    await begin(player);
    let isStalled = false;
    page.once("stalled", () => (isStalled = true));
    await page.evaluate(stall, call);
    await player.until("the stall", async () => isStalled || (await player.press(), await sleep(700), isStalled));
    // Unlike Alt+Left, this key does not wait for the page, so the cut falls on the stall.
    await Promise.all([page.waitForEvent("load"), player.press("XF86Back")]);
    assert.match(await page.evaluate(() => location.href), /localhost/);
    assert.deepEqual(player.errors, []);
  });
}
