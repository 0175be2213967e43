// A headless Chromium, and a player who has a keyboard and a screen reader.

import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { GAME } from "./site.js";

/** Only a failure waits this long. */
const PATIENCE_MS = 180_000;
/** Presses closer than this are a tremor, and the game ignores them as a page opens. */
const BETWEEN_PRESSES_MS = 700;

/** Every press hits and the scan never rests, however slow the machine is. */
export const EASY = "?set=speech=false,window=10,scan_loops=0,max_fps=15";
/** The same, with a scan so slow that it leaves the menus to a helper's keys. */
export const HELPED = `${EASY},scan_ms=15000`;

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(isProgram);
  if (!executablePath) throw new Error("put chromium on PATH, or its path in CHROMIUM");
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath, args });
}

/** One tab. */
export class Player {
  /** What the live region and the focus have had said since the last choice, each a list of lines. */
  heard = [];
  errors = [];
  #devTools;
  #pickers = [];

  /** A browser profile with nothing stored. A small window, since it is drawn in software. */
  static async arrive(browser) {
    const context = await browser.newContext({ viewport: { width: 480, height: 270 } });
    context.setDefaultTimeout(PATIENCE_MS);
    return Player.at(await context.newPage());
  }

  /** In a tab that has loaded nothing yet. */
  static async at(page) {
    const player = Object.assign(new Player(), { page });
    page.on("pageerror", (error) => player.errors.push(error.message));
    page.on("console", (line) => /panicked|ERROR/.test(line.text()) && player.errors.push(line.text()));
    // The browser learns of this listener late. If a key overtakes that, the real picker opens.
    page.on("filechooser", (picker) => player.#pickers.push(picker));
    await page.exposeFunction("hear", (text) => player.heard.push(text.split("\n")));
    await page.addInitScript(() => {
      const hearAll = ({ target, addedNodes }) =>
        target.id === "announcements" && addedNodes.forEach((node) => window.hear(node.textContent));
      new MutationObserver((changes) => changes.forEach(hearAll)).observe(document, { childList: true, subtree: true });
      // A reader says a dialog's name and description as the focus enters it, and then the button.
      let entered;
      addEventListener("focusin", ({ target }) => {
        const page = target.closest?.("#controls > *");
        if (!page) return;
        const parts = [...(page === entered ? [] : page.querySelectorAll("h1, p")), ...(target === page ? [] : [target])];
        const lines = parts.flatMap((part) => [...part.children].map((span) => span.textContent.replace(/\s+/g, " ")));
        entered = page;
        if (lines.length) window.hear(lines.join("\n"));
      });
      const { viewport } = WebGL2RenderingContext.prototype;
      window.draws = 0;
      WebGL2RenderingContext.prototype.viewport = function (...area) {
        window.draws++;
        viewport.apply(this, area);
      };
    });
    return player;
  }

  async anotherTab() {
    return Player.at(await this.page.context().newPage());
  }

  leave() {
    return this.page.context().close();
  }

  /** Loads the page without the game. Each of `modules` becomes a global of its name. */
  async loadOnly(url, ...modules) {
    await this.page.goto(url.replace(/(\?|$)/, "bare.html$1"));
    for (const name of modules) {
      await this.page.evaluate(async ([name, path]) => void (window[name] = await import(path)), [name, `./${GAME}/${name}.js`]);
    }
  }

  /** Loads `url`, or reloads, and waits at the door. */
  async knock(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.locator("#start").waitFor();
    this.heard = [];
  }

  async enter(url) {
    await this.knock(url);
    await this.press();
    await this.until("the game to start", () => this.heard.length > 0);
  }

  press(key = "Space") {
    return this.page.keyboard.press(key, { delay: 40 });
  }

  async pressUntil(what, test, press = () => this.press()) {
    let pressedAt = -Infinity;
    await this.until(what, async () => {
      if (await test()) return true;
      if (Date.now() - pressedAt < BETWEEN_PRESSES_MS) return false;
      await press();
      await this.frames();
      pressedAt = Date.now();
    });
  }

  /** Waits until the game has had a frame, and so has taken all input and said its answer. */
  frames() {
    return this.page.evaluate(async () => {
      // The game may skip the display's frames, and draws nothing while nothing changes.
      const before = window.draws;
      for (let left = 30; left > 0 && window.draws === before; left--) await new Promise(requestAnimationFrame);
    });
  }

  async until(what, test) {
    for (const deadline = Date.now() + PATIENCE_MS; !(await test()); await sleep(20)) {
      if (this.errors.length || Date.now() > deadline) {
        throw new Error(`waited for ${what}\nerrors: ${this.errors}\nheard: ${this.heard.flat().slice(-30).join(" | ")}`);
      }
    }
  }

  /** Waits until `test` is true in the page. */
  sees(test, argument) {
    return this.until(test, () => this.page.evaluate(test, argument));
  }

  /** The keys that IndexedDB holds, each of which starts with a file's path. */
  stored() {
    return this.page.evaluate(async () => {
      const outcome = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await outcome(indexedDB.open("beatcrawl"));
      return outcome(database.transaction("files").objectStore("files").getAllKeys());
    });
  }

  hasStored(pattern) {
    return this.until(`${pattern} to be stored`, async () => (await this.stored()).some((key) => pattern.test(key)));
  }

  /** Sets how many bytes the open site may store. */
  async setQuota(quotaSize) {
    this.#devTools ??= await this.page.context().newCDPSession(this.page);
    await this.#devTools.send("Storage.overrideQuotaForOrigin", { origin: new URL(this.page.url()).origin, quotaSize });
  }

  /** The last line heard that matches. */
  said(pattern) {
    return this.heard.flat().findLast((line) => pattern.test(line));
  }

  async hears(pattern) {
    await this.until(pattern, () => this.said(pattern));
    return this.said(pattern);
  }

  /** Moves the highlight as a helper does, until `isDone` with the words of the items passed. */
  async #browse(what, isDone) {
    const passed = [];
    await this.page.keyboard.down("Control");
    await this.until(what, async () => {
      const before = this.heard.length;
      await this.press("ArrowDown");
      await this.frames();
      if (this.heard.length === before) return false;
      passed.push(this.heard[before][0]);
      return isDone(passed);
    });
    return passed;
  }

  /** The words of each item of the open menu. */
  async items() {
    const passed = await this.#browse("a whole menu", (passed) => passed.length > 1 && passed.at(-1) === passed[0]);
    await this.page.keyboard.up("Control");
    return passed.slice(1);
  }

  /** Chooses an item with a helper's keys, which no slow frame can upset. Returns its words. */
  async choose(item) {
    const passed = await this.#browse(item, (passed) => item.test(passed.at(-1)));
    this.heard = [];
    await this.press("Enter");
    await this.page.keyboard.up("Control");
    await this.until(`an answer to ${item}`, () => this.heard.length > 0);
    return passed.at(-1);
  }

  /** Chooses an item that saves a file, and returns the file. */
  async download(item) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose(item)]);
    return { name: download.suggestedFilename(), path: await download.path() };
  }

  /** Answers the file picker that was just opened with `files`, which maps names to contents. */
  async pick(files) {
    await this.until("a file picker", () => this.#pickers.length > 0);
    const picked = ([name, contents]) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
    await this.#pickers.shift().setFiles(Object.entries(files).map(picked));
  }

  /** Drops `files`, which maps names to contents, all at once. */
  async drop(files) {
    const encoded = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
    const dataTransfer = await this.page.evaluateHandle((files) => {
      const transfer = new DataTransfer();
      for (const [name, code] of files) {
        transfer.items.add(new File([Uint8Array.from(atob(code), (letter) => letter.charCodeAt(0))], name));
      }
      return transfer;
    }, encoded);
    await this.page.dispatchEvent("#canvas", "drop", { dataTransfer });
  }
}
