// The game's files, which it reads and writes without waiting.
//
// Profiles are in localStorage, where a write is done or refused at once and every tab sees it.
// Levels, replays and music would overflow that.

import * as large from "./storage/large.js";
import * as small from "./storage/small.js";

const LARGE = /(^|\/)(levels|replays|unfinished|music|analyses|first-steps)\//;

const placeOf = (path) => (LARGE.test(path) ? large : small);

export { open } from "./storage/large.js";

export function read(path) {
  return placeOf(path).read(path);
}

/** `view` is of the game's memory. */
export function write(path, view) {
  placeOf(path).write(path, view);
}

export function remove(path) {
  placeOf(path).remove(path);
}

/** The rest of each path that is under `folder`, as its parts. */
function under(folder, places) {
  const start = `${folder}/`;
  const paths = places.flatMap((place) => place.paths()).filter((path) => path.startsWith(start));
  return paths.map((path) => path.slice(start.length).split("/"));
}

export function list(folder) {
  return under(folder, [placeOf(`${folder}/`)]).flatMap((parts) => (parts.length === 1 ? parts : []));
}

export function folders(folder) {
  return [...new Set(under(folder, [small, large]).flatMap((parts) => (parts.length > 1 ? parts[0] : [])))];
}
