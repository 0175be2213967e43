// An author at the workshop, who has a keyboard, and finds things by what a screen reader calls them.

import { readFile } from "node:fs/promises";

const RATE = 16_000;

/** A WAV file with a thump on each beat, the first a quarter of a second in. */
export function drumTrack(bpm, seconds) {
  const samples = Int16Array.from({ length: seconds * RATE }, (_, frame) => {
    const since = (frame / RATE - 0.25) % (60 / bpm);
    return since < 0 ? 0 : 20_000 * Math.sin(900 * since) * Math.exp(-40 * since);
  });
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  const [size, isMonoPcm, isOf16Bits] = [samples.byteLength, 0x10001, 0x100002];
  const fields = { 4: size + 36, 16: 16, 20: isMonoPcm, 24: RATE, 28: 2 * RATE, 32: isOf16Bits, 40: size };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

export class Author {
  /** `tab` is a `Player`, whose browser profile this uses. */
  constructor(tab) {
    this.tab = tab;
    this.page = tab.page;
    this.timeline = this.page.getByRole("slider", { name: "Timeline" });
    this.editor = this.page.getByRole("textbox", { name: "The level's text" });
  }

  /** Goes to the workshop of the site at `url`, or reloads, and waits until the level is checked. */
  async enter(url) {
    await this.page.setViewportSize({ width: 1280, height: 720 });
    await (url ? this.page.goto(`${url}workshop/`) : this.page.reload());
    await this.reads("#files", /Save/);
    return this;
  }

  async reads(selector, pattern) {
    const text = () => this.page.locator(selector).textContent();
    await this.tab.until(`${pattern} in ${selector}`, async () => pattern.test(await text()));
    return text();
  }

  choose(name) {
    return this.page.getByRole("button", { name }).press("Enter");
  }

  /** `files` maps names to contents. */
  async give(button, files) {
    await this.choose(button);
    await this.tab.pick(files);
  }

  /** Opens a level, song or pack, and waits for the title that it has. */
  async open(files, title) {
    await this.give(/^Open a song/, files);
    await this.tab.until(title, async () => (await this.page.title()).startsWith(title));
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.choose(button)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** All of it, where the editor shows only what is in view. */
  async text() {
    return (await this.download(/^Save .*\.ron$/)).bytes.toString();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** What a screen reader says of the timeline after some keys. */
  async travel(...keys) {
    await this.timeline.focus();
    await this.press(...keys);
    return this.timeline.getAttribute("aria-valuetext");
  }
}
