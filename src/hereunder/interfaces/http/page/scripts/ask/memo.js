// Downloading an answer: as a memo for the client, or as a note for the firm's own file.

import { download } from "../api.js";
import { library } from "../library.js";
import { field, input, notice, select, textarea } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { recordFields } from "../ui/fields.js";

const FORMATS = { docx: "Word", md: "Markdown", html: "HTML" };
const FIELDS = {
  to: { label: "To", control: input },
  author: { label: "From", control: input },
  matter: { label: "Matter", control: input },
  conclusion: {
    label: "Your conclusion",
    control: () => textarea({ placeholder: "If this is empty, the memo leaves room for it" }),
  },
};
const FROM_CASES =
  "This answer’s text comes from advice to other clients, so the memo leaves it out, " +
  "edited or not. Write what this client should read as your conclusion.";
const INTERNAL =
  "A file note holds the candidates, the similar cases and the trace. " +
  "It may hold advice to other clients, so do not send it out.";

export function downloadMemo(result) {
  const fields = recordFields(FIELDS, result.thread.heading);
  const body = [
    result.answer.from_cases && notice("doubt", FROM_CASES),
    h(".row.fields", fields.elements("to", "author", "matter")),
    fields.elements("conclusion"),
  ];
  return offer(result, "memo", "Memo for the client", body, fields.values);
}

export function downloadFileNote(result) {
  return offer(result, "file_note", "Internal file note", notice("doubt", INTERNAL), () => ({}));
}

function offer({ answer, seal, edited, thread }, kind, title, body, values) {
  const format = select(library.info.memo_formats.map((name) => [name, FORMATS[name] ?? name]));
  const isMemo = kind === "memo";
  function save(signal) {
    Object.assign(thread.heading, values());
    const text = isMemo && answer.from_cases ? undefined : edited?.text;
    const sent = { answer, seal, kind, format: format.value, text, ...thread.heading };
    const name = `${isMemo ? "memo" : "internal-file-note"}-${answer.as_of}.${format.value}`;
    return download("memo", name, { body: sent, signal });
  }
  return dialog({
    title,
    draft: isMemo && `memo ${thread.id}`,
    body: [body, h(".row.fields.ends", field("Format", format))],
    action: "Download",
    save,
    brief: !isMemo,
  });
}
