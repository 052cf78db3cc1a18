"""The user's own Word document, with a comment at each finding."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from hereunder.errors import InputError
from hereunder.readers.blocks import visible
from hereunder.types.answers import Citation, Verification
from hereunder.types.verification import LABELS, Item

_NOTE_MARK = re.compile(r"\[\^([fe])(-?\d+)\]")
_NOTE = re.compile(rf"^{_NOTE_MARK.pattern}:.*", re.M)
_SLACK = 200  # letters that the text may have between two paragraphs, such as a number
_Letter = tuple[Any, int]  # a text element, and a place in it


def require_word(content: bytes) -> None:
    """For a file that has been read, so that an archive is known to be a document."""
    if not content.startswith(b"PK\x03\x04"):
        raise InputError("Comments can be added only to a Word document (.docx).")


def commented(content: bytes, text: str, verification: Verification) -> bytes:
    """`text` is the document as it was read, which the offsets of the findings count in."""
    try:
        document = docx.Document(BytesIO(content))
    except Exception as error:  # the library has no error class for a file that it cannot open
        raise InputError("Comments could not be added. In Word, save it again as .docx.") from error
    places = _Places(document.element.body, text)
    findings = sorted(_findings(verification))
    anchors = [places.letters(start, end) for start, end, _ in findings]
    runs = _split_at([letter for anchor in anchors for letter in _edges(anchor)])
    for (start, _, words), anchor in zip(findings, anchors, strict=True):
        if anchor:
            elements = [runs[anchor[0]][1], runs[anchor[1][0], anchor[1][1] + 1][0]]
        else:
            elements = [places.nearest_run(start)]
        marked = [Run(run, Paragraph(run.getparent(), document)) for run in elements]
        document.add_comment(marked, visible(words), author="Hereunder", initials="H")
    document.save(saved := BytesIO())
    return saved.getvalue()


def _findings(verification: Verification) -> Iterator[tuple[int, int, str]]:
    for citation in verification.citations:
        yield citation.start or 0, citation.end or 0, _about_citation(citation)
    for item in verification.items:
        if item.outcome in ("contradicted", "unchecked"):
            yield item.start, item.end, _about_item(item)


def _about_citation(citation: Citation) -> str:
    lines = (
        f"{LABELS[citation.status]}: {citation.citation}",
        citation.detail,
        citation.suggestion and f"See instead: {citation.suggestion}",
        citation.actual_text and f"The law says: “{citation.actual_text}”",
    )
    return "\n".join(filter(None, lines))


def _about_item(item: Item) -> str:
    label = "Differs from" if item.outcome == "contradicted" else "Not confirmed by"
    if not item.citation:
        return f"Not checked: this {item.kind} was held against no provision."
    return f"{label} {item.citation}. {item.detail}"


class _Places:
    """Where each letter of the text that was read stands in the document."""

    def __init__(self, body: Any, text: str) -> None:
        self._body, self._notes = body, list(_NOTE.finditer(text))
        self._note_ends = [note.end() for note in self._notes]
        self._marks = {
            (kind[0], mark.get(qn("w:id"))): mark.getparent()
            for kind in ("footnote", "endnote")
            for mark in body.iter(qn(f"w:{kind}Reference"))
        }
        running = _NOTE_MARK.sub(lambda mark: " " * len(mark[0]), text)
        running = running[: self._notes[0].start()] if self._notes else running
        offsets = [at for at, character in enumerate(running) if not _is_skipped(character)]
        letters, reached = "".join(running[at] for at in offsets), 0
        self._offsets: list[int] = []
        self._letters: list[_Letter] = []
        for paragraph in body.iter(qn("w:p")):
            own = [
                (element, at)
                for element in paragraph.iter(qn("w:t"))
                for at, character in enumerate(element.text or "")
                if not _is_skipped(character)
            ]
            words = "".join(element.text[at] for element, at in own)
            start = letters.find(words, reached, reached + len(words) + _SLACK) if words else -1
            if start < 0 and len(words) > 20:  # the paragraphs before it were read otherwise
                start = letters.find(words, reached, reached + len(words) + 100 * _SLACK)
            if start >= 0:
                reached = start + len(words)
                self._offsets += offsets[start:reached]
                self._letters += own

    def letters(self, start: int, end: int) -> tuple[_Letter, _Letter] | None:
        """The first and the last of a stretch, unless it is in a note."""
        first, last = bisect_left(self._offsets, start), bisect_left(self._offsets, end) - 1
        return (self._letters[first], self._letters[last]) if first <= last else None

    def nearest_run(self, start: int) -> Any:
        """A finding in a note goes on the note's mark."""
        at = bisect_left(self._note_ends, start)
        note = self._notes[at] if at < len(self._notes) else None
        if note and note.start() <= start and (note[1], note[2]) in self._marks:
            return self._marks[note[1], note[2]]
        if not self._letters:
            return next(self._body.iter(qn("w:r")))
        return self._letters[bisect_left(self._offsets, start) - 1][0].getparent()


def _is_skipped(character: str) -> bool:
    return character.isspace() or character in "|>-" or not character.isprintable()


def _edges(anchor: tuple[_Letter, _Letter] | None) -> list[_Letter]:
    return [anchor[0], (anchor[1][0], anchor[1][1] + 1)] if anchor else []


def _split_at(places: list[_Letter]) -> dict[_Letter, tuple[Any, Any]]:
    """Splits runs as Word does for a comment, and gives the run before and after each place."""
    runs: dict[_Letter, tuple[Any, Any]] = {}
    for element, at in sorted(dict.fromkeys(places), key=lambda place: -place[1]):
        run = after = element.getparent()
        if 0 < at < len(element.text):
            after = run.makeelement(run.tag, run.attrib)
            after.extend(map(deepcopy, (*run.findall(qn("w:rPr")), element)))
            element.text, after[-1].text = element.text[:at], element.text[at:]
            for piece in (element, after[-1]):
                piece.set(qn("xml:space"), "preserve")
            after.extend(list(element.itersiblings()))
            run.addnext(after)
        runs[element, at] = run, after
    # A run that was split again at an earlier place now ends in a later piece.
    return {
        place: (run if run is after else after.getprevious(), after)
        for place, (run, after) in runs.items()
    }
