// A case in the list, with the ways to approve, edit and delete it.

import { call } from "../api.js";
import { badge, button, fold } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { editDialog } from "../ui/editing.js";
import { recordFields } from "../ui/fields.js";
import { day, dotted } from "../ui/format.js";
import { written } from "../ui/text.js";
import { caseDetails, marksOf } from "./details.js";
import { CASE_FIELDS } from "./fields.js";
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
    summary(found, ".clamped"),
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

function summary(found, kind = "") {
  return [
    h(".row.baseline", written("h2", found.question), marksOf(found)),
    written(`p.law${kind}`, found.answer),
  ];
}

/** The user decides on the case as the dialog shows it, and on no other version. */
function decide(found, { title, message, action, path, method = "POST" }) {
  const whole = (shown) => h(".stack.tight.case", summary(shown), caseDetails(shown));
  const seen = h(".stack", whole(found));
  let { version } = found;
  return dialog({
    title,
    body: [h("p", message), seen],
    action,
    save: () => call(path, { method, query: { id: found.id, based_on: version } }),
    onConflict(current) {
      ({ version } = current);
      fill(seen);
      return [h("h3", "As it now stands"), whole(current)];
    },
  });
}

const approve = (found) =>
  decide(found, {
    title: "Approve this draft?",
    message: "It will be shown with similar questions, and guide their answers.",
    action: "Approve",
    path: "case/approve",
  });

const confirmHolds = (found) =>
  decide(found, {
    title: "Does this case still hold?",
    message: "Confirm that it is right after the changes below. The next change flags it again.",
    action: "Confirm",
    path: "case/confirm",
  });

const remove = (found) =>
  decide(found, {
    title: "Delete this case?",
    message: "It will be erased from the library. This cannot be undone.",
    action: "Delete",
    path: "case",
    method: "DELETE",
  });

function edit(found) {
  const { id } = found;
  const fields = recordFields(CASE_FIELDS, found);
  return editDialog({
    title: "Edit the case",
    draft: `case ${id}`,
    body: [
      fields.elements("question", "facts", "answer", "support", "rests_on"),
      h(".row.fields", fields.elements("matter", "tags", "author")),
      h(".row.fields", fields.elements("source", "date", "status")),
    ],
    fields,
    record: found,
    versionOf: ({ version }) => version,
    send: (body, based_on) => call("case", { method: "PATCH", query: { id, based_on }, body }),
  });
}
