"""Where the numbered paragraphs of one section begin."""

import re
from dataclasses import replace

from hereunder.citations.numbering import CIRCLED, label_of, normal_number, number_key
from hereunder.languages.citations import Conventions
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Block
from hereunder.readers.structure.forms import division_word, is_finished, is_heading

_NUMBER = r"\d{1,3}[A-Za-z]{0,2}"
_FORMS = {
    "circled": rf"([{CIRCLED}])",
    "bracketed": rf"\[?\(({_NUMBER}(?:\.\d\d?)?)\)\.?(?![,;)\w]|\((?!a\) [A-Z])|$)",
    "dotted": rf"({_NUMBER})\.(?=\s|[A-Z][a-z])",
    "lettered": r"\((a?[a-z])\)(?=[\s(])",
    "signed": r"§ ?(\d{1,2})(?:(?:er|[º°o])\.?|\.)(?= [A-ZÀ-Ý\[(])",  # as in Belgium, Brazil
}
_AT_START = {name: lazy_pattern(form) for name, form in _FORMS.items()}
_IN_LINE = {
    "circled": lazy_pattern(rf"(?<=[.>\]])\s*(?={_FORMS['circled']})"),
    **{
        name: lazy_pattern(rf"(?<=[^\W\d]{{4}}\.|..[)\d]\.\s|...\)\.)\s*(?={_FORMS[name]}\s*[A-Z])")
        for name in ("bracketed", "dotted")
    },
}
_RUN = lazy_pattern(r"\(([a-z]|\d\d?)\) ?[–-] ?\(([a-z]|\d\d?)\) \[")  # "(b)–(d) [Reserved]"
_LONG_LIST = 1200  # characters; a list this long, as of definitions, is stored item by item
_HUGE_LIST = 20_000  # so is one of letters, though they follow other words
_LARGEST_STEP = 3  # repealed paragraphs may be left out


def mark_paragraphs(lines: list[Block], conventions: Conventions, section: str = "") -> list[Block]:
    """Give each block of a section its kind: the start of a paragraph, or one more line."""
    headings = {id(line) for line in lines if line.kind == "heading"}
    marked: list[Block] = []
    is_numbered = not conventions.point_among_unnumbered
    for line in _marked(lines, conventions, section):
        above = marked[-1] if marked and line.kind == "paragraph" and is_numbered else None
        if above and above.kind == "line" and not label_of(above.text):
            follows_sentence = len(marked) == 1 or is_finished(marked[-2].text)
            words = Block(above.text.removesuffix("?") or "?")  # a heading may ask a question
            if id(above) in headings or (follows_sentence and is_heading(words)):
                line.heading = marked.pop().text.rstrip(".")
        marked.append(line)
    return marked


def _marked(lines: list[Block], conventions: Conventions, section: str) -> list[Block]:
    for line in lines:
        line.kind = "line"
    if conventions.point_among_unnumbered:
        return _unnumbered(lines, conventions.point_among_unnumbered)
    if section and _mark_subclauses(lines, section):
        return lines
    is_huge = sum(len(line.text) for line in lines) > _HUGE_LIST
    if (
        is_huge
        and "lettered" in conventions.paragraph_labels
        and lines[1:]
        and lines[1].text.startswith("(a) ")
        and not label_of(lines[0].text)
    ):
        return lines[:1] + _in_sequence(lines[1:], "lettered")
    opening = next(
        (
            (index, name)
            for index, line in enumerate(lines)
            for name in (*conventions.paragraph_labels, "signed")
            if (found := _AT_START[name].match(line.text))
            and (index == 0 or (name != "lettered" and _position(found[1]) == (1, 0)))
        ),
        None,
    )
    if opening is None:
        return lines
    start, name = opening
    if name == "lettered" and not lines[0].text.startswith("(a)"):
        return lines
    if start and name not in ("circled", "signed") and not _stands_alone(lines, start):
        return lines
    return lines[:start] + _in_sequence(lines[start:], name)


def _stands_alone(lines: list[Block], start: int) -> bool:
    """Whether a list that follows other words is of paragraphs, not of points in a sentence."""
    if any(label_of(line.text) for line in lines[:start]):
        return False
    # Among definitions that have no numbers, a list belongs to just one of them.
    if start > 2 and sum(label_of(x.text) == label_of(lines[start].text) for x in lines) > 1:
        return False
    introduced = lines[start - 1].text.endswith((":", "—", "–", "-", ","))
    return not introduced or sum(len(line.text) for line in lines) > _LONG_LIST


def _position(label: str) -> tuple[int, int]:
    """The whole number of a label, and whether it is one inserted after that number."""
    if label.isalpha():
        return 26 * (len(label) - 1) + ord(label[-1]) - ord("a") + 1, 0
    key = number_key(normal_number(label))
    return key[0][0], int(len(key) > 1)


def _in_sequence(lines: list[Block], name: str) -> list[Block]:
    at_start, in_line = _AT_START[name], _IN_LINE.get(name)
    labels = [found[1] if (found := at_start.match(line.text)) else "" for line in lines]
    last_seen = {_position(label): index for index, label in enumerate(labels) if label}
    marked: list[Block] = []
    current, nested, quoted = 0, 0, False
    for index, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if (run := _RUN.match(line.text)) and _position(run[1]) == (current + 1, 0):
            current = _position(run[2])[0]
        elif label:
            number, inserted = _position(label)
            step = number - current
            if (
                nested
                and number == nested + 1
                and (step != 1 or last_seen[number, inserted] > index)
            ):
                nested = number
            elif number == 1 and current and not inserted:
                nested = 1
            elif (quoted and (step != 1 or last_seen[number, inserted] > index)) or (
                name == "lettered" and _is_roman(label, lines, index)
            ):
                pass
            elif (
                not current
                or (step == 0 and inserted)
                or step == 1
                or (
                    1 < step <= _LARGEST_STEP
                    and name != "lettered"
                    and last_seen.get((current + 1, 0), -1) < index
                )
            ):
                line.kind, line.number = "paragraph", normal_number(label)
                current, nested, quoted = number, 0, False
        quoted = (quoted or _opens_quotation(line.text)) and not re.search('[’”"][.;]?$', line.text)
        text, cut = line.text, 0
        for found in in_line.finditer(text) if in_line and not quoted else ():
            following = (current + 1, 0)
            if _position(found[1]) == following and last_seen.get(following, -1) <= index:
                marked.append(replace(line, text=text[cut : found.start()].strip()))
                cut, current = found.end(), current + 1
                line = replace(line, kind="paragraph", number=str(current))
        line.text = text[cut:]
        marked.append(line)
    return marked


def _opens_quotation(text: str) -> bool:
    return text.startswith(("‘", "“", '"')) and bool(label_of(text[1:]) or division_word(text[1:]))


def _is_roman(label: str, lines: list[Block], index: int) -> bool:
    """Whether (i) is the first of a list under (h), not the letter after it."""
    return label == "i" and any(
        line.text.startswith("(ii)") for line in lines[index + 1 : index + 2]
    )


def _mark_subclauses(lines: list[Block], section: str) -> bool:
    """Clause 4.2 is a paragraph of clause 4; 4.2.1 is one only where 4.2 is just a heading."""
    form = re.compile(rf"({re.escape(section)}(?:\.\d{{1,3}})+)\.?\s+(?![a-z])")
    last, holder = "", None
    for line in lines:
        found = form.match(line.text)
        if not found or number_key(found[1]) <= number_key(last):
            continue
        last = found[1]
        if holder is None or not last.startswith(f"{holder}."):
            line.kind, line.number = "paragraph", last
            holder = last if re.search(r"[.:;—-]$|.{80}", line.text) else None
    return bool(last)


def _unnumbered(lines: list[Block], point: str) -> list[Block]:
    """Where paragraphs carry no number, each line that is not a point is the next one."""
    starts = [
        line
        for before, line in zip([None, *lines], lines, strict=False)
        if before is None or not (re.match(point, line.text) or before.text[-1] in "：:；")
    ]
    if lines[0].text.startswith("1 "):  # some publishers print the numbers all the same
        starts = []
        for line in lines:
            starts += [line] * line.text.startswith(f"{len(starts) + 1} ")
    for number, line in enumerate(starts if len(starts) > 1 else (), 1):
        line.kind, line.number = "paragraph", str(number)
    return lines
