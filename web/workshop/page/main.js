// Starts the workshop, and joins its parts: each change of the draft is kept, checked and drawn.

import { download } from "../../game/download.js";
import { compileZipped } from "../../game/network.js";
import { receiveFiles } from "./arrivals.js";
import { byId, element, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { Engine } from "./engine.js";
import { showFiles } from "./file-list.js";
import { Playing } from "./playing.js";
import { showFigures, showProblems } from "./problems.js";
import { Shelf } from "./shelf.js";
import { SongTools } from "./song.js";
import { attempt, refuse, say } from "./status.js";
import { Timeline } from "./timeline.js";
import { capitalised } from "./words.js";

const choices = () => ({ preset: byId("preset").value, difficulty: byId("difficulty").value });

function offer(id, [names, usual]) {
  byId(id).append(...names.map((value) => element("option", { value, selected: value === usual }, capitalised(value))));
}

async function main() {
  if (!isSecureContext) throw new Error("The workshop must be served by https, or from this computer");
  const module = await compileZipped(new URL("workshop.wasm.gzip", import.meta.url)).catch(() => {
    throw new Error("The workshop could not be loaded. Check the connection, or try a newer browser");
  });
  // The game's too, so that levels can be tried offline. Where they are refused, all else works.
  for (const worker of ["offline.js", "../offline.js"]) navigator.serviceWorker?.register(worker).catch(console.warn);
  const [checker, studio] = [new Engine(module), new Engine(module)];
  const { presets, difficulties, metres, most_bytes } = await checker.call("choices");
  offer("preset", presets);
  offer("difficulty", difficulties);
  offer("metre", [metres.map(String)]);

  let isSoundOutdated = false;
  const editor = new Editor(byId("editor"), {
    onChange: () => (check(), shelf.keep()),
    onMove: () => timeline.follow(editor.cursor),
    onListen: () => playing.toggle(),
    complete: (draft, at) => checker.ask("complete", draft, { at }),
  });
  const timeline = new Timeline({
    playhead: () => playing.playhead(),
    listen: () => playing.listen(),
    toggleListening: () => playing.toggle(),
    goToLine: ({ span }) => span && editor.goTo(span),
  });
  const playing = new Playing(studio, editor, timeline);
  const tools = new SongTools(studio, editor, timeline, {
    choices,
    tap: () => playing.tap(),
    onChange: () => (isSoundOutdated = true),
  });
  const shelf = new Shelf(editor, {
    starter: () => checker.call("starter"),
    onOpen: () => (playing.stop(), timeline.clear(), tools.hide(), check()),
  });

  let latest;
  async function check() {
    const draft = (latest = editor.draft);
    const remarks = await checker.ask("check", draft, choices()).catch(refuse);
    if (!remarks || draft !== latest) return;
    editor.show(remarks);
    showProblems(remarks, editor);
    const laidOut = await checker.call("timeline").catch(refuse);
    if (draft !== latest) return;
    showFigures(laidOut);
    showFiles(editor, laidOut?.files);
    timeline.setStale(!laidOut);
    if (!laidOut) return;
    editor.mark();
    timeline.show(laidOut);
    tools.follow(draft);
    shelf.rename(laidOut.name);
    if (isSoundOutdated) playing.carryOn();
    isSoundOutdated = false;
  }

  receiveFiles({ studio, editor, shelf, choices, mostBytes: most_bytes });
  byId("preset").onchange = () => ((isSoundOutdated = true), check());
  onClick("undo", () => say(editor.undo() ? "Undone" : "There is nothing to undo"));
  onClick("redo", () => say(editor.redo() ? "Redone" : "There is nothing to redo"));
  onClick("pack", () =>
    attempt("Packing…", async () => {
      const [name, draft] = [`${shelf.title}.zip`, editor.draft];
      const [pack, remarks] = await Promise.all([studio.ask("pack", draft), studio.ask("check", draft)]);
      // For the usual player, as `check` judges it.
      const blocked = remarks?.find((remark) => remark.is_error);
      if (blocked) throw new Error(`First mend this: ${blocked.cause}`);
      download(name, pack);
      return `Downloaded ${name}. A player drops it on the game`;
    }),
  );
  await shelf.start();
  document.querySelector("main").inert = false;
  for (const control of document.querySelectorAll("header [disabled]")) control.disabled = false;
  if (shelf.isKept) return `${shelf.title} is as you left it`;
  return "Open a song to start from its level, or change this one. Your work is kept in this browser";
}

attempt("Loading the workshop…", main);
