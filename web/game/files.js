// Files that come to the game (dropped, picked, or named in the address) and that leave it.

import * as address from "./address.js";
import { fetchFeed, fetchLevel } from "./link.js";
import { tell, untold } from "./notices.js";
import { listOf, text, tryDraft } from "./text.js";

export { hideBookmark, showBookmark, takeBookmark } from "./address.js";
export { download } from "./download.js";
export { takeMessage } from "./notices.js";

/** A pack with the largest song and level that the game takes. */
const MOST_MIB = 360;

const arrivals = [];
const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
/** The name of the link's level, until it is here. */
let awaited;
let changed = () => {};

/** The game takes all that has arrived in one frame, so a level and its song must arrive at once. */
async function receive(files) {
  const batch = [];
  let room = MOST_MIB << 20;
  for (const file of files) {
    const { name, size } = file;
    if (size > MOST_MIB << 20) tell(text("page-file-too-large", { file: name, mib: MOST_MIB }));
    else if (size > room) tell(text("page-file-one-too-many", { file: name, mib: MOST_MIB }));
    else {
      try {
        batch.push({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
        room -= size;
        if (/\.ftl$/i.test(name)) tryDraft(await file.text());
      } catch {
        tell(text("page-file-unreadable", { file: name }));
      }
    }
  }
  arrivals.push(...batch);
  changed();
}

/** Anything but one whole address is passed over, and goes nowhere. */
function receiveAddress(given) {
  if (!/^\s*https?:\/\/\S+\s*$/i.test(given) || !URL.canParse(given)) return;
  const url = new URL(given);
  fetchFeed(url).then(
    (feed) => receive([new File([feed], url.host)]),
    ({ message }) => (tell(message), changed()),
  );
}

/** By the letter, or by the key's place on a keyboard that has no Latin letters. */
function isOpenShortcut({ key, code, ctrlKey, metaKey, altKey, shiftKey }) {
  const isO = /^[a-z]$/i.test(key) ? key.toLowerCase() === "o" : code === "KeyO";
  return isO && (ctrlKey || metaKey) && !altKey && !shiftKey;
}

/** `onChange` is called whenever `waiting` has something new. */
export function listen(onChange) {
  changed = onChange;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) receive([...event.dataTransfer.files]);
    else receiveAddress(event.dataTransfer.getData("url"));
  });
  addEventListener("paste", (event) => receiveAddress(event.clipboardData.getData("text")));
  addEventListener("keydown", (event) => {
    if (!isOpenShortcut(event)) return;
    event.preventDefault();
    pick();
  });
  picker.onchange = () => {
    receive([...picker.files]);
    // Or picking the same file again would be no change.
    picker.value = "";
  };
}

export function pick() {
  picker.click();
}

export async function followLink() {
  const level = address.level();
  if (!level) return;
  awaited = level.name;
  const files = await fetchLevel(level, MOST_MIB).then(
    (blob) => [new File([blob], level.name)],
    ({ message }) => (tell(message), []),
  );
  awaited = undefined;
  await receive(files);
}

/** Lines for the page in front of the game. */
export function waiting() {
  const files = listOf(arrivals.map(({ name }) => name));
  const ready = files && text("page-ready-to-open", { files });
  return [ready, awaited && text("page-downloading", { file: awaited }), ...untold()].filter(Boolean);
}

export function takeArrival() {
  return arrivals.shift();
}
