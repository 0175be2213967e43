// Playing from the timeline's place: by ear, to tap along, or in the game.

import { byId, onClick } from "./dom.js";
import { Player } from "./player.js";
import { attempt, refuse } from "./status.js";
import { cancelTaps, takeTaps } from "./tapping.js";
import { tryInGame } from "./trial.js";

export class Playing {
  #editor;
  #timeline;
  #player;
  #frame;

  constructor(studio, editor, timeline) {
    [this.#editor, this.#timeline] = [editor, timeline];
    this.#player = new Player(studio, () => this.#follow());
    onClick("listen", () => this.toggle());
    byId("listening").onchange = () => this.carryOn();
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stop());
    onClick("try", () =>
      attempt("", async () => {
        this.stop();
        const pack = await studio.ask("pack", editor.draft);
        tryInGame(pack, timeline.course?.roomBefore(timeline.beat) ?? 0, byId("preset").value);
      }),
    );
  }

  playhead() {
    return this.#player.timeAt();
  }

  /** Gives `false` if there is nothing to hear. */
  listen(beat = this.#timeline.beat, listening = byId("listening").value) {
    const { course } = this.#timeline;
    const options = { listening, beat, preset: byId("preset").value };
    const played = this.#player.play(this.#editor.draft, options, course?.timeOf(beat) ?? 0, course?.seconds + 1);
    return played.catch((error) => (refuse(error), false));
  }

  toggle() {
    if (this.#player.isPlaying) this.stop();
    else this.listen();
  }

  stop() {
    this.#player.stop();
  }

  /** If sound is playing, goes on from the same beat with the level and the choices as they now are. */
  carryOn() {
    if (!this.#player.isPlaying) return;
    const at = this.playhead();
    this.listen(at === undefined ? undefined : this.#timeline.course.beatAt(at));
  }

  async tap() {
    this.listen(undefined, "music").then((outcome) => outcome === false && cancelTaps());
    const taps = await takeTaps(this.#player);
    this.stop();
    return taps;
  }

  #follow() {
    cancelAnimationFrame(this.#frame);
    const label = this.#player.isPlaying ? "Stop" : "Listen";
    if (byId("listen").textContent !== label) byId("listen").textContent = label;
    if (!this.#player.isPlaying) return this.#timeline.paint();
    if (this.#timeline.course) this.#timeline.keepUp(this.playhead());
    this.#frame = requestAnimationFrame(() => this.#follow());
  }
}
