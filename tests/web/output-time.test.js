// The clock in browsers whose own is of no use, against a made-up sound device.

import assert from "node:assert/strict";
import { test } from "node:test";

const FIREFOX_ON_LINUX = { userAgent: "X11; Linux x86_64 Firefox/153.0", vendor: "" };
const FIREFOX_ON_WINDOWS = { userAgent: "Windows NT 10.0 Firefox/153.0", vendor: "" };
const WEBKIT_GTK = { userAgent: "X11; Linux x86_64 Safari/605.1.15", vendor: "Apple Computer, Inc." };
const FRAME_MS = 1000 / 15;
let copies = 0;

/** A fresh page. It gives how long after its making a sample is heard, as read at `now`. */
async function pageIn(navigator) {
  Object.defineProperty(globalThis, "navigator", { value: navigator, configurable: true });
  const { outputTime } = await import(`../../web/game/output-time.js?${copies++}`);
  return (now, context) => {
    performance.now = () => now;
    const { contextTime, performanceTime } = outputTime(context);
    delete performance.now;
    return Math.round(performanceTime - 1000 * contextTime);
  };
}

test("Firefox is asked for its latency, except on Linux, where that can hang", async () => {
  assert.equal((await pageIn(FIREFOX_ON_WINDOWS))(5000, { currentTime: 5, outputLatency: 0.2 }), 200);
  const hanging = Object.defineProperty({ currentTime: 5 }, "outputLatency", { get: assert.fail });
  assert.equal((await pageIn(FIREFOX_ON_LINUX))(5000, hanging), 34);
});

test("WebKitGTK's time stamp, which runs at twice the speed, is not believed", async () => {
  const delay = await pageIn(WEBKIT_GTK);
  for (const now of [200, 1000, 60_000]) {
    const getOutputTimestamp = () => ({ contextTime: now / 1000, performanceTime: 2 * now });
    assert.equal(delay(now, { currentTime: now / 1000, outputLatency: 0, getOutputTimestamp }), 54);
  }
});

test("at 15 frames a second the clock is steady through stale readings, and follows a slip in half a second", async () => {
  const delay = await pageIn(FIREFOX_ON_LINUX);
  const delays = (frames, from, slip) =>
    Array.from({ length: frames }, (_, index) => {
      // One reading in a second is fresh.
      const [now, stale] = [(from + index) * FRAME_MS, index % 15 ? 5 : 0];
      return delay(now, { currentTime: (now - stale - slip) / 1000 });
    });
  assert.deepEqual(new Set(delays(60, 30, 0)), new Set([34]));
  assert.equal(delays(8, 90, 20).at(-1), 54);
});
