// The fields of a case, as the forms that approve and edit one show them.

import { dateInput, field, input, textarea } from "../ui/controls.js";
import { listed } from "../ui/format.js";
import { languageOf } from "../ui/text.js";

export const LABELS = {
  question: "Question",
  answer: "Answer",
  facts: "Facts",
  support: "Supporting passage",
  rests_on: "Rests on",
  source: "Source",
  date: "Date",
  author: "Author",
  matter: "Matter",
  tags: "Tags",
  id: "Id",
  url: "URL",
};
const LONG = ["question", "answer", "facts", "support", "rests_on"];
const REQUIRED = ["question", "answer"];
const SEPARATORS = { tags: ", ", rests_on: "\n" };
const HINTS = { tags: "Separated by commas", rests_on: "One citation a line" };

export function caseFields(given) {
  const controls = new Map();

  function element(name) {
    const text = [given[name] ?? ""].flat().join(SEPARATORS[name]);
    const attributes = {
      required: REQUIRED.includes(name),
      placeholder: HINTS[name],
      lang: languageOf(text),
    };
    const plain = name === "date" ? dateInput : input;
    const control = (LONG.includes(name) ? textarea : plain)(attributes);
    control.value = text;
    controls.set(name, { control, initial: control.value });
    return field(LABELS[name], control);
  }

  function valueOf(name, { value }) {
    if (name in SEPARATORS) return listed(value, SEPARATORS[name][0]);
    return name === "date" ? value || null : value;
  }

  const read = (entries) =>
    Object.fromEntries(entries.map(([name, { control }]) => [name, valueOf(name, control)]));
  return {
    elements: (...names) => names.map(element),
    values: () => read([...controls]),
    changes: () =>
      read([...controls].filter(([, { control, initial }]) => control.value !== initial)),
  };
}
