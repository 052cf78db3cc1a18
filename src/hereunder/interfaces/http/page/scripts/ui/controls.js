// The controls that the views share.

import { fill, h } from "./dom.js";
import { written } from "./text.js";

/** `kind` is a list of classes, such as ".quiet". `about` tells apart buttons with one label. */
export function button(label, onclick, kind = "", about = "") {
  const name = about && `${label}: ${about}`;
  return h(`button.button${kind}`, { type: "button", onclick, "aria-label": name || null }, label);
}

export function submit(label) {
  return h("button.button.primary", { type: "submit" }, label);
}

/** A link that acts in the page. Unlike a button, it wraps with the text around it. */
export function link(selector, attributes, action, ...children) {
  const onclick = (event) => {
    event.preventDefault();
    action(event);
  };
  return h(`a${selector}`, { href: "#", onclick, ...attributes }, children);
}

let fields = 0;

export function field(label, control, hint) {
  control.id = `field-${++fields}`;
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const help = hint && h("p.small", { id: `${control.id}-hint` }, hint);
  return h(".field", h("label", { for: control.id }, label), control, help);
}

// Browsers keep what is typed into fields, and some send it away to check its spelling.
const PRIVATE = { autocomplete: "off", spellcheck: "false" };

export function input(attributes = {}) {
  return h("input", { ...PRIVATE, ...attributes });
}

export function dateInput() {
  return input({ type: "date", min: "1000-01-01", max: "9999-12-31" }); // 24 is not the year 0024
}

export function checkbox(label, attributes = {}) {
  return h("label.check", h("input", { type: "checkbox", ...attributes }), label);
}

export function textarea(attributes = {}, text = "") {
  const onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) {
      event.target.form.requestSubmit();
    }
  };
  return h("textarea", { ...PRIVATE, onkeydown, ...attributes }, text);
}

/** `choices` are pairs of value and label. */
export function options(choices, chosen) {
  return choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
}

export function select(choices, attributes = {}) {
  return h("select", attributes, options(choices));
}

export function form(selector, action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    action();
  };
  return h(`form${selector}`, { onsubmit, autocomplete: "off" }, children);
}

/** `tone` is good, doubt, bad or plain. */
export function badge(tone, label) {
  return h(`span.badge.${tone}`, label);
}

export function notice(tone, ...children) {
  return h(`.notice.${tone}`, { role: tone === "bad" && "alert" }, children);
}

export function warnings(messages = []) {
  const lines = messages.map((message) => written("p", message));
  return lines.length ? [notice("doubt", h(".stack.tight", lines))] : [];
}

export function fold(summary, ...children) {
  return h("details.fold", h("summary", summary), children);
}

export function margined(label, ...children) {
  return h(".margined", h("p.eyebrow", label), h(".stack.tight", children));
}

export function heading(title, lede, ...actions) {
  const tools = actions.length && h(".row.push", actions);
  return h("header.stack.tight", h(".row", h("h1", title), tools), lede && h("p.lede", lede));
}

/** A drop-down that closes on Escape, on a press of one of its buttons, and when left. */
export function menu(summary, items, kind = "") {
  const element = h(`details.menu${kind}`, summary, h(".options", { tabindex: -1 }, items));
  const close = () => {
    element.open = false;
    summary.focus();
  };
  element.addEventListener("focusout", (event) => {
    if (!element.contains(event.relatedTarget)) element.open = false;
  });
  element.addEventListener("click", (event) => event.target.matches("button") && close());
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !element.open) return;
    event.stopPropagation();
    close();
  });
  return element;
}

/** A place that shows work in progress, then its error if it fails. New work cancels the old. */
export function activity({ isCancellable = false } = {}) {
  const element = h(".stack", { "aria-live": "polite" });
  let current;
  const stop = () => {
    current?.abort();
    current = null;
    fill(element);
  };
  /** Resolves to whether the work finished. */
  async function run(label, work) {
    stop();
    const { signal } = (current = new AbortController());
    const words = h("span", label);
    fill(element, h("p.working", words, isCancellable && button("Cancel", stop, ".compact")));
    try {
      await work(signal, (progress) => fill(words, progress));
      if (signal.aborted) return false;
      stop();
      return true;
    } catch (error) {
      if (!signal.aborted) {
        stop();
        fill(element, notice("bad", error.message));
      }
      return false;
    }
  }
  return { element, run, stop, isBusy: () => Boolean(current) };
}
