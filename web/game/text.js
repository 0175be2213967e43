// The page's messages of the Fluent catalogue. `scripts/page/build.js` supplies both imports.

import catalogue from "./catalogue.js";
import { FluentBundle, FluentResource } from "./fluent/index.js";

export const language = document.documentElement.lang;

// A voice would get the marks too.
const bundle = new FluentBundle(language, { useIsolating: false });
bundle.addResource(new FluentResource(catalogue[language]));

export function text(id, values) {
  return bundle.formatPattern(bundle.getMessage(id).value, values);
}

export function listOf(items) {
  return new Intl.ListFormat(language, { type: "unit", style: "short" }).format(items);
}
