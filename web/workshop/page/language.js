// The colours and indentation of a level's text. What it means is the reader's business.

import { HighlightStyle, StreamLanguage, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const INDENT = "    ";

function token(stream, state) {
  if (state.rest) {
    const { pattern, style } = state.rest;
    if (stream.match(pattern)) state.rest = undefined;
    else stream.skipToEnd();
    return style;
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/\/\/.*/)) return "comment";
  if (stream.match(/"[.#][.#| ]*"/)) return "regexp";
  if (stream.match('"')) return (state.rest = { pattern: /^(?:[^"\\]|\\.)*"/, style: "string" }).style;
  if (stream.match("/*")) return (state.rest = { pattern: /^.*?\*\//, style: "comment" }).style;
  if (stream.match(/[-+]?\d[\d._]*/)) return "number";
  if (stream.match(/\w+(?=\s*:)/)) return "propertyName";
  if (stream.match(/\w+/)) return "typeName";
  const mark = stream.next();
  if ("([{".includes(mark)) state.indents = [...state.indents, stream.indentation()];
  if (")]}".includes(mark)) state.indents = state.indents.slice(0, -1);
  return "punctuation";
}

const levelText = StreamLanguage.define({
  token,
  /** `indents` are those of the lines of the brackets that are open. */
  startState: () => ({ indents: [] }),
  copyState: (state) => ({ ...state }),
  indent: ({ indents }, after) => (indents.length ? indents.at(-1) + (/^[)\]}]/.test(after) ? 0 : INDENT.length) : 0),
  languageData: {
    commentTokens: { line: "//" },
    indentOnInput: /^\s*[)\]}]$/,
    closeBrackets: { brackets: ["(", "[", "{", '"'], before: ")]},:" },
  },
});

const styles = ["comment", "regexp", "string", "number", "propertyName", "typeName", "punctuation"];

export const language = [
  levelText,
  indentUnit.of(INDENT),
  syntaxHighlighting(HighlightStyle.define(styles.map((name) => ({ tag: tags[name], class: `text-${name}` })))),
];
