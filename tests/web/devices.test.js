// Stand-ins for what headless Chromium lacks: Safari's clock and voice, and a gamepad.

import assert from "node:assert/strict";
import { test } from "node:test";
import { HELPED } from "./player.js";
import { goTo, settleIn } from "./steps.js";
import { short, suite } from "./suite.js";

const { site, arrive } = await suite({ "short.ron": short("Short") });

/** As in Safari 17: the time is divided by the sample rate, and no latency is given. */
function safarisClock() {
  const truth = AudioContext.prototype.getOutputTimestamp;
  AudioContext.prototype.getOutputTimestamp = function () {
    const { contextTime, performanceTime } = truth.call(this);
    return { contextTime: contextTime / this.sampleRate, performanceTime };
  };
  delete AudioContext.prototype.outputLatency;
}

/** Every voice is the default, and a line that follows a cancel closely is dropped. */
function safarisVoice() {
  const voice = (name, voiceURI, localService = true) => ({ name, voiceURI, localService, lang: "en-US", default: true });
  window.voices = [
    voice("Daniel Online", "server", false),
    voice("Bad News", "com.apple.speech.synthesis.voice.BadNews"),
    voice("Grandpa", "com.apple.eloquence.en-US.Grandpa"),
    voice("Nicky", "com.apple.ttsbundle.siri_Nicky_en-US_compact"),
  ];
  window.spoken = [];
  let cancelledAt = -Infinity;
  let timer;
  const synthesis = {
    speaking: false,
    getVoices: () => window.voices,
    cancel() {
      [cancelledAt, this.speaking] = [performance.now(), false];
      clearTimeout(timer);
    },
    speak(line) {
      if (performance.now() - cancelledAt < 50) return;
      window.spoken.push({ text: line.text, voice: line.voice.name, volume: line.volume });
      this.speaking = true;
      timer = setTimeout(() => ((this.speaking = false), line.onend()), 200);
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

/** `tap()` is one press of a pad's button. The pad is unseen until its first press. */
function gamepad() {
  const pad = { index: 0, mapping: "", buttons: [{ pressed: false }], axes: [] };
  let isSeen = false;
  let polled = () => {};
  navigator.getGamepads = () => (polled(), [isSeen ? pad : null]);
  const set = (pressed) => {
    [pad.buttons[0].pressed, pad.timestamp] = [pressed, performance.now()];
    const isNew = !isSeen;
    isSeen = true;
    if (isNew) dispatchEvent(new Event("gamepadconnected"));
    return new Promise((resolve) => (polled = resolve));
  };
  window.tap = async () => {
    await set(true);
    await new Promise((resolve) => setTimeout(resolve, 40));
    await set(false);
  };
}

test("a time stamp is trusted only if it agrees with the sound's own time", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url, "output-time");
  const read = (currentTime, contextTime, outputLatency) =>
    tab.page.evaluate((context) => {
      // Each reading is long after the last.
      const now = (window.now = (window.now ?? 0) + 1000);
      performance.now = () => now;
      context.getOutputTimestamp = () => ({ contextTime: context.contextTime, performanceTime: now - 1 });
      const { contextTime, performanceTime } = window["output-time"].outputTime(context);
      return [contextTime, Math.round(performanceTime - now)];
    }, { currentTime, contextTime, outputLatency });
  assert.deepEqual(await read(60, 59.96, 0.04), [59.96, -1]);
  assert.deepEqual(await read(60, 58, 2), [58, -1]);
  assert.deepEqual(await read(0.01, 0, 0.04), [0, -1]);
  assert.deepEqual(await read(60, 60 / 48000, 0.04), [60, 40]);
  assert.deepEqual(await read(0.2, 0.2 / 48000), [0.2, 30]);
});

test("only a plain voice on the device speaks, and a line that cuts another short is heard", async (t) => {
  const tab = await arrive(t);
  await tab.page.addInitScript(safarisVoice);
  await tab.loadOnly(site.url, "voice");
  const isBusy = await tab.page.evaluate(() => {
    for (const line of ["One", "Two", "Three"]) voice.speak(line, 1, 0.5);
    return voice.isSpeaking();
  });
  assert.ok(isBusy);
  await tab.sees(() => !voice.isSpeaking());
  const by = { voice: "Nicky", volume: 0.5 };
  assert.deepEqual(await tab.page.evaluate(() => spoken), [{ text: "One", ...by }, { text: "Three", ...by }]);

  // A default that someone chose is followed, whatever it is.
  await tab.page.evaluate(() => {
    voices.forEach((voice) => (voice.default = voice.name === "Grandpa"));
    voice.speak("Four", 1, 1);
  });
  await tab.sees(() => spoken.at(-1).voice === "Grandpa");

  await tab.page.evaluate(() => ((voices.length = 1), voice.speak("Five", 1, 1)));
  await tab.hears(/^Five$/);
  assert.equal(await tab.page.evaluate(() => spoken.length), 3);
});

test("with Safari's clock and voice, a pad alone finishes a level by ear", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  for (const standIn of [safarisClock, safarisVoice, gamepad]) await page.addInitScript(standIn);
  await player.knock(`${site.url}${HELPED},scan_ms=6000,speech=true,speech_volume=40&level=short.ron`);
  const tap = () => page.evaluate(() => window.tap());
  const says = (pattern) => page.evaluate((pattern) => spoken.some(({ text }) => pattern.test(text)), pattern);
  await tap();
  await player.until("the scan", () => says(/^Ready for rhythm/));
  await player.pressUntil("the first round", () => says(/^Catch the light/), tap);
  await page.keyboard.press("Escape");
  await player.pressUntil("the level's end", () => says(/^Short cleared/), tap);
  const lines = await page.evaluate(() => spoken.filter(({ text }) => text.trim()));
  assert.deepEqual([...new Set(lines.map(({ voice, volume }) => `${voice} ${volume}`))], ["Nicky 0.4"]);
  assert.deepEqual(player.heard, []);
});

test("on a Mac, Option drives the menus, and the switch test names each control", async (t) => {
  const player = await arrive(t);
  const { page } = player;
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  await page.addInitScript(gamepad);
  await settleIn(player, site.url + HELPED);
  await player.press("Alt+ArrowDown");
  await player.hears(/^Levels/);
  await player.press("Alt+Enter");
  await player.hears(/stars/);
  await goTo(player, /^Back/, /^Settings/, /^Switch/, /^Test my switch/);
  const presses = {
    "Key A": () => player.press("a"),
    "Right button": () => page.mouse.click(9, 9, { button: "right", delay: 40 }),
    "Pad button": () => page.evaluate(() => window.tap()),
  };
  for (const [name, press] of Object.entries(presses)) await player.pressUntil(name, () => player.said(new RegExp(name)), press);
});
