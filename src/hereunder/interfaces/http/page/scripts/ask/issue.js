// The card of one issue: the provision that governs or a shortlist, its limits, and cases.

import { caseHit } from "../cases/hit.js";
import { cited, quoted } from "../reader/links.js";
import {
  activity,
  badge,
  button,
  field,
  fold,
  form,
  input,
  margined,
  notice,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { keepDraft } from "../ui/drafts.js";
import { capitalised, plural } from "../ui/format.js";
import { written } from "../ui/text.js";

const STATUSES = {
  answered: ["good", "Answered"],
  possible: ["doubt", "Not sure"],
  not_covered: ["doubt", "None found"],
  failed: ["bad", "Failed"],
};
const KINDS = {
  exception: "Exception",
  penalty: "Penalty",
  definition: "Definition",
  reference: "Reference",
  recital: "Recital (explains, does not bind)",
};
const UNSURE =
  "Not sure which provision governs, if any. These are candidates, the likeliest first. " +
  "Read them, and choose the one that does.";
const WHOLE_UP_TO = 450; // characters of a candidate's quotation

/** An answered issue has a note only where there is doubt, as about a law that is not held. */
export function statusOf({ status, note, chosen_by_user: isDecided }) {
  if (status === "not_covered" && isDecided) return badge("plain", "Not covered");
  return status === "answered" && note ? badge("doubt", "Check this") : badge(...STATUSES[status]);
}

/** `tools` edit the issue, and are absent while the answer is still coming. */
export function issueCard(issue, label, asOf, tools, reasoning) {
  const isPossible = issue.status === "possible";
  const law = h(
    ".stack",
    header(issue, label, tools),
    issue.note && notice(issue.status === "failed" ? "bad" : "doubt", written("span", issue.note)),
    tools?.shift && notice("doubt", tools.shift),
    isPossible ? shortlist(issue, asOf, tools) : governing(issue, asOf),
    reasoning,
  );
  const cases =
    issue.cases.length && margined("Similar cases", h(".stack", issue.cases.map(caseHit)));
  return h(
    "section.sheet.ruled.issue",
    { "aria-label": label },
    law,
    cases,
    others(isPossible ? [] : issue.near_misses, asOf, tools),
  );
}

function governing(issue, asOf) {
  const { provision, quotation, key_phrase: keyPhrase } = issue;
  const rule = (one, words) => [cited(one, words, asOf), quoted(one, words, ".rule")];
  return [
    keyPhrase && margined("Key words", written("p.law.key-phrase", `“${keyPhrase}”`)),
    provision && margined("Provision", rule(provision, quotation || provision.text)),
    issue.further.map((other) => margined("Also", rule(other, other.text))),
    related(issue, asOf),
  ];
}

/** The likeliest is set like the rest, so that it cannot be taken for the answer. */
function shortlist(issue, asOf, tools) {
  const items = issue.candidates.map(({ provision, quotation }) =>
    candidate(provision, tools, [
      cited(provision, quotation, asOf),
      quoted(provision, abridged(quotation)),
    ]),
  );
  const kinds = new Set(issue.related.map(({ kind }) => kind));
  const limits = `If the first candidate governs: ${[...kinds].join(", ")}`;
  return [
    notice("doubt", UNSURE),
    h("ol.stack.shortlist", { "aria-label": "Candidates" }, items),
    issue.related.length && fold(limits, h(".stack", related(issue, asOf))),
  ];
}

function abridged(words) {
  const letters = [...words];
  if (letters.length <= WHOLE_UP_TO) return words;
  const opening = letters.slice(0, WHOLE_UP_TO).join("");
  return `${opening.replace(/\s+\S{0,30}$/, "")} […]`;
}

function candidate(provision, tools, words) {
  const use = () => tools.choose(provision.id);
  return h(
    "li.candidate",
    h(".stack.tight", words),
    tools && button("Use this", use, ".compact", provision.citation),
  );
}

function header(issue, label, tools) {
  const edits = tools && [
    button("Edit", tools.edit, ".quiet", label.toLowerCase()),
    tools.remove && button("Remove", tools.remove, ".quiet", label.toLowerCase()),
  ];
  const marks = [statusOf(issue), tools?.isChosen && badge("plain", "Your choice")];
  const top = h(".row", h("p.eyebrow", label), marks, h(".row.push.close", edits));
  return h("header.stack.tight", top, written("h2", issue.question));
}

/** Terms that one section defines stand together under its citation. */
function related(issue, asOf) {
  const groups = Map.groupBy(issue.related, ({ kind, provision }) => `${kind} ${provision.id}`);
  return [...groups.values()].map((group) => {
    const [{ kind, provision, reason }] = group;
    const words = group
      .map(({ quotation }) => quotation)
      .sort((a, b) => provision.text.indexOf(a) - provision.text.indexOf(b))
      .join("\n");
    const isNew = kind !== "definition" && provision.heading !== issue.provision?.heading;
    const item = margined(
      KINDS[kind] ?? capitalised(kind),
      cited(provision, words, asOf, isNew && provision.heading),
      quoted(provision, words, `.${kind}`),
      kind !== "definition" && reason !== KINDS[kind] && written("p.small", reason),
    );
    item.classList.add("related");
    return item;
  });
}

function others(hits, asOf, tools) {
  if (!hits.length && !tools) return null;
  const item = ({ provision }) =>
    candidate(provision, tools, [
      cited(provision, "", asOf),
      quoted(provision, provision.text, ".clamped.soft"),
    ]);
  const release = button("Let Hereunder choose again", () => tools.choose(""), ".compact");
  const summary = hits.length
    ? `${plural(hits.length, "other candidate")}, not authority`
    : "Cite a provision, or say that none governs";
  const none = tools && button("No provision governs this", tools.markNotCovered, ".compact");
  const choices = tools && [citationForm(tools), h(".row", none, tools.isChosen && release)];
  return fold(summary, h(".stack", h("ul.stack", hits.map(item)), choices));
}

function citationForm({ key, cite }) {
  const looking = activity();
  const typed = input({ required: true, placeholder: "Such as Article 33(1) GDPR" });
  async function onsubmit() {
    let show;
    const answer = async (signal) => (show = await cite(typed.value, signal));
    if (!(await looking.run("Looking it up…", answer))) {
      return looking.element.scrollIntoView({ block: "nearest" });
    }
    kept.drop();
    if (element.isConnected) show();
  }
  const use = h("button.button", { type: "submit" }, "Use this citation");
  const controls = h(".row.fields", field("Or cite the provision that governs", typed), use);
  const element = form(".stack.tight", onsubmit, controls, looking.element);
  const kept = keepDraft(`citation ${key}`, element);
  return element;
}
