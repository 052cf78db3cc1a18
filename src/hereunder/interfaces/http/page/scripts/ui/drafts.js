// What was typed into a form and not yet saved, kept for when that form is built again.
// It is confidential, so it stays in memory, and the browser asks before the page is left.

import { button, notice } from "./controls.js";
import { fill, h } from "./dom.js";

const drafts = new Map(); // by the form's key: by the name of each changed control, its value
const guards = new Set([() => drafts.size > 0]);

/** `holdsWork()` says whether leaving the page would lose something that is in no form. */
export function askBeforeLeaving(holdsWork) {
  guards.add(holdsWork);
}

addEventListener("beforeunload", (event) => {
  if ([...guards].some((holdsWork) => holdsWork())) event.preventDefault();
});

const propertyOf = (control) => (control.type === "checkbox" ? "checked" : "value");
const valueOf = (control) => control[propertyOf(control)];
const nameOf = (control) =>
  control.name || (control.closest("label") ?? control.previousElementSibling).textContent;

/**
 * Keeps the form's changes under `key` until `drop()`. `element` tells of those that it restored.
 * A control marked `data-basis`, such as the version being edited, is kept with any change.
 */
export function keepDraft(key, form) {
  const controls = [...form.querySelectorAll("input, textarea, select")].filter(
    (control) => !control.closest("[data-transient]"),
  );
  const initial = new Map(controls.map((control) => [control, valueOf(control)]));
  const element = h(".stack");
  const isBasis = (control) => "basis" in control.dataset;

  function write(valueFor) {
    for (const control of controls) {
      control[propertyOf(control)] = valueFor(control) ?? initial.get(control);
      control.dispatchEvent(new Event("change"));
    }
  }

  function record() {
    const changed = controls.filter((c) => !isBasis(c) && valueOf(c) !== initial.get(c));
    const kept = [...changed, ...controls.filter(isBasis)];
    if (changed.length) drafts.set(key, new Map(kept.map((c) => [nameOf(c), valueOf(c)])));
    else drafts.delete(key);
  }

  function drop() {
    drafts.delete(key);
    fill(element);
  }

  if (drafts.has(key)) {
    write((control) => drafts.get(key).get(nameOf(control)));
    const discard = () => {
      write(() => undefined);
      drop();
      controls.find((control) => control.type !== "hidden").focus();
    };
    const tool = button("Discard it", discard, ".compact.push");
    fill(element, notice("plain", h(".row", "What you typed earlier was kept.", tool)));
  }
  for (const type of ["input", "change"]) form.addEventListener(type, record);
  return { element, drop };
}
