// What the timeline shows, and the ways of finding a place in it. A place is the index of a beat.

import { clock, sectionName } from "../words.js";

/** A press or an arrival that is on a beat may be rounded to either side of it. */
const SLACK_SECONDS = 0.005;

/** How many of `items`, which are in order, have a `key` of less than `value`. */
export function countBefore(items, value, key = (item) => item[0]) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle]) < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function between(items, from, to, key) {
  return items.slice(countBefore(items, from, key), countBefore(items, to, key));
}

/** The fields of the game's `Timeline`, with the song's `sections` and `waveform` once known. */
export class Course {
  sections = [];
  waveform;

  constructor(timeline) {
    Object.assign(this, timeline);
    this.beatSeconds = (this.timeOf(this.last) - this.timeOf(0)) / this.last;
    this.seconds = Math.max(this.timeOf(this.last) + this.beatSeconds, this.song_seconds ?? 0);
  }

  get last() {
    return this.beats.length - 1;
  }

  timeOf(beat) {
    return this.beats[beat][0];
  }

  /** The last beat at or before a time. */
  beatAt(time) {
    return Math.max(0, countBefore(this.beats, time + SLACK_SECONDS) - 1);
  }

  beatNear(time) {
    const beat = this.beatAt(time);
    return beat < this.last && this.timeOf(beat + 1) - time < time - this.timeOf(beat) ? beat + 1 : beat;
  }

  /** The room that the player stands in as a beat comes. */
  roomBefore(beat) {
    return this.arrivals[Math.max(0, countBefore(this.arrivals, this.timeOf(beat) - SLACK_SECONDS) - 1)][1];
  }

  /** The index of the first room that holds something and is met on or after a beat, or else the last. */
  roomFrom(beat) {
    const index = countBefore(this.rooms, this.timeOf(beat) - SLACK_SECONDS, ({ at }) => at);
    return Math.min(index, this.rooms.length - 1);
  }

  /** The next beat, `way` being 1 or -1, that begins a bar or a section. */
  nextStart(beat, way, ofSection) {
    const starts = new Set(this.sections.map(([at]) => this.beatNear(at)));
    const isStart = (beat) => (ofSection ? starts.has(beat) : this.beats[beat][2] === 1);
    do beat += way;
    while (beat > 0 && beat < this.last && !isStart(beat));
    return beat;
  }

  nameOf(beat) {
    const [time, bar, place] = this.beats[beat];
    return `${bar > 0 ? `Bar ${bar}` : "Pickup"}, beat ${place}, ${clock(time, 1)}`;
  }

  /** For a screen reader: all that the picture shows on a beat, with `chosen`, a room, first. */
  describe(beat, chosen) {
    const from = this.timeOf(beat) - SLACK_SECONDS;
    const to = beat < this.last ? this.timeOf(beat + 1) - SLACK_SECONDS : Infinity;
    const { presses = [], waits = [], flights = [] } = this.route ?? {};
    const rooms = chosen ? [chosen] : between(this.rooms, from, to, ({ at }) => at).slice(0, 4);
    const sections = this.sections.filter(([at]) => this.beatNear(at) === beat);
    const facts = [
      ...rooms.map(({ room, label, is_passed }) => `Room ${room}, ${label}${is_passed ? ", passed over" : ""}`),
      ...between(presses, from, to).map(([, isStrike]) => (isStrike ? "Strike" : "Hop")),
      flights.some((at) => at >= from && at < to) && "Flown to the gate",
      waits.some(([since, until]) => since < from && until >= to) && "Waiting at a gate",
      ...sections.map(([, label]) => `Section ${sectionName(label)} begins`),
      this.nameOf(beat),
    ];
    return facts.filter(Boolean).join(". ");
  }
}
