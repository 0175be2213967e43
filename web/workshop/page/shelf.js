// Which of the author's levels is open, and keeping it as it changes.

import { byId, element, onClick } from "./dom.js";
import * as drafts from "./drafts.js";
import { attempt, refuse } from "./status.js";

const UNSAVED = "This browser is not keeping your work. Download the pack, or save the files, before you leave.";
/** In the tab's own storage, so that a reload opens what this tab had. */
const OPEN = "beatcrawl-workshop-open";

export class Shelf {
  #editor;
  #starter;
  #onOpen;
  #title;
  /** An untouched starter is not worth keeping. */
  #isKept = false;

  constructor(editor, { starter, onOpen }) {
    [this.#editor, this.#starter, this.#onOpen] = [editor, starter, onOpen];
    byId("drafts").onchange = ({ target }) => this.#open(target.value).catch(refuse);
    onClick("new", () => attempt("", async () => (await this.#begin(), "Opened a new level")));
    onClick("delete", () => {
      if (!confirm(`Delete “${this.#title}” and its files from this browser? This cannot be undone.`)) return;
      attempt("", async () => {
        const title = this.#title;
        await drafts.remove(this.#editor.draft.id);
        await this.#open();
        return `Deleted ${title}`;
      });
    });
    drafts.onChangeElsewhere((id) => (id === this.#editor.draft.id ? this.#open(id) : this.#list()).catch(refuse));
    addEventListener("beforeunload", (event) => byId("unsaved").textContent && event.preventDefault());
  }

  async start() {
    try {
      await this.#open(sessionStorage.getItem(OPEN));
    } catch {
      await this.#begin();
    }
  }

  /** Keeps each of `opened`, and shows the first. */
  async add(opened) {
    const [first, ...others] = opened.map((draft) => ({ ...draft, id: crypto.randomUUID() }));
    for (const other of others.reverse()) await drafts.save(other, other.name).finally(() => drafts.close(other.id));
    this.#show(first, first.name, false);
    await this.keep();
  }

  async keep() {
    const wasKept = this.#isKept;
    this.#isKept = true;
    try {
      await drafts.save(this.#editor.draft, this.#title);
      byId("unsaved").textContent = "";
    } catch {
      byId("unsaved").textContent = UNSAVED;
    }
    if (wasKept) return;
    // Or a browser that is short of room may clear it unasked.
    navigator.storage?.persist?.();
    await this.#list();
  }

  get isKept() {
    return this.#isKept;
  }

  get title() {
    return this.#title;
  }

  async rename(title) {
    if (title === this.#title) return;
    this.#title = title;
    if (this.#isKept) await this.keep();
    await this.#list();
  }

  /** Without `id`, or if that one has gone, the last that was changed. */
  async #open(id) {
    const labels = await drafts.list();
    const label = labels.find((label) => label.id === id) ?? labels[0];
    const draft = label && (await drafts.load(label.id));
    if (draft) this.#show(draft, label.title, true);
    else await this.#begin();
  }

  async #begin() {
    const draft = await this.#starter();
    this.#show({ ...draft, id: crypto.randomUUID() }, draft.name, false);
  }

  #show(draft, title, isKept) {
    const { id } = this.#editor.draft;
    if (id !== draft.id) drafts.close(id);
    [this.#title, this.#isKept] = [title, isKept];
    this.#editor.open(draft);
    try {
      sessionStorage.setItem(OPEN, draft.id);
    } catch {
      // Where storage is forbidden, `keep` says so.
    }
    this.#list();
    this.#onOpen();
  }

  async #list() {
    const labels = await drafts.list().catch(() => []);
    const { id } = this.#editor.draft;
    const all = [{ id, title: this.#title }, ...labels.filter((label) => label.id !== id)];
    // An order that does not change with the choice, so that arrow keys can go through them.
    all.sort((a, b) => a.title.localeCompare(b.title) || a.id.localeCompare(b.id));
    const option = (label) => element("option", { value: label.id, selected: label.id === id }, label.title);
    byId("drafts").replaceChildren(...all.map(option));
    document.title = `${this.#title} · Beatcrawl workshop`;
  }
}
