// A similar case, with the similarity of each of its fields.

import { fold } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised } from "../ui/format.js";
import { written } from "../ui/text.js";
import { caseDetails, marksOf } from "./details.js";

export function caseHit(hit) {
  return h(
    "article.stack.tight.case",
    h(".row.baseline", written("h3", hit.case.question), marksOf(hit.case)),
    written("p.law.soft.clamped", hit.case.answer),
    similarities(hit.fields),
    fold("The whole case", caseDetails(hit.case)),
  );
}

export function similarities(fields) {
  const entries = Object.entries(fields).map(([name, value]) =>
    h(
      "li",
      `${capitalised(name)} ${value.toFixed(2)}`,
      h("meter", { value, "aria-hidden": "true" }),
    ),
  );
  return h("ul.similarities", { "aria-label": "Similarity, by field" }, entries);
}
