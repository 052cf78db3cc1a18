// The laws of the library with their versions, and a search of their provisions.

import { call } from "../api.js";
import { lawsNamed, library, refresh } from "../library.js";
import { cited, quoted } from "../reader/links.js";
import { closeReader, openReader, placeOfVersion } from "../reader/pane.js";
import {
  activity,
  button,
  field,
  form,
  heading,
  input,
  link,
  submit,
  warnings,
} from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { announce, fill, focusOn, h, toast } from "../ui/dom.js";
import { dotted, plural, versionOf } from "../ui/format.js";
import { comparison } from "./changes.js";
import { correct } from "./correct.js";
import { kindBadge } from "./kinds.js";
import { updater } from "./update.js";

const MOST_LISTED = 100;

export function lawsView() {
  const element = h("section");
  const searching = activity();
  const words = input({
    type: "search",
    placeholder: "Words, a citation or a title",
    oninput: narrow,
  });
  const [hits, laws] = [h(".stack"), h(".stack")];
  const updating = updater();
  const update = button("Update from the publishers", updating.run);
  const overview = h(
    ".stack.loose",
    heading(
      "Laws",
      "Answers come from these texts, in the version in force on the day in question.",
      update,
    ),
    updating.element,
    form(".row.fields", search, field("Search the laws", words), submit("Search")),
    searching.element,
    hits,
    laws,
  );

  function narrow() {
    if (!words.value) fill(hits);
    update.hidden = ![...library.documents.values()].some(({ origin }) => origin);
    // Words that are in no title are meant for the provisions, and leave the list whole.
    const named = lawsNamed(words.value);
    const shown = named.length ? named : library.laws;
    const first = shown.length > MOST_LISTED ? `The first ${MOST_LISTED} of ` : "";
    const none = h(
      "p.sheet.soft",
      "The library holds no laws. ",
      h("a", { href: "#import" }, "Add some"),
      ".",
    );
    const items = shown
      .slice(0, MOST_LISTED)
      .map((versions) => lawItem(versions, compare, changed));
    fill(
      laws,
      shown.length
        ? [h("p.small", first + plural(shown.length, "law")), h("ul.sheet.ruled", items)]
        : none,
    );
  }

  function search() {
    if (!words.value.trim()) return;
    searching.run("Searching…", async (signal) => {
      const found = await call("search", { body: { query: words.value }, signal });
      const items = found.hits.map(({ provision }) =>
        h("li.stack.tight", cited(provision), quoted(provision, provision.text, ".clamped")),
      );
      const count = items.length
        ? `${plural(items.length, "provision")}, best first`
        : "Nothing matches.";
      fill(hits, warnings(found.warnings), h("p.small", count), h("ol.sheet.ruled", items));
      announce(count);
    });
  }

  function turnTo(page) {
    focusOn(fill(element, page).querySelector("h1"));
  }

  function compare(versions) {
    const back = button("All laws", () => turnTo(overview));
    turnTo(
      h(".stack.loose", heading("What changed", versions[0].title, back), comparison(versions)),
    );
  }

  async function changed(message) {
    closeReader();
    fill(hits);
    await refresh();
    toast(message);
    focusOn(laws);
  }

  library.addEventListener("change", narrow);
  narrow();
  return { element, onShow: () => fill(element, overview) };
}

function lawItem(versions, compare, onChange) {
  const [{ title, language, short_names }] = versions;
  const today = new Date().toISOString();
  const current = versions.find((version) => (version.in_force_from ?? "") <= today) ?? versions[0];
  const read = (version) => () => openReader(placeOfVersion(version));
  const versionRow = (version) => {
    const name = `${title} (${versionOf(version)})`;
    const action = (label, act, message) =>
      button(label, async () => (await act(version, name)) && onChange(message), ".quiet", name);
    return h(
      "li.with-tools",
      h("p.small", dotted(versionOf(version), plural(version.sections, "section"))),
      h(
        ".row.close",
        button("Read", read(version), ".quiet", name),
        action("Correct", correct, "Corrected."),
        action("Remove", remove, "Removed."),
      ),
    );
  };
  return h(
    "li.stack.tight",
    h(
      ".row.baseline",
      h("h2", { lang: language }, link(".plainly", {}, read(current), title)),
      kindBadge(versions[0]),
      h("span.small", { lang: language }, short_names.join(", ")),
      versions.length > 1 &&
        button("What changed", () => compare(versions), ".compact.push", title),
    ),
    h("ul", versions.map(versionRow)),
  );
}

function remove({ id }, name) {
  const message = `${name} will no longer be searched. Cases that rest on it may go stale.`;
  return confirm("Remove this text?", message, "Remove", () =>
    call("document", { method: "DELETE", query: { id } }),
  );
}
