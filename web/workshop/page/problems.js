// The list under the editor: what `check` would say.

import { byId, element } from "./dom.js";
import { clock, counted, sentence, withCode } from "./words.js";

/** A screen reader is told only once the typing has stopped. */
const QUIET_MS = 1200;

let timer;

function verdict(remarks) {
  const errors = remarks.filter((remark) => remark.is_error).length;
  const warnings = remarks.length - errors;
  const found = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  return found.join(" and ") || "No problems";
}

export function showFigures(timeline) {
  if (!timeline?.route) return byId("figures").replaceChildren();
  const { route, arrivals } = timeline;
  const [[start], [end, room]] = [arrivals[0], arrivals.at(-1)];
  byId("figures").textContent = `${counted(room, "room")} · ${clock(end - start)} · par ${route.par} · best score ${route.score}`;
}

export function showProblems(remarks, editor) {
  const lineOf = ({ span }) => (span ? `Line ${editor.lineAt(span[0])}` : "Level");
  const words = (message) => withCode(sentence(message), (code) => element("code", {}, code));
  const item = (remark) => {
    const { span, is_error, cause, mend } = remark;
    const severity = is_error ? "error" : "warning";
    const place = element("b", { className: severity }, `${lineOf(remark)}, ${severity}: `);
    const parts = [place, ...words(cause), " ", element("span", { className: "mend" }, ...words(mend))];
    return element("li", {}, element(span ? "button" : "p", span && { onclick: () => editor.goTo(span, true) }, ...parts));
  };
  byId("problems").replaceChildren(...remarks.map(item));
  byId("verdict").textContent = verdict(remarks);
  byId("verdict").className = remarks.some((remark) => remark.is_error) ? "error" : remarks.length ? "warning" : "fine";

  const first = remarks.find((remark) => remark.is_error);
  const spoken = `${verdict(remarks)}.${first ? ` ${lineOf(first)}: ${sentence(first.cause).replaceAll("`", '"')}` : ""}`;
  clearTimeout(timer);
  timer = setTimeout(() => byId("spoken").textContent === spoken || (byId("spoken").textContent = spoken), QUIET_MS);
}
