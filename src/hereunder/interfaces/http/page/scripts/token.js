// The access token of a server that demands one. It is all that the page ever stores.

import { field, input } from "./ui/controls.js";
import { dialog } from "./ui/dialog.js";
import { h } from "./ui/dom.js";

const KEY = "hereunder-token";
let asking;

/** The link that the server prints carries the token after a #, which is never sent anywhere. */
export function takeTokenFromAddress() {
  const [, token] = location.hash.match(/^#token=(.+)/) ?? [];
  if (!token) return;
  sessionStorage.setItem(KEY, decodeURIComponent(token));
  history.replaceState(null, "", location.pathname);
}

export function authorization() {
  const token = sessionStorage.getItem(KEY);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** Requests that are refused together share one dialog. */
export function askForToken() {
  asking ??= prompt().finally(() => (asking = null));
  return asking;
}

function prompt() {
  const token = input({ type: "password", required: true, pattern: "[ -~]+" });
  const why = sessionStorage.getItem(KEY)
    ? "The server did not accept that token. Check it and try again."
    : "This server needs its access token. Whoever started the server can give it to you.";
  return dialog({
    title: "Token needed",
    body: [h("p", why), field("Access token", token)],
    action: "Continue",
    brief: true,
    save: () => sessionStorage.setItem(KEY, token.value.trim()),
  });
}
