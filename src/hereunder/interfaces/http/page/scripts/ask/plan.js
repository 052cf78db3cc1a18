// Changes to an answer's issues. Each is answered again at once, so the page and the memo agree.

import { field, input, textarea } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";

/** `revise(issues, number)` answers with those issues, then shows the one of that number. */
export function planEditor(answer, revise) {
  const plan = answer.issues.map(({ question, provision, chosen_by_user }) => ({
    question,
    provision: (chosen_by_user && provision?.id) || "",
  }));

  async function edit(number, title) {
    const issue = answer.issues[number];
    const pinned = plan[number]?.provision ? issue.provision.citation : "";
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
    if (!(await dialog({ title, body, action: "Answer again", save() {} }))) return;
    const provision = pinned && citation.value === pinned ? issue.provision.id : citation.value;
    revise(plan.toSpliced(number, 1, { question: question.value, provision }), number);
  }

  return {
    add: () => edit(plan.length, "Add an issue"),
    toolsFor: (number) => ({
      edit: () => edit(number, `Edit issue ${number + 1}`),
      // An empty plan would mean "find the issues", so the last one stays.
      remove: plan.length > 1 && (() => revise(plan.toSpliced(number, 1))),
      choose: (provision) => revise(plan.with(number, { ...plan[number], provision }), number),
    }),
  };
}
