// The level that a link names, and a feed whose address the player gives. The last download of each
// is kept, so that it works offline.

import { fetchFile } from "./network.js";
import { text } from "./text.js";

/** Not of the service worker's family, so it outlasts builds. */
const CACHE = "beatcrawl-links";
/** With a copy to turn to, a silent network is not worth a long wait. */
const PATIENCE_WITH_COPY_MS = 5000;
const FEED = { patienceMs: 10_000, mostBytes: 8 << 20, isGiven: true };

function onThisSite(address) {
  try {
    const url = new URL(address, location.href);
    return url.origin === location.origin ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Where storage is forbidden or full, there is none, and nothing is kept. */
async function lastCopy(url) {
  const cache = await caches.open(CACHE).catch(console.warn);
  const keep = async (blob) => (await cache?.put(url, new Response(blob)).catch(console.warn), blob);
  return { copy: await cache?.match(url).catch(console.warn), keep };
}

/** The feed as a Blob, or an error whose message is for the player. */
export async function fetchFeed(url) {
  const { copy, keep } = await lastCopy(url);
  const feed = await fetchFile(url, FEED).then(keep, () => copy?.blob());
  if (!feed) throw new Error(text("page-feed-unreachable", { address: url.host }));
  return feed;
}

/** The level as a Blob, or an error whose message is for the player. */
export async function fetchLevel({ address, name: file }, mostMib) {
  const url = onThisSite(address);
  if (!url) throw new Error(text("page-link-elsewhere", { file }));
  const { copy, keep } = await lastCopy(url);
  try {
    return await keep(await fetchFile(url, { mostBytes: mostMib << 20, patienceMs: copy && PATIENCE_WITH_COPY_MS }));
  } catch ({ status, isTooLarge }) {
    if (isTooLarge) throw new Error(text("page-file-too-large", { file, mib: mostMib }));
    const isWithdrawn = status < 500;
    if (copy && !isWithdrawn) return copy.blob();
    throw new Error(status ? text("page-link-refused", { file, status }) : text("page-link-unreachable", { file }));
  }
}
