// Adding an act from its official publisher, by its name or id.

import { call } from "../api.js";
import { runJob } from "../jobs.js";
import { refresh } from "../library.js";
import { activity, button, field, form, input } from "../ui/controls.js";
import { announce, fill, h } from "../ui/dom.js";
import { written } from "../ui/text.js";
import { showOutcome } from "./background.js";
import { lawReport } from "./reports.js";

const HINT =
  "Such as eu:2016/679, uk:ukpga/2018/12, de:burlg, ca:L-2 or us:cfr/45/164. " +
  "The server sends the publisher this id and nothing else.";

export function officialActs() {
  const [listing, adding] = [activity(), activity({ isCancellable: true })];
  const name = input({ required: true });
  const known = h(".stack.tight", { role: "group", "aria-label": "Well-known acts" });

  async function add(id, label = id) {
    if (adding.isBusy()) return;
    await adding.run(`Fetching ${label}…`, async (signal, onProgress) => {
      const report = await runJob("official", { body: { ids: [id] }, signal, onProgress });
      if (name.value.trim() === id) name.value = "";
      showOutcome(written("h2", label), lawReport(report));
      announce(`Fetched ${label}.`);
      await refresh();
      scrollTo(0, 0);
    });
  }

  function offer(act) {
    const choice = button(written("span", act.name), () => add(act.id, act.name), ".compact");
    choice.title = act.title;
    return choice;
  }

  function country([code, acts]) {
    return h(".margined", h("p.eyebrow", code), h(".row", acts.map(offer)));
  }

  listing.run("Loading…", async (signal) => {
    const acts = await call("official", { signal });
    fill(known, [...Map.groupBy(acts, ({ jurisdiction }) => jurisdiction)].map(country));
  });
  return form(
    ".sheet.stack",
    () => add(name.value.trim()),
    h("h2", "Add an act from its publisher"),
    listing.element,
    known,
    h(".row.fields", field("Name or official id", name), h("button.button", "Add the act")),
    h("p.small", HINT),
    adding.element,
  );
}
