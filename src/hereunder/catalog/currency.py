"""How current the library's text of a law is, said wherever the text is relied on."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta

from hereunder.citations.styles import cite
from hereunder.languages import DEFAULT
from hereunder.text.phrases import phrase
from hereunder.types.law import Document, Provision

_OLD_AFTER = timedelta(days=365)


def currency_warnings(
    documents: Iterable[Document],
    provisions: Iterable[Provision],
    as_of: date,
    language: str = DEFAULT.code,
    written: Callable[[date], str] = date.isoformat,
) -> list[str]:
    """About those documents, and the sections that those provisions are in."""

    def say(key: str, **values: object) -> str:
        dates = {name: written(day) for name, day in values.items() if isinstance(day, date)}
        return phrase(language, key, **(values | dates))

    used = [provision for provision in provisions if provision.part in ("body", "schedule")]
    laws = (law for law in {d.id: d for d in documents}.values() if law.kind == "legislation")
    said = (each for law in laws for each in (_age(law, as_of, say), _unapplied(law, used, say)))
    return list(dict.fromkeys(filter(None, said)))


def _age(law: Document, as_of: date, say: Callable[..., str]) -> str:
    if law.as_enacted:
        return say("text_as_enacted", title=law.title)
    known = [day for day in (law.in_force_from, law.current_to, law.fetched) if day]
    if not known or (not law.in_force_from and as_of < min(known)):
        return say("text_undated", title=law.title, as_of=as_of)
    if as_of - max(known) <= _OLD_AFTER:
        return ""
    key = "text_current_to" if law.current_to or law.fetched else "text_old"
    return say(key, title=law.title, day=max(known))


def _unapplied(law: Document, used: list[Provision], say: Callable[..., str]) -> str:
    """Those listed for the sections used, and those for a part or the whole act."""
    own = {p.section: p.part for p in used if p.document_id == law.id}
    if not (listed := [each for each in law.unapplied if each.section in ("", *own)]):
        return ""
    sections = dict.fromkeys(each.section for each in listed)
    citations = (cite(law, s, part=own[s]) if s else law.title for s in sections)
    acts = "; ".join(dict.fromkeys(each.by for each in listed))
    warning = say("unapplied", acts=acts, citation="; ".join(citations))
    day = min(filter(None, (each.in_force_from for each in listed)), default=None)
    return f"{warning} {say('unapplied_from', day=day)}" if day else warning
