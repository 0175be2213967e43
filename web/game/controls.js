// The open menu as real elements, unseen, each over its picture. They are for screen readers and a
// system's own scanning; a real pointer goes through them to the canvas.

import { canvas } from "./screen.js";

/** Orca names a new page only if the button that the focus left is still there when it looks. */
const LINGER_MS = 1000;

const holder = document.getElementById("controls");
/** The page's number, and its elements. */
let shown;
let isMovingFocus = false;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A reader picks its voice by each phrase's language. */
function spans(phrases) {
  return phrases.flatMap(([words, lang]) => [element("span", { lang }, words), " "]);
}

/** A dialog, whose name and description a reader says as the focus enters it. */
function pageOf({ page, title, text }) {
  const box = element("div", { tabIndex: -1 });
  box.setAttribute("role", title.length ? "dialog" : "group");
  const heading = element("h1", { id: `title-${page}` }, ...spans(title));
  const prose = element("div", { id: `text-${page}` }, ...text.map((phrases) => element("p", {}, ...spans(phrases))));
  box.setAttribute("aria-labelledby", heading.id);
  box.setAttribute("aria-describedby", prose.id);
  box.append(...(title.length ? [heading] : []), prose);
  return { page, box, buttons: [], names: [] };
}

function showButton({ name, hint, place }, index) {
  // Tab is a switch, so none is in the order of tabbing.
  const button = (shown.buttons[index] ??= shown.box.appendChild(element("button", { tabIndex: -1 })));
  // New words would be read again, even if they were the same.
  if (shown.names[index] !== `${name}`) button.replaceChildren(...spans(name));
  shown.names[index] = `${name}`;
  if (button.title !== hint) button.title = hint;
  const [left, top, width, height] = place.map((share) => `${100 * share}%`);
  Object.assign(button.style, { left, top, width, height });
}

function moveFocus(focus) {
  // In the workshop's frame, the author may be typing.
  if (window !== top && !document.hasFocus()) return;
  if (focus === "window" && !holder.contains(document.activeElement)) return;
  isMovingFocus = true;
  ({ window: canvas, page: shown.box }[focus] ?? shown.buttons[focus]).focus({ preventScroll: true });
  isMovingFocus = false;
}

export function showControls(json) {
  const controls = JSON.parse(json);
  const before = shown;
  if (controls.page !== shown?.page) holder.prepend((shown = pageOf(controls)).box);
  controls.buttons.forEach(showButton);
  if (controls.focus !== shown.focus) moveFocus((shown.focus = controls.focus));
  if (before && before !== shown) setTimeout(() => before.box.remove(), LINGER_MS);
}

/** Assistive software sends a whole click, with the events of a mouse or a finger. */
export function isForControl({ target }) {
  return target instanceof Node && holder.contains(target);
}

/** Calls `worked` when something other than the game focuses or activates a button. */
export function watchControls(worked, signal) {
  const tell = ({ type, target, timeStamp: time }) => {
    const button = shown?.buttons.indexOf(target.closest("button")) ?? -1;
    if (button >= 0 && !isMovingFocus) worked({ page: shown.page, button, activates: type === "click", time });
  };
  for (const type of ["focusin", "click"]) holder.addEventListener(type, tell, { signal });
}
