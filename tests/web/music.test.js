// The player's own songs, dropped on the page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { HELPED } from "./player.js";
import { begin, goTo, settleIn } from "./steps.js";
import { suite } from "./suite.js";

const { site, arrive } = await suite({});
const tagged = readFileSync(new URL("../fixtures/songs/tagged.m4a", import.meta.url));

/** Twenty seconds of thuds at 120 BPM, as a WAV file. */
function thuds() {
  const [rate, frames] = [8000, 160_000];
  const file = Buffer.alloc(44 + 2 * frames);
  file.write("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data", "latin1");
  for (const [at, number] of [[4, file.length - 8], [24, rate], [28, 2 * rate], [40, 2 * frames]]) file.writeUInt32LE(number, at);
  for (let frame = 0; frame < frames; frame++) {
    const since = (frame % (rate / 2)) / rate;
    file.writeInt16LE(Math.round(20_000 * Math.sin(1400 * since) * Math.exp(-30 * since)), 44 + 2 * frame);
  }
  return file;
}

test("dropped songs are listed by their tags after a reload, are previewed, and play", async (t) => {
  const player = await arrive(t);
  await player.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.started = [];
    AudioBufferSourceNode.prototype.start = function () {
      started.push(this.buffer.sampleRate);
      start.call(this);
    };
  });
  await settleIn(player, site.url + HELPED);
  await player.drop({ "Thuds.wav": thuds(), "01.m4a": tagged });
  await player.hears(/^2 songs are now in Your music/);
  await player.until("both to be stored", async () => (await player.stored()).filter((key) => key.startsWith("music/")).length === 2);

  await player.enter();
  await goTo(player, /^Your music/);
  assert.ok((await player.items()).includes("Café song, Zoë"));
  await goTo(player, /^Thuds/);
  await player.sees(() => started.includes(8000));
  await goTo(player, /^Easy/);
  await begin(player);
  await player.hasStored(/^analyses\//);
});
