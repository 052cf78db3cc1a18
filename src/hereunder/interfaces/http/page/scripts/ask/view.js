// Asking: the form, the issues as they are resolved, then the answer and its revisions.

import { stream } from "../api.js";
import { isEmpty, library } from "../library.js";
import { closeReader } from "../reader/pane.js";
import { activity, button, heading, link } from "../ui/controls.js";
import { announce, fill, focusOn, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { written } from "../ui/text.js";
import { answerSheet } from "./answer.js";
import { questionForm } from "./form.js";
import { issueCard } from "./issue.js";
import { issuesOf } from "./plan.js";
import { examplesNotice, welcome } from "./welcome.js";

const LEDE =
  "Each issue is answered from the law in your library, with citations that you can open.";

const UNNOTICED_MS = 300; // a quicker answer replaces the view with no flicker of progress

export function askView() {
  const asking = activity();
  const form = questionForm((request) => ask({ request }));
  const asked = h(".stack.pending");
  const resolved = h(".stack");
  const stop = button("Stop", () => (current ? show(current) : compose()), ".compact.push");
  const progress = h(
    ".stack",
    { hidden: true },
    asked,
    h(".with-tools", asking.element, stop),
    resolved,
  );
  const stage = h(".stack.loose");
  const element = h("section.stack.loose", progress, stage);
  const earlier = new Map(); // by question; in memory only, since questions are confidential
  // A result holds a `request`, its `answer` and `seal`; a revised one also a `plan` or `edited`
  // text, and the `previous` result.
  let current = null;
  let progressTimer;

  function render() {
    if (current) return fill(stage, answerSheet(current, actions));
    if (isEmpty()) return fill(stage, welcome());
    const suggested = (text) => () => {
      form.write({ question: text });
      form.element.requestSubmit();
    };
    fill(
      stage,
      heading("Ask a question", LEDE),
      examplesNotice(),
      form.element,
      questionList(
        "Earlier in this tab",
        [...earlier].map(([text, result]) => [text, () => show(result)]),
      ),
      questionList(
        "Questions to try",
        library.suggestions.map((text) => [text, suggested(text)]),
      ),
    );
  }

  function show(result, issueNumber) {
    cancel();
    current = result;
    earlier.set(result.answer.question, result);
    render();
    const card = stage.querySelectorAll(".issue")[issueNumber];
    focusOn(card ?? stage.querySelector("h1"));
  }

  function compose(request) {
    cancel();
    closeReader();
    current = null;
    if (request) form.write(request);
    render();
    form.focus();
  }

  function showProgress(isShown) {
    clearTimeout(progressTimer);
    [stage.hidden, stage.inert] = [isShown, false];
    for (const part of [progress, asked, stop]) part.hidden = !isShown;
    if (isShown) stop.focus();
  }

  function cancel() {
    asking.stop();
    fill(resolved);
    showProgress(false);
  }

  async function ask({ request, plan, previous }, issueNumber) {
    const body = { ...request, issues: plan && issuesOf(plan) };
    const onIssue = (issue) => {
      resolved.append(issueCard(issue, "Issue", request.as_of));
      announce(`Resolved: ${issue.question}`);
    };
    cancel();
    fill(asked, written("h1", request.question));
    stage.inert = true;
    progressTimer = setTimeout(showProgress, UNNOTICED_MS, true);
    await asking.run("Finding the issues and the law…", async (signal, onProgress) => {
      try {
        const last = await stream("ask", { body, signal, onIssue, onProgress });
        show({ request, plan, previous, answer: last.result, seal: last.seal }, issueNumber);
        announce(`Done, with ${plural(last.result.issues.length, "issue")}.`);
      } catch (error) {
        if (signal.aborted) return;
        showProgress(false);
        fill(resolved);
        progress.hidden = false; // it holds the error
        focusOn(progress, { preventScroll: true });
        scrollTo(0, 0);
        throw error;
      }
    });
  }

  const actions = {
    show,
    compose,
    revise: (plan, number) => ask({ request: current.request, plan, previous: current }, number),
  };
  // Nothing is stored, so a reload would cost the user their revisions.
  addEventListener("beforeunload", (event) => {
    if ([...earlier.values()].some((result) => result.previous)) event.preventDefault();
  });
  library.addEventListener("change", () => current || render());
  render();
  return { element };
}

function questionList(title, questions) {
  const items = questions.map(([text, action]) =>
    h("li", link(".plainly.serif", {}, action, written("span", text))),
  );
  return items.length && h("section.questions", h("h2.eyebrow", title), h("ul", items));
}
