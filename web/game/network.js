// Downloads that cannot hang, or outgrow memory.

/** Has the server's `status` if it refused, or `isTooLarge`. With neither, the network failed. */
export class DownloadError extends Error {}

function failure(facts) {
  return Object.assign(new DownloadError(), facts);
}

/**
 * The file at `url` as a Blob. It gives up once nothing has come for `patienceMs`. Anyone can write
 * a link, so it reaches only this site, even by way of a redirect, unless the address `isGiven` by
 * the player. Then the patience is for the whole, and the other site learns nothing of this one.
 */
export async function fetchFile(url, { patienceMs = 20_000, mostBytes = Infinity, onProgress, isGiven } = {}) {
  const request = new AbortController();
  const reach = isGiven ? { credentials: "omit", referrerPolicy: "no-referrer" } : { mode: "same-origin" };
  if (isGiven) setTimeout(() => request.abort(), patienceMs);
  let timer;
  const patiently = (step) => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), patienceMs);
    return step.catch((cause) => Promise.reject(failure({ cause })));
  };
  try {
    const response = await patiently(fetch(url, { ...reach, signal: request.signal }));
    if (response.status !== 200) throw failure({ status: response.status });
    const size = Number(response.headers.get("Content-Length"));
    const [reader, chunks] = [response.body.getReader(), []];
    for (let received = 0; Math.max(size, received) <= mostBytes; ) {
      const { done, value } = await patiently(reader.read());
      if (done) return new Blob(chunks);
      chunks.push(value);
      received += value.length;
      if (size) onProgress?.(received / size);
    }
    throw failure({ isTooLarge: true });
  } finally {
    clearTimeout(timer);
    request.abort();
  }
}

/** A module is stored gzipped, so that it is small from a host that compresses nothing. */
export async function compileZipped(url, onProgress) {
  const body = (await fetchFile(url, { onProgress })).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(body, { headers: { "Content-Type": "application/wasm" } }));
}
