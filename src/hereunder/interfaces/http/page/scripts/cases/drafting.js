// Having the language model propose cases from a document of the library.

import { runJob } from "../jobs.js";
import { library } from "../library.js";
import { field, input, options } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, toast } from "../ui/dom.js";

/** Resolves to the drafts and their warnings, or to nothing if cancelled. */
export async function draftCases() {
  const choice = h(
    "select",
    { required: true },
    options(library.laws.map(([{ id, title }]) => [id, title])),
  );
  const hint = `${library.info.model} proposes the cases. None is used until you approve it.`;
  const count = input({ type: "number", value: 5, min: 1, max: 20, required: true });
  let drafted;
  const save = async (signal, onProgress) => {
    const body = { document: choice.value, count: count.valueAsNumber };
    drafted = await runJob("cases/draft", { body, signal, onProgress });
    if (signal.aborted) toast("It was too late to cancel: the drafts are stored.");
  };
  await dialog({
    title: "Draft cases",
    body: [field("Judgment or act", choice, hint), field("How many, at most", count)],
    action: "Draft",
    save,
    brief: true,
  });
  return drafted;
}
