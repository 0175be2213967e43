// Gamepads, which have no events for their buttons and must be polled.

/** Often enough for the shortest pulse that a switch box sends. */
const POLL_MS = 4;

/** The keys that buttons of a standard pad stand for in menus. */
const KEYS = { 0: "Enter", 12: "ArrowUp", 13: "ArrowDown", 14: "ArrowLeft", 15: "ArrowRight" };

function pressed() {
  const buttons = new Map();
  for (const pad of connected()) {
    pad.buttons.forEach((button, index) => {
      const key = (pad.mapping === "standard" && KEYS[index]) || "";
      if (button.pressed) buttons.set(`pad ${pad.index} ${index}`, { pad: pad.index, index, key });
    });
  }
  return buttons;
}

function connected() {
  return navigator.getGamepads().filter(Boolean);
}

/** Calls `changed` for each button that goes down or up. One already down does not go down. */
export function watchPads(changed, signal) {
  let held, polled, timer;
  const poll = () => {
    const [before, since] = [held, polled];
    [held, polled] = [pressed(), performance.now()];
    const tell = (buttons, others, down) => {
      for (const [id, { pad, index, key }] of buttons) {
        if (others.has(id)) continue;
        // The pad's own stamp is of its last change, which is this one unless it was unplugged.
        const stamp = navigator.getGamepads()[pad]?.timestamp ?? polled;
        changed({ id, key, down, control: { Pad: [pad, index] }, time: Math.min(Math.max(stamp, since - 4 * POLL_MS), polled) });
      }
    };
    tell(before, held, false);
    tell(held, before, true);
  };
  // A browser reveals a pad at its first press, which must count.
  const begin = (down) => {
    if (timer) return;
    [held, polled, timer] = [down, performance.now(), setInterval(poll, POLL_MS)];
  };
  addEventListener("gamepadconnected", () => begin(new Map()), { signal });
  if (connected().length) begin(pressed());
  signal.addEventListener("abort", () => clearInterval(timer));
}

export function onPadPress(action, signal) {
  watchPads(({ down }) => down && !signal.aborted && action(), signal);
}
