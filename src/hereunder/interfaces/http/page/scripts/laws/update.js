// Bringing newer texts from their publishers: what changed, and the advice that this makes stale.

import { caseDetails, marksOf } from "../cases/details.js";
import { runJob } from "../jobs.js";
import { refresh } from "../library.js";
import { activity, badge, fold, warnings } from "../ui/controls.js";
import { announce, fill, h } from "../ui/dom.js";
import { dotted, plural, versionOf } from "../ui/format.js";
import { written } from "../ui/text.js";
import { changeList } from "./changes.js";

export function updater() {
  const updating = activity();
  const results = h(".stack");
  const run = () =>
    updating.isBusy() ||
    updating.run("Asking the publishers…", async (signal, onProgress) => {
      fill(results, updateReport(await runJob("update", { body: {}, signal, onProgress })));
      announce("The update is done.");
      await refresh();
    });
  return { run, element: [updating.element, results] };
}

export function updateReport({ laws, stale, warnings: messages }) {
  const updated = laws.filter(({ outcome }) => outcome === "updated");
  const tally = dotted(
    `${plural(updated.length, "law")} updated`,
    `${laws.length - updated.length} unchanged`,
    `${plural(stale.length, "case")} made stale`,
  );
  return h(
    "section.stack",
    { "aria-label": "The update" },
    warnings(messages),
    h("p", tally),
    h("ul.sheet.ruled", updated.map(updatedLaw), stale.map(staleCase)),
  );
}

function updatedLaw({ document, diff }) {
  return h(
    "li.stack.tight",
    h(".row.baseline", written("h2", document.title), badge("good", "Updated")),
    h("p.small", `${versionOf(document)}. The earlier text is kept.`),
    diff && fold(plural(diff.changes.length, "change"), changeList(diff)),
  );
}

function staleCase(found) {
  return h(
    "li.stack.tight.case",
    h(".row.baseline", written("h2", found.question), marksOf(found)),
    written("p.small", dotted(found.matter, found.author)),
    fold("What changed under it", caseDetails(found)),
  );
}
