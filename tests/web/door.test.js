// The start page, and the page's keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { suite } from "./suite.js";

const { site, arrive } = await suite();

test("Tab is a switch, and Shift+Tab is the stated way out", async (t) => {
  const tab = await arrive(t);
  const { page } = tab;
  await tab.knock(site.url);
  assert.ok(await page.getByText("Shift+Tab leaves the game").isVisible());
  assert.match(await page.locator("#canvas").getAttribute("aria-label"), /Shift\+Tab leaves the game/);
  const focused = () => page.evaluate(() => document.activeElement.id);
  await tab.press("Shift+Tab");
  assert.equal(await focused(), "");
  await page.focus("#screen-reader");
  await tab.press("Tab");
  assert.equal(await focused(), "open");
  assert.ok(await page.locator("#start").isVisible());
  await page.focus("#start");
  await tab.press("Tab");
  await page.locator("#start").waitFor({ state: "hidden" });
});

test("leaving by Shift+Tab is no press, though Tab and Shift each are one", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url, "input");
  await tab.page.evaluate(() => (input.guard(), input.listen(() => {})));
  for (const key of ["Shift+Tab", "Tab", "Shift", "Shift"]) await tab.press(key);
  const contacts = JSON.parse(await tab.page.evaluate(() => input.takeInput())).map(({ Contact }) => Contact);
  assert.deepEqual(contacts.filter((contact) => contact?.down).map(({ key }) => key), ["Tab", "Shift", "Shift"]);
});

test("Ctrl+O picks files even with Caps Lock, and they arrive at once with each failure named", async (t) => {
  const tab = await arrive(t);
  const { page } = tab;
  await tab.loadOnly(site.url, "files");
  await page.evaluate(() => {
    files.listen(() => (window.lines = files.waiting()));
    window.early = [];
    const read = File.prototype.arrayBuffer;
    File.prototype.arrayBuffer = function () {
      early.push(...files.waiting().filter((line) => line.startsWith("Ready")));
      return this.name === "Songs" ? Promise.reject(new DOMException("", "NotFoundError")) : read.call(this);
    };
    const mib = { "film.mp4": 361, "a.zip": 200, "b.zip": 200 };
    function get() {
      return (mib[this.name] ?? 1) << 20;
    }
    Object.defineProperty(File.prototype, "size", { get });
  });
  await page.click("h1");
  await tab.press("Control+O");
  const names = ["level.ron", "Songs", "film.mp4", "a.zip", "b.zip", "song.ogg"];
  await tab.pick(Object.fromEntries(names.map((name) => [name, name])));
  await tab.sees(() => window.lines);
  const [early, lines] = await page.evaluate(() => [window.early, window.lines]);
  assert.deepEqual(early, []);
  const expected = [/^Ready to open level.ron, a.zip, song.ogg/, /^Songs .* open the files in it/, /^film.mp4 .* larger/, /^b.zip .* by itself/];
  assert.equal(lines.length, expected.length);
  expected.forEach((pattern, index) => assert.match(lines[index], pattern));
});

test("a browser without WebGL2 is told so", async (t) => {
  const { page } = await arrive(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(site.url);
  assert.match(await page.getByRole("alert").innerText(), /needs WebGL2/);
});
