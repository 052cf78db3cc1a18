// What an import read from each file and what became of it, in a preview or afterwards.

import { kindBadge } from "../laws/kinds.js";
import { badge, fold, notice, warnings } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, dotted, plural, versionOf } from "../ui/format.js";
import { written } from "../ui/text.js";

const PARTS = { recital: "recital", schedule: "schedule item", addendum: "addendum section" };
const TONES = { added: "good", replaced: "doubt", unchanged: "plain" };
const ROW_OUTCOMES = ["added", "replaced", "unchanged", "duplicates", "deleted", "rejected"];
const MOST_LISTED = 200;

function notes(lines) {
  const more = lines.length - MOST_LISTED;
  const shown = [...lines.slice(0, MOST_LISTED), ...(more > 0 ? [`And ${more} more.`] : [])];
  return h(
    "ul.notes",
    shown.map((line) => written("li", line)),
  );
}

export function lawReport(report) {
  return [lawNotices(report), lawItems(report.documents, report.dry_run)];
}

export function lawNotices({ failed, warnings: messages, documents }) {
  const provisions = documents.reduce((sum, law) => sum + law.provisions, 0);
  const total = `${plural(documents.length, "law")} and ${plural(provisions, "provision")} in all`;
  return [
    failed.map((cause) => notice("bad", cause)),
    warnings(messages),
    documents.length > 1 && h("p.small", total),
  ];
}

export function lawItems(laws, isPreview) {
  const items = laws.slice(0, MOST_LISTED).map((law) => lawItem(law, isPreview));
  return items.length && h("ul.stack", items);
}

function outcomeOf(outcome, isPreview) {
  if (outcome === "undecided") return badge("bad", isPreview ? "Needs your choice" : "Not stored");
  return badge(TONES[outcome], capitalised(isPreview ? `would be ${outcome}` : outcome));
}

function lawItem(law, isPreview) {
  const { document, outcome, provisions, parts, gaps, dropped, notices } = law;
  const others = Object.entries(PARTS).map(
    ([part, noun]) => parts[part] && plural(parts[part], noun),
  );
  const counts = [plural(document.sections, "section"), ...others, plural(provisions, "provision")];
  return h(
    "li.stack.tight",
    h(
      ".row.baseline",
      h("h3.citation", { lang: document.language }, document.title),
      kindBadge(document),
      outcomeOf(outcome, isPreview),
    ),
    h("p.small", dotted(...counts, versionOf(document))),
    gaps.length && notice("doubt", h("b", "This may have been misread, so check it"), notes(gaps)),
    notices.map((text) => notice("plain", text)),
    dropped.length && fold(`Left out: ${plural(dropped.length, "item")}`, notes(dropped)),
  );
}

export function caseReport(report) {
  return [tally(report), warnings(report.warnings), rejections(report.rejected), preview(report)];
}

function tally(report) {
  const counts = { ...report, rejected: report.rejected.length };
  const label = (name) =>
    report.dry_run && ["added", "replaced"].includes(name) ? `to be ${name}` : name;
  const shown = ["rows", ...ROW_OUTCOMES.filter((name) => counts[name])];
  const figure = (name) =>
    h("li", h("b", counts[name].toLocaleString("en")), " ", capitalised(label(name)));
  return h("ul.tally", shown.map(figure));
}

function rejections(rows) {
  const lines = rows.map(
    ({ sheet, line, cause }) => `${sheet ? `Sheet ${sheet}, line` : "Line"} ${line}: ${cause}`,
  );
  const title = h("b", `${plural(rows.length, "row")} rejected`);
  return rows.length && notice("doubt", title, notes(lines));
}

function preview({ preview: cases }) {
  const item = ({ question, answer }) =>
    h("li.stack.tight.case", written("h3", question), written("p.law.soft.clamped", answer));
  const element = fold("The first cases, as read", h("ul.stack", cases.slice(0, 3).map(item)));
  element.open = true;
  return cases.length && element;
}
