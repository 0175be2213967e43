// How the page words numbers and the game's messages.

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

export const sentence = (words) => capitalised(words) + (/[.?…]$/.test(words) ? "" : ".");

/** As `1:07`, or with `decimals`, as `1:07.5`. */
export function clock(seconds, decimals = 0) {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${(rounded % 60).toFixed(decimals).padStart(decimals ? 3 + decimals : 2, "0")}`;
}

export const sectionName = (label) => String.fromCharCode(65 + (label % 26));

/** A message's parts, with code where it has backticks. */
export function withCode(message, code) {
  return message.split("`").map((part, index) => (index % 2 ? code(part) : part));
}
