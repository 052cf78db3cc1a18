// Requests to the server, with every failure turned into a sentence that a user can act on.

import { h } from "./ui/dom.js";
import { askForToken, authorization } from "./token.js";

const UNREACHABLE =
  "The server cannot be reached. Check that “hereunder serve” is running, then try again.";
const STATUSES = {
  413: "This is larger than the server accepts.",
  429: "The server is busy. Try again in a moment.",
};

function urlOf(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value || value === 0);
  return `api/${path}${given.length ? "?" : ""}${new URLSearchParams(given)}`;
}

function failure(body, status) {
  const message = body.error ?? STATUSES[status] ?? `The server failed (status ${status}).`;
  return Object.assign(new Error(message), { ...body, status });
}

function unreachable(error) {
  throw error.name === "AbortError" ? error : new Error(UNREACHABLE);
}

async function send(path, request = {}) {
  const { query, body, signal, accept, method = body ? "POST" : "GET" } = request;
  const isJson = body && !(body instanceof FormData);
  const headers = { ...authorization(), Accept: accept ?? "*/*" };
  if (isJson) headers["Content-Type"] = "application/json";
  const init = { method, headers, signal, cache: "no-store" };
  init.body = isJson ? JSON.stringify(body) : body;
  const response = await fetch(urlOf(path, query), init).catch(unreachable);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  if (response.status === 401 && (await askForToken())) return send(path, request);
  throw failure(refusal, response.status);
}

/** `request` may hold `method`, `query`, `body` (an object or FormData) and `signal`. */
export async function call(path, request) {
  return (await send(path, request)).json().catch(unreachable);
}

async function* eventsOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read().catch(unreachable)).done;) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.trim()) yield JSON.parse(line);
  }
}

/** Resolves to the last event, which holds `result`. Earlier ones go to the listeners. */
export async function stream(path, { onProgress, onIssue, onJob, ...request }) {
  const response = await send(path, { method: "POST", accept: "application/x-ndjson", ...request });
  let last;
  for await (const event of eventsOf(response)) {
    if (event.event === "job") onJob?.(event.id);
    if (event.event === "issue") onIssue?.(event.issue);
    if (event.event === "progress") onProgress?.(progressOf(event));
    last = event;
  }
  if (last?.event === "result") return last;
  throw last?.event === "error" ? failure(last, last.status) : new Error(UNREACHABLE);
}

export function progressOf({ task, done, total }) {
  return total ? `${task}: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : task;
}

export async function download(path, name, request) {
  const blob = await (await send(path, request)).blob().catch(unreachable);
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Empty values are left out, and an array repeats its field. */
export function formOf(values) {
  const data = new FormData();
  for (const [name, value] of Object.entries(values)) {
    for (const item of [value].flat()) if (item) data.append(name, item);
  }
  return data;
}
