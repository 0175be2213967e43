// Playing a level.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { EAR_MODULE, fitEar } from "./ear.js";
import { HELPED } from "./player.js";
import { begin, finish, goTo, save, settleIn } from "./steps.js";
import { LONG, short, suite } from "./suite.js";

const { site, arrive } = await suite({ "ear.js": EAR_MODULE });

test("one key finishes a level, a reload keeps it, and the desktop game scores its replay the same", async (t) => {
  const player = await arrive(t);
  await settleIn(player, site.url + HELPED);
  await player.drop({ "short.ron": short("Short") });
  await finish(player, "Short");
  const [, stars, score] = (await player.hears(/Score/)).match(/(\d) of 3 stars.*Score (\d+)/);
  assert.ok(stars > 0 && score > 0);
  await player.choose(/^Leave the level/);
  await player.hasStored(/^replays\//);

  await player.enter(site.url + HELPED);
  await goTo(player, /^Levels/, /^Your levels/);
  await player.hears(new RegExp(`^Short, ${stars} of 3 stars`));

  await goTo(player, /^Back/, /^Back/, /^Settings/, /^Replays/);
  const replay = await save(player, /^Save my last replay/);
  assert.match(replay.text, /stamping: "event-time"/);
  const native = spawnSync(process.env.BEATCRAWL, ["replay", replay.path, "--json"], { encoding: "utf8" });
  // It warns if room, hits, misses, damage or score differ from what the browser recorded.
  assert.equal(native.stderr, "");
  const result = JSON.parse(native.stdout);
  assert.deepEqual([result.finished, result.stars, result.score], [true, Number(stars), Number(score)]);
  assert.deepEqual(player.errors, []);
});

test("keys stay on the page, and a hidden tab pauses", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  await settleIn(player, site.url + HELPED);
  await player.drop({ "long.ron": LONG });
  await begin(player);
  await page.evaluate(() => {
    window.unguarded = [];
    addEventListener("keydown", (event) => event.defaultPrevented || window.unguarded.push(event.key));
  });
  for (const key of ["Space", "Enter", "Tab", "Backspace", "F5", "ArrowDown", "PageDown", "/", "Control+l"]) {
    await player.press(key);
  }
  assert.deepEqual(await page.evaluate(() => window.unguarded), ["Control", "l"]);

  // Headless Chromium never hides a tab, so this does what hiding does: no frames, and the event.
  const announced = await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    return document.getElementById("controls").textContent;
  });
  assert.match(announced, /Paused/);
});

test("the beat goes on, on time, while the page is frozen", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  await fitEar(page);
  await settleIn(player, `${site.url}${HELPED},cue_volume=0,effects_volume=0,pause_after_s=600`);
  await player.drop({ "long.ron": LONG });
  await begin(player);
  await player.until("the beat", () => page.evaluate(() => window.onsets.length > 0));
  const [from, to] = await page.evaluate(() => {
    const from = window.audio.currentTime;
    for (const end = performance.now() + 4000; performance.now() < end; );
    return [from, window.audio.currentTime];
  });
  const during = () => page.evaluate(([from, to]) => window.onsets.filter((at) => from < at && at < to), [from, to]);
  await player.until("the beats of the freeze", async () => (await during()).length >= Math.max(3, Math.floor((to - from) / 0.5)));
  const beats = await during();
  beats.slice(1).forEach((at, index) => assert.ok(Math.abs(at - beats[index] - 0.5) < 0.004, `${beats}`));
});
