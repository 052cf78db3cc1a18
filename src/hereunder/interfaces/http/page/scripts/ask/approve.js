// Keeping an answer as a case, after the user has read and corrected it.

import { call } from "../api.js";
import { caseFields } from "../cases/fields.js";
import { refresh } from "../library.js";
import { checkbox } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h, toast } from "../ui/dom.js";
import { written } from "../ui/text.js";

const CAUTION =
  "The case is stored in the library, and shown with similar questions to all who use it. " +
  "Take out what should not be kept.";

export async function approve({ answer, edited }) {
  const { question, facts, as_of } = answer;
  const fields = caseFields({ question, facts, answer: (edited ?? answer).text });
  const governing = answer.issues.flatMap((issue) => [issue.provision ?? [], issue.further].flat());
  const boxes = [...new Map(governing.map((p) => [p.id, p.citation]))].map(([value, citation]) =>
    checkbox(written("span.serif", citation), { value, checked: true }),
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
    return call("cases", { body: { ...fields.values(), rests_on: ids, as_of } });
  };
  if (!(await dialog({ title: "Approve as a case", body, action: "Approve", save }))) return;
  toast("Approved. The case will guide later answers.");
  await refresh();
}
