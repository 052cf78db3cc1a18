// The card of one issue: the provision that governs, its limits, cases, and other candidates.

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
import { plural } from "../ui/format.js";
import { written } from "../ui/text.js";

const STATUSES = {
  answered: ["good", "Answered"],
  not_covered: ["doubt", "Not covered"],
  failed: ["bad", "Failed"],
};
const KINDS = { exception: "Exception", definition: "Definition", reference: "Reference" };

/** An answered issue has a note only where there is doubt, as with a weak match. */
export function statusOf({ status, note }) {
  return status === "answered" && note ? badge("doubt", "Check this") : badge(...STATUSES[status]);
}

/** `tools` edit the issue, and are absent while the answer is still coming. */
export function issueCard(issue, label, asOf, tools) {
  const { provision, quotation, note } = issue;
  const rule = (one, words) => [cited(one, words, asOf), quoted(one, words, ".rule")];
  const law = h(
    ".stack",
    header(issue, label, tools),
    note && notice(issue.status === "failed" ? "bad" : "doubt", written("span", note)),
    tools?.shift && notice("doubt", tools.shift),
    provision && margined("Provision", rule(provision, quotation || provision.text)),
    issue.further.map((other) => margined("Also", rule(other, other.text))),
    related(issue, asOf),
  );
  const cases =
    issue.cases.length && margined("Similar cases", h(".stack", issue.cases.map(caseHit)));
  return h(
    "section.sheet.ruled.issue",
    { "aria-label": label },
    law,
    cases,
    candidates(issue, asOf, tools),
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
      KINDS[kind],
      cited(provision, words, asOf, isNew && provision.heading),
      quoted(provision, words, `.${kind}`),
      kind !== "definition" && written("p.small", reason),
    );
    item.classList.add("related");
    return item;
  });
}

function candidates({ near_misses: hits }, asOf, tools) {
  if (!hits.length && !tools) return null;
  const candidate = ({ provision }) => {
    const words = [cited(provision, "", asOf), quoted(provision, provision.text, ".clamped.soft")];
    const use = () => tools.choose(provision.id);
    return h(
      "li.candidate",
      h(".stack.tight", words),
      tools && button("Use this", use, ".compact", provision.citation),
    );
  };
  const release = button("Let Hereunder choose again", () => tools.choose(""), ".compact");
  const summary = hits.length
    ? `${plural(hits.length, "other candidate")}, not authority`
    : "Choose a provision";
  const choices = tools && [citationForm(tools), tools.isChosen && h(".row", release)];
  return fold(summary, h(".stack", h("ul.stack", hits.map(candidate)), choices));
}

function citationForm({ lookUp, choose }) {
  const looking = activity();
  const typed = input({ required: true, placeholder: "Such as Article 33(1) GDPR" });
  async function onsubmit() {
    const citation = typed.value;
    const isFound = await looking.run("Looking it up…", (signal) => lookUp(citation, signal));
    if (isFound) choose(citation);
    else looking.element.scrollIntoView({ block: "nearest" });
  }
  const use = h("button.button", { type: "submit" }, "Use this citation");
  const controls = h(".row.fields", field("Or cite the provision that governs", typed), use);
  return form(".stack.tight", onsubmit, controls, looking.element);
}
