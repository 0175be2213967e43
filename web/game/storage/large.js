// This tab's view of the files in the database, which it keeps up with other tabs.
//
// A write never replaces what this tab has not seen. It stores the file under a new key (its path,
// then a stamp) and deletes the key that this tab knew. So if two tabs write one path at once, both
// files are kept, and each tab finds the other's under a longer name. A key may also be a bare
// path, as the first release wrote them.

import { outcome, transact } from "./database.js";
import * as outbox from "./outbox.js";

const STAMP = "\n";
/** Too large to hold all at once, so each is fetched when it is read. */
const ON_DEMAND = /^music\//;

/** For each path, its `key`, and its `bytes` if they are at hand. */
const files = new Map();
let caughtUp = Promise.resolve();

/** Where storage is forbidden the game still plays, and says so when it first saves. */
export function open() {
  const otherTabs = new BroadcastChannel("beatcrawl files");
  outbox.open((batch) => {
    otherTabs.postMessage(null);
    for (const [path, file] of files) if (ON_DEMAND.test(path) && batch.has(file.key)) files.set(path, { key: file.key });
  });
  // One at a time, or two would both add a new file.
  const follow = () => (caughtUp = caughtUp.then(() => transact("readonly", catchUp)).catch(console.warn));
  otherTabs.onmessage = follow;
  // A tab that is frozen, or in the back-forward cache, may miss messages.
  for (const type of ["resume", "pageshow", "visibilitychange", "focus"]) addEventListener(type, follow, true);
  return follow();
}

async function catchUp(store) {
  // As they are now, for the game may write and remove files before the database answers.
  const [unsaved, known] = [outbox.unsavedKeys(), new Set([...files.values()].map(({ key }) => key))];
  const stored = new Set(await outcome(store.getAllKeys()));
  // Newest first, since the first to come gets the path.
  const fresh = [...stored].filter((key) => !known.has(key) && !unsaved.has(key)).reverse();
  const contents = await Promise.all(fresh.map((key) => (ON_DEMAND.test(key) ? undefined : outcome(store.get(key)))));
  for (const [path, { key }] of files) if (known.has(key) && !unsaved.has(key) && !stored.has(key)) files.delete(path);
  fresh.forEach((key, index) => files.set(freePath(key), { key, bytes: contents[index] }));
}

function freePath(key) {
  const [path, stamp = "0"] = key.split(STAMP);
  return files.has(path) ? path.replace(/(\.[^./]*)?$/, `-${stamp}$&`) : path;
}

/** A file that is not at hand throws a `NotYet` error until it has been fetched. */
export function read(path) {
  const file = files.get(path);
  if (!file) return undefined;
  const { key, bytes, error } = file;
  if (file.fetching && (bytes || error)) files.set(path, { key });
  if (bytes) return bytes;
  if (error) throw error;
  file.fetching ??= transact("readonly", (store) => outcome(store.get(key))).then(
    // Another tab may just have removed it.
    (bytes) => (bytes ? (file.bytes = bytes) : files.get(path) === file && files.delete(path)),
    (error) => (file.error = error),
  );
  throw new DOMException(path, "NotYet");
}

export function write(path, view) {
  const [key, bytes] = [`${path}${STAMP}${Date.now()}-${crypto.randomUUID().slice(0, 8)}`, view.slice()];
  remove(path);
  files.set(path, { key, bytes });
  outbox.change(key, bytes);
}

export function remove(path) {
  if (files.has(path)) outbox.change(files.get(path).key);
  files.delete(path);
}

export function paths() {
  return [...files.keys()];
}
