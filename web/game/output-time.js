// A moment of an AudioContext's time, and when it is heard.

const IS_FIREFOX = navigator.userAgent.includes("Firefox/");
/** Asking for the latency there can deadlock with PulseAudio, which hangs the page for good. */
const MUST_NOT_ASK = IS_FIREFOX && navigator.userAgent.includes("Linux");
/** About what Firefox answers when it does not hang. Safari 17 has no `outputLatency` at all. */
const USUAL_LATENCY_SECONDS = 0.03;
/** How far a true time stamp can be from `currentTime`, beyond the latency. */
const SLACK_SECONDS = 1;
const RECENT_MS = 500;

let readings = [];

/** As `getOutputTimestamp` gives them: `contextTime` in seconds, and `performanceTime` in ms. */
export function outputTime(context) {
  // Firefox's time stamp is only its `currentTime`, with all of that one's staleness.
  const stamp = IS_FIREFOX ? undefined : context.getOutputTimestamp();
  return stamp && agrees(stamp.contextTime, context) ? stamp : estimate(context);
}

/**
 * Safari 16.4 to 17 divides the time by the sample rate (WebKit pull request 24994). That is within
 * any slack of the truth at first, so the two are also compared by their ratio.
 */
function agrees(contextTime, context) {
  const { currentTime } = context;
  const isNear = Math.abs(currentTime - contextTime) < latency(context) + SLACK_SECONDS;
  const isYetToStart = contextTime === 0;
  return isNear && (isYetToStart || contextTime > currentTime / 100);
}

function latency(context) {
  return (!MUST_NOT_ASK && context.outputLatency) || USUAL_LATENCY_SECONDS;
}

/**
 * `currentTime` may be several milliseconds stale, which would pass for a slip of the sound. The
 * freshest recent reading is the truest.
 */
function estimate(context) {
  const [contextTime, now] = [context.currentTime, performance.now()];
  readings = [...readings.filter(({ at }) => now - at < RECENT_MS), { at: now, lag: now - 1000 * contextTime }];
  const lag = Math.min(...readings.map(({ lag }) => lag));
  return { contextTime, performanceTime: 1000 * (contextTime + latency(context)) + lag };
}
