// How soon the workshop's diagnostics follow a keystroke, in headless Chromium, on 1,000 rooms:
// from the key's time stamp to the start of the frame that shows them. Keys break the level and
// mend it in turn, and a mended level waits for the solver.
//
//   node benches/workshop.mjs GAME      after scripts/test-web. Prints JSON.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Author } from "../tests/web/author.js";
import { Player, launch } from "../tests/web/player.js";
import { serve } from "../tests/web/site.js";

const [ROOMS, PAIRS, TARGET_MS] = [1000, 40, 100];

function generated() {
  const folder = mkdtempSync(join(tmpdir(), "beatcrawl-"));
  const path = join(folder, "generated.ron");
  execFileSync(process.argv[2], ["new", path, "--rooms", `${ROOMS}`, "--difficulty", "6"], { stdio: "ignore" });
  const text = readFileSync(path, "utf8");
  rmSync(folder, { recursive: true });
  return text;
}

function full(name, rooms) {
  const lines = Array.from({ length: ROOMS - 1 }, (_, index) => `${rooms[index % rooms.length]},\n`);
  return `(name: "${name}", bpm: 120, rooms: [\n${lines.join("")}Exit])`;
}

const LEVELS = {
  generated: generated(),
  enemies: full("enemies", ["purple", "crab", "bat", "beetle"].map((kind) => `Enemy("${kind}")`)),
  gems: full("gems", ['Gem(pattern: "#.")', 'Gem(pattern: "##.")', 'Enemy("yellow")']),
};

function figures(times) {
  const at = (share) => Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]);
  return { median_ms: at(0.5), p95_ms: at(0.95), most_ms: at(1) };
}

const site = await serve({});
const browser = await launch();
try {
  const author = await new Author(await Player.arrive(browser)).enter(site.url);
  await author.page.evaluate(() => {
    let pressedAt;
    addEventListener("keydown", ({ timeStamp }) => (pressedAt = timeStamp), true);
    const shown = () => requestAnimationFrame(() => window.measured?.(performance.now() - pressedAt));
    new MutationObserver(shown).observe(document.getElementById("verdict"), { childList: true });
  });
  const time = async (key, ...outcome) => {
    await author.page.evaluate(() => void (window.measuring = new Promise((resolve) => (window.measured = resolve))));
    await author.press(key);
    const ms = await author.page.evaluate(() => window.measuring);
    await author.reads(...outcome);
    await sleep(150);
    return ms;
  };
  const results = { target_ms: TARGET_MS };
  for (const [name, text] of Object.entries(LEVELS)) {
    await author.open({ [`${name}.ron`]: text }, `${name} ·`);
    await author.travel("End", "Enter");
    const [broken, mended] = [[], []];
    for (let pair = 0; pair < PAIRS; pair++) {
      broken.push(await time("9", "#verdict", /error/));
      mended.push(await time("Backspace", "#figures", /1,000 rooms.*par/));
    }
    results[name] = { broken: figures(broken), mended: figures(mended) };
  }
  console.log(JSON.stringify(results));
} finally {
  await browser.close();
  site.close();
}
