// Editing a stored record that someone else may change meanwhile.

import { margined } from "./controls.js";
import { dialog } from "./dialog.js";
import { h } from "./dom.js";
import { written } from "./text.js";

/**
 * `fields` come from `recordFields`. `send(changes, version)` stores only what the user changed,
 * and is refused if the record is no longer at that version.
 */
export function editDialog({ title, draft, body, fields, record, versionOf, send }) {
  const basis = h("input", { type: "hidden", name: "version", "data-basis": true });
  basis.value = versionOf(record);
  function onConflict(current) {
    basis.value = versionOf(current);
    basis.dispatchEvent(new Event("change", { bubbles: true }));
    const item = ([label, text]) => margined(label, written("p.law", text || "(empty)"));
    const differences = fields.differences(current);
    return [
      h("h3", "As it now stands"),
      differences.length ? differences.map(item) : h("p.soft", "None of these fields differs."),
      h("p.small", "Saving replaces only the fields that you changed."),
    ];
  }
  const save = () => send(fields.changes(), basis.value);
  return dialog({ title, draft, body: [body, basis], action: "Save", save, onConflict });
}
