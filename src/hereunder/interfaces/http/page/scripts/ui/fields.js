// The controls for the fields of a record, such as a case or a law.

import { field } from "./controls.js";
import { listed } from "./format.js";
import { languageOf } from "./text.js";

/** By name, a spec has a `label`, makes its `control`, and for a list gives its `separator`. */
export function recordFields(specs, given) {
  const controls = new Map();
  const textOf = (record, name) => [record[name] ?? ""].flat().join(specs[name].separator);

  function element(name) {
    const control = specs[name].control();
    control.value = textOf(given, name);
    if (languageOf(control.value)) control.lang = languageOf(control.value);
    controls.set(name, { control, initial: control.value });
    return field(specs[name].label, control);
  }

  function valueOf(name, { type, value }) {
    if (specs[name].separator) return listed(value, specs[name].separator[0]);
    return type === "date" ? value || null : value;
  }

  const read = (entries) =>
    Object.fromEntries(entries.map(([name, { control }]) => [name, valueOf(name, control)]));
  return {
    elements: (...names) => names.map(element),
    values: () => read([...controls]),
    changes: () =>
      read([...controls].filter(([, { control, initial }]) => control.value !== initial)),
    /** The label and text of each field in which that record differs from the form. */
    differences: (record) =>
      [...controls]
        .filter(([name, { control }]) => textOf(record, name) !== control.value)
        .map(([name]) => [specs[name].label, textOf(record, name)]),
  };
}
