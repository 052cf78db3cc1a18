"""Revise and retain: a person's corrections, checked against the law before they are kept."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date
from typing import Any, get_args

from hereunder.answering.drafting import quoted
from hereunder.cases.cells import items_in
from hereunder.cases.links import CaseLinks
from hereunder.catalog import Catalog
from hereunder.errors import ConflictError, InputError, NotFoundError
from hereunder.search.quotation import operative_words
from hereunder.settings import AskOptions
from hereunder.text.dates import parse_date
from hereunder.text.entities import entities_in
from hereunder.types.answers import Answer, Issue
from hereunder.types.cases import Case, CaseStatus
from hereunder.types.law import Provision

_TEXTS = ("question", "answer", "facts", "support", "source", "url", "author", "matter")
_LISTS = ("rests_on", "tags", "entities")
EDITABLE = (*_TEXTS, *_LISTS, "date", "status", "extra")
MAX_CHARACTERS = 1_000_000  # of one field


def revised(case: Case, fields: Mapping[str, Any]) -> Case:
    """With these values, each tidied as an import would."""
    if unknown := [name for name in fields if name not in EDITABLE]:
        raise InputError(f"{unknown[0]!r} cannot be edited. Choose from {', '.join(EDITABLE)}.")
    new = replace(case, **{name: _value(name, value) for name, value in fields.items()})
    if not (new.question and new.answer):
        raise InputError("A case needs a question and an answer.")
    if new.support != case.support and "entities" not in fields:
        new = replace(new, entities=entities_in(new.support))
    return new


def _value(name: str, value: Any) -> Any:
    if name == "date":
        written = value.isoformat()[:10] if isinstance(value, date) else value
        return parse_date(written) if written else None
    if name == "status":
        if value not in get_args(CaseStatus):
            raise InputError(f"A case is approved or a draft, not {value!r}.")
        return value
    if name == "extra":
        if not isinstance(value, Mapping):
            raise InputError("`extra` must map the names of columns to texts.")
        return {_text(name, k): text for k, v in value.items() if (text := _text(name, v))}
    if name in _TEXTS:
        return _text(name, value)
    if isinstance(value, str | None) or not isinstance(value, Iterable):
        return items_in(name, _text(name, value))
    return items_in(name, [_text(name, item) for item in value])


def _text(name: str, value: object) -> str:
    if not isinstance(value, str | None):
        raise InputError(f"`{name}` must be text, not {type(value).__name__}.")
    if len(text := (value or "").strip()) > MAX_CHARACTERS:
        raise InputError(f"`{name}` is longer than {MAX_CHARACTERS:,} characters.")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError(f"`{name}` is not valid Unicode. Check its encoding.") from None
    return text


def checked(case: Case, before: Case | None, catalog: Catalog) -> Case:
    """Linked to the law of the catalog's day. A new citation that does not resolve is refused."""
    links = CaseLinks(catalog)
    earlier = before.rests_on if before else ()
    names = (e if e in earlier else _lasting_name(e, links, catalog) for e in case.rests_on)
    case = replace(case, rests_on=tuple(dict.fromkeys(names)))
    excused = {c.written for c in links.citations.missing_in(before.answer)} if before else set()
    for missing in links.citations.missing_in(case.answer):
        if missing.written not in excused:
            raise NotFoundError(f"The answer cites {missing.written}. {missing.note}")
    return links.linked(case, seen_on=catalog.as_of)


def _lasting_name(entry: str, links: CaseLinks, catalog: Catalog) -> str:
    """A provision's id names one version, so its citation is kept in place of it."""
    provisions = _provisions(entry, links, catalog)
    if not (provision := links.citations.by_id(entry)):
        return entry
    for name in filter(None, (provision.citation, provision.source_id)):
        if links.named_by(name) == provisions:
            return name
    return entry


def _provisions(entry: str, links: CaseLinks, catalog: Catalog) -> tuple[Provision, ...]:
    if fault := links.citations.of_entry(entry)[1]:
        raise NotFoundError(f"A case cannot rest on {entry!r}. {fault}")
    if not (provisions := links.named_by(entry)):
        raise NotFoundError(
            f"A case cannot rest on {entry!r}: it is not in force on {catalog.as_of}."
        )
    return provisions


def corrected(
    answer: Answer,
    text: str | None,
    swap: Mapping[Any, str],
    catalog: Catalog,
    ticked: Iterable[str] | None = None,
) -> tuple[str, list[str]]:
    """The text to keep, and the ids or citations that it rests on.

    A possible issue is settled if its provision is among those `ticked` by the user.
    """
    links, issues = CaseLinks(catalog), list(answer.issues)
    sure = {p.id for entry in _value("rests_on", ticked) for p in links.named_by(entry)}
    issues = [
        replace(i, status="answered") if i.provision and i.provision.id in sure else i
        for i in issues
    ]
    chosen: dict[int, str] = {}
    for old, new in swap.items():
        provision, *further = _provisions(new, links, catalog)
        for number in _issues_named(str(old), answer, links):
            question, chosen[number] = issues[number].question, new
            issues[number] = Issue(
                *(question, "answered", provision, operative_words(provision, question)),
                further=tuple(further),
                related=catalog.related(provision, question),
            )
    rests_on = []
    for number, issue in enumerate(issues):
        if number in chosen:
            rests_on.append(chosen[number])
        elif issue.status == "answered" and issue.provision:
            rests_on += [_still_held(p, links) for p in (issue.provision, *issue.further)]
        elif issue.provision:
            _still_held(issue.provision, links)
        for provision in (related.provision for related in issue.related):
            is_cited = provision.citation in (answer.text if text is None else text)
            if is_cited and number not in chosen:
                _still_held(provision, links)
    if text is not None and text.split() != answer.text.split():
        return text, rests_on
    # A case settles later questions, so it must not turn a guess into a sure answer.
    for number, issue in enumerate(issues, 1):
        if issue.status == "possible" and issue.provision:
            raise InputError(
                f"Issue {number} is only possible. Choose or confirm its provision with a swap, "
                f'such as "{number}={issue.provision.citation}", or give the answer.'
            )
    if all(issue.status != "answered" for issue in issues):
        raise InputError("No issue was answered, so there is nothing to approve. Give the answer.")
    if swap and answer.kind == "draft":
        raise InputError("The text was drafted before the provision was chosen. Give the answer.")
    is_changed = swap or (answer.kind != "draft" and tuple(issues) != answer.issues)
    return quoted(
        issues, AskOptions(), answer.language
    ).text if is_changed else answer.text, rests_on


def _issues_named(name: str, answer: Answer, links: CaseLinks) -> list[int]:
    if name.isdecimal() and 1 <= int(name) <= len(answer.issues):
        return [int(name) - 1]
    named = {provision.id for provision in links.named_by(name)}
    governing = [(n, issue.provision) for n, issue in enumerate(answer.issues) if issue.provision]
    if found := [n for n, p in governing if p.id in named or p.citation == name]:
        return found
    listing = "; ".join(f"{n + 1}: {p.citation}" for n, p in governing) or "no provision"
    raise InputError(f"{name!r} is no issue's number or provision. The answer has {listing}.")


def _still_held(provision: Provision, links: CaseLinks) -> str:
    held = links.citations.by_id(provision.id)
    if held is None or held.text != provision.text or held not in links.named_by(held.id):
        raise ConflictError(f"{provision.citation} has changed since this answer. Ask again.")
    return provision.id


def swapped(case: Case, swap: Mapping[Any, str], catalog: Catalog) -> Case:
    """Each key is one of `rests_on`, by its number from 1 or in any spelling."""
    citations, entries = CaseLinks(catalog).citations, list(case.rests_on)

    def places(entry: str) -> set[tuple[object, ...]]:
        held = (link for link in case.links if link.written == entry)  # as under a former title
        return {link.place for link in citations.of_entry(entry)[0] or held}

    for old, new in swap.items():
        name = str(old)
        found = [n for n, e in enumerate(case.rests_on) if e == name or places(e) & places(name)]
        if not found and name.isdecimal() and 1 <= int(name) <= len(entries):
            found = [int(name) - 1]
        if not found:
            listing = "; ".join(case.rests_on) or "nothing"
            raise InputError(f"Case {case.id} does not rest on {name!r}. It rests on {listing}.")
        entries[found[0]] = new
    return revised(case, {"rests_on": entries})
