// One import, from its preview to its report.

import { formOf, stream } from "../api.js";
import { runJob } from "../jobs.js";
import { refresh, requireUploadable } from "../library.js";
import { activity, badge, button, form, submit } from "../ui/controls.js";
import { announce, fill, focusOn, h } from "../ui/dom.js";
import { askBeforeLeaving } from "../ui/drafts.js";
import { namesOf } from "../ui/format.js";
import { written } from "../ui/text.js";

const PAUSE_MS = 400; // a date field changes with each digit typed
const CHANGED =
  "Nothing was stored, because the library has changed since the preview. " +
  "This is the new preview: read it, then import again.";

askBeforeLeaving(() => document.querySelector(".job.adjusted"));

/**
 * `values()` are the fields to send, and `settings` the controls for them: a change previews the
 * files again. `render(report)` shows a preview, and `renderFinal(report)` what was stored.
 * `needsReading(preview)` says that it must be seen before it is stored, and `obstacle(preview)`
 * why it cannot be stored yet.
 */
export function importJob(job) {
  const { path, files, values, settings, render, renderFinal, needsReading } = job;
  const working = activity();
  const [state, report] = [h("span"), h(".stack")];
  const names = namesOf(files.map(({ name }) => name));
  const discard = button("Discard", () => {
    clearTimeout(typing);
    working.stop();
    focusOn(element.closest("main"));
    element.remove();
  });
  const cancel = button("Cancel the import", () => {
    storing.abort();
    fill(state, badge("plain", "Cancelling…"));
  });
  const inputs = h(".stack", { onchange: previewSoon }, settings);
  const [actions, cancelling] = [h(".row", submit("Import"), discard), h(".row", cancel)];
  const controls = h(".stack", inputs, working.element, actions, cancelling);
  const top = h(".row.baseline", written("h2", names), state);
  const element = form(".sheet.stack.job", store, top, report, controls);
  let typing, storing;
  let previewed; // the last preview, and the values that it was made with

  const snapshot = () => JSON.stringify(values());

  function previewSoon() {
    element.classList.add("adjusted");
    clearTimeout(typing);
    if (!inputs.inert) typing = setTimeout(preview, PAUSE_MS);
  }

  function bodyWith(more) {
    const sent = values();
    requireUploadable([sent.file ?? sent.files].flat());
    return formOf({ ...sent, ...more });
  }

  function showPreview(result, made) {
    previewed = { result, made };
    fill(report, render(result));
    fill(state, badge("doubt", "Preview: nothing is stored yet"));
    announce(`The preview of ${names} is ready.`);
  }

  function preview() {
    return working.run("Reading…", async (signal, onProgress) => {
      try {
        const made = snapshot();
        const last = await stream(path, { body: bodyWith({ dry_run: true }), signal, onProgress });
        showPreview(last.result, made);
      } catch (error) {
        if (signal.aborted) return;
        previewed = null;
        fill(state);
        fill(report);
        job.onError?.(error);
        throw error;
      }
    });
  }

  function showStoring(isStoring) {
    [inputs.inert, actions.hidden, cancelling.hidden] = [isStoring, isStoring, !isStoring];
  }

  async function store() {
    clearTimeout(typing);
    if (previewed?.made !== snapshot() && (!(await preview()) || needsReading(previewed.result))) {
      return;
    }
    clearTimeout(typing);
    storing = new AbortController();
    showStoring(true);
    cancel.focus();
    await working.run("Importing…", (_, onProgress) => send(onProgress));
    showStoring(false);
    focusOn(element);
  }

  async function send(onProgress) {
    const obstacle = job.obstacle?.(previewed.result);
    if (obstacle) throw new Error(obstacle);
    element.classList.remove("adjusted");
    fill(state);
    try {
      const body = bodyWith({ based_on: previewed.result.version });
      const result = await runJob(path, { body, signal: storing.signal, onProgress });
      const next = h(".row", h("a.button", { href: "#ask" }, "Ask a question"));
      await refresh().finally(() => {
        fill(element, top, renderFinal(result), next);
        fill(state, badge("good", storing.signal.aborted ? "Imported already" : "Imported"));
        announce(`Imported ${names}.`);
      });
    } catch (error) {
      if (error.cancelled) return fill(state, badge("plain", "Cancelled: nothing was stored"));
      if (!error.current) throw error;
      showPreview(error.current, previewed.made);
      throw new Error(CHANGED);
    }
  }

  showStoring(false);
  preview();
  return element;
}
