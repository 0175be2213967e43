// The page's end of a worker. Its methods are those of `src/bin/workshop.rs`.

const BROKEN = "The workshop could not finish that, perhaps for lack of memory. Your work is safe";

export class Engine {
  #module;
  #worker;
  /** Those that the worker has, by name. */
  #files;
  #awaited = new Map();
  #calls = 0;

  constructor(module) {
    this.#module = module;
    this.#start();
  }

  #start() {
    this.#files = new Map();
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.postMessage({ module: this.#module });
    this.#worker.onerror = () => this.#giveUp();
    this.#worker.onmessage = ({ data: { id, result, error, isBroken } }) => {
      if (isBroken) return this.#giveUp();
      const { resolve, reject } = this.#awaited.get(id);
      this.#awaited.delete(id);
      if (error === undefined) resolve(result);
      else reject(new Error(error));
    };
  }

  /** The next call starts a fresh worker. */
  #giveUp() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#awaited.forEach(({ reject }) => reject(new Error(BROKEN)));
    this.#awaited.clear();
  }

  call(method, ...args) {
    if (!this.#worker) this.#start();
    const id = ++this.#calls;
    this.#worker.postMessage({ id, method, args });
    return new Promise((resolve, reject) => this.#awaited.set(id, { resolve, reject }));
  }

  /** Calls a method that works on a draft. A file crosses to the worker only once. */
  ask(method, { name, text, files }, options = {}, ...more) {
    if (!this.#worker) this.#start();
    for (const file of new Set([...this.#files.keys(), ...files.keys()])) {
      // A worker that fails here fails the call below too.
      if (files.get(file) !== this.#files.get(file)) this.call("set_file", file, files.get(file)).catch(() => {});
    }
    this.#files = files;
    return this.call(method, { name, text: text.toWellFormed?.() ?? text, ...options }, ...more);
  }
}
