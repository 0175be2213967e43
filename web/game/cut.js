// Firefox may cut a script short to leave a page sooner. Nothing is unwound, not even a `finally`, so
// what the game and winit had borrowed stays borrowed, and the next event or timer would panic.

/** Calls into the game that have begun and not ended. */
let depth = 0;
/** Has a member while the script that called the game is running. */
const running = new Set();
/** Built in, since Firefox may cut twice, and the second cut would fall on a function of ours. */
const clearRunning = running.clear.bind(running);

function markRunning() {
  // A microtask runs only when no script does.
  if (running.size === 0) queueMicrotask(clearRunning);
  running.add(true);
}

function unlessCut(call) {
  return (...args) => {
    if (depth > 0 && running.size === 0) return undefined;
    markRunning();
    depth++;
    try {
      return call(...args);
    } finally {
      depth--;
    }
  };
}

/** Starts the game so that nothing enters it after a cut. `start` is wasm-bindgen's, which takes no instance of ours. */
export function startGuarded(start, module) {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (module, imports) => {
    WebAssembly.instantiate = instantiate;
    const { exports } = await instantiate(module, imports);
    const guard = ([name, it]) => [name, typeof it === "function" ? unlessCut(it) : it];
    return { module, instance: { exports: Object.fromEntries(Object.entries(exports).map(guard)) } };
  };
  return start({ module_or_path: module });
}

/** For the call that saves the game, which checks for itself that the cut fell elsewhere. */
export function evenIfCut(call) {
  markRunning();
  call();
}
