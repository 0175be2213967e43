// Each announcement goes to the browser's voice or to the live region, never to both.

import { isSameLanguage, language as pageLanguage } from "./text.js";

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
function localVoices() {
  return (synthesis?.getVoices() ?? []).filter((voice) => voice.localService);
}

export function voiceLanguages() {
  return localVoices().map((voice) => voice.lang);
}

function voiceOf(language) {
  const voices = localVoices();
  // Safari marks every voice as the default.
  const hasDefault = !voices.every((voice) => voice.default);
  const preferences = [
    (voice) => hasDefault && voice.default,
    (voice) => !NOVELTY.test(voice.voiceURI),
    (voice) => voice.lang === language,
    (voice) => USUAL.test(voice.name),
    (voice) => voice.lang === navigator.language,
  ];
  const narrow = (left, isPreferred) => (left.some(isPreferred) ? left.filter(isPreferred) : left);
  const local = voices.filter((voice) => isSameLanguage(voice.lang, language));
  return preferences.reduce(narrow, local)[0];
}

// Chrome starts to look for voices when it is first asked.
localVoices();

/** Safari lets a page speak only once it has spoken in answer to a press. */
export function unlock() {
  const [language] = voiceLanguages();
  if (language) speak(" ", 1, 1, voiceOf(pageLanguage) ? pageLanguage : language);
}

/** A `rate` of 1 is the voice's own, and `volume` is from 0 to 1. */
export function speak(words, rate, volume, language = pageLanguage) {
  stopSpeaking();
  const voice = voiceOf(language);
  if (!voice) return announce([words], [language]);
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

/** For the player's screen reader, which picks its voice by each line's language. */
export function announce(lines, languages) {
  const span = (line, index) =>
    Object.assign(document.createElement("span"), { textContent: index ? `\n${line}` : line, lang: languages[index] });
  const paragraph = document.createElement("p");
  paragraph.append(...lines.map(span));
  region.append(paragraph);
  if (region.children.length > LINES_KEPT) region.firstChild.remove();
}
