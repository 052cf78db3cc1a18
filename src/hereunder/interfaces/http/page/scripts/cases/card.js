// A case in the list, with the ways to approve, edit and delete it.

import { call } from "../api.js";
import { badge, button, fold } from "../ui/controls.js";
import { confirm, dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { day, dotted } from "../ui/format.js";
import { written } from "../ui/text.js";
import { caseDetails, marksOf } from "./details.js";
import { caseFields } from "./fields.js";
import { similarities } from "./hit.js";

/** `onChange(message)` follows each change. `fields` are its similarities to a search. */
export function caseCard({ case: found, fields }, onChange, isOpen) {
  const action = (label, act, message, kind = ".quiet") =>
    button(label, async () => (await act(found)) && onChange(message), kind, found.question);
  const isDraft = found.status === "draft";
  const details = fold("The whole case", caseDetails(found));
  details.open = isOpen;
  const about = dotted(found.matter, found.author, found.date && day(found.date));
  return h(
    "li.stack.tight.case",
    h(".row.baseline", written("h2", found.question), marksOf(found)),
    written("p.law.clamped", found.answer),
    h(
      ".row",
      written("p.small", about),
      found.tags.map((tag) => badge("plain", tag)),
    ),
    fields && similarities(fields),
    h(
      ".with-tools",
      details,
      h(
        ".row.close",
        isDraft && action("Approve", approve, "The draft is approved.", ".compact"),
        !isDraft &&
          found.stale.length &&
          action("Still holds", confirmHolds, "The case is confirmed.", ".compact"),
        action("Edit", edit, "The case is saved."),
        action("Delete", remove, "The case is deleted."),
      ),
    ),
  );
}

function approve({ id }) {
  const save = () => call("case/approve", { method: "POST", query: { id } });
  const message = "It will be shown with similar questions, and guide their answers.";
  return confirm("Approve this draft?", message, "Approve", save);
}

function confirmHolds({ id }) {
  const save = () => call("case/confirm", { method: "POST", query: { id } });
  const message = "Confirm that it is right under today’s law. The next change flags it again.";
  return confirm("Does this case still hold?", message, "Confirm", save);
}

function edit(found) {
  const fields = caseFields(found);
  const body = [
    fields.elements("question", "facts", "answer", "support", "rests_on"),
    h(".row.fields", fields.elements("matter", "tags", "author")),
    h(".row.fields", fields.elements("source", "date")),
  ];
  const save = () =>
    call("case", { method: "PATCH", query: { id: found.id }, body: fields.changes() });
  return dialog({ title: "Edit the case", body, action: "Save", save });
}

function remove({ id, question }) {
  const save = () => call("case", { method: "DELETE", query: { id } });
  return confirm(
    "Delete this case?",
    `“${question}” will be erased from the library. This cannot be undone.`,
    "Delete",
    save,
  );
}
