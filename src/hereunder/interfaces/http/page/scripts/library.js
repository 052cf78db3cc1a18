// What the library holds, as last fetched. Views listen for its "change".

import { call } from "./api.js";
import { languageOf } from "./ui/text.js";

export const library = Object.assign(new EventTarget(), {
  info: null,
  documents: new Map(),
  /** For each law, its versions, newest first. An older one has the day it was `superseded`. */
  laws: [],
  /** Questions to try, once the examples are loaded. */
  suggestions: [],
});

let known;

export async function refresh() {
  const [info, documents] = await Promise.all([call("info"), call("documents")]);
  const state = JSON.stringify([info, documents]);
  if (state === known) return;
  known = state;
  const newestFirst = (a, b) => (b.in_force_from ?? "").localeCompare(a.in_force_from ?? "");
  library.info = info;
  library.documents = new Map(documents.map((document) => [document.id, document]));
  library.laws = [...Map.groupBy(documents, (document) => document.law).values()];
  for (const versions of library.laws) {
    versions.sort(newestFirst);
    versions.forEach((version, n) => (version.superseded = versions[n - 1]?.in_force_from));
  }
  library.dispatchEvent(new Event("change"));
}

export function isEmpty() {
  return !library.info.documents && !library.info.cases;
}

export function languageOfLaw(provision) {
  return library.documents.get(provision.document_id)?.language ?? languageOf(provision.text);
}

export function lawsNamed(words) {
  const wanted = words.trim().toLowerCase();
  return library.laws.filter(([{ title, short_names }]) =>
    [title, ...short_names].some((name) => name.toLowerCase().includes(wanted)),
  );
}

/** Says so at once, where the server would only refuse after the whole upload. */
export function requireUploadable(files) {
  if (!files.length) throw new Error("No file is ticked.");
  const megabytes = (bytes) => `${Math.ceil(bytes / 2 ** 20).toLocaleString("en")} MB`;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const most = library.info.max_upload_bytes;
  if (size <= most) return;
  throw new Error(
    `This is ${megabytes(size)}, and the server takes at most ${megabytes(most)} at a time. ` +
      "Take fewer files at once, or import them with the hereunder command.",
  );
}
