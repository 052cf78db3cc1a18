// What a case says, what it rests on, and what has changed in that law since.

import { wordChanges } from "../laws/changes.js";
import { citationLink } from "../reader/links.js";
import { badge, margined, notice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { day, dotted } from "../ui/format.js";
import { written } from "../ui/text.js";

export function marksOf({ status, stale }) {
  const kinds = [...new Set(stale.map(({ kind }) => kind))].join(", ");
  return [
    status === "draft" && badge("plain", "Draft"),
    kinds && badge("doubt", `Stale: law ${kinds}`),
  ];
}

export function caseDetails(found) {
  const { links, unlinked, extra } = found;
  const passage = (label, text) => text && margined(label, written("p.law", text));
  const citations = [...new Set(links.map(({ citation }) => citation))];
  const record = dotted(
    `Case ${found.id}`,
    found.source,
    found.url,
    found.confirmed && `confirmed ${day(found.confirmed)}`,
  );
  return h(
    ".stack.details",
    found.stale.map(staleness),
    passage("Facts", found.facts),
    passage("Support", found.support),
    citations.length && margined("Rests on", citations.map(citationLink)),
    unlinked.length &&
      margined(
        "Not in the library",
        unlinked.map((text) => written("p.serif.soft", text)),
      ),
    Object.entries(extra).map(([name, text]) => passage(name, text)),
    written("p.small", record),
  );
}

function staleness(change) {
  return h(
    ".stack.tight",
    notice(
      "doubt",
      written("b", change.citation),
      ` has been ${change.kind} since. The statute outranks the case.`,
    ),
    wordChanges(change),
  );
}
