// Importing laws: what was read from each file, and what was left out.

import { badge, dateInput, field, fold, input, notice, warnings } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { capitalised, dotted, plural, versionOf } from "../ui/format.js";
import { written } from "../ui/text.js";
import { importJob } from "./job.js";

const PARTS = { recital: "recital", schedule: "schedule item", addendum: "addendum section" };
const REPLACES =
  "The text in the library will be lost. To keep both, import this file on its own, under " +
  "another title or with the day it came into force.";
const MOST_LISTED = 200;

export function lawImport(files) {
  const [title, start] = [input({ placeholder: "As the file gives it" }), dateInput()];
  return importJob({
    path: "documents",
    files,
    values: () => ({ files, title: title.value, in_force_from: start.value }),
    settings:
      files.length === 1 &&
      h(".row.fields", field("Title (optional)", title), field("In force from (optional)", start)),
    render: (report) => [
      report.failed.map((cause) => notice("bad", cause)),
      warnings(report.warnings),
      h(
        "ul.stack",
        report.documents.slice(0, MOST_LISTED).map((law) => lawItem(law, report.dry_run)),
      ),
      report.documents.length > 1 && h("p.small", total(report.documents)),
    ],
  });
}

function total(laws) {
  const provisions = laws.reduce((sum, law) => sum + law.provisions, 0);
  return `${plural(laws.length, "law")} and ${plural(provisions, "provision")} in all`;
}

function lawItem({ document, outcome, provisions, parts, gaps, dropped }, isPreview) {
  const others = Object.entries(PARTS).map(
    ([part, noun]) => parts[part] && plural(parts[part], noun),
  );
  const counts = [plural(document.sections, "section"), ...others, plural(provisions, "provision")];
  const tone = { added: "good", replaced: "doubt", unchanged: "plain" }[outcome];
  const notes = (lines) =>
    h(
      "ul.notes",
      lines.map((line) => written("li", line)),
    );
  return h(
    "li.stack.tight",
    h(
      ".row.baseline",
      h("h3.citation", { lang: document.language }, document.title),
      badge(tone, capitalised(isPreview ? `would be ${outcome}` : outcome)),
    ),
    h("p.small", dotted(...counts, versionOf(document))),
    isPreview && outcome === "replaced" && notice("doubt", REPLACES),
    gaps.length && notice("doubt", h("b", "Check the numbering"), notes(gaps)),
    dropped.length && fold(`Left out: ${plural(dropped.length, "item")}`, notes(dropped)),
  );
}
