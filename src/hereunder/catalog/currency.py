"""How current the library's text of a law is, said wherever the text is relied on."""

from collections.abc import Iterable, Iterator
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
) -> list[str]:
    """About those documents, and the sections that those provisions are in."""
    laws = {document.id: document for document in documents if document.kind == "legislation"}
    warnings = [_age(law, as_of, language) for law in laws.values()]
    for provision in {(p.document_id, p.part, p.section): p for p in provisions}.values():
        if law := laws.get(provision.document_id):
            warnings += _unapplied(law, provision, language)
    return list(dict.fromkeys(filter(None, warnings)))


def _age(law: Document, as_of: date, language: str) -> str:
    known = [day for day in (law.in_force_from, law.current_to, law.fetched) if day]
    if law.as_enacted:
        key = "text_as_enacted"
    elif not law.in_force_from and as_of < min(known, default=date.max):
        key = "text_undated"
    elif as_of - max(known, default=as_of) <= _OLD_AFTER:
        return ""
    else:
        key = "text_old" if max(known) == law.in_force_from != law.current_to else "text_current_to"
    return phrase(language, key, title=law.title, day=max(known, default=""), as_of=as_of)


def _unapplied(law: Document, provision: Provision, language: str) -> Iterator[str]:
    """Those listed for its section, and those for a part or the whole act, which may reach it."""
    if provision.part not in ("body", "schedule"):
        return
    section = cite(law, provision.section, part=provision.part)
    for place, citation in ((provision.section, section), ("", law.title)):
        if listed := [amendment for amendment in law.unapplied if amendment.section == place]:
            acts = "; ".join(dict.fromkeys(amendment.by for amendment in listed))
            warning = phrase(language, "unapplied", acts=acts, citation=citation)
            day = min(filter(None, (each.in_force_from for each in listed)), default=None)
            yield f"{warning} {phrase(language, 'unapplied_from', day=day)}" if day else warning
