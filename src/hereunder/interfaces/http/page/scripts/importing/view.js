// Adding files. A spreadsheet may hold laws or cases, so each has a target of its own.

import { heading } from "../ui/controls.js";
import { focusOn, h } from "../ui/dom.js";
import { caseImport } from "./cases.js";
import { dropTarget } from "./drop.js";
import { lawImport } from "./laws.js";
import { officialActs } from "./official.js";

export function importView() {
  const jobs = h(".stack");
  const start = (job) => {
    jobs.prepend(job);
    focusOn(job);
  };
  const element = h(
    "section.stack.loose",
    heading("Import", "You see what was read from each file before anything is stored."),
    h(
      ".targets",
      dropTarget({
        title: "Laws",
        label: "Choose files of law",
        hint: "or drop files or a folder here: PDF, Word, HTML, XML, Markdown, text or JSON",
        multiple: true,
        onFiles: (files) => start(lawImport(files)),
      }),
      dropTarget({
        title: "Cases",
        label: "Choose a file of cases",
        hint: "or drop it here: Excel, CSV or JSON, with a question and its answer in each row",
        onFiles: (files) => files.forEach((file) => start(caseImport(file))),
      }),
    ),
    jobs,
    officialActs(),
  );
  return { element };
}
