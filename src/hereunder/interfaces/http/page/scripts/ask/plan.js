// Changes to an answer's issues. Each is answered again at once, so the page and the memo agree.

import { call } from "../api.js";
import { field, input, textarea } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";

/**
 * An entry of a plan has its `question`, the `provision` that the user chose, if any, and, if the
 * user did not touch it, the issue as it `was`. That keeps its provision, unless there was doubt:
 * a provision that is named is never doubted, so such an issue is searched for again.
 */
export function issuesOf(plan) {
  const isSettled = (was) => was?.status === "answered" && !was.note && !was.further.length;
  const kept = (was) => (isSettled(was) ? was.provision?.id : null);
  return plan.map(({ question, provision, was }) => ({
    question,
    provision: provision || kept(was),
  }));
}

/** What to tell of an untouched issue that came back with another provision. */
function shift(was, now) {
  if (!was || was.provision?.id === now.provision?.id) return null;
  const before = was.provision?.citation ?? "no provision";
  const had = was.status === "possible" ? "its likeliest candidate was" : "it had";
  return `This issue was searched for again. Before your change ${had} ${before}.`;
}

/** `revise(plan, number)` answers with those issues, then shows the one of that number. */
export function planEditor({ answer, plan: asked = [] }, revise) {
  const plan = answer.issues.map((was, number) => ({
    question: was.question,
    provision: asked[number]?.provision,
    was,
  }));

  /** A mistyped citation is refused where it was typed, before anything is asked again. */
  const lookUp = (citation, signal) =>
    call("show", { query: { citation, as_of: answer.as_of }, signal });

  async function edit(number, title) {
    const issue = answer.issues[number];
    const pinned = plan[number]?.provision
      ? (issue.provision?.citation ?? plan[number].provision)
      : "";
    const question = textarea({ required: true }, issue?.question);
    const citation = input({ value: pinned });
    const body = [
      field("Issue", question),
      field(
        "Governing provision (optional)",
        citation,
        "A citation. If empty, it is searched for.",
      ),
    ];
    const isKept = () => citation.value.trim() === pinned;
    const save = (signal) => !isKept() && citation.value.trim() && lookUp(citation.value, signal);
    if (!(await dialog({ title, body, action: "Answer again", save }))) return;
    const provision = isKept() ? plan[number]?.provision : citation.value;
    revise(plan.toSpliced(number, 1, { question: question.value, provision }), number);
  }

  return {
    add: () => edit(plan.length, "Add an issue"),
    toolsFor: (number) => ({
      edit: () => edit(number, `Edit issue ${number + 1}`),
      // An empty plan would mean "find the issues", so the last one stays.
      remove: plan.length > 1 && (() => revise(plan.toSpliced(number, 1))),
      lookUp,
      choose: (provision) =>
        revise(plan.with(number, { question: plan[number].question, provision }), number),
      isChosen: Boolean(plan[number].provision),
      shift: shift(asked[number]?.was, answer.issues[number]),
    }),
  };
}
