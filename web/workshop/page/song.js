// The tools for a level with a song: its beats, and rooms made to fit them.

import { byId, onClick } from "./dom.js";
import { attempt, refuse } from "./status.js";
import { clock, sentence } from "./words.js";

const NUDGE_MS = 10;
const REFIT = "The rooms are as they were: choose Make the rooms again to fit them to these beats";

export class SongTools {
  #studio;
  #editor;
  #timeline;
  /** The beats and the song that were last described. */
  #described = {};
  /** Each change starts from the result of the one before. */
  #queue = Promise.resolve();

  /** `tap` gives an author's taps, and `onChange` is told when the sound would now differ. */
  constructor(studio, editor, timeline, { choices, tap, onChange }) {
    [this.#studio, this.#editor, this.#timeline] = [studio, editor, timeline];
    const change = (doing, method, options, done) => {
      const work = async () => (await this.#change(method, options), onChange(), done);
      this.#queue = this.#queue.then(() => attempt(doing, work));
    };
    const correct = (correction, done) => change("Changing the beats…", "correct", { correction }, done);
    const at = () => timeline.course.timeOf(timeline.beat);
    const nudge = (ms, way) =>
      byId("one-beat").checked
        ? correct({ nudge_one: { at: at(), ms } }, `This beat is ${NUDGE_MS} ms ${way}`)
        : correct({ nudge: { ms } }, `The beats are ${NUDGE_MS} ms ${way}`);
    onClick("earlier", () => nudge(-NUDGE_MS, "earlier"));
    onClick("later", () => nudge(NUDGE_MS, "later"));
    onClick("halve", () => correct("halve", `Halved the tempo. ${REFIT}`));
    onClick("double", () => correct("double", `Doubled the tempo. ${REFIT}`));
    onClick("downbeat", () => correct({ downbeat: { at: at() } }, `This beat now starts a bar. ${REFIT}`));
    byId("metre").onchange = ({ target: { value } }) => correct({ metre: { beats: Number(value) } }, `Bars have ${value} beats. ${REFIT}`);
    onClick("find", () => correct({ find: {} }, `Found the beats. ${REFIT}`));
    onClick("tap", async () => {
      const taps = await tap();
      if (taps) correct({ find: { taps } }, `The beats follow your taps. ${REFIT}`);
    });
    onClick("chart", () => change("Making the rooms…", "chart_again", choices(), "Made the rooms again. Undo brings back the old ones"));
  }

  hide() {
    this.#described = {};
    byId("beats").hidden = byId("rooms").hidden = true;
  }

  /** Call when the timeline shows `draft`. The studio is asked only of what has changed. */
  follow(draft) {
    const { song, song_seconds, beats } = this.#timeline.course;
    if (!song) return this.hide();
    byId("beats").hidden = byId("rooms").hidden = false;
    const before = this.#described;
    const pulse = beats.filter(([at]) => at < song_seconds).join();
    if (pulse === before.pulse && draft.files === before.files && song === before.song) return;
    const now = (this.#described = { song, pulse, files: draft.files });
    const unlessOutdated = (show) => (result) => this.#described === now && show(result);
    const showWave = (waveform) => this.#timeline.add({ waveform });
    this.#studio.ask("waveform", draft).then(unlessOutdated(showWave), refuse);
    this.#studio.ask("notes", draft).then(
      unlessOutdated((notes) => this.#show(notes)),
      unlessOutdated(({ message }) => this.#show({ sections: [], doubt: message })),
    );
  }

  #show({ sections, bpm, first_beat, beats_per_bar, doubt }) {
    this.#timeline.add({ sections });
    const tempo = bpm ? `${bpm} BPM` : `About ${Math.round(60 / this.#timeline.course.beatSeconds)} BPM`;
    byId("tempo").textContent = beats_per_bar ? `${tempo}, from ${clock(first_beat, 3)}` : "";
    byId("metre").value = beats_per_bar;
    byId("doubt").textContent = doubt ? sentence(doubt.replaceAll("`", "")) : "";
    byId("doubt").hidden = !doubt;
  }

  async #change(method, options) {
    const draft = this.#editor.draft;
    const { text, files } = await this.#studio.ask(method, draft, options);
    if (!this.#editor.holds(draft)) throw new Error("The level changed meanwhile, so nothing was done. Try again");
    this.#editor.change({ text, files: files.size ? new Map([...draft.files, ...files]) : undefined });
  }
}
