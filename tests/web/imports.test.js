import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../../web/game/", import.meta.url));

/** The modules that the build makes are not there, and import none of ours that import them. */
function importsOf(module) {
  if (!existsSync(join(FOLDER, module))) return [];
  const named = readFileSync(join(FOLDER, module), "utf8").matchAll(/\b(?:from|import)\s*\(?"(\.[^"]+)"/g);
  return [...named].map(([, path]) => join(dirname(module), path));
}

function cycleFrom(module, imports, way = []) {
  if (way.includes(module)) return [...way.slice(way.indexOf(module)), module];
  return imports(module)
    .map((next) => cycleFrom(next, imports, [...way, module]))
    .find(Boolean);
}

test("the page's modules have no cycle of imports", () => {
  for (const module of readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".js"))) {
    assert.equal(cycleFrom(module, importsOf)?.join(" → "), undefined);
  }
});

test("a cycle would be found", () => {
  const withCycle = (module) => (module === "files.js" ? ["door.js"] : importsOf(module));
  assert.deepEqual(cycleFrom("door.js", withCycle), ["door.js", "files.js", "door.js"]);
});
