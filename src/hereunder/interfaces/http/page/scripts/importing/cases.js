// Importing cases: which column fills which field, and what became of each row.

import { LABELS } from "../cases/fields.js";
import { checkbox, field, fold, notice, options, warnings } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { capitalised, plural } from "../ui/format.js";
import { written } from "../ui/text.js";
import { importJob } from "./job.js";

const OUTCOMES = ["added", "replaced", "unchanged", "duplicates", "deleted", "rejected"];
const DATE_ORDERS = [
  ["", "Detect"],
  ["dmy", "Day, month, year"],
  ["mdy", "Month, day, year"],
];
const MOST_REJECTED = 200;

export function caseImport(file) {
  const chosen = {}; // by field, the columns that the user named
  const columns = Object.keys(LABELS).map((name) => {
    const onchange = (event) => (chosen[name] = event.target.value);
    return { name, select: h("select", { onchange }) };
  });
  const dateOrder = h("select", options(DATE_ORDERS));
  const overwrite = checkbox("Let the file overwrite cases that were edited or deleted here");
  const fields = columns.map(({ name, select }) => field(LABELS[name], select));
  const settings = h(
    ".stack",
    { hidden: true },
    h("h3.eyebrow", "The column for each field"),
    h(".mapping", fields, field("Order of dates", dateOrder)),
    overwrite,
  );

  /** `found` gives, by header, the field that it fills. */
  function offer(headers, found = {}) {
    const choices = [["", "None"], ...headers.map((header) => [header, header])];
    for (const { name, select } of columns) {
      const header = chosen[name] ?? headers.find((header) => found[header] === name);
      fill(select, options(choices, header));
    }
    settings.hidden = false;
  }

  return importJob({
    path: "cases/import",
    files: [file],
    values: () => ({
      file,
      columns: JSON.stringify(chosen),
      date_order: dateOrder.value,
      overwrite: overwrite.control.checked,
    }),
    settings,
    onError: (error) => error.columns?.length && offer(error.columns),
    render(report) {
      offer([...Object.keys(report.columns), ...report.other_columns], report.columns);
      return [
        tally(report),
        warnings(report.warnings),
        rejections(report.rejected),
        preview(report),
      ];
    },
  });
}

function tally(report) {
  const counts = { ...report, rejected: report.rejected.length };
  const label = (name) =>
    report.dry_run && ["added", "replaced"].includes(name) ? `to be ${name}` : name;
  const shown = ["rows", ...OUTCOMES.filter((name) => counts[name])];
  const figure = (name) =>
    h("li", h("b", counts[name].toLocaleString("en")), " ", capitalised(label(name)));
  return h("ul.tally", shown.map(figure));
}

function rejections(rows) {
  const item = ({ sheet, line, cause }) =>
    h("li", sheet ? `Sheet ${sheet}, line` : "Line", ` ${line}: ${cause}`);
  const more = rows.length - MOST_REJECTED;
  const list = h(
    "ul.notes",
    rows.slice(0, MOST_REJECTED).map(item),
    more > 0 && h("li", `And ${more} more.`),
  );
  return rows.length && notice("doubt", h("b", `${plural(rows.length, "row")} rejected`), list);
}

function preview({ preview: cases }) {
  const item = ({ question, answer }) =>
    h("li.stack.tight.case", written("h3", question), written("p.law.soft.clamped", answer));
  const element = fold("The first cases, as read", h("ul.stack", cases.slice(0, 3).map(item)));
  element.open = true;
  return cases.length && element;
}
