// Citations that open the reader, and the law's words as other views quote them.

import { kindBadge, partBadge } from "../laws/kinds.js";
import { languageOfLaw, library } from "../library.js";
import { link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { languageOf } from "../ui/text.js";
import { openCitation, openReader } from "./pane.js";

/** `words` are highlighted when it is opened. */
export function provisionLink(provision, words, asOf) {
  const place = { documentId: provision.document_id, ids: [provision.id], words, asOf };
  const lang = languageOfLaw(provision);
  return link(".citation", { lang }, () => openReader(place), provision.citation);
}

export function cited(provision, words, asOf, heading = provision.heading) {
  const lang = languageOfLaw(provision);
  const title = heading && h("span.serif.soft", { lang }, heading);
  const kind = kindBadge(library.documents.get(provision.document_id));
  return h(
    "p.row.baseline",
    provisionLink(provision, words, asOf),
    title,
    kind,
    partBadge(provision),
  );
}

/** A point that is stored on its own makes sense only after the words that lead into it. */
export function quoted(provision, words, kind = "") {
  const leadIn =
    kind !== ".definition" && !words.includes(provision.lead_in) && `${provision.lead_in}\n`;
  return h(`blockquote.law${kind}`, { lang: languageOfLaw(provision) }, leadIn, words);
}

export function citationLink(citation) {
  return link(".serif", { lang: languageOf(citation) }, () => openCitation(citation), citation);
}

/** A provision's id begins with its document's. This finds one that is out of force, too. */
export function openProvision(id, asOf) {
  const documentId = [...library.documents.keys()].find((other) => id.startsWith(`${other}/`));
  return documentId ? openReader({ documentId, ids: [id], asOf }) : openCitation(id, asOf);
}
