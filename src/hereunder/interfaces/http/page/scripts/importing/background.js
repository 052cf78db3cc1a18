// Above every view: the imports that go on since before a reload, and what became of them.

import { call, progressOf } from "../api.js";
import { endJob, ownJobs } from "../jobs.js";
import { refresh } from "../library.js";
import { activity, badge, button, notice, warnings } from "../ui/controls.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { namesOf } from "../ui/format.js";
import { written } from "../ui/text.js";
import { caseReport, lawReport } from "./reports.js";

const POLL_MS = 700;
const KINDS = {
  laws: ["Import of laws", lawReport],
  cases: ["Import of cases", caseReport],
  drafts: ["Drafting of cases", (drafted) => warnings(drafted.warnings)],
  examples: ["Import of the examples", () => null],
};
const ENDS = {
  done: ["good", "Done"],
  failed: ["bad", "Failed"],
  cancelled: ["plain", "Cancelled: nothing was stored"],
};
const area = document.getElementById("background");
const panels = new Map(); // by the job's id
let timer;

/** A panel that stays, whichever view is on show, until it is dismissed. */
export function showOutcome(title, content, onDismiss, panel = h("section.sheet.stack")) {
  const dismiss = () => {
    panel.remove();
    focusOn(area.parentElement);
    onDismiss?.();
  };
  const top = h(".row", title, button("Dismiss", dismiss, ".compact.push"));
  area.append(fill(panel, top, content));
}

export async function watchJobs() {
  clearTimeout(timer);
  // The page already says so when the server cannot be reached.
  const jobs = await call("jobs").catch(() => null);
  const others = jobs?.filter(({ id }) => !ownJobs.has(id)) ?? [];
  const running = [...panels].filter(([, panel]) => panel.isRunning);
  for (const job of others) {
    if (!panels.has(job.id)) panels.set(job.id, jobPanel(job));
    panels.get(job.id).update(job);
  }
  // The tab that started a job has it forgotten as soon as it ends.
  for (const [id, panel] of running) if (jobs && !jobs.some((job) => job.id === id)) panel.remove();
  if (running.some(([, panel]) => !panel.isRunning)) await refresh();
  const goesOn = [...panels.values()].some((panel) => panel.isRunning);
  if (goesOn) timer = setTimeout(watchJobs, POLL_MS);
}

function jobPanel({ id, kind, names }) {
  const [label, report] = KINDS[kind] ?? KINDS.laws;
  const title = written("h2", [label, namesOf(names)].filter(Boolean).join(": "));
  const [progress, cancelling] = [h("span"), activity()];
  const cancel = () => cancelling.run("Cancelling…", () => endJob(id));
  const element = h(
    "section.sheet.stack",
    h(".row", title, button("Cancel", cancel, ".compact.push", label)),
    h("p.working", progress),
    cancelling.element,
  );
  area.append(element);
  return {
    isRunning: true,
    update(job) {
      if (!this.isRunning) return;
      if (job.state === "running") return fill(progress, progressOf(job) || "Waiting…");
      this.isRunning = false;
      const content = [
        job.state === "failed" && notice("bad", job.error),
        job.result && report(job.result),
      ];
      const forget = () => endJob(id).catch(() => {}); // it is soon forgotten anyway
      showOutcome([title, badge(...ENDS[job.state])], content, forget, element);
    },
    remove() {
      this.isRunning = false;
      element.remove();
    },
  };
}
