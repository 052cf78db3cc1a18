// Checked citations: marked where they stand in a text, and listed with what was found.

import { openProvision } from "../reader/links.js";
import { badge, link, margined } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { inUnits, languageOf, wrapped, written } from "../ui/text.js";

const STATUSES = {
  verified: ["good", "Verified"],
  quote_mismatch: ["bad", "Quotation differs"],
  figure_mismatch: ["bad", "Figure differs"],
  no_such_provision: ["bad", "No such provision"],
  not_in_force: ["bad", "Not in force"],
  unchecked: ["doubt", "Not checked"],
};
const WORST_FIRST = ["bad", "doubt", "good"];
const MEANING =
  "Verified means that the provision exists, is in force and holds the quoted words and figures. " +
  "It does not mean that the conclusion is right.";

const gravity = ({ status }) => WORST_FIRST.indexOf(STATUSES[status][0]);

export function markedText(text, citations, asOf) {
  // The members of a list may share one span, which must then show the worst of them.
  const placed = placedIn(text, citations).sort((a, b) => gravity(a) - gravity(b));
  const mark = (words, citation) => {
    const [tone, label] = STATUSES[citation.status];
    const title = [label, citation.detail].filter(Boolean).join(". ");
    const verdict = tone === "good" ? h("span.unseen", ` (${label})`) : [" ", badge(tone, label)];
    return h(`span.checked.${tone}`, { title }, opening(citation, words, asOf), verdict);
  };
  return h("p.law", { lang: languageOf(text) }, wrapped(text, placed, mark));
}

/** A checked text gives offsets. An answer gives none, but writes its citations in their order. */
function placedIn(text, citations) {
  if (citations.every(({ start }) => start !== null)) return inUnits(text, [...citations]);
  let end = 0;
  return citations.flatMap((citation) => {
    const start = text.indexOf(citation.citation, end);
    if (start < 0) return [];
    end = start + citation.citation.length;
    return { ...citation, start, end };
  });
}

export function findings(citations, asOf) {
  const faults = citations.filter(({ status }) => status !== "verified");
  const verified = citations.length - faults.length;
  const tone = WORST_FIRST[citations.reduce((worst, c) => Math.min(worst, gravity(c)), 2)];
  const tally = badge(tone, `${verified} of ${plural(citations.length, "citation")} verified`);
  return h(
    ".stack.findings",
    h(".stack.tight", h(".row", tally), h("p.small", MEANING)),
    h(
      "ul.ruled",
      faults.map((citation) => fault(citation, asOf)),
    ),
  );
}

function opening({ provision_id: id }, words, asOf) {
  return id ? link("", {}, () => openProvision(id, asOf), words) : h("span", words);
}

function fault(citation, asOf) {
  const name = h(
    "p.citation",
    { lang: languageOf(citation.citation) },
    opening(citation, citation.citation, asOf),
  );
  return h(
    "li.stack.tight",
    h(".row.baseline", name, badge(...STATUSES[citation.status])),
    written("p", citation.detail),
    citation.claim && margined("The text says", written("p.law.soft", citation.claim)),
    citation.actual_text &&
      margined("The law says", written("blockquote.law", citation.actual_text)),
  );
}
