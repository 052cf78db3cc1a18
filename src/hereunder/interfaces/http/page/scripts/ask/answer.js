// An answer: its question, warnings, drafted or edited text, issues, and what it was made from.

import { call, download } from "../api.js";
import { caseHit } from "../cases/hit.js";
import { library } from "../library.js";
import { activity, button, field, menu, textarea, warnings } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { day, dotted, plural, versionOf } from "../ui/format.js";
import { written } from "../ui/text.js";
import { findings, markedText } from "../verify/citations.js";
import { approve } from "./approve.js";
import { METHODS } from "./form.js";
import { issueCard } from "./issue.js";
import { overview } from "./overview.js";
import { planEditor } from "./plan.js";

const MEMO_FORMATS = { docx: "Word", md: "Markdown", html: "HTML" };
const FOLLOWS_A_PLAN = ["auto", "dar"];

export function answerSheet(result, actions) {
  const { answer } = result;
  const plan = FOLLOWS_A_PLAN.includes(answer.method) && planEditor(result, actions.revise);
  const shown = new Set(answer.issues.flatMap(({ cases }) => cases.map((hit) => hit.case.id)));
  const otherCases = answer.cases.filter((hit) => !shown.has(hit.case.id));
  const cards = answer.issues.map((issue, n) =>
    issueCard(issue, `Issue ${n + 1}`, answer.as_of, plan && plan.toolsFor(n)),
  );
  if (answer.issues[0]?.question === answer.question)
    cards[0].querySelector("h2").className = "unseen";
  return h(
    "article.stack.answer",
    header(result, actions),
    warnings(answer.warnings),
    textOf(result),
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
  const { answer, request, previous } = result;
  const canChoose = FOLLOWS_A_PLAN.includes(answer.method);
  const exporting = activity();
  const memo = (format) => () =>
    exporting.run("Writing the memo…", (signal) => {
      const body = { answer, seal: result.seal, format, text: result.edited?.text };
      return download("memo", `memo-${answer.as_of}.${format}`, { body, signal });
    });
  const formats = library.info.memo_formats.map((f) => button(MEMO_FORMATS[f] ?? f, memo(f)));
  const isQuoted = answer.kind === "quotation" && !result.edited && answer.citations.length;
  const scope = dotted(
    `The law as of ${day(answer.as_of)}`,
    request.within.length && `Only ${plural(request.within.length, "law")} searched`,
    isQuoted && "Quotes the law and draws no conclusion",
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
      menu(h("summary.button", "Download memo"), formats),
      button("Edit the text", () => editText(result, show)),
      h(
        ".row.push.close",
        previous && button("Undo", () => show(previous), ".quiet"),
        button("Change question", () => compose(request), ".quiet"),
        button("New question", () => compose({ question: "" }), ".quiet"),
      ),
    ),
    exporting.element,
  );
}

/** An answer by quotation says no more than its issues do, so its text is not repeated. */
function textOf({ answer, edited }) {
  if (!edited && answer.kind === "quotation" && answer.issues.length) return null;
  const { text, citations } = edited ?? answer;
  const by =
    answer.kind === "draft" ? `Answer, drafted by ${answer.model}` : "Answer, by quotation";
  return h(
    "section.sheet.stack.drafted",
    h("h2.eyebrow", edited ? "Answer, as you edited it" : by),
    markedText(text, citations, answer.as_of),
    warnings(edited?.warnings),
    citations.length && findings(citations, answer.as_of),
  );
}

async function editText(result, show) {
  const { answer } = result;
  const control = textarea(
    { required: true, lang: answer.language },
    (result.edited ?? answer).text,
  );
  const hint = "Its citations are checked again. The memo and the case take this text.";
  let edited;
  const save = async () => {
    const body = {
      text: control.value,
      facts: `${answer.facts}\n${answer.question}`,
      as_of: answer.as_of,
    };
    edited = { text: body.text, ...(await call("verify", { body })) };
  };
  const body = field("Text of the answer", control, hint);
  const isSaved = await dialog({ title: "Edit the answer", body, action: "Save", save });
  if (isSaved && edited.text !== (result.edited ?? answer).text) {
    show({ ...result, edited, previous: result });
  }
}

function basis({ documents, method, model, usage }) {
  const cost = [usage.calls && plural(usage.calls, "call"), `${usage.seconds.toFixed(2)} s`];
  return h(
    "footer.small.stack.tight",
    documents.map((version) => h("p", written("span", version.title), ` · ${versionOf(version)}`)),
    h("p", dotted(`Method: ${METHODS[method] ?? method}`, model ?? "no language model", ...cost)),
  );
}
