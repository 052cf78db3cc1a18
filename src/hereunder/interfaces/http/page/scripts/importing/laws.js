// Importing laws: for each file, whether to take it, under what title and date, and in whose place.

import { KINDS } from "../laws/kinds.js";
import { checkbox, dateInput, field, fold, input, notice, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { dotted, plural, versionOf } from "../ui/format.js";
import { written } from "../ui/text.js";
import { importJob } from "./job.js";
import { lawItems, lawNotices, lawReport } from "./reports.js";

const ON_CONFLICT = [
  ["", "Choose…"],
  ["keep_both", "Keep both texts"],
  ["replace", "Replace the other text, which is lost"],
];

export function lawImport(files) {
  const rows = files.map((file) => fileRow(file, files.length === 1));
  let sent = rows;
  const has = (report, ...outcomes) =>
    report.documents.some(({ outcome }) => outcomes.includes(outcome));
  return importJob({
    path: "documents",
    files,
    values() {
      sent = rows.filter((row) => row.isTicked());
      const choices = JSON.stringify(sent.map((row) => row.choices()));
      return { files: sent.map(({ file }) => file), choices };
    },
    settings: h(
      "ul.ruled.files",
      rows.map(({ element }) => element),
    ),
    render(report) {
      const byFile = Map.groupBy(report.documents, ({ file }) => sent[file]);
      for (const row of rows) row.show(byFile.get(row) ?? []);
      return lawNotices(report);
    },
    renderFinal: lawReport,
    onError: ({ status }) => rows.forEach((row) => row.show([], status !== 400)),
    needsReading: (report) => report.failed.length || has(report, "replaced", "undecided"),
    obstacle: (report) =>
      has(report, "undecided") &&
      "Nothing was stored. Where a file needs your choice, make it, or untick the file.",
  });
}

function fileRow(file, isAlone) {
  const ticked = checkbox(written("span", file.name), { checked: true });
  const [title, start] = [input({ placeholder: "As the file gives it" }), dateInput()];
  const kind = select([["", "As detected"], ...Object.entries(KINDS)]);
  const onConflict = select(ON_CONFLICT);
  const force = checkbox("Import it even if it seems to be no legal text");
  const [read, rivals] = [h(".stack"), h(".stack")];
  const conflict = h(".stack.tight", { hidden: true }, rivals, field("What to do", onConflict));
  const fields = h(
    ".row.fields",
    field("Title (optional)", title),
    field("In force from (optional)", start),
    field("Kind", kind),
  );
  const corrections = isAlone ? fields : fold("Title, date and kind", fields);
  const body = h(".stack", read, conflict, force, corrections);
  force.hidden = true;
  ticked.hidden = isAlone;
  ticked.addEventListener("change", () => (body.hidden = !ticked.control.checked));
  return {
    file,
    element: h("li.stack.tight", { "aria-label": file.name }, ticked, body),
    isTicked: () => ticked.control.checked,
    choices: () => ({
      title: title.value.trim() || undefined,
      in_force_from: start.value || undefined,
      kind: kind.value || undefined,
      on_conflict: onConflict.value || undefined,
      force: force.control.checked || undefined,
    }),
    show(laws, isUnread = false) {
      const contested = laws.filter(({ rival, outcome }) => rival || outcome === "undecided");
      fill(read, lawItems(laws, true));
      fill(rivals, contested.map(rivalry));
      conflict.hidden = !contested.length && !onConflict.value;
      force.hidden = (laws.length > 0 || isUnread) && !force.control.checked;
    },
  };
}

function rivalry({ rival, outcome }) {
  const other = rival
    ? dotted(rival.title, versionOf(rival), plural(rival.sections, "section"), rival.source)
    : "another file of this import";
  const fates = {
    added: "Both are kept.",
    replaced: "That text will be lost.",
    undecided: "Keep both, replace it, or give this file its own title or date.",
  };
  return notice("doubt", `Another text claims the same act and date: ${other}. `, fates[outcome]);
}
