// The pane that shows a law beside the current view, with a way back from each cross-reference.

import { call } from "../api.js";
import { kindBadge } from "../laws/kinds.js";
import { library } from "../library.js";
import { activity, button, notice, options } from "../ui/controls.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { day, versionOf } from "../ui/format.js";
import { loadAct } from "./act.js";

const pane = document.getElementById("reader");
const covering = matchMedia("(max-width: 60rem)");
const loading = activity();
const close = button("Close", dismiss, ".quiet", "the text of the law");
const READING = "reading";
let trail = []; // the pages read since the pane was opened; the last is on show
let opener;

/** `place` is what `loadAct` takes, or a function that fetches it. */
export function openReader(place) {
  if (!pane.contains(document.activeElement)) opener = document.activeElement;
  if (pane.hidden) {
    fill(pane, h("header", h(".row", h(".push", close)), loading.element));
    history.pushState(READING, ""); // so that the browser's Back closes the pane
  }
  setOpen(true);
  return visit(place, true);
}

export function openCitation(citation, asOf) {
  return openReader(async (signal) => {
    const { document, provisions, text } = await call("show", {
      query: { citation, as_of: asOf },
      signal,
    });
    return { documentId: document.id, ids: provisions.map(({ id }) => id), words: text, asOf };
  });
}

function dismiss() {
  if (pane.hidden) return;
  const hasEntry = history.state === READING;
  closeReader();
  if (hasEntry) history.back();
}

export function closeReader() {
  if (history.state === READING) history.replaceState(null, "");
  if (pane.hidden) return;
  loading.stop();
  trail = [];
  setOpen(false);
  fill(pane);
  opener?.focus({ preventScroll: true });
}

function setOpen(isOpen) {
  // The column beside the pane changes width. What was clicked should stay where it is.
  const top = opener?.getBoundingClientRect().top;
  pane.hidden = !isOpen;
  document.body.classList.toggle("reading", isOpen);
  if (opener) scrollBy(0, opener.getBoundingClientRect().top - top);
  guardBehind();
}

function guardBehind() {
  for (const behind of document.querySelectorAll("main, .bar, .skip")) {
    behind.inert = covering.matches && !pane.hidden;
  }
}

function visit(wanted, afresh = false) {
  return loading.run("Opening…", async (signal) => {
    const place = typeof wanted === "function" ? await wanted(signal) : wanted;
    const act = await loadAct(place, follow, signal);
    const last = trail.at(-1);
    if (last) [last.scrolled, last.focused] = [last.element.scrollTop, document.activeElement];
    trail = [...(afresh ? [] : trail), { ...act, place }];
    show();
    scrollToPlace(act.element);
  });
}

function follow(references, from) {
  const [{ document_id: documentId, in_force: inForce }] = references;
  const ids = references.flatMap((reference) => reference.provision_ids);
  visit({ documentId, ids, asOf: from.asOf, outOfForce: !inForce });
}

function back() {
  loading.stop();
  trail.pop();
  show();
  const { element, scrolled, focused } = trail.at(-1);
  element.scrollTop = scrolled;
  focusOn(element.contains(focused) ? focused : element, { preventScroll: true });
}

function show() {
  const { element, document, contents, place } = trail.at(-1);
  const tools = h(".row.push", trail.length > 1 && button("← Back", back, ".compact"), close);
  const when = place.asOf ? `on ${day(place.asOf)}` : "today";
  const header = h(
    "header",
    h(".title", h("h2", { lang: document.language }, document.title), tools),
    h(".row", kindBadge(document)),
    h(".choices", versionChoice(document), contentsChoice(contents, place)),
    place.outOfForce && notice("doubt", `The provision referred to is not in force ${when}.`),
    loading.element,
  );
  fill(pane, header, element);
}

function scrollToPlace(element) {
  const row = element.querySelector(".start");
  const cited = row?.querySelector("mark") ?? row?.querySelector(".cited");
  if (row) {
    const offset = (cited ?? row).getBoundingClientRect().top - element.getBoundingClientRect().top;
    element.scrollTop = offset - (cited ? element.clientHeight / 4 : 0);
  }
  focusOn(row?.querySelector(".cited") ?? row ?? element, { preventScroll: true });
}

/** Arrow keys change a closed list's value, so the list keeps the focus while it is browsed. */
function chooser(label, choices, placeOf) {
  const onchange = async (event) => {
    await visit(placeOf(event.target.value));
    const list = pane.querySelector(`select[aria-label="${label}"]`);
    if (!list) return;
    list.value = event.target.value;
    list.focus();
  };
  return h("select", { "aria-label": label, onchange }, choices);
}

function versionChoice(document) {
  const versions = library.laws.find(([{ law }]) => law === document.law) ?? [];
  if (versions.length < 2) return h("p.small", versionOf(document));
  const choices = options(
    versions.map((version) => [version.id, versionOf(version)]),
    document.id,
  );
  return chooser("Version", choices, (id) => placeOfVersion(library.documents.get(id)));
}

function contentsChoice(contents, { documentId, asOf }) {
  const parts = options(contents.map(({ title, provision_id }) => [provision_id, title]));
  const choices = [h("option", { value: "" }, "Contents"), parts];
  return parts.length > 1 && chooser("Contents", choices, (at) => ({ documentId, asOf, at }));
}

/** References in a version that was superseded should lead to the law of its own time. */
export function placeOfVersion(version) {
  const versions = library.laws.find(([{ law }]) => law === version.law);
  return { documentId: version.id, asOf: versions.length > 1 ? version.in_force_from : null };
}

addEventListener("popstate", closeReader);
covering.addEventListener("change", guardBehind);
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.isComposing && !document.querySelector("dialog[open]")) {
    dismiss();
  }
});
