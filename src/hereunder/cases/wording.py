"""The words at a place in a law, in any of its versions, and whether two wordings differ."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from hereunder.catalog.diff import normalised, word_edits
from hereunder.catalog.locate import PlaceFinder
from hereunder.catalog.versions import Versions
from hereunder.citations.numbering import strip_label
from hereunder.citations.references import Address
from hereunder.citations.repeal import is_repealed
from hereunder.types.cases import Link, Staleness
from hereunder.types.law import Document, Provision


class Wording(NamedTuple):
    provisions: tuple[Provision, ...]
    text: str
    repealed: bool = False


def distance(began: date | None, day: date) -> tuple[bool, int]:
    """Least for the version in force on the day or, if none had begun, for the first."""
    days = (day - (began or date.min)).days
    return days < 0, abs(days)


def pinned(versions: Versions, link: Link, day: date) -> Link:
    """With its wording on that day. What had gone by then has the last wording that it had."""
    latest_first = versions.by_law[link.law][::-1]  # so that of two texts of a day, the later wins
    texts = sorted(latest_first, key=lambda v: distance(v.in_force_from, day))
    found = [(v, w) for v in texts if (w := wording_in(versions, v, link, day))]
    if not found:
        return link
    version, wording = next((pair for pair in found if not pair[1].repealed), found[0])
    section = versions.section(version.id, link.section)
    varies = wording.repealed or any(p.in_force_from or p.in_force_until for p in section)
    digest = "" if varies else version.digest
    return replace(link, text=wording.text, version=version.in_force_from, digest=digest)


def change_in(versions: Versions, link: Link) -> Staleness | None:
    """What has become of the link's wording by the day of the versions."""
    gone = Staleness(link.citation, "removed", link.text, "") if link.text else None
    if link.law not in versions.by_law:
        return gone
    version = versions.nearest_version(link.law)
    if link.digest and link.digest == version.digest and not versions.why_not_in_force(version):
        return None
    if max(version.in_force_from or date.min, link.version or date.min) > versions.as_of:
        # Asked about an earlier day. Only a version that has left the library is a change.
        held = {other.in_force_from for other in versions.by_law[link.law]}
        if link.version in held or (version.in_force_from or date.min) > versions.as_of:
            return None
    now = wording_in(versions, version, link, versions.as_of)
    if versions.why_not_in_force(version) or (now and now.repealed):
        return gone and replace(gone, kind="repealed")
    if now is None:
        return gone
    if same(link.text, now.text):
        return None
    edits = tuple(word_edits(link.text, now.text))
    return Staleness(link.citation, "amended", link.text, now.text, edits)


def wording_in(versions: Versions, version: Document, link: Link, day: date) -> Wording | None:
    """What stands there on the day; failing that, what is yet to begin or has been repealed."""

    def is_to_come(provision: Provision) -> bool:
        return not provision.repealed and (provision.in_force_from or day) > day

    for admits in (lambda p: p.in_force_on(day), is_to_come):
        if found := list(_readings(versions, version, link, admits)):
            rivals = found if len(found) > 1 else ()
            return next((w for w in rivals if same(link.text, w.text)), found[0])
    last = next(_readings(versions, version, link, lambda _: True), None)
    return last and last._replace(repealed=True)


def _readings(
    versions: Versions, version: Document, link: Link, admits: Callable[[Provision], bool]
) -> Iterator[Wording]:
    """Likeliest first. Another file of the law may lack the record, or be divided otherwise."""
    held = versions.store.provisions_from_records([link.record]) if link.record else []
    record = tuple(p for p in held if p.document_id == version.id and admits(p))
    if record and record[0].section == link.section:
        yield _whole(record)
    finder = PlaceFinder(versions, version, admits)
    if place := finder.find(Address(link.section, link.paragraph, link.points, link.part)):
        yield Wording(place.provisions, place.text, _is_notice(place.excerpt))
    elif link.paragraph and (place := finder.find(Address(link.section, part=link.part))):
        is_undivided = not any(p.paragraph for p in place.provisions)
        if (
            is_undivided
            and link.text
            and normalised(strip_label(link.text)) in normalised(place.text)
        ):
            yield Wording(place.provisions, link.text)
        elif is_undivided and link.paragraph == "1":
            yield Wording(place.provisions, place.text)
    if record and same(link.text, _whole(record).text):
        yield _whole(record)


def _is_notice(point: str) -> bool:
    if not point:
        return False
    return is_repealed(point)


def _whole(provisions: tuple[Provision, ...]) -> Wording:
    texts = (provisions[0].lead_in, *(provision.text for provision in provisions))
    return Wording(provisions, "\n".join(filter(None, texts)))


def same(old: str, new: str) -> bool:
    """One file may repeat the words that introduce a list with each item, and another not."""
    if old == new:
        return True
    (was, was_alone), (now, now_alone) = _normal_forms(old), _normal_forms(new)
    return was in (now, now_alone) or now == was_alone


def _normal_forms(text: str) -> tuple[str, str]:
    """With and without a lead-in."""
    whole, (first, _, rest) = normalised(strip_label(text)), text.partition("\n")
    has_lead_in = first == strip_label(first) and rest != strip_label(rest) and first.endswith(":")
    return whole, normalised(strip_label(rest)) if has_lead_in else whole
