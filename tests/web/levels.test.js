// Levels that come to the game by a link or a drop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EAR_MODULE, fitEar } from "./ear.js";
import { HELPED } from "./player.js";
import { serve } from "./site.js";
import { answer, begin, goTo, scoreOf, settleIn } from "./steps.js";
import { short, suite } from "./suite.js";

const { site, arrive } = await suite({ "ear.js": EAR_MODULE });
const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));

test("a first visit by a link is offered fitting, the link then works offline, and its level can be removed", async (t) => {
  const school = await serve({ "short.ron": short("Short") });
  t.after(school.close);
  const player = await arrive(t);
  await player.enter(`${school.url}${HELPED}&level=short.ron`);
  assert.ok((await player.items()).some((item) => /^Can choose/.test(item)));
  await player.choose(/^Ready for rhythm/);
  await player.hears(/^Catch the light/);
  await player.press("Escape");
  await player.hears(/^Short$/);
  await player.hasStored(/^levels\/Short/);

  await player.page.evaluate(() => navigator.serviceWorker.ready);
  school.close();
  await player.enter();
  await player.hears(/^Press to start/);
  assert.ok(player.said(/^Short/));

  await player.press("Escape");
  await goTo(player, /^Levels/, /^Your levels/, /^Remove/, /^Short/, /^Remove it/);
  assert.ok(!(await player.items()).some((item) => item.startsWith("Short")));
  await player.until("the level to go", async () => !(await player.stored()).some((key) => key.startsWith("levels/Short")));
});

test("every error of a link and of several files is told, and Escape on the title offers no Quit", async (t) => {
  const player = await arrive(t);
  await player.enter(`${site.url}${HELPED}&preset=gentle&level=gone.zip`);
  await player.hears(/^gone.zip cannot be opened/);
  await player.hears(/gentle/);
  await answer(player);

  const lonely = `(name: "Lonely", bpm: 120, music: Song(file: "lost.ogg"), rooms: {5: Exit})`;
  await player.drop({ "run.ron": fixture("records/replay-1.ron"), "half.zip": "PK\x03\x04\x14", "lonely.ron": lonely });
  for (const error of [/run.ron.*a replay/, /half.zip.*cut short/, /lonely.ron.*lost.ogg/]) await player.hears(error);

  await player.press("Escape");
  const items = await player.items();
  assert.ok(items.includes("Settings"));
  assert.equal(player.said(/Quit/), undefined);
});

test("a level that is opened together with its song plays it, as AAC and as Opus", async (t) => {
  const player = await arrive(t);
  await fitEar(player.page);
  await settleIn(player, `${site.url}${HELPED},cue_volume=0,effects_volume=0`);
  for (const [song, exit] of [["burst.m4a", 500], ["burst.opus", 600]]) {
    const level = `(name: "${song}", bpm: 120, music: Song(file: "${song}"), rooms: {${exit}: Exit})`;
    await player.drop({ [song]: fixture(`songs/${song}`), [`${song}.ron`]: level });
    await player.page.evaluate(() => (onsets.length = 0));
    await begin(player);
    // The song's burst is 200 ms after a beat, where nothing else sounds.
    await player.pressUntil(`the burst of ${song}`, async () => {
      const [[, beatZero], onsets] = [await scoreOf(player), await player.page.evaluate(() => window.onsets)];
      return onsets.some((at) => Math.abs(((at - beatZero) % 0.5) - 0.2) < 0.005);
    });
    assert.equal(player.said(/cannot/), undefined);
    await player.press("Escape");
    await player.choose(/^Leave the level/);
  }
});
