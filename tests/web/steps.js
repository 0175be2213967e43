// What several tests have a player do in the game.

import { readFile } from "node:fs/promises";
import { GAME } from "./site.js";

/** A first visit, past its question. */
export async function settleIn(player, url) {
  await player.enter(url);
  await answer(player);
}

/** From the first launch's question to the title, with no setting changed. */
export async function answer(player) {
  await player.choose(/^Ready for rhythm/);
  await player.hears(/^Press to start/);
  // Or that card would be taken for the next level's.
  player.heard = [];
  await player.page.keyboard.press("Escape");
  await player.until("the next page", () => player.heard.length > 0);
}

/** The number of the score being played, and the sound's time at its beat 0. */
export function scoreOf({ page }) {
  return page.evaluate(async (path) => [...((await import(path)).clock() ?? [])].slice(2), `./${GAME}/sound.js`);
}

/** From the level's first page, until its music plays. */
export async function begin(player) {
  await player.hears(/^Press to start/);
  const [before = 0] = await scoreOf(player);
  await player.pressUntil("the level's start", async () => (await scoreOf(player))[0] > before);
}

/** From the level's first page. A stall pauses the game, and then the same presses choose "Carry on". */
export async function finish(player, name) {
  await player.hears(/^Press to start/);
  await player.pressUntil("the level's end", () => player.said(new RegExp(`^${name} cleared`)));
}

export async function goTo(player, ...items) {
  for (const item of items) await player.choose(item);
}

/** Chooses an item that saves a file, and dismisses the note about it. */
export async function save(player, item) {
  const file = await player.download(item);
  await player.choose(/^OK/);
  return { ...file, text: await readFile(file.path, "utf8") };
}
