// What an empty library shows in place of the form, and the way into and out of the examples.

import { call } from "../api.js";
import { officialActs } from "../importing/official.js";
import { runJob } from "../jobs.js";
import { library, refresh } from "../library.js";
import { activity, button, heading, notice } from "../ui/controls.js";
import { confirm } from "../ui/dialog.js";
import { h, toast } from "../ui/dom.js";

const STEPS = [
  ["Add the law", "Acts, regulations, contracts or judgments, as PDF, Word, HTML, XML or text."],
  ["Ask in your own words", "Each issue gets the provision that governs it, with its exceptions."],
  ["Keep what you approve", "An approved answer becomes a case, and guides later answers."],
];

/** Fictional law must not be taken for real, nor be left among it. */
export function examplesNotice() {
  const save = async () => {
    await call("examples", { method: "DELETE" });
    library.suggestions = [];
    await refresh();
  };
  const message = "The example acts and cases will be removed. What you added stays.";
  const remove = () => confirm("Remove the examples?", message, "Remove", save);
  const words = "This library holds the fictional examples, and answers may cite them.";
  const tool = button("Remove the examples", remove, ".compact.push");
  return library.info.has_examples && notice("plain", h(".row", words, tool));
}

export function welcome() {
  const loading = activity();
  const loadExamples = () =>
    loading.isBusy() ||
    loading.run("Loading the examples…", async (signal, onProgress) => {
      const result = await runJob("examples", { signal, onProgress });
      library.suggestions = result.questions.slice(0, 4);
      await refresh();
      toast(["The examples are loaded.", ...result.laws.warnings].join(" "));
      document.querySelector("textarea.question")?.focus();
    });
  const step = ([title, text]) => h("li.stack.tight", h("h2", title), h("p.soft", text));
  return h(
    ".stack.loose.welcome",
    heading("Your library is empty", "Hereunder answers only from the law that you give it."),
    h("ol.steps.sheet", STEPS.map(step)),
    h(
      ".row",
      h("a.button.primary", { href: "#import" }, "Add your files"),
      button("Load the examples", loadExamples),
    ),
    h("p.small", "The examples are fictional acts and cases. You can remove them in one step."),
    loading.element,
    officialActs(),
  );
}
