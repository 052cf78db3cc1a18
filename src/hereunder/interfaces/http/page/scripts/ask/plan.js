// Changes to an answer's issues. Each is answered again at once, so the page and the memo agree.

import { call } from "../api.js";
import { field, input, textarea } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";

/** `revise(issues, number)` answers with those issues, then shows the one of that number. */
export function planEditor({ answer, request }, revise) {
  const plan = answer.issues.map(({ question, chosen_by_user: isChosen }, number) => ({
    question,
    provision: isChosen ? request.issues[number].provision : "",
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
      choose: (provision) => revise(plan.with(number, { ...plan[number], provision }), number),
    }),
  };
}
