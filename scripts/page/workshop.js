// Writes the workshop's page, with its editor bundled, and the licences of what is in the bundle.

import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

function licenceOf(folder) {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(join(folder, file), "utf8")}`;
}

export function writeWorkshop(folder, inProject) {
  const { metafile } = buildSync({
    entryPoints: ["main.js", "worker.js", "style.css"].map((name) => inProject(`web/workshop/page/${name}`)),
    outdir: join(folder, "page"),
    nodePaths: [inProject("scripts/page/node_modules")],
    // wasm-bindgen writes it afterwards.
    external: ["./workshop.js"],
    format: "esm",
    bundle: true,
    minify: true,
    metafile: true,
  });
  const packages = new Set(Object.keys(metafile.inputs).map((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0]));
  writeFileSync(join(folder, "LICENSES.txt"), [...packages].filter(Boolean).sort().map(licenceOf).join("\n\n"));
  cpSync(inProject("web/workshop/index.html"), join(folder, "index.html"));
  cpSync(inProject("web/offline.js"), join(folder, "offline.js"));
  cpSync(inProject("assets/icon.png"), join(folder, "page/icon.png"));
}
