// Correcting what an import made of a law's title, date, short names or kind.

import { call } from "../api.js";
import { dateInput, input, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { editDialog } from "../ui/editing.js";
import { recordFields } from "../ui/fields.js";
import { KINDS } from "./kinds.js";

const FIELDS = {
  title: { label: "Title", control: () => input({ required: true }) },
  short_names: {
    label: "Short names",
    control: () => input({ placeholder: "Separated by semicolons" }),
    separator: "; ",
  },
  in_force_from: { label: "In force from", control: dateInput },
  kind: { label: "Kind", control: () => select(Object.entries(KINDS)) },
};

export function correct(version) {
  const fields = recordFields(FIELDS, version);
  let { id } = version;
  return editDialog({
    title: "Correct this text",
    draft: `document ${id}`,
    body: [
      fields.elements("title", "short_names"),
      h(".row.fields", fields.elements("in_force_from", "kind")),
      h("p.small", "The date is this version’s. The rest goes to every version of the law."),
    ],
    fields,
    record: version,
    versionOf: ({ digest }) => digest,
    send: (body, based_on) =>
      call("document", { method: "PATCH", query: { id, based_on }, body }).catch((error) => {
        id = error.current?.id ?? id; // another title or date makes another id
        throw error;
      }),
  });
}
