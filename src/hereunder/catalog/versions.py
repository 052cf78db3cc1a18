"""The laws of a library on one day: their names, their versions, and which are in scope."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import date
from functools import cached_property, lru_cache

from hereunder.catalog.act_text import ActText
from hereunder.citations import act_names
from hereunder.citations.act_mentions import Mention
from hereunder.citations.act_names import jurisdiction_code, name_key
from hereunder.citations.numbering import number_key
from hereunder.citations.references import references_in
from hereunder.errors import InputError
from hereunder.languages import language
from hereunder.languages.combined import ACTS, CITATIONS
from hereunder.patterns import lazy_pattern
from hereunder.protocols import Store
from hereunder.types.law import Document, Provision

_GIVEN, _SHORTENED, _FILE = range(3)
_HAS_NUMBER = lazy_pattern(rf"(?<!\d)\d{{1,3}}(?!\d)|{CITATIONS.counted_section}")
_PORTION = lazy_pattern(r"\d+ (?:U\.S\.C|C\.F\.R)\. (?:Chapter|Part|Section) \S+")
_STATE_CODE = lazy_pattern(r"\w+\..* (?:Code|Law)")
_LABELLED_STYLES = ("number", "heading", "page")


def oldest_first(versions: Iterable[Document]) -> list[Document]:
    """An undated one counts as the oldest. A later text of the same day has a number in its id."""
    return sorted(versions, key=lambda d: (d.in_force_from or date.min, _correction(d)))


def _correction(document: Document) -> int:
    number = document.id.rpartition("@")[2].partition(".")[2]
    return int(number) if number.isdecimal() else 1


class Versions:
    def __init__(self, store: Store, as_of: date, within: Sequence[str]) -> None:
        self.store, self.as_of = store, as_of
        self.documents = {document.id: document for document in store.documents()}
        self.by_law: dict[str, list[Document]] = {}  # by law, oldest first
        for document in oldest_first(self.documents.values()):
            self.by_law.setdefault(document.law, []).append(document)
        self.laws = {law for name in within for law in self._within(name)} or set(self.by_law)
        self.scope = frozenset(d.id for law in self.laws if (d := self.version_in_force(law)))
        self.section: Callable[[str, str], list[Provision]] = lru_cache(4096)(store.provisions_of)
        self.provisions: Callable[[str], list[Provision]] = lru_cache(64)(store.provisions_of)
        self.act_text: Callable[[str], ActText] = lru_cache(128)(self._act_text)

    def _act_text(self, document_id: str) -> ActText:
        has_case = language(self.documents[document_id].language).conventions.has_letter_case
        return ActText(self.store.texts_of(document_id), has_case)

    def in_force(self, keys: Collection[int]) -> list[Provision]:
        """Those of these provisions whose own dates allow them, in order."""
        held = self.store.provisions(keys) if keys else {}
        return [held[key] for key in sorted(held) if held[key].in_force_on(self.as_of)]

    def parent_of(self, decree: Document) -> Document | None:
        title = act_names.act_title(decree.title)
        return next(iter(self._in_scope_named(title)), None) if title != decree.title else None

    def decrees_of(self, document: Document) -> list[Document]:
        title = act_names.act_title(document.title)
        decrees = [
            d for ending in ACTS.decree_endings for d in self._in_scope_named(title + ending)
        ]
        return [decree for decree in decrees if decree.law != document.law]

    def _in_scope_named(self, title: str) -> list[Document]:
        versions = map(self.nearest_version, self.laws_named(title))
        return [version for version in versions if version.id in self.scope]

    def version_in_force(self, law: str) -> Document | None:
        version = self.nearest_version(law)
        return None if self.why_not_in_force(version) else version

    def nearest_version(self, law: str) -> Document:
        """The last to have begun, where an undated one counts as the oldest; else the first."""
        versions = self.by_law[law]
        begun = [v for v in versions if (v.in_force_from or date.min) <= self.as_of]
        return begun[-1] if begun else versions[0]

    def why_not_in_force(self, version: Document) -> str:
        began = version.in_force_from or date.min
        if began > self.as_of:
            return f"is not yet in force on {self.as_of}: the earliest text held dates from {began}"
        if version.repealed == "undated":
            return "has been repealed"
        for other in self.by_law[version.law]:
            if isinstance(other.repealed, date) and began <= other.repealed <= self.as_of:
                return f"was repealed on {other.repealed}"
        return ""

    @cached_property
    def names(self) -> dict[str, tuple[int, list[str]]]:
        """For each name's key, the laws that match it best."""
        names: dict[str, tuple[int, list[str]]] = {}
        for tier in (_GIVEN, _SHORTENED, _FILE):
            for document in self.documents.values():
                if tier == _FILE and len(self._laws_by_source[document.source]) > 1:
                    continue
                if tier == _FILE and document.origin and "://" not in document.origin:
                    continue  # a publisher calls every file data.xml or the like
                for key in _name_keys(document, tier):
                    best, laws = names.setdefault(key, (tier, []))
                    if best == tier and document.law not in laws:
                        laws.append(document.law)
        return names

    @cached_property
    def known(self) -> act_names.KnownNames:
        return act_names.KnownNames(self.names)

    @cached_property
    def labelled_names(self) -> re.Pattern[str] | None:
        """The names of the texts that are cited by a heading, a page or a bare number."""
        documents = [d for d in self.documents.values() if d.style in _LABELLED_STYLES]
        names = {n for d in documents for n in (d.title, *act_names.shortened_names(d)) if n}
        forms = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        return re.compile(rf"(?<!\w)(?:{forms})(?!\w)", re.I) if names else None

    @cached_property
    def titles_that_cite(self) -> list[str]:
        """Such as the Health Insurance (Section 3C) Determination."""
        titles = {d.title for d in self.documents.values() if _HAS_NUMBER.search(d.title)}
        return [title for title in titles if references_in(title)]

    @cached_property
    def _laws_by_source(self) -> dict[str, set[str]]:
        laws: dict[str, set[str]] = {}
        for document in self.documents.values():
            laws.setdefault(document.source, set()).add(document.law)
        return laws

    def laws_named(self, name: str) -> list[str]:
        return self.names.get(name_key(name), (0, []))[1]

    def is_only_a_file_name(self, key: str) -> bool:
        return self.names[key][0] == _FILE

    def laws_mentioned(self, mention: Mention) -> list[str]:
        """Those of that name whose country and year do not contradict the mention."""
        tier, laws = self.names[mention.name]
        return [law for law in laws if any(_fits(v, mention, tier) for v in self.by_law[law])]

    def may_hold(self, law: str, section: str) -> bool:
        """False where the law is one chapter of a code, and the section lies outside it."""
        version = self.nearest_version(law)
        in_state_code = version.style == "us" and any(
            map(_STATE_CODE.fullmatch, version.short_names)
        )
        if not (section[:1].isdecimal() and (in_state_code or _PORTION.fullmatch(version.title))):
            return True
        body = [p.section for p in self.provisions(version.id) if p.cited_part == "body"]
        depth = 2 if in_state_code else 1  # other acts of a state's code share the whole number
        first, wanted, last = (number_key(each)[:depth] for each in (body[0], section, body[-1]))
        return first <= wanted <= last

    def laws_known_by_initials(self, name: str) -> list[str]:
        """A text with no title but its file's, such as gdpr.txt, answers to the name in full."""
        initials = next(iter(act_names.acronyms(name)), "")
        laws = self.laws_named(initials) if len(initials) > 3 else []
        return [law for law in laws if law.rpartition("-")[2] == initials.lower()]

    def find_documents(self, name: str) -> list[Document]:
        name = name.strip()
        laws = [name] if name in self.by_law else []
        if not laws and name in self.documents:
            return [self.documents[name]]
        laws = laws or sorted({d.law for d in self.documents.values() if name and d.origin == name})
        from_file = [d for d in self.documents.values() if _is_file(d.source, name)]
        if from_file and not laws:
            return from_file
        return [version for law in laws or self.laws_named(name) for version in self.by_law[law]]

    def _within(self, name: str) -> list[str]:
        code = jurisdiction_code(name)
        documents = [d for d in self.documents.values() if code and d.jurisdiction == code]
        if not (documents := documents or self.find_documents(name)):
            codes = sorted({d.jurisdiction for d in self.documents.values()} - {""})
            raise InputError(
                f'The library has no act or jurisdiction called "{name}". '
                + f"Its jurisdictions are {', '.join(codes)}. " * bool(codes)
                + "`hereunder list` shows its acts."
            )
        return [document.law for document in documents]


@lru_cache(1 << 16)
def _name_keys(document: Document, tier: int) -> tuple[str, ...]:
    """Kept across revisions, so that a write does not have every other act's names read again."""
    names_of = (act_names.given_names, act_names.shortened_names, act_names.file_names)[tier]
    return tuple(filter(None, map(name_key, set(names_of(document)))))


def _is_file(source: str, name: str) -> bool:
    return "." in name and (source == name or source.endswith((f"/{name}", f"\\{name}")))


def _fits(document: Document, mention: Mention, tier: int) -> bool:
    names = " ".join([document.title, *document.short_names])
    if mention.year and mention.year not in names + document.source.rpartition("/")[2]:
        # "Human Rights Act 1998" is not the Canadian Human Rights Act.
        is_full_title = tier == _GIVEN and not any(c.isdigit() for c in document.title)
        if not is_full_title:
            return False
    if mention.country and not document.jurisdiction:
        words = act_names.TOKEN.findall(f"{names} {document.source.rpartition('/')[2]}")
        return mention.country in map(jurisdiction_code, words)
    return mention.country in ("", document.jurisdiction)
