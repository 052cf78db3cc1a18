// The cases: filtered, searched, exported, and those that wait for review.

import { call, download } from "../api.js";
import { library, refresh } from "../library.js";
import {
  activity,
  button,
  field,
  form,
  heading,
  input,
  menu,
  options,
  warnings,
} from "../ui/controls.js";
import { announce, fill, focusOn, h, toast } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { caseCard } from "./card.js";
import { draftCases } from "./drafting.js";

const PAGE = 25;
const FORMATS = { csv: "CSV", xlsx: "Excel", json: "JSON", jsonl: "JSON Lines" };
const SHELVES = {
  all: {
    label: "All",
    query: {},
    none: "No case matches. Approve an answer, or import a spreadsheet of earlier advice.",
  },
  drafts: { label: "Drafts", query: { status: "draft" }, none: "No draft waits for review." },
  stale: { label: "Stale", query: { stale: true }, none: "No case rests on law that has changed." },
};

export function casesView() {
  const loading = activity();
  const results = h(".stack");
  const shelves = h(".row.shelves", { role: "group", "aria-label": "Show" });
  const words = input({ type: "search", placeholder: "Describe a question, then press Enter" });
  const [tag, matter] = [h("select", { onchange: filter }), h("select", { onchange: filter })];
  let [shelf, offset] = ["all", 0];

  function filter() {
    [words.value, offset] = ["", 0];
    return load();
  }

  const load = () => loading.run("Loading…", words.value.trim() ? search : list);

  async function search(signal) {
    [shelf, tag.value, matter.value] = ["all", "", ""];
    const found = await call("cases/search", { body: { query: words.value, k: 10 }, signal });
    markShelf();
    show(found.hits, `${plural(found.hits.length, "similar case")}`, warnings(found.warnings));
  }

  async function list(signal) {
    const query = {
      ...SHELVES[shelf].query,
      tag: tag.value,
      matter: matter.value,
      offset,
      limit: PAGE,
    };
    const page = await call("cases", { query, signal });
    if (!page.cases.length && offset) {
      offset -= PAGE;
      return list(signal);
    }
    offer(tag, "Any tag", page.tags);
    offer(matter, "Any matter", page.matters);
    markShelf(page);
    const range = page.total > PAGE ? `${offset + 1}–${offset + page.cases.length} of ` : "";
    show(
      page.cases.map((found) => ({ case: found })),
      range + plural(page.total, "case"),
      pager(page.total),
    );
  }

  function show(hits, count, after) {
    const cards = hits.map((hit) => caseCard(hit, changed, shelf !== "all"));
    const none = h("p.sheet.soft", SHELVES[shelf].none);
    fill(results, hits.length ? [h("p.small", count), h("ul.sheet.ruled", cards)] : none, after);
    announce(count);
  }

  function pager(total) {
    const turn = (by) => async () => {
      offset += by;
      await load();
      focusOn(results, { preventScroll: true });
      scrollTo(0, 0);
    };
    return h(
      ".row",
      offset > 0 && button("Previous", turn(-PAGE)),
      offset + PAGE < total && button("Next", turn(PAGE)),
    );
  }

  function markShelf(counts = {}) {
    for (const tab of shelves.children) {
      tab.ariaPressed = tab.value === shelf;
      if (tab.value in counts) fill(tab.lastChild, counts[tab.value] && String(counts[tab.value]));
    }
  }

  function turnTo(name) {
    shelf = name;
    return filter();
  }

  async function changed(message) {
    toast(message);
    await load();
    focusOn(results, { preventScroll: true });
    await refresh();
  }

  async function draft() {
    const drafted = await draftCases();
    if (!drafted) return;
    await turnTo("drafts");
    results.prepend(...warnings(drafted.warnings));
    toast(`${plural(drafted.cases.length, "draft")} to review.`);
  }

  const exportAs = (format) => () =>
    loading.run("Exporting…", (signal) =>
      download("cases/export", `cases.${format}`, { query: { format }, signal }),
    );
  const formats = library.info.export_formats.map((f) => button(FORMATS[f] ?? f, exportAs(f)));
  fill(
    shelves,
    Object.entries(SHELVES).map(([name, { label }]) =>
      h(
        "button.button",
        { type: "button", value: name, onclick: () => turnTo(name) },
        label,
        " ",
        h("span.count"),
      ),
    ),
  );
  const element = h(
    "section.stack.loose",
    heading(
      "Cases",
      "Earlier advice, which is shown with similar questions and guides the search for law.",
      library.info.model && button("Draft from a document", draft),
      menu(h("summary.button", "Export"), formats, ".leftward"),
    ),
    h(
      ".stack",
      shelves,
      h(
        ".row.fields",
        form(".field.wide", load, field("Find similar cases", words)),
        field("Tag", tag),
        field("Matter", matter),
      ),
    ),
    h(".stack", loading.element, results),
  );
  return { element, onShow: load };
}

/** The chosen value stays on offer after its last case has gone, since it still filters. */
function offer(select, any, values) {
  const names = new Set([...values, select.value].filter(Boolean));
  fill(select, options([["", any], ...[...names].map((name) => [name, name])], select.value));
}
