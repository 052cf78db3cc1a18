// The question, its facts and the choices of date, laws and method.

import { lawsNamed, library } from "../library.js";
import {
  checkbox,
  dateInput,
  field,
  form,
  input,
  menu,
  select,
  submit,
  textarea,
} from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { keepDraft } from "../ui/drafts.js";
import { plural } from "../ui/format.js";
import { written } from "../ui/text.js";

export const METHODS = {
  auto: "Law and cases",
  dar: "Decompose and refine (DaR)",
  cbr: "Cases only (CBR-RAG)",
  parser: "ParSeR baseline",
  "one-shot": "One search baseline",
  "no-retrieval": "Model alone, no library",
};
const MOST_LISTED = 100;

/** `given` is the request to begin with. What is typed over it is kept under the key `draft`. */
export function questionForm(draft, given, onAsk) {
  const question = textarea({ required: true, placeholder: "What do you want to know?" });
  const facts = textarea({ placeholder: "What happened, to whom, and when" });
  const asOf = dateInput();
  const laws = lawPicker(given?.within ?? []);
  const method = select(library.info.methods.map((name) => [name, METHODS[name] ?? name]));
  if (given) {
    [question.value, facts.value] = [given.question, given.facts];
    [asOf.value, method.value] = [given.as_of ?? "", given.method];
  }
  question.classList.add("question");
  const request = () => ({
    question: question.value,
    facts: facts.value,
    as_of: asOf.value || null,
    within: laws.chosen(),
    method: method.value,
  });
  const element = form(
    ".sheet.stack",
    () => onAsk(request()),
    field("Question", question),
    field("Facts (optional)", facts),
    h(
      ".row.fields",
      field("As of (today if empty)", asOf),
      laws.element,
      field("Method", method),
      submit("Ask"),
    ),
  );
  const kept = keepDraft(draft, element);
  element.append(kept.element);
  return {
    element,
    request,
    focus: () => question.focus(),
    update: laws.update,
    dropDraft: kept.drop,
  };
}

function lawPicker(given) {
  let chosen = new Set(given);
  // The boxes come and go with the filter, so a draft keeps the choice from here.
  const kept = h("input", { type: "hidden", name: "within", onchange: restore });
  const summary = h("summary", { id: "within", "aria-labelledby": "within-label within" });
  const filter = input({ type: "search", placeholder: "Find a law", "aria-label": "Find a law" });
  const list = h(".choices");

  function restore() {
    chosen = new Set(JSON.parse(kept.value));
    render();
  }

  function summarise() {
    kept.value = JSON.stringify([...chosen]);
    const only = chosen.size === 1 && library.laws.find(([{ law }]) => chosen.has(law))[0].title;
    fill(summary, only || (chosen.size ? plural(chosen.size, "law") : "All laws"));
  }

  function choice([{ law, title }]) {
    const onchange = (event) => {
      chosen[event.target.checked ? "add" : "delete"](law);
      summarise();
    };
    return checkbox(written("span", title), { checked: chosen.has(law), onchange });
  }

  function render() {
    const held = new Set(library.laws.map(([{ law }]) => law));
    for (const law of chosen) if (!held.has(law)) chosen.delete(law);
    const named = lawsNamed(filter.value);
    const more = named.length - MOST_LISTED;
    fill(
      list,
      named.slice(0, MOST_LISTED).map(choice),
      more > 0 && h("p.small", `${more} more. Type to find them.`),
    );
    filter.hidden = library.laws.length < 10;
    summarise();
  }

  filter.addEventListener("input", render);
  filter.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  render();
  const label = h("span.label", { id: "within-label" }, "Search in");
  const choices = menu(summary, [filter, list], ".select");
  choices.dataset.transient = "";
  return { element: h(".field", label, choices, kept), chosen: () => [...chosen], update: render };
}
