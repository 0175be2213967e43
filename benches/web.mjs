// Measures how truly the browser game places presses, with its frames slowed.
//
//   node benches/web.mjs GAME [FPS]      after scripts/test-web; GAME is the desktop binary
//
// Each frame is held up by a busy wait, so presses queue behind it as they do on a slow device.
// The truth for a press is its event's time stamp against the clicks that the page really sent to
// the speakers. The game's opinion is the press's time in its replay. Prints JSON.

import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { EAR_MODULE, fitEar } from "../tests/web/ear.js";
import { Player, launch } from "../tests/web/player.js";
import { serve } from "../tests/web/site.js";
import { goTo, settleIn } from "../tests/web/steps.js";

const [game, fps = 15] = process.argv.slice(2);
const PRESSES = 100;
const BEAT_MS = 500;
const LEVEL = `(name: "Timing", bpm: 120, music: Click, rooms: {5000: Exit})`;
const SETTINGS = "speech=false,window=10,cue_volume=0,effects_volume=0,scan_loops=0";

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
const round = (value) => Number(value.toFixed(2));

function slowFramesAndWatch(frameMs) {
  Object.assign(window, { presses: [], frameTimes: [], lags: [] });
  addEventListener("keydown", ({ timeStamp }) => presses.push({ timeStamp, handled: performance.now() }), true);
  const hold = () => {
    const { contextTime, performanceTime } = audio.getOutputTimestamp();
    lags.push({ at: performanceTime, lag: performanceTime - 1000 * contextTime });
    while (performance.now() < (frameTimes.at(-1) ?? 0) + frameMs);
    frameTimes.push(performance.now());
    requestAnimationFrame(hold);
  };
  hold();
}

const site = await serve({ "ear.js": EAR_MODULE });
const browser = await launch();
try {
  const player = await Player.arrive(browser);
  const { page } = player;
  await fitEar(page);
  await settleIn(player, `${site.url}?set=${SETTINGS}`);
  await player.drop({ "timing.ron": LEVEL });
  await player.hears(/^Press to start/);
  await sleep(3000);
  await player.press();
  await sleep(2500);
  await page.evaluate(slowFramesAndWatch, 1000 / fps);
  for (let press = 0; press < PRESSES; press++) {
    // No multiple of the frame or the beat, so presses fall on every part of both.
    await Promise.all([player.press(), sleep(541)]);
  }
  if (player.said(/^Paused/)) throw new Error("the machine stalled and the game paused; run this on a quiet one");
  const { presses, frameTimes, lags, onsets } = await page.evaluate(() => ({ presses, frameTimes, lags, onsets }));

  await player.press("Escape");
  await goTo(player, /^Settings/, /^Replays/);
  const replay = await player.download(/^Save my last replay/);
  const judged = JSON.parse(execFileSync(game, ["replay", replay.path, "--json"])).presses;
  if (judged.length !== PRESSES) throw new Error(`the replay has ${judged.length} of ${PRESSES} presses`);

  const errors = presses.map(({ timeStamp }, index) => {
    const near = lags.filter(({ at }) => Math.abs(at - timeStamp) < 250).map(({ lag }) => lag);
    const streamMs = timeStamp - quantile(near, 0.5);
    const click = 1000 * onsets.findLast((seconds) => 1000 * seconds <= streamMs);
    const off = judged[index].time_ms - (streamMs - click);
    return off - BEAT_MS * Math.round(off / BEAT_MS);
  });
  const sizes = errors.map(Math.abs);
  const figures = {
    frames_a_second: (1000 * (frameTimes.length - 1)) / (frameTimes.at(-1) - frameTimes[0]),
    presses: PRESSES,
    median_error_ms: quantile(errors, 0.5),
    p95_error_ms: quantile(sizes, 0.95),
    share_within_3_ms: sizes.filter((size) => size <= 3).length / PRESSES,
    p95_wait_for_the_page_ms: quantile(presses.map(({ timeStamp, handled }) => handled - timeStamp), 0.95),
  };
  console.log(JSON.stringify(figures, (_, value) => (typeof value === "number" ? round(value) : value), 2));
} finally {
  await browser.close();
  site.close();
}
