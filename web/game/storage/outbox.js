// Changes on their way to the database. Those that fail are tried again until they are saved.
//
// A frame's changes make one batch, which is saved whole or not at all, so a file that is moved
// is never deleted without its copy. Batches fail apart, so a large pack holds up no replay.

import { tell } from "../notices.js";
import { text } from "../text.js";
import { commit } from "./database.js";

const FIRST_WAIT_MS = 1000;
/** A try copies all of a batch's bytes, which the game may feel. */
const LONGEST_WAIT_MS = 30_000;

/** Each batch maps keys to their bytes, or to nothing if they are to go. */
const unsaved = new Set();
const failed = new Set();
let gathering, timer;
let waitMs = FIRST_WAIT_MS;
let hasTold = false;
let saved = () => {};

/** `onSaved` is given each batch that is saved. */
export function open(onSaved) {
  saved = onSaved;
  for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, retry);
}

export function unsavedKeys() {
  return new Set([...unsaved].flatMap((batch) => [...batch.keys()]));
}

/** Stores `bytes` under `key`, or with none deletes it. */
export function change(key, bytes) {
  if (!gathering) {
    unsaved.add((gathering = new Map()));
    queueMicrotask(() => {
      send(gathering);
      gathering = undefined;
    });
  }
  // Or an earlier batch could be saved later, and undo this.
  const earlier = [...unsaved].find((batch) => batch !== gathering && batch.has(key));
  if (earlier) {
    unsaved.delete(earlier);
    failed.delete(earlier);
    earlier.forEach((bytes, key) => gathering.set(key, bytes));
  }
  gathering.set(key, bytes);
}

async function send(batch) {
  try {
    await commit(batch);
  } catch (error) {
    if (unsaved.has(batch)) fail(batch, error);
    return;
  }
  unsaved.delete(batch);
  saved(batch);
  const madeRoom = ![...batch.values()].some(Boolean);
  if (!unsaved.size) [waitMs, hasTold] = [FIRST_WAIT_MS, false];
  else if (madeRoom) retry();
}

function fail(batch, error) {
  console.warn(error);
  failed.add(batch);
  if (!hasTold) tell(error?.name === "QuotaExceededError" ? text("page-storage-full") : text("page-storage-refused"));
  hasTold = true;
  if (timer) return;
  timer = setTimeout(retry, waitMs);
  waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
}

function retry() {
  clearTimeout(timer);
  timer = undefined;
  failed.forEach(send);
  failed.clear();
}
