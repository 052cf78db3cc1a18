// Changes to an answer's issues. Each is answered again at once, so the page and the memo agree.

import { field, input, textarea } from "../ui/controls.js";
import { dialog } from "../ui/dialog.js";

/**
 * An entry of a plan has its `question`, and what the user decided, if anything: its `provision`,
 * or that it is `not_covered`. It `isOwn` if the user wrote or decided it. If the user did not just
 * touch it, it has the issue as it `was`. That keeps its provision, unless there was doubt: a
 * provision that is named is never doubted, so such an issue is searched for again. So is one that
 * rests on a contract, since naming that would declare it to be this matter's.
 */
export function issuesOf(plan) {
  return plan.map(({ question, provision, not_covered, was }) => {
    const isSure = was?.status === "answered" && !was.note && was.provision;
    const isSettled = isSure && was.kind !== "contract";
    if (provision || not_covered || !isSettled) return { question, provision, not_covered };
    return { question, provision: was.provision.id, further: was.further.map(({ id }) => id) };
  });
}

/** The entry for each issue of the answer. The facts may have raised some that were not planned. */
function entriesOf({ answer, plan = [] }) {
  const waiting = [...plan];
  return answer.issues.map((was) => {
    const at = waiting.findIndex(({ question }) => question === was.question.trim());
    const [planned] = at < 0 ? [] : waiting.splice(at, 1);
    return { ...planned, question: was.question.trim(), was, before: planned?.was };
  });
}

/** The user's own issues, to be asked with a changed question. An id holds for one date only. */
export function ownEntries(result, asOf) {
  return entriesOf(result)
    .filter(({ isOwn }) => isOwn)
    .map(({ question, provision, not_covered, was }) => {
      const isOutdated = provision === was.provision?.id && asOf !== result.request.as_of;
      const named = isOutdated ? was.provision?.citation : provision;
      return { question, provision: named, not_covered, isOwn: true };
    });
}

/** The issues of a fresh answer, less those `dropped`, with the user's own in place or at the end. */
export function merged(fresh, own, dropped) {
  const isAlike = (one) => (other) => one.question === other.question;
  const found = entriesOf(fresh).filter(({ question }) => !dropped.includes(question));
  return [
    ...found.map((entry) => own.find(isAlike(entry)) ?? entry),
    ...own.filter((entry) => !found.some(isAlike(entry))),
  ];
}

/** What to tell of an untouched issue that came back with another provision. */
function shift({ before, was: now }) {
  if (!before || before.provision?.id === now.provision?.id) return null;
  const had = before.status === "possible" ? "its likeliest candidate was" : "it had";
  const citation = before.provision?.citation ?? "no provision";
  return `This issue was searched for again. Before your change ${had} ${citation}.`;
}

/**
 * `revise(plan, number)` answers with those issues, then shows the one of that number.
 * `revised(plan, signal)` only resolves to the result, so that a form can show its own errors.
 */
export function planEditor(result, { revise, revised, show }) {
  const plan = entriesOf(result);
  const keyOf = (number) => `${result.thread.id} ${plan[number]?.question ?? ""}`;
  const withEntry = (number, entry) =>
    plan.toSpliced(number, 1, { question: plan[number]?.question, isOwn: true, ...entry });

  async function edit(number, title) {
    const entry = plan[number];
    const pinned = entry?.provision ? (entry.was.provision?.citation ?? entry.provision) : "";
    const question = textarea({ required: true }, entry?.question);
    const citation = input({ value: pinned });
    const hint = "A citation. If empty, it is searched for.";
    const body = [
      field("Issue", question),
      field("Governing provision (optional)", citation, hint),
    ];
    let next;
    async function save(signal) {
      const typed = citation.value.trim();
      const provision = typed === pinned ? entry?.provision : typed;
      const changed = withEntry(number, { question: question.value.trim(), provision });
      next = await revised(changed, signal);
    }
    const draft = `issue ${keyOf(number)}`;
    if (await dialog({ title, body, draft, action: "Answer again", save })) show(next, number);
  }

  return {
    add: () => edit(plan.length, "Add an issue"),
    toolsFor: (number) => ({
      key: keyOf(number),
      edit: () => edit(number, `Edit issue ${number + 1}`),
      // An empty plan would mean "find the issues", so the last one stays.
      remove: plan.length > 1 && (() => revise(plan.toSpliced(number, 1))),
      choose: (provision) => revise(withEntry(number, { provision }), number),
      markNotCovered: () => revise(withEntry(number, { not_covered: true }), number),
      /** Resolves to a function that shows the result. */
      async cite(provision, signal) {
        const next = await revised(withEntry(number, { provision }), signal);
        return () => show(next, number);
      },
      isChosen: Boolean(plan[number].provision || plan[number].not_covered),
      shift: shift(plan[number]),
    }),
  };
}
