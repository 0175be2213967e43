// The draft's files, each of which can be saved to disk or removed.

import { download } from "../../game/download.js";
import { byId, element } from "./dom.js";
import { say } from "./status.js";

let shown;

/** `named` are those that the level names, as it spells them. */
export function showFiles(editor, named) {
  const { id, name, files } = editor.draft;
  const isUsed = (file) => !named || named.some((path) => path.toLowerCase().endsWith(file.toLowerCase().split("/").at(-1)));
  // Making the list again would take the focus out of it.
  const key = JSON.stringify([id, [...files.keys()].map((file) => [file, isUsed(file)])]);
  if (key === shown) return;
  shown = key;

  const button = (verb, file, onclick) => element("button", { onclick, ariaLabel: `${verb} ${file}` }, verb);
  const item = (file, note, ...buttons) =>
    element("li", {}, element("span", { title: file }, file, element("i", {}, note)), ...buttons);
  const remove = (file) => {
    editor.change({ files: new Map([...editor.draft.files].filter(([other]) => other !== file)) });
    byId("add").focus();
    say(`Removed ${file}. Undo brings it back`);
  };
  const other = (file) =>
    item(
      file,
      isUsed(file) ? "" : " (not used)",
      button("Save", file, () => download(file, editor.draft.files.get(file))),
      button("Remove", file, () => remove(file)),
    );
  const own = item(name, "", button("Save", name, () => download(name, editor.draft.text)));
  byId("files").replaceChildren(own, ...[...files.keys()].sort().map(other));
}
