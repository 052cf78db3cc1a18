// An answer: its question, warnings, drafted or edited text, issues, and what it was made from.

import { caseHit } from "../cases/hit.js";
import { kindBadge } from "../laws/kinds.js";
import { button, warnings } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { day, dotted, plural, versionOf } from "../ui/format.js";
import { written } from "../ui/text.js";
import { approve } from "./approve.js";
import { METHODS } from "./form.js";
import { issueCard } from "./issue.js";
import { downloadFileNote, downloadMemo } from "./memo.js";
import { overview } from "./overview.js";
import { planEditor } from "./plan.js";
import { FOLLOWS_A_PLAN } from "./results.js";
import { editText, reasoningOn, textOf } from "./text.js";

export function answerSheet(result, actions) {
  const { answer } = result;
  const plan = FOLLOWS_A_PLAN.includes(answer.method) && planEditor(result, actions);
  const shown = new Set(answer.issues.flatMap(({ cases }) => cases.map((hit) => hit.case.id)));
  const otherCases = answer.cases.filter((hit) => !shown.has(hit.case.id));
  const cards = answer.issues.map((issue, n) => {
    const reasoning = !result.edited && reasoningOn(issue, answer);
    return issueCard(issue, `Issue ${n + 1}`, answer.as_of, plan && plan.toolsFor(n), reasoning);
  });
  if (answer.issues[0]?.question === answer.question)
    cards[0].querySelector("h2").className = "unseen";
  return h(
    "article.stack.answer",
    header(result, actions),
    warnings([result.notice ?? [], answer.warnings].flat()),
    textOf(result, actions.show),
    cards.length > 1 && overview(answer, cards),
    cards,
    plan && h(".row", button("Add an issue", plan.add)),
    otherCases.length &&
      h(
        "section.sheet.stack",
        h("h2.eyebrow", "Cases similar to the whole question"),
        otherCases.map(caseHit),
      ),
    basis(answer),
  );
}

function header(result, { show, compose }) {
  const { answer, request, previous, next } = result;
  const canChoose = FOLLOWS_A_PLAN.includes(answer.method);
  const isLaw = answer.documents.every(({ kind }) => kind === "legislation");
  const isQuoted = answer.kind === "quotation" && !result.edited && answer.citations.length;
  const scope = dotted(
    `The law as of ${day(answer.as_of)}`,
    request.within.length && `Only ${plural(request.within.length, "law")} searched`,
    isQuoted && `Quotes ${isLaw ? "the law" : "its sources"} and draws no conclusion`,
  );
  const title = written("h1", answer.question);
  title.classList.toggle("long", answer.question.length > 160);
  return h(
    "header.stack",
    h(
      ".stack.tight",
      title,
      answer.facts && written("p.law.soft", answer.facts),
      h("p.small", scope),
    ),
    h(
      ".row",
      button("Approve as a case", () => approve(result, canChoose), ".primary"),
      button("Download memo", () => downloadMemo(result)),
      button("Edit the text", () => editText(result, show)),
      button("File note", () => downloadFileNote(result), ".quiet"),
      h(
        ".row.push.close",
        previous && button("Undo", () => show({ ...previous, next: result }), ".quiet"),
        next && button("Redo", () => show(next), ".quiet"),
        button("Change question", () => compose(result), ".quiet"),
        button("New question", () => compose(), ".quiet"),
      ),
    ),
  );
}

function basis({ documents, method, model, usage }) {
  const cost = [usage.calls && plural(usage.calls, "call"), `${usage.seconds.toFixed(2)} s`];
  return h(
    "footer.small.stack.tight",
    documents.map((text) =>
      h("p", written("span", text.title), ` · ${versionOf(text)} `, kindBadge(text)),
    ),
    h("p", dotted(`Method: ${METHODS[method] ?? method}`, model ?? "no language model", ...cost)),
  );
}
