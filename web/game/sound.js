// The page's end of the sound: the sequencer's thread, the clock, the menus' music and songs' previews.

import { outputTime } from "./output-time.js";

/** How long the game waits for the sound device before it starts without. */
const WAKE_MS = 3000;
const FADE_SECONDS = 0.05;

let context, module, sequencer, menuGain, menuSource, menuMono, stopPreview;
/** The number of the score being played, and the context's time at its beat 0. */
let origin = [0, 0];

export async function prepare(compiled) {
  module = compiled;
  // Or an iPad in silent mode plays nothing.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  context = new AudioContext({ latencyHint: "interactive" });
  await context.audioWorklet.addModule(new URL("sequencer.js", import.meta.url));
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { module } };
  const node = new AudioWorkletNode(context, "sequencer", options);
  // Its first message says that it is ready.
  node.port.onmessage = ({ data }) => (data ? (origin = data) : (sequencer = node));
  node.onprocessorerror = () => (sequencer = undefined);
  node.connect(context.destination);
  menuGain = new GainNode(context, { gain: 0 });
  menuGain.connect(context.destination);
}

/** A call or a locked screen suspends the sound again, so every later press wakes it too. */
export function unlock() {
  const resume = () => ["running", "closed"].includes(context.state) || context.resume();
  resume();
  for (const type of ["keydown", "mousedown", "pointerup", "visibilitychange"]) addEventListener(type, resume);
}

export async function woken() {
  const deadline = performance.now() + WAKE_MS;
  while (!clock() && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 20));
}

export function close() {
  if (context && context.state !== "closed") context.close();
}

/**
 * While there is sound: a moment of the context's time in seconds, when it is heard in the
 * milliseconds of `event.timeStamp`, and `origin`.
 */
export function clock() {
  if (!sequencer || context.state !== "running") return undefined;
  const { contextTime, performanceTime } = outputTime(context);
  return contextTime > 0 ? Float64Array.of(contextTime, performanceTime, ...origin) : undefined;
}

/** Both are views of the game's memory. */
export function post(order, body) {
  const letter = { order: order.slice(), body: body.slice() };
  sequencer?.port.postMessage(letter, [letter.order.buffer, letter.body.buffer]);
}

export function setMenuMusic(gain, mono) {
  menuGain.gain.setTargetAtTime(gain, context.currentTime, FADE_SECONDS);
  if (gain === 0 || mono === menuMono) return;
  menuMono = mono;
  const worker = new Worker(new URL("menu-music.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    if (mono !== menuMono) return;
    menuSource?.stop();
    menuSource = loop(data, menuGain);
  };
  worker.postMessage({ module, mono });
}

/** `samples` are left and right in turn. With none, the preview stops. */
export function setPreview(samples, rate, gain) {
  stopPreview?.();
  stopPreview = undefined;
  if (samples.length === 0) return;
  const channels = [0, 1].map((side) => samples.filter((_, index) => index % 2 === side));
  const volume = new GainNode(context, { gain });
  volume.connect(context.destination);
  const source = loop({ rate, channels }, volume);
  stopPreview = () => {
    volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    source.stop(context.currentTime + 5 * FADE_SECONDS);
  };
}

function loop({ rate, channels }, output) {
  const buffer = new AudioBuffer({ sampleRate: rate, numberOfChannels: 2, length: channels[0].length });
  channels.forEach((samples, side) => buffer.copyToChannel(samples, side));
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  source.connect(output);
  source.start();
  return source;
}
