// The list under the editor: what `check` would say.

import { byId, element } from "./dom.js";
import { clock, counted, sentence, withCode } from "./words.js";

/** A screen reader is told only once the typing has stopped. */
const QUIET_MS = 1200;

let timer;

function verdict({ remarks, timeline }) {
  const errors = remarks.filter((remark) => remark.is_error).length;
  const warnings = remarks.length - errors;
  const found = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  return found.join(" and ") || (timeline && "No problems");
}

function figures({ route, arrivals } = {}) {
  if (!route) return "";
  const length = clock(arrivals.at(-1)[0] - arrivals[0][0]);
  return `${counted(arrivals.at(-1)[1], "room")} · ${length} · par ${route.par} · best score ${route.score}`;
}

export function showProblems(report, editor) {
  const lineOf = ({ span }) => (span ? `Line ${editor.lineAt(span[0])}` : "Level");
  const words = (message) => withCode(sentence(message), (code) => element("code", {}, code));
  const item = (remark) => {
    const { span, is_error, cause, mend } = remark;
    const severity = is_error ? "error" : "warning";
    const place = element("b", { className: severity }, `${lineOf(remark)}, ${severity}: `);
    const parts = [place, ...words(cause), " ", element("span", { className: "mend" }, ...words(mend))];
    return element("li", {}, element(span ? "button" : "p", span && { onclick: () => editor.goTo(span, true) }, ...parts));
  };
  const { remarks, timeline } = report;
  byId("problems").replaceChildren(...remarks.map(item));
  byId("verdict").replaceChildren(verdict(report), " ", element("span", { className: "hint" }, figures(timeline ?? {})));
  byId("verdict").className = remarks.some((remark) => remark.is_error) ? "error" : remarks.length ? "warning" : "fine";

  const first = remarks.find((remark) => remark.is_error);
  const spoken = `${verdict(report)}.${first ? ` ${lineOf(first)}: ${sentence(first.cause).replaceAll("`", '"')}` : ""}`;
  clearTimeout(timer);
  timer = setTimeout(() => byId("spoken").textContent === spoken || (byId("spoken").textContent = spoken), QUIET_MS);
}
