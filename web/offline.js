// The service worker: keeps one whole build of the game, so that it starts with no network. The
// workshop has a copy with a list of its own. `scripts/web` puts `BUILD` and `FILES` before this line.

const FAMILY = `beatcrawl ${registration.scope} `;
const CACHE = FAMILY + BUILD;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
