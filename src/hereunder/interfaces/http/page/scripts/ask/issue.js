// The card of one issue: the provision that governs, its limits, cases, and other candidates.

import { caseHit } from "../cases/hit.js";
import { cited, quoted } from "../reader/links.js";
import { badge, button, field, fold, form, input, margined, notice } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { written } from "../ui/text.js";

const STATUSES = {
  answered: ["good", "Answered"],
  not_covered: ["doubt", "Not covered"],
  failed: ["bad", "Failed"],
};
const KINDS = { exception: "Exception", definition: "Definition", reference: "Reference" };

export function statusOf(issue) {
  return issue.weak ? badge("doubt", "Weak match") : badge(...STATUSES[issue.status]);
}

/** `tools` edit the issue, and are absent while the answer is still coming. */
export function issueCard(issue, label, asOf, tools) {
  const { provision, quotation, note } = issue;
  const rule = (one, words) => [cited(one, words, asOf), quoted(one, words, ".rule")];
  const law = h(
    ".stack",
    header(issue, label, tools),
    note && notice(issue.status === "failed" ? "bad" : "doubt", written("span", note)),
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
  const marks = [statusOf(issue), issue.chosen_by_user && badge("plain", "Your choice")];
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

function candidates({ near_misses: hits, chosen_by_user: isChosen }, asOf, tools) {
  if (!hits.length && !tools) return null;
  const candidate = ({ provision }) =>
    h(
      "li.candidate",
      h(
        ".stack.tight",
        cited(provision, "", asOf),
        quoted(provision, provision.text, ".clamped.soft"),
      ),
      tools && button("Use this", () => tools.choose(provision.id), ".compact", provision.citation),
    );
  const typed = input({ required: true, placeholder: "Such as Article 33(1) GDPR" });
  const choose = h("button.button", { type: "submit" }, "Use this citation");
  return fold(
    hits.length ? `${plural(hits.length, "other candidate")}, not authority` : "Choose a provision",
    h(
      ".stack",
      h("ul.stack", hits.map(candidate)),
      tools &&
        form(
          ".row.fields",
          () => tools.choose(typed.value),
          field("Or cite the provision that governs", typed),
          choose,
        ),
      tools &&
        isChosen &&
        h(
          ".row",
          button("Let Hereunder choose again", () => tools.choose(""), ".compact"),
        ),
    ),
  );
}
