// Getting an answer, and carrying the user's work from one answer over to the next.
//
// A result holds a `request`, its `answer` and `seal`, and the `thread` that it shares with its
// revisions. A revised one has a `plan` or `edited` text, and the `previous` result. `dropped` are
// the issues that the user removed or reworded.

import { call, stream } from "../api.js";
import { issuesOf, merged, ownEntries } from "./plan.js";

export const FOLLOWS_A_PLAN = ["auto", "dar"];

let threads = 0;

export function holdsWork(result) {
  if (!result) return false;
  const { plan, edited, thread, previous, next } = result;
  return Boolean(plan || edited || thread.heading.conclusion) || [previous, next].some(holdsWork);
}

/** The user's text, with its citations checked against the law of that answer. */
export async function checked(text, answer, signal) {
  const body = { text, facts: `${answer.facts}\n${answer.question}`, as_of: answer.as_of };
  return { text, ...(await call("verify", { body, signal })) };
}

/** `listeners` are the `signal`, and what `stream` reports to. */
async function fetched(request, plan, listeners) {
  const body = { ...request, issues: plan && issuesOf(plan), explain: true };
  const { result: answer, seal } = await stream("ask", { body, ...listeners });
  return { request, plan, answer, seal };
}

async function following(previous, result, { signal }) {
  const text = previous.edited?.text;
  const edited = text && { ...(await checked(text, result.answer, signal)), isOlder: true };
  return { dropped: previous.dropped, ...result, edited, previous, thread: previous.thread };
}

export async function firstResult(request, listeners) {
  const thread = { id: ++threads, heading: {} };
  return { ...(await fetched(request, undefined, listeners)), thread, dropped: [] };
}

export async function withPlan(previous, plan, listeners) {
  const result = await fetched(previous.request, plan, listeners);
  const before = [...previous.dropped, ...previous.answer.issues.map((i) => i.question.trim())];
  result.dropped = before.filter((gone) => !plan.some(({ question }) => question === gone));
  return following(previous, result, listeners);
}

/** The changed question is searched afresh, and then the user's own issues are put back. */
export async function withRequest(previous, request, listeners) {
  const own = ownEntries(previous, request.as_of);
  let result = await fetched(request, undefined, listeners);
  const plan = merged(result, own, previous.dropped);
  const isShorter = plan.length && plan.length < result.answer.issues.length;
  const lost = (why) => `Your issues and choices could not be kept. ${why} Undo brings them back.`;
  if (own.length && !FOLLOWS_A_PLAN.includes(request.method)) {
    result.notice = lost("This method takes none.");
  } else if (own.length || (isShorter && FOLLOWS_A_PLAN.includes(request.method))) {
    try {
      result = await fetched(request, plan, { signal: listeners.signal });
      result.notice = "Your own issues and choices were kept. Check that they still fit.";
    } catch (error) {
      if (![400, 404].includes(error.status)) throw error;
      result.notice = lost(error.message);
    }
  }
  return following(previous, result, listeners);
}
