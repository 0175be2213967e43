// The real game, in a frame over the workshop. `web/game/trial.js` is the other end.

import { byId, element, onClick } from "./dom.js";

const dialog = byId("trial");

export function tryInGame(pack, room, preset) {
  const frame = element("iframe", { title: "Beatcrawl", allow: "autoplay; fullscreen; gamepad" });
  frame.trial = { pack, room };
  frame.src = `../?${new URLSearchParams({ preset })}`;
  frame.onload = () => frame.contentWindow.focus();
  dialog.append(frame);
  dialog.onclose = () => frame.remove();
  dialog.showModal();
}

onClick("end-trial", () => dialog.close());
