// The kinds of document. Only legislation is the law's own words, so the others are labelled.

import { badge } from "../ui/controls.js";

export const KINDS = {
  legislation: "Legislation",
  judgment: "Judgment",
  opinion: "Opinion (not the court’s decision)",
  guidance: "Guidance (does not bind)",
  contract: "Contract",
};

export function kindBadge(document) {
  return document && document.kind !== "legislation" && badge("plain", KINDS[document.kind]);
}
