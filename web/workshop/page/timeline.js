// The timeline: a place on the level's course, moved by pointer, keys or the editor's cursor.

import { byId, element, onClick } from "./dom.js";
import { Course, between } from "./timeline/course.js";
import { ROW, paintDetail, paintOverview, splitOf } from "./timeline/paint.js";

/** Heights of a beat, in pixels. */
const ZOOMS = [3, 6, 12, 24, 48, 96, 192, 384];
/** Above the first moment and below the last, in pixels. */
const MARGIN = 28;
/** Browsers lay out nothing much taller. */
const MOST_PIXELS = 15e6;

const [slider, scroll, detail, overview] = ["timeline", "scroll", "detail", "overview"].map(byId);

export class Timeline {
  course;
  /** The place, as the index of a beat. */
  beat = 0;
  /** The room that the place was reached by, if any. */
  #chosen;
  #zoom = ZOOMS.indexOf(24);
  #icons = new Map();
  #frame;
  #actions;

  /** `playhead` gives the time that is heard, if any. The others are told what the author wants. */
  constructor({ playhead, listen, toggleListening, goToLine }) {
    this.#actions = { playhead, listen, toggleListening, goToLine };
    slider.onscroll = () => this.paint();
    slider.onkeydown = (event) => this.#obey(event);
    detail.onclick = (event) => this.#click(event);
    overview.onpointerdown = overview.onpointermove = (event) => this.#pan(event);
    onClick("zoom-in", () => this.#zoomBy(1));
    onClick("zoom-out", () => this.#zoomBy(-1));
    new ResizeObserver(() => this.#layOut()).observe(slider);
  }

  /** The place stays at the same moment of the music. */
  show(timeline) {
    const old = this.course;
    const top = old && this.#top;
    this.course = new Course(timeline);
    if (old?.song === timeline.song) Object.assign(this.course, { sections: old.sections, waveform: old.waveform });
    const load = (svg) => element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, onload: () => this.paint() });
    this.#icons = new Map(timeline.icons.map((svg) => [svg, this.#icons.get(svg) ?? load(svg)]));
    this.#layOut();
    slider.scrollTop = old ? top * this.#scale + MARGIN : 0;
    this.#mark(old ? this.course.beatNear(old.timeOf(this.beat)) : 0);
  }

  clear() {
    this.course = undefined;
    for (const canvas of [detail, overview]) canvas.width = 0;
    byId("place").textContent = "";
    slider.ariaValueText = "Nothing to show until the level reads";
  }

  /** Whether the text has since gone wrong. */
  setStale(isStale) {
    slider.parentElement.classList.toggle("stale", isStale);
  }

  /** Adds the song's `sections` or `waveform`. */
  add(facts) {
    if (!this.course) return;
    Object.assign(this.course, facts);
    this.#mark(this.beat, this.#chosen);
  }

  /** Goes to the room under the editor's cursor, or else on its line. */
  follow([cursor, from, to]) {
    const holds = (least, most) => ({ span }) => span && span[0] <= most && span[1] >= least;
    // A phrase's line is many rooms, and the one that is chosen already is the one meant.
    const rooms = this.#chosen ? [this.#chosen, ...this.course.rooms] : (this.course?.rooms ?? []);
    const room = rooms.find(holds(cursor, cursor)) ?? rooms.find(holds(from, to));
    if (room) this.#goToRoom(room);
  }

  paint() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      if (!this.course) return;
      const playhead = this.#actions.playhead();
      const seconds = slider.clientHeight / this.#scale;
      const view = { top: this.#top, scale: this.#scale, seconds, beat: this.beat, chosen: this.#chosen, playhead };
      paintDetail(detail, this.course, { ...view, icons: [...this.#icons.values()] });
      paintOverview(overview, this.course, view);
    });
  }

  /** Call each frame while sound plays. It turns the page as the playhead leaves it. */
  keepUp(playhead) {
    const past = playhead - this.#top - (slider.clientHeight - MARGIN) / this.#scale;
    if (past > 0 && past < MARGIN / this.#scale) slider.scrollTop = playhead * this.#scale;
    this.paint();
  }

  get #scale() {
    return Math.min(ZOOMS[this.#zoom] / this.course.beatSeconds, MOST_PIXELS / this.course.seconds);
  }

  get #top() {
    return (slider.scrollTop - MARGIN) / this.#scale;
  }

  #layOut() {
    detail.style.height = `${slider.clientHeight}px`;
    if (this.course) scroll.style.height = `${this.course.seconds * this.#scale + 2 * MARGIN}px`;
    this.paint();
  }

  #zoomBy(change) {
    if (!this.course) return;
    this.#zoom = Math.min(Math.max(this.#zoom + change, 0), ZOOMS.length - 1);
    this.#layOut();
    this.#centre(this.course.timeOf(this.beat));
  }

  #centre(time) {
    slider.scrollTop = time * this.#scale + MARGIN - slider.clientHeight / 2;
  }

  #mark(beat, chosen) {
    [this.beat, this.#chosen] = [Math.min(Math.max(beat, 0), this.course.last), chosen];
    slider.setAttribute("aria-valuemax", this.course.last);
    slider.setAttribute("aria-valuenow", this.beat);
    slider.setAttribute("aria-valuetext", this.course.describe(this.beat, chosen));
    byId("place").textContent = this.course.nameOf(this.beat);
    this.paint();
  }

  #goTo(beat, chosen) {
    this.#mark(beat, chosen);
    const y = (this.course.timeOf(this.beat) - this.#top) * this.#scale;
    if (y < ROW / 2 || y > slider.clientHeight - ROW / 2) this.#centre(this.course.timeOf(this.beat));
  }

  #goToRoom(room) {
    this.#goTo(this.course.beatAt(room.at), room);
  }

  #stepRoom(way) {
    const { rooms } = this.course;
    const here = this.#chosen ? rooms.indexOf(this.#chosen) : this.course.roomFrom(this.beat) - Math.max(way, 0);
    this.#goToRoom(rooms[Math.min(Math.max(here + way, 0), rooms.length - 1)]);
  }

  #obey(event) {
    if (!this.course || event.ctrlKey || event.altKey || event.metaKey) return;
    const { course, beat } = this;
    const command = {
      ArrowDown: () => this.#goTo(beat + 1),
      ArrowUp: () => this.#goTo(beat - 1),
      ArrowRight: () => this.#stepRoom(1),
      ArrowLeft: () => this.#stepRoom(-1),
      PageDown: () => this.#goTo(course.nextStart(beat, 1, event.shiftKey)),
      PageUp: () => this.#goTo(course.nextStart(beat, -1, event.shiftKey)),
      Home: () => this.#goTo(0),
      End: () => this.#goTo(course.last),
      "+": () => this.#zoomBy(1),
      "=": () => this.#zoomBy(1),
      "-": () => this.#zoomBy(-1),
      " ": this.#actions.toggleListening,
      Enter: () => this.#actions.goToLine(this.#chosen ?? course.rooms[course.roomFrom(beat)]),
    }[event.key];
    if (!command) return;
    event.preventDefault();
    command();
  }

  #click({ offsetX, offsetY }) {
    if (!this.course) return;
    const [time, reach] = [this.#top + offsetY / this.#scale, ROW / 2 / this.#scale];
    const near = between(this.course.rooms, time - reach, time + reach, ({ at }) => at);
    const [room] = near.sort((a, b) => Math.abs(a.at - time) - Math.abs(b.at - time));
    if (offsetX <= splitOf(detail.clientWidth, this.course)) {
      this.#mark(this.course.beatNear(time));
      this.#actions.listen();
    } else if (room) {
      this.#goToRoom(room);
      this.#actions.goToLine(room);
    } else this.#mark(this.course.beatNear(time));
  }

  #pan({ buttons, offsetY, pointerId }) {
    if (!this.course || !(buttons & 1)) return;
    overview.setPointerCapture(pointerId);
    this.#centre((offsetY / overview.clientHeight) * this.course.seconds);
  }
}
