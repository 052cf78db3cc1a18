// Importing cases: the sheet, the row that holds the headers, and the column for each field.

import { CASE_FIELDS } from "../cases/fields.js";
import { checkbox, field, notice, options, select } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { importJob } from "./job.js";
import { caseReport } from "./reports.js";

const DATE_ORDERS = [
  ["", "Detect"],
  ["dmy", "Day, month, year"],
  ["mdy", "Month, day, year"],
];
const REMEMBERED = "The columns are as you chose them when this register was last imported.";

export function caseImport(file) {
  let chosen = {}; // by field, the columns that the user named
  let sheets = [];
  const columns = Object.entries(CASE_FIELDS).map(([name, { label }]) => {
    const control = select([], { onchange: () => (chosen[name] = control.value) });
    return { name, control, element: field(label, control) };
  });
  const headerRow = select([], { onchange: () => (chosen = {}) });
  const sheet = select([], {
    onchange() {
      [chosen, headerRow.value] = [{}, ""];
      offerRows();
    },
  });
  const dateOrder = select(DATE_ORDERS);
  const overwrite = checkbox("Let the file overwrite cases that were edited or deleted here");
  const [sheetField, rowField] = [field("Sheet", sheet), field("Header row", headerRow)];
  const mapping = h(
    ".stack",
    h("h3.eyebrow", "The column for each field"),
    h(
      ".mapping",
      columns.map(({ element }) => element),
    ),
  );
  const layout = h(".row.fields", sheetField, rowField, field("Order of dates", dateOrder));
  rowField.classList.add("wide");
  for (const part of [sheetField, rowField, mapping]) part.hidden = true;

  function offerRows() {
    const shown = sheets.find(({ name }) => name === sheet.value) ?? sheets[0];
    const rows = shown.rows.map(([line, cells]) => [`${line}`, `${line}: ${cells.join(" | ")}`]);
    const found = shown.header_row && !headerRow.value ? ` (line ${shown.header_row})` : "";
    fill(headerRow, options([["", `Detect${found}`], ...rows], headerRow.value));
  }

  function offerSheets(given = []) {
    if (!given.length) return;
    // A preview of one sheet may name only that one.
    sheets = [...new Map([...sheets, ...given].map((each) => [each.name, each])).values()];
    const names = sheets.map(({ name }) => [name, name]);
    fill(sheet, options([["", "All that hold cases"], ...names], sheet.value));
    [sheetField.hidden, rowField.hidden] = [sheets.length < 2, false];
    offerRows();
  }

  /** `found` gives, by header, the field that it fills. */
  function offerColumns(headers, found = {}) {
    const choices = [["", "None"], ...headers.map((header) => [header, header])];
    for (const { name, control } of columns) {
      const header = chosen[name] ?? headers.find((header) => found[header] === name);
      fill(control, options(choices, header));
    }
    mapping.hidden = false;
  }

  return importJob({
    path: "cases/import",
    files: [file],
    values: () => ({
      file,
      sheet: sheet.value,
      header_row: headerRow.value,
      columns: JSON.stringify(chosen),
      date_order: dateOrder.value,
      overwrite: overwrite.control.checked,
    }),
    settings: [layout, mapping, overwrite],
    onError(error) {
      offerSheets(error.sheets);
      if (error.columns?.length) offerColumns(error.columns);
    },
    render(report) {
      offerSheets(report.sheets);
      offerColumns([...Object.keys(report.columns), ...report.other_columns], report.columns);
      return [report.remembered && notice("plain", REMEMBERED), caseReport(report)];
    },
    renderFinal: caseReport,
    needsReading: (report) => report.replaced || report.rejected.length,
  });
}
