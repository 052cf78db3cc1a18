// Setting legal text: its language, and marks and links inside it.

import { h } from "./dom.js";

const SCRIPTS = [
  ["ko", /\p{sc=Hangul}/gu],
  ["ja", /[\p{sc=Hiragana}\p{sc=Katakana}]/gu],
  ["zh", /\p{sc=Han}/gu],
];

/** For text that comes with no language. Only these scripts need their own fonts and breaks. */
export function languageOf(text) {
  const sample = text.slice(0, 400);
  return SCRIPTS.find(([, letters]) => sample.match(letters)?.length * 8 > sample.length)?.[0];
}

export function written(selector, text) {
  return text && h(selector, { lang: languageOf(text) }, text);
}

/** The server counts offsets in code points, and JavaScript in UTF-16 units. */
export function inUnits(text, spans) {
  if (!/[\ud800-\udfff]/.test(text)) return spans;
  const units = [0];
  for (const character of text) units.push(units.at(-1) + character.length);
  return spans.map((span) => ({ ...span, start: units[span.start], end: units[span.end] }));
}

/** Where the words stand in the text. A quotation may leave words out between its pieces. */
export function spansOf(text, words) {
  const spans = [];
  const pieces = text.includes(words) ? [words] : words.split(/\[?…\]?|\n/).map((p) => p.trim());
  for (const piece of pieces.filter(Boolean)) {
    const start = text.indexOf(piece, spans.at(-1)?.end);
    if (start >= 0) spans.push({ start, end: start + piece.length });
  }
  return spans;
}

/** The text from `start` to `end` as nodes. Of spans that overlap, the first is wrapped. */
export function wrapped(text, spans, wrap, start = 0, end = text.length) {
  const nodes = [];
  let done = start;
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const [from, to] = [Math.max(span.start, start), Math.min(span.end, end)];
    if (from < done || from >= to) continue;
    nodes.push(text.slice(done, from), wrap(text.slice(from, to), span));
    done = to;
  }
  return [...nodes, text.slice(done, end)];
}

export function highlighted(text, spans, start, end) {
  return wrapped(text, spans, (words) => h("mark", words), start, end);
}
