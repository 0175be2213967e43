// Lines for the game to show and say.

const notices = [];

export function tell(line) {
  notices.push(line);
}

/** Those that the game has yet to take. */
export function untold() {
  return [...notices];
}

export function takeMessage() {
  return notices.shift();
}
