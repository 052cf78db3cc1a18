// Starts the page and switches between its views. The address names the view and nothing else.

import { askView } from "./ask/view.js";
import { casesView } from "./cases/view.js";
import { watchJobs } from "./importing/background.js";
import { importView } from "./importing/view.js";
import { lawsView } from "./laws/view.js";
import { library, refresh } from "./library.js";
import { takeTokenFromAddress } from "./token.js";
import { button, notice } from "./ui/controls.js";
import { fill, focusOn, h } from "./ui/dom.js";
import { dotted, plural } from "./ui/format.js";
import { verifyView } from "./verify/view.js";

const VIEWS = new Map(
  Object.entries({
    "#ask": askView,
    "#laws": lawsView,
    "#cases": casesView,
    "#verify": verifyView,
    "#import": importView,
  }),
);
const main = document.getElementById("main");
const trouble = document.getElementById("trouble");
// Views stay built, so that an answer is still there after a look at the laws.
const built = new Map();

function showView() {
  const name = VIEWS.has(location.hash) ? location.hash : "#ask";
  for (const tab of document.querySelectorAll(".bar nav a")) {
    tab.ariaCurrent = tab.hash === name ? "page" : null;
    if (tab.hash === name) document.title = `${tab.textContent} · Hereunder`;
  }
  if (!built.has(name)) {
    built.set(name, VIEWS.get(name)());
    main.append(built.get(name).element);
  }
  for (const [other, view] of built) view.element.hidden = other !== name;
  built.get(name).onShow?.();
}

async function update() {
  try {
    await refresh();
    fill(trouble);
  } catch (error) {
    const retry = button("Try again", navigate, ".compact");
    fill(trouble, notice("bad", h(".row", error.message, retry)));
  }
}

async function navigate() {
  takeTokenFromAddress();
  const updated = update();
  if (!library.info) await updated;
  if (!library.info) return;
  showView();
  watchJobs();
}

library.addEventListener("change", () => {
  const { cases, model } = library.info;
  const counts = [plural(library.laws.length, "law"), plural(cases, "case")];
  fill(document.getElementById("holdings"), dotted(...counts, model ?? "no language model"));
});

addEventListener("hashchange", async () => {
  await navigate();
  focusOn(main, { preventScroll: true });
  scrollTo(0, 0);
});

document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  focusOn(main);
});

// A file dropped beside a target would replace the page, and the answer with it.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (!main.querySelector(":scope > :not([hidden]) .drop")) location.hash = "#import";
  });
}

navigate();
