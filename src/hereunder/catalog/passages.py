"""The whole unit that one citation names, with its links in both directions."""

import re
from collections.abc import Iterator, Sequence

from hereunder.catalog.holdings import Holdings
from hereunder.catalog.links import Links
from hereunder.catalog.resolver import Resolution, resolve
from hereunder.errors import InputError, NotFoundError
from hereunder.text.definitions import terms_used
from hereunder.types.law import Passage, Provision

_LONGEST_CITATION = 2000


def passage_for(holdings: Holdings, links: Links, citation: str) -> Passage:
    cited = _resolve_whole(holdings, citation.strip())
    provisions = tuple({p.key: p for c in cited for p in c.provisions}.values())
    headings = {p.heading for p in provisions}
    return Passage(
        citation="; ".join(c.citation for c in cited),
        text="\n".join(c.text for c in cited),
        heading=provisions[0].heading if len(headings) == 1 else "",
        document=holdings.documents[provisions[0].document_id],
        provisions=provisions,
        refers_to=tuple(dict.fromkeys(to for c in cited for to in _refers_to(links, c))),
        referred_to_by=tuple(
            dict.fromkeys(by.citation for c in cited for by in _referred_to_by(holdings, links, c))
        ),
    )


def _resolve_whole(holdings: Holdings, citation: str) -> list[Resolution]:
    if len(citation) > _LONGEST_CITATION:
        raise InputError(f"A citation can have at most {_LONGEST_CITATION} characters.")
    cited = list(resolve(holdings, citation, typed=True))
    try:
        _check(citation, cited)
    except NotFoundError:
        if verbatim := _cited_verbatim(holdings, citation):
            return [verbatim]
        raise
    return cited


def _cited_verbatim(holdings: Holdings, citation: str) -> Resolution | None:
    """Front matter, notes and oddly labelled units have citations that follow no grammar."""
    for document in holdings.documents.values():
        is_named = any(name in citation for name in (document.title, *document.short_names))
        for_search = holdings.provisions(document.id) if is_named else ()
        found = [p for p in for_search if p.citation == citation and p.in_force_on(holdings.as_of)]
        if found and document.id in holdings.scope:
            text = "\n".join(p.text for p in found)
            return Resolution(0, len(citation), citation, "found", citation, tuple(found), text)
    return None


def _check(citation: str, cited: list[Resolution]) -> None:
    if not cited:
        raise NotFoundError(
            f'"{citation}" is not a citation of a provision. Write one such as "Article 33(1) GDPR" '
            'or "s 7(b) Human Rights Act".'
        )
    if failed := next((c for c in cited if c.status != "found"), None):
        prefix = f'"{failed.written}" is ambiguous. ' * (failed.status == "ambiguous")
        raise NotFoundError(prefix + failed.note)
    rest = citation
    for resolution in cited:
        rest = rest.replace(resolution.written, " ")
    if unread := [word for word in re.findall(r"[^\W_]+", rest) if word.lower() not in _FILLERS]:
        raise NotFoundError(
            f'"{" ".join(unread)}" in "{citation}" is not an act in the library or part of a number.'
        )


_FILLERS = ("the", "and", "und", "및", "和")


def _refers_to(links: Links, cited: Resolution) -> Iterator[str]:
    own = {p.key for p in cited.provisions}
    for provision in cited.provisions:
        words = cited.excerpt or provision.text
        start = provision.text.find(words)
        for target, _ in links.outgoing(provision):
            is_inside = own.issuperset(p.key for p in target.provisions) and not cited.excerpt
            if start <= target.start < start + len(words) and not is_inside:
                yield target.citation
        used = links.definitions_used(provision, words)
        yield from (source.citation for source, _ in used if source.key not in own)


def _referred_to_by(holdings: Holdings, links: Links, cited: Resolution) -> list[Provision]:
    first = cited.provisions[0]
    document = holdings.documents[first.document_id]
    home = links.in_force(document.id)
    citing = [
        source
        for source, link in links.incoming(
            cited.provisions, [*home, *links.citing_elsewhere(document, first.section)]
        )
        if not (cited.excerpt and link.target.excerpt)
        or cited.excerpt in link.target.excerpt
        or link.target.excerpt in cited.excerpt
    ]
    decrees = [p for decree in links.decrees_of(document) for p in links.in_force(decree.id)]
    return [*citing, *_using_its_terms(links, cited, [*home, *decrees])]


def _using_its_terms(
    links: Links, cited: Resolution, among: Sequence[Provision]
) -> Iterator[Provision]:
    own = {p.key for p in cited.provisions}
    defined = [
        term
        for term, entries in links.glossary(cited.provisions[0].document_id).items()
        if any(
            p.key in own and (not cited.excerpt or d.term in cited.excerpt[:120])
            for p, d in entries
        )
    ]
    for user in among if defined else ():
        if user.key not in own and any(terms_used(user.text, defined)):
            used = links.definitions_used(user, user.text)
            if any(p.key in own and found.term.lower() in defined for p, found in used):
                yield user
