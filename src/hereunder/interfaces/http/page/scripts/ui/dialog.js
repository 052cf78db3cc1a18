// A form in a modal dialog.

import { activity, button, form, submit } from "./controls.js";
import { h } from "./dom.js";

/** Resolves to whether `save` succeeded. While it fails, the dialog stays and shows why. */
export function dialog({ title, body, action, save, brief = false }) {
  const saving = activity();
  const element = h(brief ? "dialog.brief" : "dialog", { "aria-label": title });
  async function onsubmit() {
    if (!saving.isBusy() && (await saving.run("Working…", save))) element.close("saved");
  }
  const cancel = button("Cancel", () => element.close());
  const actions = h("footer.stack", saving.element, h(".row.push", cancel, submit(action)));
  element.append(form(".stack", onsubmit, h("h2", title), body, actions));
  document.body.append(element);
  element.showModal();
  return new Promise((resolve) => {
    element.addEventListener("close", () => {
      saving.stop();
      element.remove();
      resolve(element.returnValue === "saved");
    });
  });
}

export function confirm(title, message, action, save) {
  return dialog({ title, body: h("p", message), action, save, brief: true });
}
