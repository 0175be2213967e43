// Sets, in the browser's own fonts, text that has a letter which the game's font lacks.

const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d", { willReadFrequently: true });
/** No line starts with one of these. */
const CLINGS = /^[\s\p{Pe}\p{Pf}\p{Po}]/u;

function useFont(size, isBold) {
  pen.font = `${isBold ? "bold " : ""}${size}px "DejaVu Sans", Verdana, sans-serif`;
}

/** Japanese, Chinese and Thai have no spaces between words. */
function split(text, granularity) {
  if (Intl.Segmenter) return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (it) => it.segment);
  return granularity === "word" ? text.split(/(?<=\s)/) : [...text];
}

function wordsOf(paragraph) {
  const words = [];
  for (const piece of split(paragraph, "word")) {
    if (words.length && CLINGS.test(piece)) words[words.length - 1] += piece;
    else words.push(piece);
  }
  return words;
}

/** Within a word if it must. */
export function wrapText(text, size, isBold, width) {
  useFont(size, isBold);
  const fits = (line) => pen.measureText(line.trimEnd()).width <= width;
  return text.split("\n").flatMap((paragraph) => {
    const lines = [""];
    for (const piece of wordsOf(paragraph).flatMap((word) => (fits(word) ? [word] : split(word, "grapheme")))) {
      if (lines.at(-1) && !fits(lines.at(-1) + piece)) lines.push(piece);
      else lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trimEnd());
  });
}

export function measureLine(line, size, isBold) {
  useFont(size, isBold);
  return pen.measureText(line).width;
}

/** White on clear, as RGBA. */
export function drawLine(line, size, isBold, width, height) {
  // A new size clears the canvas and resets the pen.
  Object.assign(canvas, { width, height });
  useFont(size, isBold);
  Object.assign(pen, { fillStyle: "#fff", textAlign: "center", direction: document.dir || "ltr" });
  // Where the game's own font has its baseline.
  pen.fillText(line, width / 2, height / 2 + 0.35 * size);
  return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
}
