"""How current the library's text of a law is, said wherever the text is relied on."""

from collections.abc import Callable, Iterable, Iterator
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

    laws = {document.id: document for document in documents if document.kind == "legislation"}
    warnings = [_age(law, as_of, say) for law in laws.values()]
    for provision in {(p.document_id, p.part, p.section): p for p in provisions}.values():
        if law := laws.get(provision.document_id):
            warnings += _unapplied(law, provision, say)
    return list(dict.fromkeys(filter(None, warnings)))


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


def _unapplied(law: Document, provision: Provision, say: Callable[..., str]) -> Iterator[str]:
    """Those listed for its section, and those for a part or the whole act, which may reach it."""
    if not law.unapplied or provision.part not in ("body", "schedule"):
        return
    section = cite(law, provision.section, part=provision.part)
    for place, citation in ((provision.section, section), ("", law.title)):
        if listed := [amendment for amendment in law.unapplied if amendment.section == place]:
            acts = "; ".join(dict.fromkeys(amendment.by for amendment in listed))
            warning = say("unapplied", acts=acts, citation=citation)
            day = min(filter(None, (each.in_force_from for each in listed)), default=None)
            yield f"{warning} {say('unapplied_from', day=day)}" if day else warning
