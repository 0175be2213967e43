// The page's messages of the Fluent catalogue, in the player's language.
// `scripts/page/build.js` supplies both imports.

import catalogue from "./catalogue.js";
import { FluentBundle, FluentResource } from "./fluent/index.js";

/** The last player's choice, which the page needs before the game has opened their profile. */
const CHOSEN = "beatcrawl-language";

function bundleOf(code, source) {
  const bundle = new FluentBundle(code, { useIsolating: /^language-direction *= *rtl/m.test(source) });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

const english = bundleOf("en", catalogue.en);
let bundle = english;
export let language = "en";

export function isSameLanguage(...tags) {
  const [one, other] = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return one === other;
}

function nearest(tag) {
  const codes = Object.keys(catalogue);
  const exact = codes.find((code) => code.toLowerCase() === tag.toLowerCase().replaceAll("_", "-"));
  return exact ?? codes.find((code) => isSameLanguage(code, tag));
}

/** Storage may be forbidden, and the page then follows the browser. */
function remembering(act) {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

function show(code, source) {
  [language, bundle] = [code, bundleOf(code, source)];
  Object.assign(document.documentElement, { lang: code, dir: text("language-direction") });
  for (const element of document.querySelectorAll("[data-text]")) {
    const [message, attribute] = [text(element.dataset.text), element.dataset.textIn];
    if (attribute) element.setAttribute(attribute, message);
    else element.textContent = message;
  }
}

export function preferredLanguages() {
  return [...navigator.languages];
}

/** `asked` is the link's `language` setting, if it has one. */
export function chooseLanguage(asked) {
  const wanted = [asked ?? remembering((storage) => storage.getItem(CHOSEN)), ...preferredLanguages(), "en"];
  const code = wanted.filter(Boolean).map(nearest).find(Boolean);
  show(code, catalogue[code]);
}

export function followGame(code, isChosen) {
  remembering((storage) => (isChosen ? storage.setItem(CHOSEN, code) : storage.removeItem(CHOSEN)));
  if (code !== language && catalogue[code]) show(code, catalogue[code]);
}

/** A translator's file. The game says what is wrong with it. */
export function tryDraft(source) {
  const code = source.match(/^language-code *= *([a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2})?)\s*$/im)?.[1];
  if (code) show(code, source);
}

/** What a draft lacks comes in English. */
export function text(id, values) {
  const holder = bundle.getMessage(id)?.value ? bundle : english;
  return holder.formatPattern(holder.getMessage(id).value, values, []);
}

export function listOf(items) {
  return items.join(text("list-comma"));
}
