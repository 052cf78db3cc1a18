// The issues of an answer in a few lines, since their cards fill several screens.

import { provisionLink } from "../reader/links.js";
import { link } from "../ui/controls.js";
import { focusOn, h } from "../ui/dom.js";
import { written } from "../ui/text.js";
import { statusOf } from "./issue.js";

export function overview({ issues, as_of: asOf }, cards) {
  const line = (issue, number) => {
    const goToCard = () => {
      focusOn(cards[number], { preventScroll: true });
      cards[number].scrollIntoView();
    };
    const isAnswered = issue.status === "answered";
    const isPlain = isAnswered && !issue.note;
    return h(
      "li",
      link(".plainly.serif", {}, goToCard, written("span", issue.question)),
      h(
        ".row.baseline",
        isAnswered && issue.provision && provisionLink(issue.provision, issue.quotation, asOf),
        !isPlain && statusOf(issue),
      ),
    );
  };
  return h("ol.overview", { "aria-label": "The issues in brief" }, issues.map(line));
}
