// The page in front of the game: its progress, the first press, and failures.

import { settings } from "./address.js";
import { pick } from "./files.js";
import { leavesGame, onLoneShift, worksButton } from "./keys.js";
import { onPadPress } from "./pads.js";
import { text } from "./text.js";
import { trial } from "./trial.js";

export { preset } from "./address.js";

const [stage, door, status, progress, choices, start, screenReader, open, authors, workshop] = [
  "stage",
  "door",
  "status",
  "progress",
  "choices",
  "start",
  "screen-reader",
  "open",
  "authors",
  "workshop",
].map((id) => document.getElementById(id));

let wantsScreenReader = false;
authors.hidden = Boolean(trial());

export function showProgress(share) {
  progress.value = share;
}

/** Resolves after a press of any switch. `unlock` runs inside that press's event, as Safari needs. */
export function awaitPress(unlock = () => {}) {
  progress.hidden = true;
  choices.hidden = false;
  start.focus();
  const listeners = new AbortController();
  const on = (target, type, listener) => target.addEventListener(type, listener, { signal: listeners.signal });
  return new Promise((resolve) => {
    const enter = () => {
      unlock();
      listeners.abort();
      choices.hidden = true;
      progress.hidden = false;
      progress.removeAttribute("value");
      say(text("page-starting"));
      resolve();
    };
    on(window, "keydown", (event) => {
      const isChord = event.ctrlKey || event.altKey || event.metaKey || leavesGame(event);
      if (!isChord && !["Escape", "Shift"].includes(event.key) && !worksButton(event)) enter();
    });
    onLoneShift(enter, listeners.signal);
    on(door, "click", ({ target, detail }) => {
      if (target === open) {
        // Or the player's switch would work this button again.
        start.focus();
        pick();
      } else if (target === authors && workshop.hidden) {
        // A switch may click wherever the pointer rests, and could not come back from the workshop.
        // So its link is a second step, in another place, and a second click here starts the game.
        workshop.hidden = false;
        (detail === 0 ? workshop : start).focus();
      } else if (target !== workshop) {
        wantsScreenReader = target === screenReader;
        enter();
      }
    });
    on(door, "auxclick", enter);
    onPadPress(enter, listeners.signal);
  });
}

export function say(...lines) {
  // Or a change of language would put its first words back.
  delete status.dataset.text;
  status.textContent = lines.join("\n");
}

export function isAwaitingPress() {
  return !choices.hidden && !open.hidden;
}

export async function showFailure(message) {
  say(message);
  status.role = "alert";
  door.hidden = false;
  stage.inert = true;
  screenReader.hidden = open.hidden = authors.hidden = workshop.hidden = true;
  start.dataset.text = "page-try-again";
  start.textContent = text(start.dataset.text);
  // The player may have been pressing to the beat, and must have time to see this.
  progress.hidden = true;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  await awaitPress();
  location.reload();
}

export function hide() {
  door.hidden = true;
  stage.inert = false;
}

/** The address's `set` options, and the choice made here. */
export function assignments() {
  return wantsScreenReader ? [...settings(), "speech=false"] : settings();
}
