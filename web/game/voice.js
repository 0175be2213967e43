// Each announcement goes to the browser's voice or to the live region, never to both.

import { language } from "./text.js";

const LINES_KEPT = 8;
/** Safari cancels in its own time, and takes with it a line that is spoken straight after. */
const AFTER_CANCEL_MS = 150;
/** Apple's joke and robot voices. Safari gives their ids, which are the same in every language. */
const NOVELTY = /com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
/** Apple's usual English voices, for browsers that give only names. */
const USUAL = /^(Daniel|Karen|Moira|Rishi|Samantha|Tessa)\b/;

const region = document.getElementById("announcements");
const synthesis = window.speechSynthesis;
/** The line being spoken, and the timer of one that waits for a cancel to be over. */
let utterance, waiting;
let cancelledAt = -Infinity;

/** Only a voice on this device: the others send what they say to a server. */
function localVoice() {
  const voices = synthesis?.getVoices() ?? [];
  // Safari marks every voice as the default.
  const hasDefault = !voices.every((voice) => voice.default);
  const preferences = [
    (voice) => hasDefault && voice.default,
    (voice) => !NOVELTY.test(voice.voiceURI),
    (voice) => USUAL.test(voice.name),
    (voice) => voice.lang === navigator.language,
  ];
  const narrow = (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left);
  const local = voices.filter((voice) => voice.localService && voice.lang.startsWith(language));
  return preferences.reduce(narrow, local)[0];
}

// Chrome starts to look for voices when it is first asked.
localVoice();

/** Safari lets a page speak only once it has spoken in answer to a press. */
export function unlock() {
  if (localVoice()) speak(" ", 1, 1);
}

/** A `rate` of 1 is the voice's own, and `volume` is from 0 to 1. */
export function speak(words, rate, volume) {
  stopSpeaking();
  const voice = localVoice();
  if (!voice) return announce(words);
  const line = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang, rate, volume });
  line.onend = line.onerror = () => {
    if (utterance === line) utterance = undefined;
  };
  const begin = () => {
    waiting = undefined;
    synthesis.speak((utterance = line));
  };
  const waitMs = cancelledAt + AFTER_CANCEL_MS - performance.now();
  if (waitMs > 0) waiting = setTimeout(begin, waitMs);
  else begin();
}

export function stopSpeaking() {
  clearTimeout(waiting);
  if (utterance) {
    synthesis.cancel();
    cancelledAt = performance.now();
  }
  utterance = waiting = undefined;
}

/** A line that the browser has dropped never ends, and must not hold up the scan. */
export function isSpeaking() {
  return Boolean(waiting || (utterance && (synthesis.speaking || synthesis.pending)));
}

/** For the player's screen reader. */
export function announce(words) {
  region.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (region.children.length > LINES_KEPT) region.firstChild.remove();
}
