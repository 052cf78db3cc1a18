// Getting an answer, and carrying the user's work from one answer over to the next.
//
// A result holds a `request`, its `answer` and `seal`, and the `thread` that it shares with its
// revisions. A revised one has a `plan` or `edited` text, and the `previous` result.

import { call, stream } from "../api.js";
import { issuesOf, merged, ownEntries } from "./plan.js";

export const FOLLOWS_A_PLAN = ["auto", "dar"];

let threads = 0;

export function holdsWork(result) {
  if (!result) return false;
  const isOwn = ({ plan, edited, thread }) => plan || edited || thread.heading.conclusion;
  return Boolean(isOwn(result) || (result.next && isOwn(result.next)) || holdsWork(result.previous));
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
  return { ...result, edited, previous, thread: previous.thread };
}

export async function firstResult(request, listeners) {
  const thread = { id: ++threads, heading: {} };
  return { ...(await fetched(request, undefined, listeners)), thread };
}

export async function withPlan(previous, plan, listeners) {
  return following(previous, await fetched(previous.request, plan, listeners), listeners);
}

/** The changed question is searched afresh, and then the user's own issues are put back. */
export async function withRequest(previous, request, listeners) {
  const own = ownEntries(previous, request.as_of);
  let result = await fetched(request, undefined, listeners);
  const lost = (why) => `Your issues and choices could not be kept. ${why} Undo brings them back.`;
  if (own.length && !FOLLOWS_A_PLAN.includes(request.method)) {
    result.notice = lost("This method takes none.");
  } else if (own.length) {
    try {
      result = await fetched(request, merged(result, own), { signal: listeners.signal });
      result.notice = "Your own issues and choices were kept. Check that they still fit.";
    } catch (error) {
      if (![400, 404].includes(error.status)) throw error;
      result.notice = lost(error.message);
    }
  }
  return following(previous, result, listeners);
}
