// Checking the citations, quotations and figures of a pasted text or a file.

import { call, formOf } from "../api.js";
import { dropTarget } from "../importing/drop.js";
import { requireUploadable } from "../library.js";
import {
  activity,
  dateInput,
  field,
  form,
  heading,
  submit,
  textarea,
  warnings,
} from "../ui/controls.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { findings, markedText } from "./citations.js";

export function verifyView() {
  const checking = activity();
  const results = h(".stack");
  const pasted = textarea({
    required: true,
    class: "pasted",
    placeholder: "Paste a memo, a brief or another tool’s answer",
  });
  const asOf = dateInput();

  /** `request` resolves to the findings, with the text that their offsets are in. */
  function check(name, request) {
    fill(results);
    const day = asOf.value || null;
    checking.run("Checking…", async (signal) => {
      const { text, citations, warnings: notes } = await request(day, signal);
      const found = citations.length
        ? findings(citations, day)
        : h("p.soft", "The text holds no citations.");
      fill(
        results,
        warnings(notes),
        h("section.sheet.stack", h("h2.eyebrow", name), markedText(text, citations, day)),
        h("section.sheet.stack", h("h2.eyebrow", "Findings"), found),
      );
      focusOn(results, { preventScroll: true });
      results.scrollIntoView();
    });
  }

  const checkText = () =>
    check("Your text", async (day, signal) => {
      const text = pasted.value;
      return { ...(await call("verify", { body: { text, as_of: day }, signal })), text };
    });
  const checkFile = ([file, ...others]) =>
    check(file.name, (day, signal) => {
      if (others.length) throw new Error("Nothing was checked. Verify one file at a time.");
      requireUploadable([file]);
      return call("verify/file", { body: formOf({ file, as_of: day }), signal });
    });

  const element = h(
    "section.stack.loose",
    heading(
      "Verify a text",
      "Each citation, quotation and figure is held against the law in your library.",
    ),
    form(
      ".sheet.stack",
      checkText,
      field("Text", pasted),
      dropTarget({
        label: "Choose a file to verify",
        hint: "or drop it here: Word, PDF, Markdown or text",
        onFiles: checkFile,
        kind: ".slim",
      }),
      h(".row.fields.ends", field("As of (today if empty)", asOf), submit("Verify")),
    ),
    checking.element,
    results,
  );
  return { element };
}
