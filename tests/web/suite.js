// What each file of tests shares: a site, a browser, and small levels.

import { after, before } from "node:test";
import { Player, launch } from "./player.js";
import { serve } from "./site.js";

export const short = (name) => `(name: "${name}", bpm: 120, rooms: {2: Enemy("blue"), 3: Gem, 4: Enemy("blue"), 5: Exit})`;
export const LONG = `(name: "Long", bpm: 120, music: Click, rooms: {500: Exit})`;

/** `arrive(t)` gives a player with nothing stored, for the length of the test `t`. */
export async function suite(files) {
  const site = await serve(files);
  let browser;
  before(async () => (browser = await launch()));
  after(async () => {
    await browser?.close();
    site.close();
  });
  const arrive = async (t) => {
    const player = await Player.arrive(browser);
    t.after(() => player.leave());
    return player;
  };
  return { site, arrive };
}
