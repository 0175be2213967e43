// The keys that are no switch, because the browser or a button of the start page needs them.

/** An iPad says so too. There Option drives the menus as Ctrl does, as `keys.rs` explains. */
export const IS_MAC = navigator.platform.startsWith("Mac");

/** The way out for a keyboard, since Tab by itself is a switch. */
export function leavesGame({ key, shiftKey }) {
  return key === "Tab" && shiftKey;
}

/** Until it is let go with no other key, Shift may be the start of Shift+Tab. */
export function onLoneShift(listener, signal) {
  let last;
  addEventListener("keydown", ({ key }) => (last = key), { signal });
  addEventListener("blur", () => (last = undefined), { signal });
  addEventListener("keyup", (event) => event.key === "Shift" && last === "Shift" && listener(event), { signal });
}

/** Whether this key works one of the start page's lesser buttons, or moves on from it. */
export function worksButton({ target, key }) {
  return Boolean(target.matches?.(".aside")) && [" ", "Enter", "Tab"].includes(key);
}

export function isShortcut({ key, ctrlKey, altKey, metaKey }) {
  const drivesMenus = (altKey ? IS_MAC && !ctrlKey : ctrlKey) && /^(Arrow|Enter$| $)/.test(key);
  // Alt alone would move the focus to the browser's menu.
  const isChord = (ctrlKey || altKey || metaKey) && key !== "Alt" && !drivesMenus;
  return isChord || key.startsWith("Audio");
}
