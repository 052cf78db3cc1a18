// What changed between two versions of a law, word by word.

import { call } from "../api.js";
import { activity, badge, field, options } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { capitalised, dotted, plural, versionOf } from "../ui/format.js";
import { languageOf } from "../ui/text.js";

const TAGS = { added: "ins", removed: "del", kept: "span" };
const TONES = { added: "good", removed: "bad", changed: "doubt" };
const BEFORE_ANY_DATE = "0001-01-01"; // picks the undated version

export function wordChanges({ edits, old_text: before, new_text: after, kind }) {
  const whole = kind === "added" ? { kind, text: after } : { kind: "removed", text: before };
  const runs = (edits.length ? edits : [whole]).map((edit) => h(TAGS[edit.kind], edit.text));
  return h("p.law.changes", { lang: languageOf(before + after) }, runs);
}

/** `versions` are those of one law, newest first. */
export function comparison(versions) {
  const loading = activity();
  const results = h(".stack");
  const days = versions.map((version) => [
    version.in_force_from ?? BEFORE_ANY_DATE,
    versionOf(version),
  ]);
  const choice = (chosen) => h("select", { onchange: compare }, options(days, days[chosen][0]));
  const [older, newer] = [choice(1), choice(0)];

  function compare() {
    fill(results);
    loading.run("Comparing…", async (signal) => {
      const query = { law: versions[0].law, old: older.value, new: newer.value };
      const diff = await call("diff", { query, signal });
      const tally = dotted(
        plural(diff.changes.length, "change"),
        `${plural(diff.unchanged, "section")} unchanged`,
      );
      fill(results, h("p.small", tally), changeList(diff));
    });
  }

  compare();
  return h(
    ".stack",
    h(".row.fields", field("From", older), field("To", newer)),
    loading.element,
    results,
  );
}

export function changeList(diff) {
  const items = diff.changes.map((change) => changeItem(change, diff.new.language));
  return h("ul.sheet.ruled", items);
}

function changeItem(change, lang) {
  return h(
    "li.stack.tight",
    h(
      ".row.baseline",
      h("h2.citation", { lang }, change.citation),
      h("span.serif.soft", { lang }, change.heading),
      badge(TONES[change.kind], capitalised(change.kind)),
    ),
    wordChanges(change),
  );
}
