// The text of an answer: what a model drafted, or what the user made of it.

import { button, field, margined, notice, textarea, warnings } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { written } from "../ui/text.js";
import { findings, markedText } from "../verify/citations.js";
import { checked } from "./results.js";

const OLDER = "You wrote this before the question or its issues changed. Check that it still fits.";
const REASONING = "The model’s reasoning, not the law’s words. Check it before you rely on it.";

/** Whether the draft is set issue by issue, and not as one text. */
function isByIssue({ answer, edited }) {
  return (
    !edited && answer.issues.some(({ rule, application }) => rule.length || application.length)
  );
}

/** An answer by quotation says no more than its issues do, so its text is not repeated. */
export function textOf(result, show) {
  const { answer, edited } = result;
  if (!edited && answer.kind === "quotation" && answer.issues.length) return null;
  const { text, citations } = edited ?? answer;
  const by =
    answer.kind === "draft" ? `Answer, drafted by ${answer.model}` : "Answer, by quotation";
  const without = { ...result, edited: null, previous: result, next: null };
  const discard = button("Use the new answer’s text", () => show(without), ".compact.push");
  const short = answer.short_answer && [
    written("p.law.short-answer", answer.short_answer),
    h("p.small", REASONING),
  ];
  return h(
    "section.sheet.stack.drafted",
    h("h2.eyebrow", edited ? "Answer, as you edited it" : by),
    edited?.isOlder && notice("doubt", h(".row", OLDER, discard)),
    isByIssue(result) ? h(".stack.tight", short) : markedText(text, citations, answer.as_of),
    warnings(edited?.warnings),
    citations.length && findings(citations, answer.as_of),
  );
}

/** What the model wrote on one issue. Only its statements of the rule were checked. */
export function reasoningOn({ rule, application, gaps }, { citations, as_of: asOf }) {
  const statement = (sentence) => {
    const own = citations.filter(({ citation }) => sentence.includes(citation));
    const claimed = own.filter(({ claim }) => sentence.startsWith(claim.slice(0, -1)));
    return markedText(sentence, claimed, asOf);
  };
  const reasoned = (label, sentences) =>
    sentences.length &&
    margined(
      label,
      written("p.law.reasoning", sentences.join(" ")),
      h("p.small", "The model’s reasoning"),
    );
  return [
    rule.length && margined("Rule, as drafted", rule.map(statement)),
    reasoned("Application", application),
    reasoned("Missing", gaps),
  ];
}

export async function editText(result, show) {
  const { answer } = result;
  const before = (result.edited ?? answer).text;
  const control = textarea({ required: true, lang: answer.language }, before);
  const hint = answer.from_cases
    ? "Its citations are checked again. It comes from earlier cases, so it stays out of the memo."
    : "Its citations are checked again. It becomes the memo’s short answer, and the case’s text.";
  let edited;
  const isSaved = await dialog({
    title: "Edit the answer",
    draft: `text ${result.thread.id}`,
    body: field("Text of the answer", control, hint),
    action: "Save",
    save: async (signal) => (edited = await checked(control.value, answer, signal)),
  });
  if (isSaved && (edited.text !== before || result.edited?.isOlder)) {
    show({ ...result, edited, previous: result, next: null });
  }
}
