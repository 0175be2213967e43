// The draft that is open: its text in CodeMirror, and its files, which share the text's undo.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap, snippetCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, invertedEffects, isolateHistory, redo, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { lintGutter, nextDiagnostic, previousDiagnostic, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { EditorView, drawSelection, highlightActiveLine, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { language } from "./language.js";
import { sentence } from "./words.js";

const setFiles = StateEffect.define();
/** A Map of names to bytes, which is replaced and never changed. */
const filesField = StateField.define({
  create: () => new Map(),
  update: (files, { effects }) => effects.findLast((effect) => effect.is(setFiles))?.value ?? files,
});
const undoableFiles = invertedEffects.of(({ effects, startState }) =>
  effects.some((effect) => effect.is(setFiles)) ? [setFiles.of(startState.field(filesField))] : [],
);

/** The one change that makes `after` of `before`, so that the cursor and the view stay put. */
function difference(before, after) {
  let [from, kept] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (from < shorter && before[from] === after[from]) from++;
  while (kept < shorter - from && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** The values of an example are places that Tab goes to, to be typed over. */
function optionOf({ label, text }) {
  if (!text.startsWith(`${label}(`)) return { label, apply: text };
  let count = 0;
  const place = (_, words, number) => (number ? `\${${++count}:${number}}` : `"\${${++count}:${words}}"`);
  return snippetCompletion(text.replace(/"([^"]*)"|\b(\d+)\b/g, place), { label, detail: text.slice(label.length).replace(/,$/, "") });
}

export class Editor {
  #view;
  #extensions;
  #identity;
  /** What has been typed since `mark`. */
  #sinceMark;
  #diagnostics = [];

  constructor(parent, { onChange, onMove, onListen, complete }) {
    this.#view = new EditorView({ parent });
    const source = async ({ pos, explicit, state }) => {
      const { span, suggestions } = await complete(this.draft, pos);
      const isBegun = span[0] < pos || state.sliceDoc(pos - 1, pos) === '"';
      return explicit || isBegun ? { from: span[0], to: span[1], options: suggestions.map(optionOf) } : null;
    };
    this.#extensions = [
      [language, undoableFiles, history(), drawSelection(), indentOnInput(), bracketMatching(), closeBrackets()],
      [lineNumbers(), lintGutter(), highlightActiveLine(), highlightActiveLineGutter()],
      autocompletion({ override: [source], icons: false }),
      keymap.of([
        { key: "Mod-Enter", run: () => (onListen(), true) },
        { key: "Tab", run: acceptCompletion },
        { key: "F8", run: (view) => this.#visit(nextDiagnostic, view), shift: (view) => this.#visit(previousDiagnostic, view) },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...searchKeymap,
        ...historyKeymap,
      ]),
      [EditorView.darkTheme.of(true), EditorView.lineWrapping, EditorView.scrollMargins.of(() => ({ top: 30, bottom: 70 }))],
      EditorView.contentAttributes.of({ "aria-label": "The level's text", "aria-describedby": "editor-keys", tabindex: "0" }),
      // A dropped file is the page's to open, and must not be pasted into the text.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => dataTransfer.files.length > 0 }),
      EditorView.updateListener.of(({ changes, docChanged, startState, state, transactions }) => {
        this.#sinceMark = this.#sinceMark?.composeDesc(changes.desc);
        if (docChanged || startState.field(filesField) !== state.field(filesField)) onChange();
        else if (transactions.some((it) => it.isUserEvent("select"))) onMove();
      }),
    ];
    this.open({ text: "", files: new Map() });
  }

  /** With a history of its own. */
  open({ id, name, text, files }) {
    this.#identity = { id, name };
    this.#sinceMark = undefined;
    this.#view.setState(EditorState.create({ doc: text, extensions: [filesField.init(() => files), this.#extensions] }));
  }

  get draft() {
    const { state } = this.#view;
    return { ...this.#identity, text: state.doc.toString(), files: state.field(filesField) };
  }

  /** Whether nothing has changed since `draft` was taken. */
  holds({ id, text, files }) {
    const now = this.draft;
    return id === now.id && text === now.text && files === now.files;
  }

  /** One step of undo. */
  change({ text = this.draft.text, files }) {
    const changes = difference(this.draft.text, text);
    this.#view.dispatch({ changes, effects: files ? setFiles.of(files) : [], annotations: isolateHistory.of("full") });
  }

  undo() {
    return undo(this.#view);
  }

  redo() {
    return redo(this.#view);
  }

  show(remarks) {
    const { state } = this.#view;
    const diagnostic = ({ span: [from, to], is_error, cause, mend }) => ({
      from,
      // A problem with a whole list would underline the page.
      to: Math.min(to, state.doc.lineAt(from).to),
      severity: is_error ? "error" : "warning",
      message: `${sentence(cause)} ${sentence(mend)}`.replaceAll("`", '"'),
    });
    this.#diagnostics = remarks.filter(({ span }) => span).map(diagnostic);
    this.#view.dispatch(setDiagnostics(state, this.#diagnostics));
  }

  /** CodeMirror shows the problem that it goes to, but does not say it. */
  #visit(command, view) {
    command(view);
    const here = this.#diagnostics.find(({ from }) => from === view.state.selection.main.from);
    view.dispatch({ effects: EditorView.announce.of(here?.message ?? "No problem to go to.") });
    return true;
  }

  lineAt(position) {
    return this.#view.state.doc.lineAt(position).number;
  }

  /** Places in the text as it is now stay good for `goTo`, whatever is typed later. */
  mark() {
    this.#sinceMark = this.#view.state.changes().desc;
  }

  /** The cursor and its line, as places in the marked text. */
  get cursor() {
    const { doc, selection } = this.#view.state;
    const { from, to } = doc.lineAt(selection.main.head);
    return [selection.main.head, from, to].map((place) => this.#sinceMark?.invertedDesc.mapPos(place) ?? place);
  }

  /** `span` is in the marked text, unless `isFresh`. */
  goTo(span, isFresh = false) {
    const anchor = isFresh ? Math.min(span[0], this.#view.state.doc.length) : this.#sinceMark.mapPos(span[0]);
    this.#view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.#view.focus();
  }
}
