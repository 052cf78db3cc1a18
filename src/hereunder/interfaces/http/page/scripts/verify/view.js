// Checking the citations, quotations and figures of a pasted text or a file.

import { call, download, formOf } from "../api.js";
import { dropTarget } from "../importing/drop.js";
import { requireUploadable } from "../library.js";
import {
  activity,
  button,
  dateInput,
  field,
  form,
  heading,
  submit,
  textarea,
  warnings,
} from "../ui/controls.js";
import { fill, focusOn, h } from "../ui/dom.js";
import { account, findings, markedText } from "./citations.js";

export function verifyView() {
  const checking = activity();
  const results = h(".stack");
  const pasted = textarea({
    required: true,
    class: "pasted",
    placeholder: "Paste a memo, a brief or another tool’s answer",
  });
  const asOf = dateInput();
  let again = null; // repeats the last check, whose findings hold only for its date
  asOf.addEventListener("change", () => asOf.validity.valid && again?.(false));

  /** `request` resolves to the findings, with the text that their offsets are in. */
  function check(name, request, action, moves = true) {
    again = (moving) => check(name, request, action, moving);
    fill(results);
    const day = asOf.value || null;
    checking.run("Checking…", async (signal) => {
      const { text, citations, items, warnings: notes } = await request(day, signal);
      const found = citations.length
        ? findings(citations, day)
        : h("p.soft", "The text holds no citations.");
      fill(
        results,
        warnings(notes),
        h("section.sheet.stack", h("h2.eyebrow", name), markedText(text, citations, day)),
        h("section.sheet.stack", h("h2.eyebrow", "Findings"), found, action?.(day)),
        items.length > 0 &&
          h("section.sheet.stack", h("h2.eyebrow", "Figures and quotations"), account(items)),
      );
      if (!moves) return;
      focusOn(results, { preventScroll: true });
      results.scrollIntoView();
    });
  }

  function checkText() {
    const text = pasted.value;
    check("Your text", async (day, signal) => ({
      ...(await call("verify", { body: { text, as_of: day }, signal })),
      text,
    }));
  }

  function checkFile([file, ...others]) {
    const request = (day, signal) => {
      if (others.length) throw new Error("Nothing was checked. Verify one file at a time.");
      requireUploadable([file]);
      return call("verify/file", { body: formOf({ file, as_of: day }), signal });
    };
    const save = (day) =>
      checking.run("Adding comments…", (signal) =>
        download("verify/comments", file.name.replace(/\.docx$/i, " (checked).docx"), {
          body: formOf({ file, as_of: day }),
          signal,
        }),
      );
    const offer = (day) =>
      h(
        ".row",
        button("Download with comments", () => save(day)),
      );
    check(file.name, request, /\.docx$/i.test(file.name) ? offer : null);
  }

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
