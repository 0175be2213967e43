// The pad on which an author taps along.

import { byId, onClick } from "./dom.js";
import { counted } from "./words.js";

const [dialog, pad] = [byId("tapping"), byId("pad")];

/** The times in the song of the taps, or nothing if the author thinks better of it. */
export function takeTaps(player) {
  const taps = [];
  let isPressed = false;
  const show = () => (byId("taps").textContent = taps.length ? counted(taps.length, "tap") : "Tap");
  const tap = ({ timeStamp }) => {
    const at = player.timeAt(timeStamp);
    if (at !== undefined) taps.push(at);
    show();
  };
  const press = (event) => ((isPressed = true), tap(event));
  pad.onpointerdown = press;
  pad.onkeydown = (event) => [" ", "Enter"].includes(event.key) && !event.repeat && press(event);
  // A screen reader may send a click and nothing else.
  pad.onclick = (event) => (isPressed ? (isPressed = false) : tap(event));
  show();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue ? taps : undefined)));
}

export function cancelTaps() {
  dialog.close();
}

onClick("use-taps", () => dialog.close("use"));
onClick("cancel-taps", cancelTaps);
