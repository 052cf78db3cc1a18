"""Where a fetched text stands among the versions that are held. No wording is ever replaced."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

from hereunder.catalog.diff import normalised
from hereunder.catalog.versions import oldest_first
from hereunder.download import Download, DownloadError
from hereunder.protocols import Store
from hereunder.publishers.fetching import OfficialText
from hereunder.text.tokens import terms
from hereunder.types.law import Document, Outcome, ParsedLaw, Provision

# Storing a text again also embeds it again, which is not worth doing daily for its dates alone.
_REFRESH_AFTER = timedelta(days=30)
_LEAST_SHARED = 0.5  # of the distinct words of the text that is held


@dataclass(frozen=True, slots=True)
class Placement:
    law: ParsedLaw
    outcome: Outcome  # "added" or "unchanged"
    must_store: bool  # also where only what is known about the text is new


def placed(
    law: ParsedLaw, file: object, held: Collection[Document], store: Store | None
) -> Placement | None:
    """None unless it is from a publisher, or from a URL that the law came from before."""
    if not isinstance(file, Download):
        return None
    new, is_official = law.document, isinstance(file, OfficialText)
    key = next((d.law for d in held if (d.origin, d.title) == (new.origin, new.title)), None)
    if not (key or is_official):
        return None
    versions = oldest_first(d for d in held if d.law == (key or new.law))
    begun = [
        v for v in versions if (v.in_force_from or date.min) <= (new.in_force_from or date.max)
    ]
    if not is_official:  # a URL gives the latest text, whatever date it shows
        begun = [v for v in versions if v.origin == new.origin]
    if not begun:
        return Placement(_as_version(law, versions, new.in_force_from), "added", True)
    last = begun[-1]
    was = store.provisions_of(last.id) if store else []
    law = with_recitals(law, was) if is_official else law
    if new.digest == last.digest or _is_same_text(last, was, law):
        return _refreshed(law, last, is_official)
    if was and not is_official and not _is_related(was, law.provisions):
        raise DownloadError(
            f"{file.url} now gives something that has little in common with {last.title}. If it "
            "is the law's new text, save it and add the file with --title and --date."
        )
    day = new.in_force_from
    if day is None or (not is_official and day <= (last.in_force_from or date.min)):
        day = _first_seen(file, last)
        doubt = f"The source does not say when this wording took effect, so it is dated {day}."
        law = replace(law, gaps=(doubt, *law.gaps))
    return Placement(_as_version(law, versions, day), "added", True)


def with_recitals(law: ParsedLaw, others: Iterable[Provision]) -> ParsedLaw:
    """A consolidated EU text omits the recitals, which are never amended and still explain it."""
    if any(provision.part == "recital" for provision in law.provisions):
        return law
    recitals = [_moved(p, law.document.id) for p in others if p.part == "recital"]
    start = next((n for n, p in enumerate(law.provisions) if p.part != "front"), 0)
    return replace(law, provisions=(*law.provisions[:start], *recitals, *law.provisions[start:]))


def _is_same_text(held: Document, was: Sequence[Provision], law: ParsedLaw) -> bool:
    """A later date makes a version of the same words only if provisions begin or end with it."""
    is_later = law.document.in_force_from not in (None, held.in_force_from)

    def wording(provisions: Sequence[Provision]) -> list[object]:
        return [
            (p.section, normalised(p.heading + p.text), p.repealed)
            + (p.in_force_from, p.in_force_until) * is_later
            for p in provisions
            if p.part not in ("front", "note")
        ]

    is_as_enacted = held.as_enacted and not law.document.as_enacted and is_later
    return (
        not is_as_enacted
        and held.repealed == law.document.repealed
        and wording(was) == wording(law.provisions)
    )


def _is_related(was: Sequence[Provision], now: Sequence[Provision]) -> bool:
    old, new = ({word for p in each for word in terms(p.text)} for each in (was, now))
    return len(old & new) >= _LEAST_SHARED * len(old)


def _refreshed(law: ParsedLaw, held: Document, is_official: bool) -> Placement:
    new = law.document
    is_due = any(
        now and now - (then or date.min) > _REFRESH_AFTER
        for then, now in ((held.fetched, new.fetched), (held.current_to, new.current_to))
    )
    if not (
        is_official and (is_due or (held.origin, held.unapplied) != (new.origin, new.unapplied))
    ):
        return Placement(replace(law, document=held), "unchanged", False)
    law = replace(law, document=replace(new, fetched=new.fetched or held.fetched))
    return Placement(_under(law, held, held.id, held.in_force_from), "unchanged", True)


def _first_seen(file: Download, last: Document) -> date:
    """When the server says that the file changed, if that can be so; otherwise today."""
    known = max(filter(None, (last.in_force_from, last.current_to, last.fetched)), default=date.min)
    today = date.today()
    seen = file.modified if file.modified and known < file.modified <= today else today
    return max(seen, last.in_force_from or seen)


def _as_version(law: ParsedLaw, versions: Sequence[Document], day: date | None) -> ParsedLaw:
    """A corrected text of a day that is already held gets a number, and comes after it."""
    if not versions:
        return law
    first = f"{versions[-1].law}@{day}" if day else versions[-1].law
    ids = (f"{first}.{number}" if number > 1 else first for number in count(1))
    taken = {version.id for version in versions}
    return _under(law, versions[-1], next(id for id in ids if id not in taken), day)


def _under(law: ParsedLaw, like: Document, id: str, day: date | None) -> ParsedLaw:
    """With that id and date, and the kind and names that the user may have given the law."""
    names = tuple(dict.fromkeys((*like.short_names, *law.document.short_names)))
    document = replace(
        law.document, id=id, law=like.law, in_force_from=day, kind=like.kind, short_names=names
    )
    return replace(law, document=document, provisions=tuple(_moved(p, id) for p in law.provisions))


def _moved(provision: Provision, document_id: str) -> Provision:
    path = provision.id.removeprefix(provision.document_id)
    return replace(provision, id=document_id + path, document_id=document_id, key=-1)
