// The author's levels, kept in the browser. Each file has a key of its own, so that a keystroke
// does not write the song again.

import { createStore, promisifyRequest } from "idb-keyval";

const store = createStore("beatcrawl-workshop", "drafts");
const otherTabs = new BroadcastChannel("beatcrawl-workshop");
/** For each draft, the files that are known to be stored. */
const storedFiles = new Map();

const under = (...key) => IDBKeyRange.bound(key, [...key, []]);
const read = (ask) => store("readonly", (kept) => Promise.all(ask(kept).map(promisifyRequest)));

/** All of `change` happens, or none. */
async function write(id, change) {
  await store("readwrite", (kept) => {
    change(kept);
    // The page may be closing.
    kept.transaction.commit();
    return promisifyRequest(kept.transaction);
  });
  otherTabs.postMessage(id);
}

/** Each one's `id` and `title`, the last changed first. */
export async function list() {
  const [labels] = await read((kept) => [kept.getAll(under("label"))]);
  return labels.sort((a, b) => b.changed - a.changed);
}

export async function load(id) {
  const [draft, files] = await read((kept) => [kept.get(["text", id]), kept.getAll(under("file", id))]);
  storedFiles.set(id, new Map(files));
  return draft && { ...draft, files: storedFiles.get(id) };
}

export async function save({ id, name, text, files }, title) {
  const before = storedFiles.get(id);
  storedFiles.set(id, files);
  const change = (kept) => {
    kept.put({ id, title, changed: Date.now() }, ["label", id]);
    kept.put({ id, name, text }, ["text", id]);
    if (!before) kept.delete(under("file", id));
    before?.forEach((_, file) => files.has(file) || kept.delete(["file", id, file]));
    files.forEach((bytes, file) => bytes === before?.get(file) || kept.put([file, bytes], ["file", id, file]));
  };
  await write(id, change).catch((error) => {
    storedFiles.delete(id);
    throw error;
  });
}

export function remove(id) {
  storedFiles.delete(id);
  return write(id, (kept) => ["label", "text", "file"].forEach((sort) => kept.delete(under(sort, id))));
}

/** Frees the memory of a draft that is no longer open. */
export function close(id) {
  storedFiles.delete(id);
}

/** `listener` is given the id of a draft that another tab has changed or removed. */
export function onChangeElsewhere(listener) {
  otherTabs.onmessage = ({ data: id }) => {
    storedFiles.delete(id);
    listener(id);
  };
}
