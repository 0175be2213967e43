// Loads the game, waits at the door for the press that lets a page make sound, and starts it.

import * as address from "./address.js";
import start from "./beatcrawl.js";
import { startGuarded } from "./cut.js";
import * as door from "./door.js";
import * as files from "./files.js";
import * as input from "./input.js";
import { DownloadError, compileZipped } from "./network.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { chooseLanguage, text } from "./text.js";
import * as voice from "./voice.js";

/** How long the door waits for a link's level. A slower one opens when it comes. */
const LINK_WAIT_MS = 3000;

function lack() {
  if (!window.WebAssembly || !window.DecompressionStream) return text("page-needs-newer-browser");
  if (!isSecureContext) return text("page-needs-https");
  if (!document.createElement("canvas").getContext("webgl2")) return text("page-needs-webgl");
}

function halt(message) {
  sound.close();
  input.stop();
  door.showFailure(message);
}

async function main() {
  input.guard();
  chooseLanguage(address.language());
  const lacking = lack();
  if (lacking) return door.showFailure(lacking);

  address.open();
  files.listen(() => door.isAwaitingPress() && door.say(...files.waiting()));
  const link = files.followLink();
  const compiled = compileZipped(new URL("beatcrawl.wasm.gzip", import.meta.url), door.showProgress);
  const [module] = await Promise.all([compiled, storage.open()]);
  await sound.prepare(module);
  // A browser that refuses a service worker still plays, though not offline.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);

  await Promise.race([link, new Promise((resolve) => setTimeout(resolve, LINK_WAIT_MS))]);
  door.say(...files.waiting());
  await door.awaitPress(() => {
    sound.unlock();
    voice.unlock();
    screen.keepAwake();
  });
  const stopped = () => halt(text("page-stopped"));
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && stopped());
  screen.canvas.addEventListener("webglcontextlost", stopped);
  await sound.woken();
  await startGuarded(start, module);
}

main().catch((error) => {
  console.error(error);
  halt(error instanceof DownloadError ? text("page-not-downloaded") : text("page-not-loaded", { cause: `${error}` }));
});
