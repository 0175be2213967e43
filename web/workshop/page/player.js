// Plays what the studio's worker renders, a little ahead of the ear.

import { outputTime } from "../../game/output-time.js";

const RATE = 48_000;
const BLOCK_FRAMES = RATE / 4;
/** Enough to play on while the worker corrects a beat, and while a hidden tab's timers are slow. */
const AHEAD_SECONDS = 2;
const LEAD_SECONDS = 0.08;

export class Player {
  #studio;
  #onChange;
  #context;
  /** The sound under way, if any. */
  #playing;

  constructor(studio, onChange) {
    [this.#studio, this.#onChange] = [studio, onChange];
  }

  get isPlaying() {
    return Boolean(this.#playing);
  }

  /** The time in the song that is heard at a moment of the page's clock, once any is. */
  timeAt(ms = performance.now()) {
    if (this.#playing?.origin === undefined) return undefined;
    const { contextTime, performanceTime } = outputTime(this.#context);
    return this.#playing.from + Math.max(0, contextTime + (ms - performanceTime) / 1000 - this.#playing.origin);
  }

  /** Plays until `until` or `stop`. `options.beat` falls at `from`, in seconds of the song. */
  async play(draft, options, from, until) {
    this.stop();
    const context = (this.#context ??= new AudioContext({ sampleRate: RATE }));
    const playing = (this.#playing = { from, output: new GainNode(context) });
    playing.output.connect(context.destination);
    this.#onChange();
    try {
      await Promise.all([context.resume(), this.#studio.ask("listen", draft, { ...options, rate: RATE })]);
      for (let queued = 0; this.#playing === playing && !(this.timeAt() > until); ) {
        const isAhead = playing.origin + queued - context.currentTime > AHEAD_SECONDS;
        if (isAhead) await new Promise((resolve) => setTimeout(resolve, 50));
        else queued += this.#queue(playing, queued, await this.#studio.call("sound", BLOCK_FRAMES));
      }
    } finally {
      if (this.#playing === playing) this.stop();
    }
  }

  stop() {
    this.#playing?.output.disconnect();
    this.#playing = undefined;
    this.#onChange();
  }

  /** Returns the block's length in seconds. */
  #queue(playing, queued, samples) {
    const buffer = new AudioBuffer({ length: BLOCK_FRAMES, numberOfChannels: 2, sampleRate: RATE });
    for (const side of [0, 1]) buffer.getChannelData(side).forEach((_, at, all) => (all[at] = samples[2 * at + side]));
    // A block that comes late moves the whole sound, so that the playhead stays true.
    const now = this.#context.currentTime;
    if (!(playing.origin + queued > now)) playing.origin = Math.ceil((now + LEAD_SECONDS) * RATE) / RATE - queued;
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(playing.output);
    source.start(playing.origin + queued);
    return buffer.duration;
  }
}
