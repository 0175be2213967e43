// Firefox and WebKitGTK as Debian ships them, which Playwright cannot drive. Each runs in a real
// window with real keys. A probe in its page stands in for as much of Playwright as a `Player` needs.

import { execFile, spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { machine } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { INDEX, serve } from "./site.js";

/** Only a page that hangs waits this long. */
const PATIENCE_MS = 180_000;
export const PROBE = `<script src="probe.js"></script>`;
const X_KEYS = { Space: "space", Enter: "Return", ArrowDown: "Down", Control: "Control_L" };

const FIREFOX_PREFERENCES = {
  // It then reaches only the site, whose address is a number.
  "network.dns.disabled": true,
  "webgl.force-enabled": true,
  "media.webspeech.synth.dont_notify_on_error": true,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "termsofuse.bypassNotification": true,
};

/** For each engine, the command that opens an address with a fresh profile in `folder`. */
export const ENGINES = {
  firefox(folder) {
    const line = (preference) => `user_pref(${JSON.stringify(preference).slice(1, -1)});\n`;
    writeFileSync(join(folder, "user.js"), Object.entries(FIREFOX_PREFERENCES).map(line).join(""));
    return [process.env.FIREFOX ?? "firefox-esr", "--no-remote", "--kiosk", "--profile", folder];
  },
  webkit: () => [process.env.WEBKIT ?? `/usr/lib/${machine()}-linux-gnu/webkit2gtk-4.1/MiniBrowser`],
};

/** One tab, and a site of its own with `files` beside the game. `env` names a display and a home. */
export class StockPage extends EventEmitter {
  #engine;
  #env;
  #process;
  #site;
  #tasks = [];
  #stream;
  #scripts = [readFileSync(new URL("probe.js", import.meta.url), "utf8")];

  static async open(engine, env, files) {
    const page = new StockPage();
    [page.#engine, page.#env] = [engine, env];
    const script = (response, code) => response.setHeader("Content-Type", "text/javascript").end(code);
    page.#site = await serve({
      ...files,
      "index.html": INDEX.replace("<script", `${PROBE}<script`),
      "probe.js": (response) => script(response, page.#scripts.join(";\n")),
      "probe-task.js": (response) => script(response, page.#tasks[response.req.url.split("?")[1]]),
      "probe/tasks": (response) => {
        (page.#stream = response.writeHead(200, { "Content-Type": "text/event-stream" })).write("\n");
        page.emit("load");
      },
      "probe/told": async (response) => {
        for (const message of await json(response.req).catch(() => [])) page.emit(...message);
        response.end();
      },
    });
    return page;
  }

  get siteUrl() {
    return this.#site.url;
  }

  async close() {
    this.#site.close();
    if (this.#process?.kill()) await once(this.#process, "exit");
  }

  async #next(event) {
    return once(this, event, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch((cause) => {
      throw new Error(`waited for ${this.#tasks[event] ?? event}`, { cause });
    });
  }

  async #xdotool(...args) {
    return (await promisify(execFile)("xdotool", args, { env: this.#env })).stdout.trim();
  }

  /** With no window manager, nothing else sizes the window or gives it the keyboard. */
  async #launch(url) {
    const [program, ...args] = ENGINES[this.#engine](mkdtempSync(join(this.#env.HOME, "profile-")));
    this.#process = spawn(program, [...args, url], { env: this.#env, stdio: "ignore" });
    await this.#next("load");
    const size = (await this.#xdotool("getdisplaygeometry")).split(" ");
    const place = ["windowmove", "0", "0", "windowsize", ...size, "windowfocus"];
    await this.#xdotool("search", "--sync", "--onlyvisible", "--class", "firefox|MiniBrowser", ...place);
  }

  async goto(url) {
    if (!this.#process) return this.#launch(url);
    // The page may be gone before its answer is sent.
    this.#send((url) => void setTimeout(() => location.assign(url), 200), url);
    await this.#next("load");
  }

  /** Returns the event that will bring the answer. */
  #send(code, argument) {
    const task = this.#tasks.push(`export default () => (${code})(${JSON.stringify(argument)})`) - 1;
    this.#stream.write(`data: ${task}\n\n`);
    return `${task}`;
  }

  async evaluate(code, argument) {
    const [{ value, failure }] = await this.#next(this.#send(code, argument));
    if (failure) throw new Error(failure);
    return value;
  }

  addInitScript(code) {
    this.#scripts.push(`(${code})()`);
  }

  exposeFunction(name, listener) {
    this.#scripts.push(`window.${name} = (...args) => tellProbe("${name}", ...args)`);
    this.on(name, listener);
  }

  locator(selector) {
    const isShown = () => this.evaluate((selector) => Boolean(document.querySelector(selector)?.offsetParent), selector);
    const waitFor = async () => {
      for (const deadline = Date.now() + PATIENCE_MS; !(await isShown()); await sleep(100)) {
        if (Date.now() > deadline) throw new Error(`waited for ${selector}`);
      }
    };
    return { waitFor };
  }

  async waitForEvent(event) {
    const [name, bytes] = await this.#next(event);
    if (event !== "download") return undefined;
    const path = join(this.#env.HOME, name);
    writeFileSync(path, Buffer.from(bytes));
    return { suggestedFilename: () => name, path: () => path };
  }

  keyboard = {
    down: (key) => this.#xdotool("keydown", X_KEYS[key] ?? key),
    up: (key) => this.#xdotool("keyup", X_KEYS[key] ?? key),
    press: (key) => this.#xdotool("key", X_KEYS[key] ?? key),
  };
}
