// The start page's language, each language's voice, and scripts that the game's font lacks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { suite } from "./suite.js";

const { site, arrive } = await suite();

const prefers = (languages) => Object.defineProperty(navigator, "languages", { value: languages });
const languageOf = (page) => page.evaluate(() => document.documentElement.lang);

test("the start page is in the browser's first language that we have, unless a link names one", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url, "catalogue");
  const code = await tab.page.evaluate(() => Object.keys(catalogue.default).at(-1));
  await tab.page.addInitScript(prefers, ["tlh", `${code}-CH`, "en"]);
  await tab.knock(site.url);
  assert.equal(await languageOf(tab.page), code);
  await tab.knock(`${site.url}?set=language=en`);
  assert.equal(await languageOf(tab.page), "en");
  assert.equal(await tab.page.locator("#start").textContent(), "Press your switch to start");
});

test("a translator's file changes the page's words and its direction", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url, "text");
  await tab.page.evaluate(() => text.tryDraft("language-code = he\nlanguage-direction = rtl\npage-start = התחל"));
  const shown = await tab.page.evaluate(() => [document.dir, text.text("page-start"), text.text("page-loading")]);
  assert.deepEqual(shown, ["rtl", "התחל", "Loading…"]);
});

test("text with no spaces is wrapped to its width and drawn", async (t) => {
  const tab = await arrive(t);
  await tab.loadOnly(site.url, "lettering");
  const words = "さくら、さくら、やよいの空は、見わたすかぎり。";
  const { lines, widths, inked } = await tab.page.evaluate((words) => {
    const lines = lettering.wrapText(words, 20, true, 110);
    const widths = lines.map((line) => lettering.measureLine(line, 20, true));
    return { lines, widths, inked: lettering.drawLine(lines[0], 20, true, 110, 25).some(Boolean) };
  }, words);
  assert.equal(lines.join(""), words);
  assert.ok(lines.length > 1 && widths.every((width) => width <= 110) && inked, `${widths}`);
  assert.ok(lines.every((line) => !/^[、。]/.test(line)));
});
