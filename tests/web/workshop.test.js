import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Author, drumTrack } from "./author.js";
import { suite } from "./suite.js";

const SONG = drumTrack(120, 30);
const LEVEL = `(
    name: "Mine",
    bpm: 120,
    music: Song(file: "a.wav", first_beat_ms: 250),
    rooms: [
        Gap(3),
        Enemy("blue"),
        Repeat(4, [Enemy("blue")]),
        Gate(bar: 4),
        Sign("Past the gate"),
        Gap(2),
        Exit,
    ],
)`;

const { site, arrive } = await suite();
const arriveAtWorkshop = async (t) => new Author(await arrive(t)).enter(site.url);

async function withLevel(t, level = LEVEL) {
  const author = await arriveAtWorkshop(t);
  await author.open({ "mine.ron": level, "a.wav": SONG }, "Mine");
  await author.reads("#tempo", /^120 BPM/);
  return author;
}

async function checkOnDesktop(t, pack) {
  const folder = await mkdtemp(join(tmpdir(), "beatcrawl-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "pack.zip"), pack);
  return JSON.parse(execFileSync(process.env.BEATCRAWL, ["check", "pack.zip", "--json"], { cwd: folder, stdio: "pipe" }))[0];
}

test("a song, through an edit with an error and its mend, becomes a pack that the desktop accepts", async (t) => {
  const author = await arriveAtWorkshop(t);
  const { page } = author;
  await author.open({ "Thumps.wav": SONG }, "Thumps ·");
  await author.reads("#tempo", /^120 BPM/);

  assert.match(await author.travel("ArrowRight"), /^Room \d+, /);
  await author.press("Enter", "End", "Enter");
  await page.keyboard.type('Enemy("blu"),');
  assert.match(await author.reads("#problems", /blu/), /^Line \d+, error: There is no kind of enemy called blu .* Did you mean blue\?$/);
  await author.reads("#spoken", /^1 error\. Line \d+: There is no kind/);
  await author.choose("Download the pack");
  await author.reads("#status", /^First mend Thumps.ron, line \d+/);

  await author.choose(/^Line \d+, error/);
  await author.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Control+Space");
  await page.getByRole("option", { name: "blue", selected: true }).waitFor();
  // The list ignores keys as it opens, in case they were meant for the text.
  await sleep(200);
  await author.press("Enter");
  const [, par] = /par (\d+)/.exec(await author.reads("#figures", /par/));
  assert.match(await author.text(), /Enemy\("blue"\),/);

  const { name, bytes } = await author.download("Download the pack");
  const finding = await checkOnDesktop(t, bytes);
  assert.deepEqual([name, finding.ok, finding.par, finding.song_seconds], ["Thumps.zip", true, Number(par), 30]);
  await author.open({ [name]: bytes }, "Thumps");
  await author.reads("#drafts", /^ThumpsThumps$/);
  assert.deepEqual(author.tab.errors, []);
});

test("the timeline is read and worked by keys, and goes to the line and back", async (t) => {
  const author = await withLevel(t);
  assert.match(await author.travel("Home"), /^Hop\. Section A begins\. Bar 1, beat 1, 0:00\.3$/);
  assert.match(await author.travel("ArrowRight"), /^Room 4, blue\. Strike\. Bar 1, beat 4/);
  assert.match(await author.travel("PageDown", "PageDown", "ArrowDown"), /^Waiting at a gate\. Bar 3, beat 2/);
  await author.press("Enter");
  await author.reads(".cm-activeLine", /Sign\("Past the gate"\)/);
  await author.press("ArrowUp");
  assert.match(await author.timeline.getAttribute("aria-valuetext"), /^Room 9, gate/);
  await author.press("Tab");
  assert.equal(await author.editor.evaluate((it) => it === document.activeElement), false);

  await author.page.getByLabel("Player").selectOption("unhurried");
  await author.reads("#problems", /cannot reach the gate/);
  assert.match(await author.travel("Home", ...Array(6).fill("ArrowRight")), /^Room 9, gate.* Flown to the gate/);
});

test("a click on the music plays it from that beat, and a click on a room goes to its line", async (t) => {
  const author = await withLevel(t);
  const { page } = author;
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (at) {
      heard.push(Math.max(...this.buffer.getChannelData(0)));
      start.call(this, at);
    };
  });
  // A margin, then 24 pixels to a beat, of which the song's first quarter of a second is half.
  const clickBeat = (beat, x) => author.timeline.click({ position: { x, y: 28 + 12 + 24 * beat } });
  await page.getByLabel("Hear").selectOption("music");
  await clickBeat(9, 120);
  await author.reads("#place", /^Bar 3, beat 2/);
  await author.tab.sees(() => heard.length >= 4);
  assert.deepEqual(await page.evaluate(() => heard.slice(0, 4).map((peak) => peak > 0.05)), [true, false, true, false]);
  await author.choose("Stop");
  await clickBeat(3, 320);
  await author.reads(".cm-activeLine", /Enemy\("blue"\)/);
});

test("beats are corrected, undone and tapped, and the rooms are made to fit", async (t) => {
  const author = await withLevel(t);
  for (const [button, tempo] of [["10 ms later", /from 0:00.260/], ["Halve", /^60 BPM/], ["Undo", /^120 BPM/], ["Double", /^240 BPM/]]) {
    await author.choose(button);
    await author.reads("#tempo", tempo);
  }
  await author.travel("Home", "ArrowDown");
  await author.choose("Start a bar on this beat");
  await author.reads("#tempo", /from 0:00.510/);
  await author.page.getByLabel("Nudge only this beat").check();
  await author.choose("10 ms earlier");
  await author.reads("#tempo", /^About 240 BPM/);
  await author.page.getByLabel("Beats to a bar").selectOption("3");
  await author.tab.until("bars of three", async () => /Bar 2, beat 1/.test(await author.travel("Home", ...Array(3).fill("ArrowDown"))));
  await author.choose("Undo");
  await author.choose("Undo");
  await author.reads("#tempo", /^240 BPM/);
  assert.doesNotMatch(await author.page.locator("#files").textContent(), /beats/);

  await author.choose("Tap the beat…");
  await author.page.evaluate(async () => {
    const pad = document.activeElement;
    // Each key bears its own time, however slow the machine is.
    const tap = (timeStamp) => pad.dispatchEvent(Object.defineProperty(new KeyboardEvent("keydown", { key: " " }), "timeStamp", { value: timeStamp }));
    for (; pad.textContent === "Tap"; await new Promise(requestAnimationFrame)) tap(performance.now());
    const first = performance.now();
    for (let beat = 1; beat < 20; beat++) tap(first + 1000 * beat);
  });
  await author.choose("Use my taps");
  await author.reads("#tempo", /^(60|59\.9\d*|60\.0\d*) BPM/);
  await author.choose("Make the rooms again");
  await author.reads("#status", /^Made the rooms/);
  const text = await author.text();
  assert.ok(text.includes('name: "Mine"') && !text.includes("Past the gate"), text);
});

test("work and its song survive a reload and other levels, even with a mistake and no network", async (t) => {
  const author = await withLevel(t);
  const { page } = author;
  await author.editor.press("Control+End");
  await page.keyboard.type("oops");
  await author.reads("#verdict", /1 error/);
  await author.open({ "other.ron": '(name: "Other", bpm: 90, rooms: [Gap(2), Exit])' }, "Other");
  await author.tab.sees(async () => (await navigator.serviceWorker.getRegistrations()).filter((it) => it.active).length === 2);
  await page.context().setOffline(true);
  const requests = site.requests.length;
  await author.enter();
  await page.getByLabel("Your levels").selectOption({ label: "Mine" });
  await author.reads("#verdict", /1 error/);
  assert.equal(await author.text(), `${LEVEL}oops`);
  assert.ok((await author.download("Save a.wav")).bytes.equals(SONG));
  assert.deepEqual(site.requests.slice(requests).filter((path) => !path.endsWith("offline.js")), []);

  const second = await new Author(await author.tab.anotherTab()).enter(site.url);
  await second.page.getByLabel("Your levels").selectOption({ label: "Mine" });
  await second.reads("#verdict", /1 error/);
  await second.editor.press("Control+End");
  await second.press(...Array(4).fill("Backspace"));
  await author.reads("#figures", /par/);
});

test("a level takes the files that it names, and bad files lose nothing", async (t) => {
  const author = await arriveAtWorkshop(t);
  await author.open({ "mine.ron": LEVEL }, "mine.ron");
  await author.reads("#problems", /a\.wav.*Choose Add files/);
  for (const [name, contents, why] of [["cut.zip", "PK\x03\x04", /damaged/], ["notes.txt", "Buy milk", /not a song/]]) {
    await author.give(/^Open a song/, { [name]: contents });
    await author.reads("#status", why);
  }
  await author.give("Add files…", { "a.wav": SONG });
  await author.reads("#figures", /par/);
  assert.equal(await author.text(), LEVEL);
});

test("a level that cannot be finished is not packed", async (t) => {
  const author = await arriveAtWorkshop(t);
  await author.open({ "stuck.ron": '(bpm: 120, rooms: [Trap(pattern: "#."), Enemy("bat"), Exit])' }, "stuck ·");
  await author.choose("Download the pack");
  await author.reads("#status", /^First mend this: no timing gets past room 2/);
});

test("text from a level stays text", async (t) => {
  const author = await arriveAtWorkshop(t);
  const words = "<img src=x id=planted><b>";
  const level = `(name: "${words}", bpm: 120, enemies: {"${words}": (pattern: ".")}, rooms: [Sign("${words}"), Enemy("${words}"), Exit])`;
  await author.open({ [`${words}.ron`]: level, [`${words}.png`]: "" }, words);
  assert.ok((await author.travel("Home", "ArrowDown")).includes(words));
  await author.editor.press("Control+End");
  await author.press(...Array(11).fill("ArrowLeft"), "x", "Control+Space");
  await author.reads("#problems", /no kind of enemy/);
  await author.press("Escape", "F8");
  for (const place of ["#problems", "#files", "#drafts", ".cm-tooltip-lint"]) await author.reads(place, /<img src=x id=planted>/);
  assert.equal(await author.page.locator("#planted").count(), 0);
});

test("the real game tries the level from the timeline's place, and keeps nothing", async (t) => {
  const author = await withLevel(t, LEVEL.replace("Gap(3)", 'Sign("Near the start"), Gap(2)'));
  const { page, tab } = author;
  await author.travel("Home", "PageDown", "PageDown", "PageDown");
  // The game is drawn in software.
  await page.setViewportSize({ width: 480, height: 360 });
  await author.choose("Try in the game");
  await page.frameLocator("iframe").getByRole("button", { name: /screen reader/ }).click();
  await tab.hears(/^Mine/);
  await tab.until("the sign", async () => (await tab.press(), await sleep(750), tab.said(/Past the gate/)));
  assert.equal(tab.said(/Near the start/), undefined);
  await author.press("Shift+Tab");
  await author.choose("Back to the workshop");
  await page.locator("iframe").waitFor({ state: "detached" });
  assert.deepEqual((await tab.stored()).filter((key) => /levels|replay/.test(key)), []);
  assert.deepEqual(tab.errors, []);
});

test("a player fetches nothing of the workshop, and no one switch leads there", async (t) => {
  const tab = await arrive(t);
  const { page } = tab;
  const before = site.requests.length;
  await tab.knock(site.url);
  await tab.sees(async () => (await navigator.serviceWorker.getRegistration())?.active);
  const { x, y } = await page.locator("#authors").evaluate((it) => (it.scrollIntoView(), it.getBoundingClientRect().toJSON()));
  await page.mouse.click(x + 9, y + 9);
  await page.getByRole("link", { name: "Open the workshop" }).waitFor();
  await page.mouse.click(x + 9, y + 9);
  await page.locator("#start").waitFor({ state: "hidden" });
  assert.deepEqual(site.requests.slice(before).filter((path) => path.includes("workshop")), []);

  await tab.knock();
  await page.locator("#authors").press("Enter");
  await tab.press("Enter");
  await page.getByRole("link", { name: "Back to the game" }).waitFor();
});
