// Asking: the form, the issues as they are resolved, then the answer and its revisions.

import { isEmpty, library } from "../library.js";
import { closeReader } from "../reader/pane.js";
import { activity, button, heading, link } from "../ui/controls.js";
import { announce, fill, focusOn, h } from "../ui/dom.js";
import { askBeforeLeaving } from "../ui/drafts.js";
import { plural } from "../ui/format.js";
import { written } from "../ui/text.js";
import { answerSheet } from "./answer.js";
import { questionForm } from "./form.js";
import { issueCard } from "./issue.js";
import { firstResult, holdsWork, withPlan, withRequest } from "./results.js";
import { examplesNotice, welcome } from "./welcome.js";

const LEDE =
  "Each issue is answered from the law in your library, with citations that you can open.";
const CHANGE_LEDE = "The issues that you added or decided, and your own text, are kept.";

const UNNOTICED_MS = 300; // a quicker answer replaces the view with no flicker of progress

export function askView() {
  const asking = activity();
  const asked = h(".stack.pending");
  const resolved = h(".stack");
  const stop = button("Stop", () => (current ? show(current) : resume()), ".compact.push");
  const progress = h(
    ".stack",
    { hidden: true },
    asked,
    h(".with-tools", asking.element, stop),
    resolved,
  );
  const stage = h(".stack.loose");
  const element = h("section.stack.loose", progress, stage);
  const earlier = new Map(); // by thread, its last result; in memory only, being confidential
  let current = null; // the result on show
  let changing = null; // the result whose question is in the form
  let form = formFor(null);
  let progressTimer;

  function formFor(result) {
    const made = questionForm(`question ${result?.thread.id}`, result?.request, async (request) => {
      const get = (listeners) =>
        result ? withRequest(result, request, listeners) : firstResult(request, listeners);
      if (await ask(request, get)) made.dropDraft();
    });
    return made;
  }

  function render() {
    if (current) return fill(stage, answerSheet(current, actions));
    if (changing) {
      const back = button("Back to the answer", () => show(changing));
      return fill(stage, heading("Change the question", CHANGE_LEDE, back), form.element);
    }
    if (isEmpty()) return fill(stage, welcome());
    const suggested = (question) => () => {
      const request = { ...form.request(), question, facts: "" };
      ask(request, (listeners) => firstResult(request, listeners));
    };
    fill(
      stage,
      heading("Ask a question", LEDE),
      examplesNotice(),
      form.element,
      questionList(
        "Earlier in this tab",
        [...earlier.values()].map((result) => [result.answer.question, () => show(result)]),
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
    earlier.set(result.thread, result);
    render();
    const card = stage.querySelectorAll(".issue")[issueNumber];
    focusOn(card ?? stage.querySelector("h1"));
  }

  /** Shows the form: for a new question, or to change that of a result. */
  function compose(result = null) {
    closeReader();
    [current, changing, form] = [null, result, formFor(result)];
    render();
    resume();
  }

  function resume() {
    cancel();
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

  /** Shows what `get(listeners)` resolves to, and resolves to whether it did. */
  async function ask(request, get, issueNumber) {
    const onIssue = (issue) => {
      resolved.append(issueCard(issue, "Issue", request.as_of));
      announce(`Resolved: ${issue.question}`);
    };
    cancel();
    fill(asked, written("h1", request.question));
    stage.inert = true;
    progressTimer = setTimeout(showProgress, UNNOTICED_MS, true);
    let result;
    const isDone = await asking.run(
      "Finding the issues and the law…",
      async (signal, onProgress) => {
        try {
          result = await get({ signal, onIssue, onProgress });
        } catch (error) {
          if (signal.aborted) return;
          showProgress(false);
          fill(resolved);
          progress.hidden = false; // it holds the error
          focusOn(progress, { preventScroll: true });
          scrollTo(0, 0);
          throw error;
        }
      },
    );
    if (!isDone) return false;
    show(result, issueNumber);
    announce(`Done, with ${plural(result.answer.issues.length, "issue")}.`);
    return true;
  }

  const actions = {
    show,
    compose,
    revised: (plan, signal) => withPlan(current, plan, { signal }),
    revise: (plan, number) =>
      ask(current.request, (listeners) => withPlan(current, plan, listeners), number),
  };
  askBeforeLeaving(() => [...earlier.values()].some(holdsWork));
  library.addEventListener("change", () => {
    form.update();
    if (!current) render();
  });
  render();
  return { element };
}

function questionList(title, questions) {
  const items = questions.map(([text, action]) =>
    h("li", link(".plainly.serif", {}, action, written("span", text))),
  );
  return items.length && h("section.questions", h("h2.eyebrow", title), h("ul", items));
}
