// A thread with a copy of the game's own code, which it calls for the page.

import start, { Workshop } from "./workshop.js";

let started;
/** Counts the checks, so that one stops as soon as another has begun. */
let latest = 0;

/** Lets waiting messages in. A timer would be slowed in a hidden tab. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

async function check(workshop, request) {
  const mine = ++latest;
  // Of a burst of keys, only the last needs an answer.
  await pause();
  if (mine === latest) workshop.check(request);
  for (; mine === latest; await pause()) {
    const remarks = workshop.remarks();
    if (remarks) return remarks;
  }
}

onmessage = async ({ data: { module, id, method, args } }) => {
  if (module) return void (started = start({ module_or_path: module }).then(() => new Workshop()));
  try {
    const workshop = await started;
    postMessage({ id, result: await (method === "check" ? check(workshop, ...args) : workshop[method](...args)) });
  } catch (error) {
    postMessage({ id, error: error.message, isBroken: error instanceof WebAssembly.RuntimeError });
  }
};
