// Files in localStorage, with a character for each byte.

const PREFIX = "beatcrawl/";

export function read(path) {
  const stored = localStorage.getItem(PREFIX + path);
  return stored === null ? undefined : Uint8Array.from(stored, (letter) => letter.charCodeAt(0));
}

export function write(path, view) {
  localStorage.setItem(PREFIX + path, Array.from(view, (byte) => String.fromCharCode(byte)).join(""));
}

export function remove(path) {
  localStorage.removeItem(PREFIX + path);
}

export function paths() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}
