// The kinds of document. Only legislation is the law's own words, so the others are labelled.

import { badge } from "../ui/controls.js";

export const KINDS = {
  legislation: "Legislation",
  judgment: "Judgment",
  opinion: "Opinion (not the court’s decision)",
  guidance: "Guidance (does not bind)",
  contract: "Contract",
};

const REPORTED = {
  submission: "A party’s argument, not the court’s view",
  background: "Background, not the court’s view",
  quotation: "Quoted legislation, not the court’s view",
  dissent: "A dissent or separate opinion, not the court’s view",
};

export function partBadge({ part }) {
  return part in REPORTED && badge("doubt", REPORTED[part]);
}

export function kindBadge(document) {
  return document && document.kind !== "legislation" && badge("plain", KINDS[document.kind]);
}
