// The page's address and title: a link's options, and a profile that is kept in a bookmark.

import { listOf, text } from "./text.js";

/** After a `#`, which a browser never sends to the server. */
const BOOKMARK = "#profile=";
const LONGEST_NAME = 80;

const options = new URLSearchParams(location.search);
let bookmark;
let isBookmarkShown = false;

function option(name) {
  return options.get(name)?.trim() || undefined;
}

/** The address of the level that the link opens, and the name of its file. */
export function level() {
  const address = option("level");
  if (!address) return undefined;
  const name = address.split(/[?#]/)[0].split("/").findLast(Boolean) ?? address;
  // The end of a name tells what kind of file it is.
  return { address, name: name.slice(-LONGEST_NAME) };
}

export function preset() {
  return option("preset");
}

/** Each as `name=value`, however the link spaces them. An activity is one of them. */
export function settings() {
  const lists = options.getAll("set").join(",").replace(/\s*=\s*/g, "=");
  const activity = option("activity");
  return [...lists.split(/[\s,]+/), activity && `opens_with=${activity}`].filter(Boolean);
}

/** The `language` setting, if the link has it. */
export function language() {
  return settings().findLast((setting) => /^language=/i.test(setting))?.split("=")[1];
}

function showTitle() {
  delete document.querySelector("title").dataset.text;
  const asked = [level()?.name, preset(), ...settings()].filter(Boolean);
  document.title = asked.length ? text("page-title-of-link", { options: listOf(asked) }) : text("page-name");
}

export function open() {
  showTitle();
  // Going to a bookmark from the game's own page loads nothing.
  addEventListener("hashchange", readBookmark);
  readBookmark();
}

/** It leaves the address at once, or whoever copied the link next would pass the profile on. */
function readBookmark() {
  if (!location.hash.startsWith(BOOKMARK)) return;
  bookmark = location.hash.slice(BOOKMARK.length);
  clearHash();
}

function clearHash() {
  history.replaceState(null, "", location.pathname + location.search);
}

export function takeBookmark() {
  const taken = bookmark;
  bookmark = undefined;
  return taken;
}

/** A browser names a bookmark by the page's title. */
export function showBookmark(code, title = document.title) {
  history.replaceState(null, "", BOOKMARK + code);
  document.title = title;
  isBookmarkShown = true;
}

export function hideBookmark() {
  if (!isBookmarkShown) return;
  clearHash();
  showTitle();
  isBookmarkShown = false;
}
