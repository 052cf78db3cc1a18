// One import, from its preview to its report.

import { formOf, stream } from "../api.js";
import { refresh, requireUploadable } from "../library.js";
import { activity, badge, button, form, submit } from "../ui/controls.js";
import { announce, fill, focusOn, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { written } from "../ui/text.js";

const PAUSE_MS = 400; // a date field changes with each digit typed

/**
 * `values()` are the fields to send, `settings` the controls for them, and `render(report)` what
 * a preview or the final report shows. A change to the settings previews the files again.
 */
export function importJob({ path, files, values, settings, render, onError }) {
  const working = activity();
  const [state, report] = [h("span"), h(".stack")];
  const names =
    files.length > 3 ? plural(files.length, "file") : files.map(({ name }) => name).join(", ");
  const start = submit("Import");
  const discard = button("Discard", () => {
    clearTimeout(typing);
    working.stop();
    focusOn(element.closest("main"));
    element.remove();
  });
  const controls = h(".stack", { onchange: previewSoon }, settings, h(".row", start, discard));
  const body = [h(".row.baseline", written("h2", names), state), report, working.element, controls];
  const element = form(".sheet.stack.job", store, body);
  let typing;

  function previewSoon() {
    clearTimeout(typing);
    typing = setTimeout(preview, PAUSE_MS);
  }

  async function upload(isPreview, signal, onProgress) {
    try {
      requireUploadable(files);
      const body = formOf({ ...values(), dry_run: isPreview });
      const { result } = await stream(path, { body, signal, onProgress });
      fill(report, render(result));
      if (!isPreview) await refresh();
    } catch (error) {
      if (signal.aborted) return;
      fill(state);
      fill(report);
      onError?.(error);
      throw error;
    }
  }

  async function preview() {
    if (!(await working.run("Reading…", (...run) => upload(true, ...run)))) return;
    fill(state, badge("doubt", "Preview: nothing is stored yet"));
    announce(`The preview of ${names} is ready.`);
  }

  async function store() {
    clearTimeout(typing);
    controls.inert = true;
    const isStored = await working.run("Importing…", (...run) => upload(false, ...run));
    controls.inert = false;
    focusOn(element);
    if (!isStored) return;
    fill(state, badge("good", "Imported"));
    announce(`Imported ${names}.`);
    controls.replaceWith(h(".row", h("a.button", { href: "#ask" }, "Ask a question")));
  }

  preview();
  return element;
}
