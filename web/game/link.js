// The level that a link names. Its last download is kept, so that the link works offline.

import { fetchFile } from "./network.js";
import { text } from "./text.js";

/** Not of the service worker's family, so it outlasts builds. */
const CACHE = "beatcrawl-links";
/** With a copy to turn to, a silent network is not worth a long wait. */
const PATIENCE_WITH_COPY_MS = 5000;

function onThisSite(address) {
  try {
    const url = new URL(address, location.href);
    return url.origin === location.origin ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The level as a Blob, or an error whose message is for the player. */
export async function fetchLevel({ address, name: file }, mostMib) {
  const url = onThisSite(address);
  if (!url) throw new Error(text("page-link-elsewhere", { file }));
  // Where storage is forbidden or full, the link still works online.
  const cache = await caches.open(CACHE).catch(console.warn);
  const copy = await cache?.match(url).catch(console.warn);
  try {
    const level = await fetchFile(url, { mostBytes: mostMib << 20, patienceMs: copy && PATIENCE_WITH_COPY_MS });
    await cache?.put(url, new Response(level)).catch(console.warn);
    return level;
  } catch ({ status, isTooLarge }) {
    if (isTooLarge) throw new Error(text("page-file-too-large", { file, mib: mostMib }));
    const isWithdrawn = status < 500;
    if (copy && !isWithdrawn) return copy.blob();
    throw new Error(status ? text("page-link-refused", { file, status }) : text("page-link-unreachable", { file }));
  }
}
