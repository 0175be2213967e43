// A step of `scripts/web`: writes the page to a folder, with its text from the Fluent catalogue.
//
//   node scripts/page/build.js FOLDER
//
// An element's `data-text` names the message that it holds, or that its `data-text-in` attribute
// does. They are filled in here in English, so that they show before any script has loaded.

import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { Resource, parse, serialize } from "@fluent/syntax";
import { parseHTML } from "linkedom";
import { writeWorkshop } from "./workshop.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => readFileSync(inProject(path), "utf8");

/** For each language, the page's messages and all terms. */
function readCatalogue() {
  const catalogue = {};
  const files = readdirSync(inProject("assets/text")).filter((file) => file.endsWith(".ftl"));
  for (const file of files.sort()) {
    const isThePages = ({ type, id }) => type === "Term" || (type === "Message" && /^(page-|language-|list-comma$)/.test(id.name));
    const entries = parse(read(`assets/text/${file}`), {}).body.filter(isThePages);
    catalogue[basename(file, ".ftl")] = serialize(new Resource(entries), {});
  }
  return catalogue;
}

const [site] = process.argv.slice(2);
const catalogue = readCatalogue();
const { document } = parseHTML(read("web/index.html"));
const language = document.documentElement.getAttribute("lang");
const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(catalogue[language]));

function text(id) {
  if (!bundle.hasMessage(id)) throw new Error(`the catalogue has no message ${id}`);
  return bundle.formatPattern(bundle.getMessage(id).value);
}

for (const element of document.querySelectorAll("[data-text]")) {
  const [message, attribute] = [text(element.getAttribute("data-text")), element.getAttribute("data-text-in")];
  if (attribute) element.setAttribute(attribute, message);
  else element.textContent = message;
}
const manifest = { name: text("page-name"), description: text("page-description"), ...JSON.parse(read("web/manifest.json")) };

cpSync(inProject("web"), site, { recursive: true, filter: (path) => path !== inProject("web/workshop") });
writeWorkshop(join(site, "workshop"), inProject);
const isCode = (path) => !/\.(d\.ts|json)$/.test(path);
const fluent = inProject("scripts/page/node_modules/@fluent/bundle/esm");
cpSync(fluent, join(site, "game/fluent"), { recursive: true, filter: isCode });
writeFileSync(join(site, "game/catalogue.js"), `export default ${JSON.stringify(catalogue)};\n`);
writeFileSync(join(site, "index.html"), document.toString());
writeFileSync(join(site, "manifest.json"), JSON.stringify(manifest));
