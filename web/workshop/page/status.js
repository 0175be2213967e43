// The line at the foot of the page, which a screen reader reads as it changes.

import { byId } from "./dom.js";
import { sentence } from "./words.js";

let tasks = 0;

export function say(words, isRefusal = false) {
  byId("status").textContent = words && sentence(words.replaceAll("`", '"'));
  byId("status").classList.toggle("error", isRefusal);
}

export function refuse({ message }) {
  say(message, true);
}

/** Runs `work`, and then says what it gives, or why it failed. */
export async function attempt(doing, work) {
  say(doing);
  byId("busy").hidden = !++tasks;
  try {
    say((await work()) ?? "");
  } catch (error) {
    refuse(error);
  } finally {
    byId("busy").hidden = !--tasks;
  }
}
