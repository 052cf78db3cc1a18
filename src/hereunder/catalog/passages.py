"""The whole unit that one citation names, with its links in both directions."""

import re
from collections.abc import Iterator

from hereunder.catalog.lookup import Resolution
from hereunder.catalog.related import Relations
from hereunder.catalog.resolver import resolve
from hereunder.catalog.versions import Versions
from hereunder.errors import InputError, NotFoundError
from hereunder.languages.combined import CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.text.definitions import definition_words
from hereunder.types.law import REPORTED, Passage, Provision

_LONGEST_CITATION = 2000
_BARE_NUMBER = lazy_pattern(  # "GDPR 33(1)"
    r"(?:(?P<before>.*\S)\s)?(?P<number>\d{1,3}[A-Za-z]?(?:[.-]\d+)*(?:\(\w+\))*)(?:\s(?P<after>.+))?"
)
_PARTIES = lazy_pattern(r"(?:^|(?<=of ))[^\[]*? v\.? [^\[]*\[")  # a case is known by its number


def passage_for(relations: Relations, citation: str) -> Passage:
    versions = relations.versions
    cited = resolve_whole(versions, citation.strip())
    provisions = tuple({p.key: p for c in cited for p in c.provisions}.values())
    headings = {p.heading for p in provisions}
    if len(headings) > 1:  # paragraphs may add their own notes to the heading of their section
        headings = {heading.partition(": ")[0] for heading in headings}
    return Passage(
        citation="; ".join(c.citation for c in cited),
        text="\n".join(c.text for c in cited),
        heading=headings.pop() if len(headings) == 1 else "",
        document=versions.documents[provisions[0].document_id],
        provisions=provisions,
        refers_to=tuple(dict.fromkeys(to for c in cited for to in _refers_to(relations, c))),
        referred_to_by=tuple(
            dict.fromkeys(by.citation for c in cited for by in _referred_to_by(relations, c))
        ),
        warnings=tuple(
            f"{p.citation} is {REPORTED[p.part]}, not the court's view."
            for p in provisions
            if p.part in REPORTED
        ),
    )


def resolve_whole(versions: Versions, citation: str) -> list[Resolution]:
    if len(citation) > _LONGEST_CITATION:
        raise InputError(f"A citation can have at most {_LONGEST_CITATION} characters.")
    cited = list(resolve(versions, citation, typed=True))
    written = citation
    if not cited and (bare := _BARE_NUMBER.fullmatch(citation)):
        written = f"{bare['before'] or ''} s {bare['number']} {bare['after'] or ''}".strip()
        cited = list(resolve(versions, written, typed=True))
    if not (fault := _fault(written, cited)):
        return cited
    if verbatim := _cited_verbatim(versions, citation):
        return [verbatim]
    raise NotFoundError(fault)


def _cited_verbatim(versions: Versions, citation: str) -> Resolution | None:
    """Front matter, notes and oddly labelled units have citations that follow no grammar."""
    for document in versions.documents.values():
        is_named = any(name in citation for name in (document.title, *document.short_names))
        for_search = versions.provisions(document.id) if is_named else ()
        found = [p for p in for_search if p.citation == citation and p.in_force_on(versions.as_of)]
        if found and document.id in versions.scope:
            text = "\n".join(p.text for p in found)
            return Resolution(0, len(citation), citation, "found", citation, tuple(found), text)
    return None


def _fault(citation: str, cited: list[Resolution]) -> str:
    if not cited:
        return (
            f'"{citation}" is not a citation of a provision. '
            'Write one such as "Article 33(1) GDPR" or "s 7(b) Human Rights Act".'
        )
    if failed := next((c for c in cited if c.status != "found"), None):
        return f'"{failed.written}" is ambiguous. ' * (failed.status == "ambiguous") + failed.note
    rest = _PARTIES.sub("[", citation)
    for resolution in cited:
        rest = rest.replace(_PARTIES.sub("[", resolution.written), " ")
    unread = " ".join(w for w in re.findall(r"[^\W_]+", rest) if w.lower() not in CITATIONS.fillers)
    return unread and f'"{unread}" in "{citation}" is not part of a number or of an act\'s name.'


def _refers_to(relations: Relations, cited: Resolution) -> Iterator[str]:
    own = {p.key for p in cited.provisions}
    for provision in cited.provisions:
        words = cited.excerpt or provision.text
        start = provision.text.find(words)
        for target, _ in relations.links.outgoing(provision):
            is_inside = own.issuperset(p.key for p in target.provisions) and not cited.excerpt
            is_inside = is_inside or target.citation == cited.citation
            if start <= target.start < start + len(words) and not is_inside:
                yield target.citation
        used = relations.glossary.used_in(provision, words)
        yield from (source.citation for source, _ in used if source.key not in own)


def _referred_to_by(relations: Relations, cited: Resolution) -> Iterator[Provision]:
    if cited.provisions[0].part in ("front", "note"):
        return
    versions, links = relations.versions, relations.links
    document = versions.documents[cited.provisions[0].document_id]
    family = [document, *versions.decrees_of(document)]
    sections = {p.section: p for p in cited.provisions}.values()
    keys = {key for p in sections for d in family for key in links.may_cite(p, d.id)}
    keys |= links.may_cite_from_elsewhere(document, cited.provisions[0].section)
    for source, (target, _) in links.incoming(cited.provisions, keys):
        if cited.excerpt in target.excerpt or target.excerpt in cited.excerpt:
            yield source

    own = {p.key for p in cited.provisions}
    defined = {
        found.term.lower()
        for p in cited.provisions
        for found in relations.glossary.defined_in(p)
        if not cited.excerpt or cited.excerpt in definition_words(p.text, found)
    }
    users = {key for d in family for key in versions.act_text(d.id).containing(defined)}
    for user in versions.in_force(users - own):
        used = relations.glossary.used_in(user, user.text)
        if any(p.key in own and found.term.lower() in defined for p, found in used):
            yield user
