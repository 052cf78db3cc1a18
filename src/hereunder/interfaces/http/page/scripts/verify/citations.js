// Checked citations: marked where they stand in a text, and listed with what was found.

import { openProvision } from "../reader/links.js";
import { badge, link, margined } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { inUnits, languageOf, wrapped, written } from "../ui/text.js";

const STATUSES = {
  verified: ["good", "Verified"],
  exists: ["plain", "Exists, not confirmed"],
  doubtful: ["doubt", "Doubtful"],
  quote_mismatch: ["bad", "Quotation differs"],
  figure_mismatch: ["bad", "Figure differs"],
  no_such_provision: ["bad", "No such provision"],
  not_in_force: ["bad", "Not in force"],
  unchecked: ["doubt", "Not checked"],
};
const WORST_FIRST = ["bad", "doubt", "plain", "good"];
const OUTCOMES = {
  contradicted: ["bad", "Contradicted"],
  unchecked: ["doubt", "Not checked"],
  confirmed: ["good", "Confirmed"],
  calculated: ["plain", "Calculated"],
  facts: ["plain", "The client’s own"],
  not_law: ["plain", "Not about law"],
};
const MEANING =
  "Verified means that the provision holds the quotations and figures given from it. It does not " +
  "mean that the conclusion is right. Exists means that what is said of it was not confirmed.";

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
  const having = (wanted) => citations.filter(({ status }) => status === wanted).length;
  const [verified, existing] = [having("verified"), having("exists")];
  const faults = citations.filter(({ status }) => status !== "verified" && status !== "exists");
  const tone = WORST_FIRST[citations.reduce((worst, c) => Math.min(worst, gravity(c)), 3)];
  const tally = h(
    ".row",
    badge(tone, `${verified} of ${plural(citations.length, "citation")} verified`),
    existing > 0 && badge("plain", `${existing} found but not confirmed`),
  );
  return h(
    ".stack.findings",
    h(".stack.tight", tally, h("p.small", MEANING)),
    h(
      "ul.ruled",
      faults.map((citation) => fault(citation, asOf)),
    ),
  );
}

/** What became of each figure and quotation. Those that need the reader's eye stand open. */
export function account(items) {
  const entry = ({ written: words, citation, detail }) =>
    h("li", written("p.law", words), written("p.small", [citation, detail].filter(Boolean).join(". ")));
  return Object.entries(OUTCOMES).map(([outcome, [tone, label]]) => {
    const alike = items.filter((item) => item.outcome === outcome);
    const summary = h("summary", badge(tone, `${label}: ${alike.length}`));
    const open = tone === "bad" || tone === "doubt";
    return alike.length > 0 && h("details", { open }, summary, h("ul.ruled", alike.map(entry)));
  });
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
    citation.suggestion &&
      margined(
        "See instead",
        h("p.citation", opening({ provision_id: citation.suggestion }, citation.suggestion, asOf)),
      ),
    citation.claim && margined("The text says", written("p.law.soft", citation.claim)),
    citation.actual_text &&
      margined("The law says", written("blockquote.law", citation.actual_text)),
  );
}
