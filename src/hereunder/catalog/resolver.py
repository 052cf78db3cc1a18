"""From the citations in a text to the provisions that they name, or the reason why not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from hereunder.catalog.attribution import Act, Reading, mentions_beside, shared_in_lists
from hereunder.catalog.labels import all_references
from hereunder.catalog.lookup import Resolution, look_up
from hereunder.catalog.relative import completed, unit_of
from hereunder.catalog.sections import Sections
from hereunder.catalog.versions import Versions
from hereunder.citations.references import Address, Reference
from hereunder.languages.citations import SAME
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Document, Provision

_Cited = tuple[Act, Address, bool]  # and whether its section was written out
_REACH = 20
_NEW_PARAGRAPH = lazy_pattern(r"(?<![:：])\n\n")  # what a colon opens goes on with the one before
_AMENDING = lazy_pattern(CITATIONS.amending)
_UNITS = ("article", "section", "rule", "regulation", "clause")
_STRICT_UNITS = ("article", "section")  # a contract's clauses are called by any of the others


@dataclass(slots=True)
class Citing:
    """A citation that has been read. Looking it up costs more, so that waits until it is needed."""

    _unresolved: Resolution
    _target: tuple[Document, Reference, Address, Address | None] | None = None
    _is_guess: bool = False
    _found: Resolution | None = None

    @property
    def span(self) -> tuple[int, int]:
        return self._unresolved.start, self._unresolved.end

    def named_among(self, sections: Sections) -> list[Provision] | None:
        """None if only a look-up can tell."""
        return sections.named(*self._target) if self._target else []

    def resolved(self, versions: Versions) -> Resolution:
        if self._target and not self._found:
            found = look_up(versions, *self._target, self._unresolved)
            is_doubtful = self._is_guess and found.status == "no_such_provision"
            self._found = replace(found, status="ambiguous") if is_doubtful else found
        return self._found or self._unresolved


def resolve(
    versions: Versions, text: str, context: Provision | None = None, typed: bool = False
) -> Iterator[Resolution]:
    """`typed` says that the text was given as a citation, so no word of it is accidental."""
    return (citing.resolved(versions) for citing in read_citations(versions, text, context, typed))


def read_citations(
    versions: Versions, text: str, context: Provision | None = None, typed: bool = False
) -> Iterator[Citing]:
    if not (references := all_references(versions, text)):
        return
    own = versions.documents.get(context.document_id) if context else None
    here = Address(context.section, context.paragraph, (), context.part) if context else None
    reading = Reading(text, versions, own)
    beside = mentions_beside(text, references, versions)
    shared = shared_in_lists(references, beside)
    earlier: list[_Cited] = []  # in this paragraph of the text
    reached = 0
    for reference, near, mention in zip(references, beside, shared, strict=True):
        if reference.start < reached or not (mention or typed or _stands_alone(reference, own)):
            continue
        if _NEW_PARAGRAPH.search(text, reached, reference.start):
            earlier.clear()
        start = min(reference.start, near.start) if near else reference.start
        reached = max(reference.end, near.end) if near else reference.end
        written = text[start:reached]
        unresolved = Resolution(start, reached, written, "ambiguous", written)

        first = reference.targets[0][0]
        around: Address | None
        is_unplaced = not first.section and (mention.kind == "same" if mention else not own)
        if (is_unplaced or SAME in first[:2]) and (last := _antecedent(earlier, first)):
            act, around, _ = last
        else:
            act = reading.act_of(reference, mention)
            is_here = SAME not in first[:2] and (mention is None or mention.kind == "this")
            around = here if is_here else None
            if not first.section and earlier and earlier[-1][0].law == act.law and reference.joined:
                around = earlier[-1][1]  # "§ 27 Abs. 5 i. V. m. Abs. 3 MuSchG"
            if context and not mention and _amends(context):
                act = Act(note="It stands in an amendment, which may be of another act.")
        if not act.law:
            earlier.append((act, first, True))
            yield Citing(replace(unresolved, status=act.failure, note=act.note))
            continue
        version = own if own and own.law == act.law else versions.nearest_version(act.law)
        for target, through in reference.targets:
            address = completed(versions, version, reference, target, around)
            end = through and completed(versions, version, reference, through, around)
            doubt = _doubt(version, reference, act.named, typed)
            if doubt or address is None or (through and not end):
                note = doubt or "It does not say which section it is in."
                yield Citing(replace(unresolved, note=note))
                continue
            # What is relative to its surroundings may have been meant to refer to something else.
            is_guess = not (target.section or typed)
            is_guess = is_guess and around is not None and around.section == address.section
            yield Citing(unresolved, (version, reference, address, end), is_guess)
            earlier.append((act, address, bool(target.section)))


def _antecedent(earlier: list[_Cited], target: Address) -> _Cited | None:
    """The last section that was given a number is "that Article", whatever was cited since."""
    fitting = (
        cited
        for cited in earlier[:-_REACH:-1]
        if (target.section != SAME or cited[2]) and (target.paragraph != SAME or cited[1].paragraph)
    )
    return next(fitting, None)


@lru_cache(1024)
def _amends(provision: Provision) -> bool:
    headings = " ".join((provision.heading, *provision.parents)) * (provision.part == "schedule")
    return bool(_AMENDING.search(provision.text) or re.search("(?i)amend|repeal", headings))


def _stands_alone(reference: Reference, own: Document | None) -> bool:
    """With no act beside it, a counter may be a quantity and "point 2" a turn of phrase."""
    section, paragraph, points, _ = reference.targets[0][0]
    if reference.word == "count":
        return bool(section and (paragraph or points))
    if own is not None:
        return True
    if not section and not paragraph:
        return reference.word != "number" and points[0].isascii() and points[0].isalpha()
    is_pointer = section.startswith("<") or paragraph.startswith("<")
    return not is_pointer or bool(section and (paragraph or points))


def _doubt(version: Document, reference: Reference, is_named: bool, typed: bool) -> str:
    if not reference.complete:
        return "Its number could not be read in full."
    unit, word = unit_of(version), reference.word
    if typed or word == unit:
        return ""
    first = reference.targets[0][0]
    if (word, unit) == ("section", "article") and not (first.paragraph or "." in first.section):
        return f"In {version.title}, a section may be a group of articles."
    is_other_unit = word in _UNITS and unit in (*_STRICT_UNITS, "paragraph")
    if not is_named and (is_other_unit or word == "article"):
        return f"It names no act, and {version.title} is not divided into {word}s."
    return ""
