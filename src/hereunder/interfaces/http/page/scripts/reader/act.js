// One version of a law, loaded a page at a time around the place that is being read.

import { call } from "../api.js";
import { activity, button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { provisionRow } from "./provision.js";

const PAGE = 120;

/** `place` holds `documentId`, and may hold `ids` and `words` to highlight, and `asOf`. */
export async function loadAct(place, follow, signal) {
  const fetchPage = (range, signal) =>
    call("document", { query: { id: place.documentId, as_of: place.asOf, ...range }, signal });
  const page = await fetchPage({ around: place.ids?.[0] ?? place.at, limit: PAGE }, signal);
  let { offset, provisions } = page;
  const rowsOf = (some, before) =>
    some.map((provision, n) => provisionRow(provision, some[n - 1] ?? before, place, follow));
  const rows = h("div", rowsOf(provisions));
  const earlier = pageLoader("Earlier provisions", () => offset > 0, prepend);
  const later = pageLoader("Later provisions", () => end() < page.total, append);
  const attributes = { lang: page.document.language, tabindex: 0, role: "document" };
  const element = h(".act", { ...attributes, "aria-label": page.document.title });
  element.append(earlier, rows, later);

  function end() {
    return offset + provisions.length;
  }

  async function append(signal) {
    const more = (await fetchPage({ offset: end(), limit: PAGE }, signal)).provisions;
    rows.append(...rowsOf(more, provisions.at(-1)));
    provisions = [...provisions, ...more];
  }

  async function prepend(signal) {
    const start = Math.max(0, offset - PAGE);
    const more = (await fetchPage({ offset: start, limit: offset - start }, signal)).provisions;
    const anchor = rows.lastElementChild;
    const top = anchor.getBoundingClientRect().top;
    // The first row was set with every heading above it, and needs them no longer.
    rows.firstElementChild.replaceWith(...rowsOf([...more, provisions[0]]));
    [offset, provisions] = [start, [...more, ...provisions]];
    element.scrollTop += anchor.getBoundingClientRect().top - top;
  }

  const nearing = new IntersectionObserver(
    (entries) => entries.forEach((entry) => entry.isIntersecting && entry.target.click()),
    { root: element, rootMargin: "1200px" },
  );
  for (const loader of [earlier, later]) nearing.observe(loader.firstElementChild);
  return { element, document: page.document, contents: page.contents };
}

/** It loads when scrolled near. It is also a button, to try again after a failure. */
function pageLoader(label, hasMore, load) {
  const loading = activity();
  const onclick = async () => {
    if (!loading.isBusy() && hasMore()) await loading.run("Loading…", load);
    more.hidden = !hasMore();
  };
  const more = button(label, onclick, ".compact");
  more.hidden = !hasMore();
  return h(".more", { lang: "en" }, more, loading.element);
}
