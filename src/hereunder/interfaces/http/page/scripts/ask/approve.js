// Keeping an answer as a case, after the user has read and corrected it.

import { call } from "../api.js";
import { CASE_FIELDS } from "../cases/fields.js";
import { refresh } from "../library.js";
import { checkbox } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { focusOn, h, toast } from "../ui/dom.js";
import { recordFields } from "../ui/fields.js";
import { written } from "../ui/text.js";

const CAUTION =
  "The case is stored in the library, and shown with similar questions to all who use it. " +
  "Take out what should not be kept.";

/** A case settles later questions, so it must not turn a guess into a sure answer. */
function askForChoice(number) {
  const card = document.querySelectorAll(".answer .issue")[number];
  focusOn(card, { preventScroll: true });
  card.scrollIntoView();
  toast(`Issue ${number + 1} is not sure. First choose its provision, or remove the issue.`);
}

export async function approve({ answer, seal, edited, thread }, canChoose) {
  const unsure = answer.issues.findIndex(({ status }) => status === "possible");
  if (unsure >= 0 && canChoose) return askForChoice(unsure);
  const { question, facts } = answer;
  const given = { ...thread.heading, question, facts, answer: (edited ?? answer).text };
  const fields = recordFields(CASE_FIELDS, given);
  const having = (status) => answer.issues.filter((issue) => issue.status === status);
  if (!edited && !having("answered").length && !having("possible").length) {
    return toast("No issue is answered, so there is nothing to approve.");
  }
  const sure = having("answered").flatMap((issue) => [issue.provision ?? [], issue.further].flat());
  // Where the method takes no choice of provision, it is made here.
  const shortlists = having("possible").map((issue) => issue.candidates.map((c) => c.provision));
  const offered = new Map([...sure, ...shortlists.flat()].map((p) => [p.id, p.citation]));
  const boxes = [...offered].map(([value, citation]) =>
    checkbox(written("span.serif", citation), { value, checked: sure.some((p) => p.id === value) }),
  );
  const group = { role: "group", "aria-label": "Rests on" };
  const restsOn = h(".field", group, h("span.label", "Rests on"), boxes);
  const body = [
    h("p.soft", CAUTION),
    fields.elements("question", "facts", "answer"),
    boxes.length && restsOn,
    h(".row.fields", fields.elements("matter", "tags", "author")),
  ];
  const save = () => {
    const ids = [...restsOn.querySelectorAll(":checked")].map((box) => box.value);
    if (shortlists.some((shortlist) => !shortlist.some(({ id }) => ids.includes(id)))) {
      throw new Error("The search was not sure. Under “Rests on”, tick what governs each issue.");
    }
    const { answer: text, ...about } = fields.values();
    // An id names a whole paragraph, so the answer's own citations are better where they stand.
    const isAsAnswered = !shortlists.length && ids.length === offered.size;
    const chosen = isAsAnswered ? {} : { rests_on: ids };
    return call("cases/approve", { body: { ...about, ...chosen, answer, seal, text } });
  };
  const [title, draft] = ["Approve as a case", `approval ${thread.id}`];
  if (!(await dialog({ title, body, draft, action: "Approve", save }))) return;
  toast("Approved. The case will guide later answers.");
  await refresh();
}
