// Files that the author picks or drops.

import { onClick, pick } from "./dom.js";
import { attempt } from "./status.js";
import { counted } from "./words.js";

async function read(files, mostBytes) {
  if (files.reduce((sum, { size }) => sum + size, 0) > mostBytes) {
    throw new Error(`That is more than ${Math.round(mostBytes / 2 ** 20)} MiB, which is the most that a level can use`);
  }
  const unreadable = ({ name }) => Promise.reject(new Error(`${name} cannot be read. If it is a folder, open the files in it`));
  const entry = async (file) => [file.name, new Uint8Array(await file.arrayBuffer().catch(() => unreadable(file)))];
  return new Map(await Promise.all(files.map(entry)));
}

export function receiveFiles({ studio, editor, shelf, choices, mostBytes }) {
  const add = (given) => {
    const { files } = editor.draft;
    const replaced = [...given.keys()].filter((name) => files.has(name));
    editor.change({ files: new Map([...files, ...given]) });
    return `Added ${[...given.keys()].join(", ")}${replaced.length ? ". Undo brings back what was replaced" : ""}`;
  };
  const open = async (given) => {
    const drafts = await studio.ask("open", editor.draft, choices(), given);
    if (!drafts.length) return add(given);
    await shelf.add(drafts);
    return drafts.length > 1 ? `Opened ${counted(drafts.length, "level")}. They are under Your levels. To make a set of them, Save their files into one folder and zip it` : `Opened ${drafts[0].name}`;
  };
  const receiver = (use) => (files) =>
    files.length && attempt(`Reading ${files[0].name}…`, async () => use(await read(files, mostBytes)));

  onClick("open", () => pick(receiver(open)));
  onClick("add", () => pick(receiver(add)));
  const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    receiver(open)([...event.dataTransfer.files]);
  });
}
