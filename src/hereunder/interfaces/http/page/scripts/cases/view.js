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
  select,
  submit,
  warnings,
} from "../ui/controls.js";
import { announce, fill, focusOn, h, toast } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { caseCard } from "./card.js";
import { draftCases } from "./drafting.js";

const PAGE = 25;
const FORMATS = { csv: "CSV", xlsx: "Excel", json: "JSON", jsonl: "JSON Lines" };
const ORDERS = Object.entries({
  "": "As added",
  "-date": "Newest first",
  date: "Oldest first",
  matter: "Matter",
  author: "Author",
  question: "Question",
});
const SHELVES = {
  all: {
    label: "All",
    query: {},
    none: "There are no cases yet. Approve an answer, or import a spreadsheet of earlier advice.",
  },
  drafts: { label: "Drafts", query: { status: "draft" }, none: "No draft waits for review." },
  stale: { label: "Stale", query: { stale: true }, none: "No case rests on law that has changed." },
};

export function casesView() {
  const [loading, exporting] = [activity(), activity()];
  const results = h(".stack");
  const shelves = h(".row.shelves", { role: "group", "aria-label": "Show" });
  const words = input({ type: "search", placeholder: "Words, a matter, an author or a question" });
  const [tag, matter, author, sort] = [[], [], [], ORDERS].map((choices) =>
    select(choices, { onchange: filter }),
  );
  const exported = h("p.small");
  let [shelf, offset] = ["all", 0];
  let sought = { text: "" }; // the `text` that cases must hold, or the question to be `similar` to

  /** What is in view. The list, the search and the export all obey it. */
  const filters = () => ({
    ...SHELVES[shelf].query,
    tag: tag.value || undefined,
    matter: matter.value || undefined,
    author: author.value || undefined,
  });
  const listed = () => ({ ...filters(), text: sought.text, sort: sort.value });

  function filter() {
    offset = 0;
    return load();
  }

  function seek(how) {
    sought = { [how]: words.value.trim() };
    return filter();
  }

  const load = () => loading.run("Loading…", sought.similar ? search : list);

  async function search(signal) {
    const body = { query: sought.similar, k: 10, ...filters() };
    const found = await call("cases/search", { body, signal });
    markShelf();
    fill(exported, "Every case under the filters, not only the similar ones");
    show(found.hits, `${plural(found.hits.length, "similar case")}`, warnings(found.warnings));
  }

  async function list(signal) {
    const query = { ...listed(), offset, limit: PAGE };
    const page = await call("cases", { query, signal });
    if (!page.cases.length && offset) {
      offset -= PAGE;
      return list(signal);
    }
    offer(tag, "Any tag", page.tags);
    offer(matter, "Any matter", page.matters);
    offer(author, "Any author", page.authors);
    markShelf(page);
    fill(exported, `The ${plural(page.total, "case")} in view`);
    const range = page.total > PAGE ? `${offset + 1}–${offset + page.cases.length} of ` : "";
    show(
      page.cases.map((found) => ({ case: found })),
      range + plural(page.total, "case"),
      pager(page.total),
    );
  }

  function show(hits, count, after) {
    const cards = hits.map((hit) => caseCard(hit, changed, shelf !== "all"));
    const isNarrowed = [tag, matter, author, words].some(({ value }) => value);
    const none = h("p.sheet.soft", isNarrowed ? "No case matches." : SHELVES[shelf].none);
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
    for (const control of [tag, matter, author, words]) control.value = "";
    sought = {};
    await turnTo("drafts");
    results.prepend(...warnings(drafted.warnings));
    toast(`${plural(drafted.cases.length, "draft")} to review.`);
  }

  const exportAs = (format) => () =>
    exporting.run("Exporting…", (signal) =>
      download("cases/export", `cases.${format}`, { query: { ...listed(), format }, signal }),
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
      menu(h("summary.button", "Export"), [exported, formats], ".leftward"),
    ),
    h(
      ".stack",
      shelves,
      form(
        ".row.fields",
        () => seek("text"),
        field("Find cases", words),
        submit("Find"),
        button("Find similar", () => seek("similar")),
      ),
      h(
        ".row.fields",
        field("Matter", matter),
        field("Author", author),
        field("Tag", tag),
        field("Sort by", sort),
      ),
    ),
    h(".stack", exporting.element, loading.element, results),
  );
  words.addEventListener("input", () => words.value || seek("text"));
  return { element, onShow: load };
}

/** The chosen value stays on offer after its last case has gone, since it still filters. */
function offer(list, any, values) {
  const names = new Set([...values, list.value].filter(Boolean));
  fill(list, options([["", any], ...[...names].map((name) => [name, name])], list.value));
}
