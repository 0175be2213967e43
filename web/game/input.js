// Keys, clicks, touches and pads, each with the time at which it happened. The game sights each at
// once, to sound its answer, and takes it from the queue at its next frame.

import { isForControl, watchControls } from "./controls.js";
import { evenIfCut } from "./cut.js";
import { IS_MAC, isShortcut, leavesGame, onLoneShift, worksButton } from "./keys.js";
import { watchPads } from "./pads.js";
import { canvas } from "./screen.js";

/** A click this long after any contact was made by assistive software, with no contact of its own. */
const LONE_CLICK_MS = 500;

const listeners = new AbortController();
const queue = [];
let sight;
let focused = true;
let lastContact = -Infinity;

/** Keeps whatever a switch sends from scrolling, reloading or leaving the page. */
export function guard() {
  const isTheBrowsers = (event) => isShortcut(event) || leavesGame(event) || worksButton(event);
  for (const type of ["keydown", "keyup"]) addEventListener(type, (event) => isTheBrowsers(event) || event.preventDefault());
  // Between them: the menu, middle-click scrolling, the back and forward buttons, Safari's pinch.
  for (const type of ["contextmenu", "mousedown", "mouseup", "auxclick", "gesturestart"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
}

function on(type, listener) {
  addEventListener(type, listener, { capture: true, signal: listeners.signal });
}

function setFocused(now) {
  if (now !== focused) queue.push({ Focus: (focused = now) });
}

function contact(event, down, what) {
  if (down) setFocused(true);
  lastContact = event.timeStamp;
  const chord = { ctrl: event.ctrlKey, alt: event.altKey, others: event.metaKey, is_mac: IS_MAC };
  pass({ time: event.timeStamp, down, ...chord, ...what });
}

function pass(contact) {
  queue.push({ Contact: contact });
  sight(contact.id, Boolean(contact.control?.Touch), contact.down, contact.time);
}

function place({ clientX, clientY }) {
  return [clientX, clientY];
}

function listenToKeys() {
  const held = new Map();
  const describe = ({ code, key }) => ({ id: code || key, key: key === " " ? "Space" : key });
  // Or leaving by Shift+Tab would choose an item. Its first press by itself counts as it ends.
  let isShiftASwitch = false;
  onLoneShift((event) => {
    if (!isShiftASwitch) for (const down of [true, false]) contact(event, down, describe(event));
    isShiftASwitch = true;
  }, listeners.signal);
  on("keydown", (event) => {
    if (event.repeat || leavesGame(event) || (event.key === "Shift" && !isShiftASwitch)) return;
    held.set(event.code, describe(event));
    contact(event, true, describe(event));
  });
  on("keyup", (event) => {
    held.delete(event.code);
    contact(event, false, describe(event));
    // macOS reports no release of a key that was typed with Command.
    if (event.key === "Meta") {
      held.forEach((key) => contact(event, false, key));
      held.clear();
    }
  });
}

/** Mice use mouse events, since pointer events tell only of the first button that goes down. */
function listenToPointers() {
  const onPointer = (type, listener) => on(type, (event) => isForControl(event) || listener(event));
  const mouse = (down) => (event) => {
    contact(event, down, { id: `mouse ${event.button}`, control: { Button: event.button }, place: place(event) });
  };
  const touch = (down) => (event) => {
    if (event.pointerType === "mouse") return;
    // Or mouse events would follow, as a second press.
    event.preventDefault();
    const control = { Touch: [event.clientX / innerWidth, event.clientY / innerHeight] };
    contact(event, down, { id: `touch ${event.pointerId}`, control, place: place(event) });
  };
  onPointer("mousedown", mouse(true));
  onPointer("mouseup", mouse(false));
  onPointer("pointerdown", touch(true));
  onPointer("pointerup", touch(false));
  onPointer("pointercancel", touch(false));
  onPointer("pointerdown", () => {
    // A reader would say the canvas's name again if the focus left one of the menu's buttons for it.
    if (!document.hasFocus() || !isForControl({ target: document.activeElement })) canvas.focus();
  });
  on("mousemove", (event) => queue.push({ Point: place(event) }));
  onPointer("click", (event) => {
    if (event.timeStamp - lastContact < LONE_CLICK_MS) return;
    const before = lastContact;
    for (const down of [true, false]) contact(event, down, { id: "click", control: "Click", place: place(event) });
    lastContact = before;
  });
}

/** `leave` runs as the page is left or hidden, after which there may be no more frames. */
export function listen(leave, onContact) {
  sight = onContact;
  listenToKeys();
  listenToPointers();
  watchControls((request) => queue.push({ Reader: request }), listeners.signal);
  watchPads((button) => focused && pass(button), listeners.signal);
  const follow = (event) => {
    setFocused(event.type !== "pagehide" && !document.hidden && document.hasFocus());
    if (!focused) evenIfCut(leave);
  };
  for (const type of ["focus", "blur", "visibilitychange", "pagehide"]) on(type, follow);
}

export function stop() {
  listeners.abort();
}

/** All that has come since the last call, as JSON. */
export function takeInput() {
  return JSON.stringify(queue.splice(0));
}
