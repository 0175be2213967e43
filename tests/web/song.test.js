import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { EAR_MODULE, fitEar } from "./ear.js";
import { begin, settleIn } from "./steps.js";
import { suite } from "./suite.js";

const SETTINGS = "speech=false,max_fps=15,cue_volume=0,effects_volume=0,pause_after_s=600";

const served = { "ear.js": EAR_MODULE };
const { site, arrive } = await suite(served);

/** A level whose song is one bar with one burst of tone, so that it loops every four beats. */
async function packOf(t, song) {
  const folder = await mkdtemp(join(tmpdir(), "beatcrawl-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, song), await readFile(new URL(`../fixtures/songs/${song}`, import.meta.url)));
  await writeFile(join(folder, "a.ron"), `(name: "Song", bpm: 180, music: Song(file: "${song}"), rooms: {500: Exit})`);
  execFileSync(process.env.BEATCRAWL, ["pack", "a.ron", "a.zip"], { cwd: folder });
  return readFile(join(folder, "a.zip"));
}

for (const [song, speed] of [["burst.m4a", 100], ["burst.opus", 75]]) {
  test(`${song} plays on the beat at ${speed}%`, async (t) => {
    served["a.zip"] = await packOf(t, song);
    const player = await arrive(t);
    await fitEar(player.page);
    await settleIn(player, `${site.url}?set=${SETTINGS}`);
    await player.enter(`${site.url}?set=${SETTINGS},speed=${speed}&level=a.zip`);
    await begin(player);
    await player.page.evaluate(() => (window.onsets = []));
    await player.until("four bars", () => player.page.evaluate(() => window.onsets.length >= 4));
    const bursts = await player.page.evaluate(() => window.onsets);
    const bar = (4 * 60) / 180 / (speed / 100);
    bursts.slice(1).forEach((at, index) => assert.ok(Math.abs(at - bursts[index] - bar) < 0.01, `${bursts}`));
    assert.deepEqual(player.errors, []);
  });
}
