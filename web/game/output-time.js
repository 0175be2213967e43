// A moment of an AudioContext's time, and when it is heard.

const IS_FIREFOX = navigator.userAgent.includes("Firefox/");
const IS_LINUX = navigator.userAgent.includes("Linux");
const IS_WEBKIT_GTK = IS_LINUX && navigator.vendor.startsWith("Apple");
/**
 * If PulseAudio wants a buffer just as Firefox is asked for its latency, the page hangs for good.
 * That is likeliest as the sound starts, but no later moment is safe.
 */
const MUST_NOT_ASK = IS_FIREFOX && IS_LINUX;
/**
 * Firefox's and WebKitGTK's on Linux were measured from outside, by `benches/timing.py`.
 * Safari 17 has no `outputLatency` at all, and its figure is a guess.
 */
const UNTOLD_LATENCY_SECONDS = { firefox: 0.034, webKitGtk: 0.054, others: 0.03 };
/** How far a true time stamp can be from `currentTime`, beyond the latency. */
const SLACK_SECONDS = 1;
/** How far in the future one can be, beyond the latency. */
const AHEAD_MS = 50;
const RECENT_MS = 500;
const KEPT_MS = 2000;
/** The freshest recent reading is seldom this stale, unless the sound has slipped. */
const SLIP_MS = 8;

let readings = [];

/** As `getOutputTimestamp` gives them: `contextTime` in seconds, and `performanceTime` in ms. */
export function outputTime(context) {
  // Firefox's time stamp is only its `currentTime`, with all of that one's staleness.
  const stamp = IS_FIREFOX ? undefined : context.getOutputTimestamp();
  return stamp && agrees(stamp, context) ? stamp : estimate(context);
}

/**
 * Safari 16.4 to 17 divides the time by the sample rate (WebKit pull request 24994). That is within
 * any slack of the truth at first, so the two are also compared by their ratio. WebKitGTK adds
 * the sound's time to the page's, which puts what is being heard now ever further in the future.
 */
function agrees({ contextTime, performanceTime }, context) {
  if (performanceTime - performance.now() > 1000 * latency(context) + AHEAD_MS) return false;
  const { currentTime } = context;
  const isNear = Math.abs(currentTime - contextTime) < latency(context) + SLACK_SECONDS;
  const isYetToStart = contextTime === 0;
  return isNear && (isYetToStart || contextTime > currentTime / 100);
}

function latency(context) {
  const { firefox, webKitGtk, others } = UNTOLD_LATENCY_SECONDS;
  return MUST_NOT_ASK ? firefox : context.outputLatency || (IS_WEBKIT_GTK ? webKitGtk : others);
}

/**
 * `currentTime` may be several milliseconds stale, which would pass for a slip of the sound. The
 * freshest reading is the truest, and at a low frame rate it takes seconds to get a fresh one.
 */
function estimate(context) {
  const [contextTime, now] = [context.currentTime, performance.now()];
  const since = (ms) => readings.filter(({ at }) => now - at < ms);
  const leastLag = (readings) => Math.min(...readings.map(({ lag }) => lag));
  readings = [...since(KEPT_MS), { at: now, lag: now - 1000 * contextTime }];
  if (leastLag(since(RECENT_MS)) - leastLag(readings) > SLIP_MS) readings = since(RECENT_MS);
  const lag = leastLag(readings);
  return { contextTime, performanceTime: 1000 * (contextTime + latency(context)) + lag };
}
