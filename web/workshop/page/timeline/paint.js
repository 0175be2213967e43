// Draws a course. Time runs down the page, as the text beside it does.

import { clock, sectionName } from "../words.js";
import { between, countBefore } from "./course.js";

const COLOUR = {
  text: "#f4efff",
  dim: "#b3a9d6",
  beat: "#ffffff30",
  bar: "#ffffff70",
  place: "#ffcf6b",
  chosen: "#ffcf6b2e",
  strike: "#ff8f7a",
  gate: "#86d4ff",
  dark: "#14122b",
  window: "#ffffff22",
};
const SECTIONS = ["#8f7cff", "#3fc7b4", "#f08bc4", "#f0a454", "#6db3ff", "#9ccf5a"];
const FAMILY = '"DejaVu Sans", Verdana, sans-serif';
/** Left of the music, for bars and times. */
const GUTTER = 74;
/** Enough for the route, and for most labels. */
const ROOMS_WIDTH = 240;
export const ROW = 22;

/** Where the music ends, and the route and rooms begin. */
export function splitOf(width, { song }) {
  const spare = Math.min(width - GUTTER - ROOMS_WIDTH, (width - GUTTER) / 2);
  return Math.round(GUTTER + (song ? Math.max(spare, 60) : 40));
}

/** Sizes a canvas for its place on the screen, and gives a clean pen that counts CSS pixels. */
function penOf(canvas) {
  const [width, height, pen] = [canvas.clientWidth, canvas.clientHeight, canvas.getContext("2d")];
  const size = [width, height].map((length) => Math.round(length * devicePixelRatio));
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  pen.clearRect(0, 0, width, height);
  pen.textBaseline = "middle";
  const box = (colour, ...area) => ((pen.fillStyle = colour), pen.fillRect(...area));
  const write = (words, x, y, colour, font = "12px", align = "left") => {
    Object.assign(pen, { fillStyle: colour, font: `${font} ${FAMILY}`, textAlign: align });
    const letters = [...`${words}`];
    const shown = (count) => (count < letters.length ? `${letters.slice(0, count).join("")}…` : words);
    let count = letters.length;
    while (align === "left" && count > 1 && x + pen.measureText(shown(count)).width > width - 4) count--;
    pen.fillText(shown(count), x, y);
  };
  return { pen, width, height, box, write };
}

function colourAt({ sections }, time) {
  return SECTIONS[(sections[countBefore(sections, time) - 1]?.[1] ?? 0) % SECTIONS.length];
}

/** One line of the song's peaks for each pixel, with its loudness inside them. */
function wave({ pen, height, box }, course, timeAt, left, right) {
  if (!course.waveform) return;
  const { peaks, levels, per_second } = course.waveform;
  for (let y = 0; y < height; y++) {
    const from = Math.floor(timeAt(y) * per_second);
    const to = Math.min(Math.max(from + 1, Math.floor(timeAt(y + 1) * per_second)), peaks.length);
    let [peak, power] = [0, 0];
    for (let at = from; at >= 0 && at < to; at++) [peak, power] = [Math.max(peak, peaks[at]), power + levels[at] ** 2];
    if (!peak) continue;
    for (const [size, alpha] of [[peak / 255, 0.4], [Math.sqrt(power / (to - from)) / 255, 1]]) {
      pen.globalAlpha = alpha;
      box(colourAt(course, timeAt(y)), (left + right - size * (right - left)) / 2, y, size * (right - left), 1);
    }
  }
  pen.globalAlpha = 1;
}

function grid({ box, write, width }, course, { from, to, yOf, scale }) {
  const [split, beatHeight] = [splitOf(width, course), scale * course.beatSeconds];
  const numbered = 2 ** Math.max(0, Math.ceil(Math.log2(9 / beatHeight)));
  for (const [time, bar, place] of between(course.beats, from, to)) {
    const y = Math.round(yOf(time));
    if (place === 1) box(COLOUR.bar, GUTTER - 6, y, split - GUTTER + 24, 1);
    else if (beatHeight > 8) box(COLOUR.beat, GUTTER, y, split - GUTTER, 1);
    if (place !== 1 || (bar - 1) % numbered) continue;
    write(bar, GUTTER - 10, y, COLOUR.text, "bold 13px", "right");
    write(clock(time), GUTTER - 10, y + 15, COLOUR.dim, "11px", "right");
  }
}

function sections({ pen, box, write }, course, { yOf }) {
  course.sections.forEach(([at, label], index) => {
    const [y, colour] = [yOf(at), SECTIONS[label % SECTIONS.length]];
    box(colour, 0, y, 4, yOf(course.sections[index + 1]?.[0] ?? course.song_seconds) - y - 2);
    pen.beginPath();
    pen.roundRect(0, y, 22, 22, [0, 8, 8, 0]);
    pen.fill();
    write(sectionName(label), 11, y + 12, COLOUR.dark, "bold 13px", "center");
  });
}

function route({ pen, box, width }, course, { from, to, yOf, scale }) {
  if (!course.route) return;
  const x = splitOf(width, course) + 18;
  const [start, end] = [course.arrivals[0][0], course.arrivals.at(-1)[0]].map((at) => yOf(Math.min(Math.max(at, from), to)));
  box(COLOUR.bar, x - 1, start, 2, end - start);
  for (const [since, until] of course.route.waits) {
    for (let at = Math.max(yOf(since), yOf(since) % 6); at < yOf(Math.min(until, to)); at += 6) box(COLOUR.gate, x - 5, at, 10, 2);
  }
  const size = Math.min(1, Math.max(0.4, (scale * course.beatSeconds) / 16));
  for (const [at, isStrike] of between(course.route.presses, from, to)) {
    const [y, radius] = [yOf(at), size * (isStrike ? 9 : 4)];
    pen.fillStyle = isStrike ? COLOUR.strike : COLOUR.text;
    pen.beginPath();
    if (isStrike) [[-1, 0], [0, -1], [1, 0], [0, 1]].forEach(([dx, dy]) => pen.lineTo(x + dx * radius, y + dy * radius));
    else pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

function rooms({ pen, box, write, width }, course, { from, to, yOf, chosen, icons }) {
  const x = splitOf(width, course) + 32;
  let taken = -Infinity;
  for (const room of between(course.rooms, from, to, ({ at }) => at)) {
    const y = yOf(room.at);
    const isCrowded = y - taken < 14 || (chosen && Math.abs(yOf(chosen.at) - y) < 14);
    if (isCrowded && room !== chosen) continue;
    taken = y;
    if (room === chosen) box(COLOUR.chosen, x, y - ROW / 2, width, ROW);
    pen.globalAlpha = room.is_passed ? 0.5 : 1;
    if (icons[room.icon].naturalWidth) pen.drawImage(icons[room.icon], x + 32, y - 12, 24, 24);
    pen.globalAlpha = 1;
    write(room.room, x + 28, y + 1, COLOUR.dim, "11px", "right");
    const note = course.route?.flights.includes(room.at) ? " (flown to)" : room.is_passed ? " (passed over)" : "";
    write(room.label + note, x + 60, y + 1, room.is_passed ? COLOUR.dim : COLOUR.text, "13px");
  }
}

function markers({ pen, box, width }, course, { yOf, beat, playhead }) {
  const [y, split] = [yOf(course.timeOf(beat)), splitOf(width, course)];
  box(COLOUR.place, GUTTER, y - 1, split - GUTTER, 2);
  pen.beginPath();
  [[-6, -7], [4, 0], [-6, 7]].forEach(([dx, dy]) => pen.lineTo(GUTTER + dx, y + dy));
  pen.fill();
  if (playhead !== undefined) box(COLOUR.text, GUTTER, yOf(playhead) - 1, split - GUTTER + 30, 2);
}

/** `view` has the time at the `top`, the `scale` in pixels a second, and what is marked. */
export function paintDetail(canvas, course, view) {
  const sheet = penOf(canvas);
  const [{ top, scale }, split] = [view, splitOf(sheet.width, course)];
  const timeAt = (y) => top + y / scale;
  const seen = { ...view, from: timeAt(-ROW), to: timeAt(sheet.height + ROW), yOf: (time) => (time - top) * scale };
  sheet.box("#00000038", GUTTER, 0, split - GUTTER, sheet.height);
  wave(sheet, course, timeAt, GUTTER + 4, split - 4);
  for (const layer of [grid, sections, route, rooms, markers]) layer(sheet, course, seen);
}

/** All of the course, with the part that the detail shows, which is `seconds` long. */
export function paintOverview(canvas, course, { top, seconds, beat, playhead }) {
  const sheet = penOf(canvas);
  const { width, height, box } = sheet;
  const yOf = (time) => (time / course.seconds) * height;
  wave(sheet, course, (y) => (y / height) * course.seconds, 2, width - 10);
  for (let y = 0; y < height; y += 2) {
    const [from, to] = [y, y + 2].map((y) => countBefore(course.rooms, (y / height) * course.seconds, ({ at }) => at));
    if (to > from) box(COLOUR.dim, width - 7, y, 5, 1);
  }
  box(COLOUR.window, 0, yOf(top), width, Math.max(2, yOf(seconds)));
  box(COLOUR.place, 0, yOf(course.timeOf(beat)) - 1, width, 2);
  if (playhead !== undefined) box(COLOUR.text, 0, yOf(playhead) - 1, width, 2);
}
