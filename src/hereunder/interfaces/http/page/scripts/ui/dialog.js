// A form in a modal dialog.

import { activity, button, form, submit } from "./controls.js";
import { fill, h } from "./dom.js";
import { keepDraft } from "./drafts.js";

/**
 * Resolves to whether `save` succeeded. While it fails, the dialog stays and shows why.
 * Typing is kept under the key `draft`, however the dialog is closed.
 * `onConflict(current)` gives what to show of the newer state that made the server refuse.
 */
export function dialog({ title, body, action, save, draft, onConflict, brief = false }) {
  const saving = activity();
  const conflict = h(".stack.conflict");
  const element = h(brief ? "dialog.brief" : "dialog", { "aria-label": title });
  async function attempt(...run) {
    try {
      await save(...run);
    } catch (error) {
      if (!error.current || !onConflict) throw error;
      fill(conflict, onConflict(error.current));
      setTimeout(() => conflict.scrollIntoView()); // once the error has taken its room
      throw new Error(
        `Nothing was done, because this has changed since you opened it. ` +
          `Read what is new, then press “${action}” again if you still mean to.`,
      );
    }
  }
  async function onsubmit() {
    if (saving.isBusy() || !(await saving.run("Working…", attempt))) return;
    kept?.drop();
    element.close("saved");
  }
  const close = () => element.close();
  const buttons = h(".row.push", button("Cancel", close), submit(action));
  const content = form(".stack", onsubmit, h("h2", title), body, conflict);
  const kept = draft ? keepDraft(draft, content) : null;
  content.append(h("footer.stack", kept?.element, saving.element, buttons));
  document.body.append(fill(element, content));
  element.showModal();
  addEventListener("popstate", close);
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      removeEventListener("popstate", close);
      saving.stop();
      element.remove();
      resolve(element.returnValue === "saved");
    });
  });
}

export function confirm(title, message, action, save) {
  return dialog({ title, body: h("p", message), action, save, brief: true });
}
