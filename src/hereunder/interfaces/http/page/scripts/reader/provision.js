// A provision as it stands in its act: headings, highlighted words and cross-references.

import { partBadge } from "../laws/kinds.js";
import { badge, link } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { day } from "../ui/format.js";
import { highlighted, inUnits, spansOf } from "../ui/text.js";

export function provisionRow(provision, previous, place, follow) {
  const isCited = place.ids?.includes(provision.id);
  const isStart = provision.id === (place.ids?.[0] ?? place.at);
  const marks = isCited && place.words ? spansOf(provision.text, place.words) : [];
  const newLeadIn = provision.lead_in !== previous?.lead_in && provision.lead_in;
  const above = headings(provision, previous);
  const isFarFromHeading = isStart && isCited && !above.at(-1);
  return h(
    `.provision.${provision.part}${isStart ? ".start" : ""}`,
    above,
    newLeadIn && !previous?.text.includes(newLeadIn) && h("p.law.soft", newLeadIn),
    h(
      `.law${isCited ? ".cited" : ""}${provision.repealed ? ".soft" : ""}`,
      isFarFromHeading && h("p.small.whereabouts", provision.citation),
      lines(provision, marks, (reference) => follow(reference, place)),
      labelsOf(provision),
    ),
  );
}

function headings(provision, previous) {
  const { parents, unit, heading } = provision;
  const firstNew = parents.findIndex((parent, depth) => parent !== previous?.parents[depth]);
  const divisions = firstNew < 0 ? [] : parents.slice(firstNew);
  const isNew = ["part", "section", "heading"].some((key) => provision[key] !== previous?.[key]);
  const label = !parents.includes(unit) && unit;
  return [
    divisions.map((title, n) => h(firstNew + n ? "h3.division" : "h3.division.top", title)),
    isNew && (label || heading) && h("h4.section", label && h("span.unit", label), " ", heading),
  ];
}

// A label such as "(a)", "1." or "①", in any script, at the head of a line, set in the margin.
const LABEL =
  /^(\([\p{L}\d]{1,4}\)\.?\s|（.{1,3}）|(\d+(\p{sc=Hangul}\d+)?|\p{L})[.)]\s|[①-⑳]\s?)/u;

function lines({ text, references }, marks, follow) {
  const links = inUnits(text, references).filter((reference) => reference.provision_ids.length);
  const bySpan = [...Map.groupBy(links, (reference) => reference.start).values()];
  return [...text.matchAll(/.+/g)].map(({ 0: line, index: start }) => {
    const end = start + line.length;
    const nodes = [];
    const label = line.match(LABEL)?.[0] ?? "";
    let done = start + label.length;
    for (const group of bySpan) {
      const [from, to] = [Math.max(group[0].start, done), Math.min(group[0].end, end)];
      if (from >= to) continue;
      const title = group.map((reference) => reference.citation).join("; ");
      const words = highlighted(text, marks, from, to);
      nodes.push(
        highlighted(text, marks, done, from),
        link("", { title }, () => follow(group), words),
      );
      done = to;
    }
    const kind = label ? (start ? "p.labelled.point" : "p.labelled") : "p";
    return h(kind, label && h("span.number", label), nodes, highlighted(text, marks, done, end));
  });
}

function labelsOf(provision) {
  const { repealed, in_force_from: from, in_force_until: until } = provision;
  const labels = [
    partBadge(provision),
    repealed && badge("plain", "Repealed"),
    from && badge("doubt", `In force from ${day(from)}`),
    until && badge("doubt", `No longer in force from ${day(until)}`),
  ];
  return labels.some(Boolean) && h(".row", { lang: "en" }, labels);
}
