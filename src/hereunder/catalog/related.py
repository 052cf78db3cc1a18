"""The few provisions that a reader of one rule must also see."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from hereunder.catalog.glossary import Glossary, shares_division
from hereunder.catalog.links import Links, ProvisionLink
from hereunder.catalog.locate import points_of
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.penalties import Penalties
from hereunder.catalog.versions import Versions
from hereunder.languages.combined import ACTS
from hereunder.patterns import lazy_pattern
from hereunder.text.cues import KINDS, kinds_asked, subject_of
from hereunder.text.definitions import definition_words
from hereunder.text.exception_cues import exception_cues
from hereunder.text.statements import statement_at
from hereunder.text.tokens import terms
from hereunder.types.answers import Related, RelatedKind
from hereunder.types.law import Provision

Scored = Iterator[tuple[float, Related]]

_MOST: dict[RelatedKind, int] = {"penalty": 2, "exception": 3, "definition": 2, "reference": 2}
_MOST_IN_ALL = 5
_LONGEST_LIST = 4  # a provision that cites more, as penalties do, does not depend on any one
_COMMON_SHARE, _COMMON_COUNT = 0.12, 10  # a term used more widely is shown only when asked about
_SCOPE_TERMS = 2  # how many of the question's terms make a limit on the whole act worth showing
_SWEEPING = 3  # an exception to this many sections is shown only when the question touches it
_TOUCHES = 0.6  # of the weight of a term that only one provision holds
_SIBLING = 1.5  # a paragraph that points to another of its section cannot be read without it
_SINGLED_OUT = 0.5  # a point of a long list shares a term of the question with one other at most
_LONG = 400  # characters
_OPENING = 16  # a decree that fills in a rule cites it in its first words
_CITES_ACT = lazy_pattern(f"(?:{'|'.join(ACTS.short_for)}) ")


class Relations:
    def __init__(self, versions: Versions, links: Links, glossary: Glossary) -> None:
        self.versions, self.links, self.glossary = versions, links, glossary
        self.penalties = Penalties(versions, links)
        self.scope_rules = lru_cache(256)(self._scope_rules)

    def of(self, rule: Provision, question: str) -> tuple[Related, ...]:
        search = _Search(self, rule, question)
        found = chain(
            search.penalties(),
            search.exceptions(),
            search.definitions(),
            search.references(),
            search.offence(),
            search.decrees(),
        )
        ranked = [item for _, item in sorted(found, key=lambda scored: -scored[0])]
        chosen: list[Related] = []
        for kind, most in _MOST.items():
            limit = len(chosen) + most
            for item in ranked:
                if item.kind == kind and len(chosen) < limit and _is_new(item, chosen):
                    chosen.append(item)
        if len(chosen) > _MOST_IN_ALL:  # keep the first of each kind before the second of any
            turn = {id(c): [o.kind for o in chosen[:n]].count(c.kind) for n, c in enumerate(chosen)}
            kept = sorted(chosen, key=lambda item: turn[id(item)])[:_MOST_IN_ALL]
            chosen = [item for item in chosen if item in kept]
        return tuple(chosen)

    def _scope_rules(self, document_id: str) -> list[tuple[Provision, int, str]]:
        """Where an act says that it, or the division named, does not apply."""
        words = exception_cues(self.versions.documents[document_id].language)
        act = self.versions.act_text(document_id)
        whole, disapplies = re.compile(words.whole, re.I), re.compile(words.disapplies, re.I)
        limiting = {key: act.texts[key] for key in act.containing(words.hints)}
        found = {
            key: (match.start(), (match[1] or "").lower())
            for key, text in limiting.items()
            for match in whole.finditer(text)
            if disapplies.match(text, match.end()) or text.endswith(words.hints, 0, match.start())
        }
        return [(source, *found[source.key]) for source in self.versions.in_force(found)]


def _is_new(item: Related, chosen: list[Related]) -> bool:
    same = [other for other in chosen if other.provision.key == item.provision.key]
    if item.kind != "definition":
        return not same
    return all(item.quotation not in other.quotation for other in same)


class _Search:
    def __init__(self, relations: Relations, rule: Provision, question: str) -> None:
        self._relations, self._rule, self._question = relations, rule, question
        self._versions, self._links = relations.versions, relations.links
        self._document = self._versions.documents[rule.document_id]
        self._words = exception_cues(self._document.language)
        self._act = self._versions.act_text(rule.document_id)
        subject = frozenset(subject_of(question, self._document.language))
        # What the rule itself says cannot tell its exceptions apart.
        self._asked = subject - self._terms(rule.text)
        self._focus = _without_idle_points(rule, subject, self._document.language)

    def penalties(self) -> Scored:
        penalties = self._relations.penalties
        is_asked = kinds_asked(self._question)[KINDS.index("penalty")] or re.search(
            self._words.asks_consequence, self._question.lower()
        )
        if is_asked and not penalties.is_set_by(self._rule):
            # An offence is followed by its sum, so the question's words must not reorder them.
            for order, source in enumerate(penalties.of(self._rule)):
                yield (
                    -order,
                    Related("penalty", source, self._words.reasons["penalty"], source.text),
                )

    def offence(self) -> Scored:
        if source := self._relations.penalties.offence_before(self._rule):
            yield self._item(_SIBLING, "reference", source, source.text, "offence")

    def exceptions(self) -> Scored:
        rule, language = self._rule, self._document.language
        candidates = self._links.may_cite(rule, rule.document_id, self._words.hints)
        for source, (target, force) in self._links.incoming([rule], candidates):
            if force == "overrides" and (source.part == "body" or source.section == rule.section):
                if self._is_remote(source):
                    continue
                nearness = (source.section == rule.section) + 1 / len(target.provisions)
                reason = "in part" if target.excerpt else "overrides"
                yield self._item(
                    1 + nearness, "exception", source, source.text, reason, target.citation
                )
        for source, at, division in self._relations.scope_rules(rule.document_id):
            words = statement_at(source.text, at, language)
            if division and source.parents:
                matters = shares_division(source, rule, division)
            else:
                matters = not division and len(self._asked & self._terms(words)) >= _SCOPE_TERMS
            if matters and source.key != rule.key:
                yield self._item(0, "exception", source, source.text, "scope")

    def _is_remote(self, exception: Provision) -> bool:
        """Whether it is a general exception for a case that the question does not raise."""
        if exception.section == self._rule.section:
            return False
        links = self._links.outgoing(exception)
        is_sweeping = _sections(link for link in links if link.force == "overrides") >= _SWEEPING
        return is_sweeping and not self._touches(exception.text)

    def _touches(self, words: str) -> bool:
        """Whether they share terms with the question that are rare in the act."""
        size = len(self._act.texts)
        shared = self._asked & self._terms(words) - self._terms(self._rule.heading)
        uses = (max(1, len(self._act.containing([term]))) for term in shared)
        return sum(math.log(size / count) for count in uses) > _TOUCHES * math.log(size)

    def definitions(self) -> Scored:
        rule, glossary, size = self._rule, self._relations.glossary, len(self._act.texts)
        question = self._question.lower()
        for source, found in glossary.used_in(rule, f"{rule.lead_in} {self._focus}"):
            if source.key == rule.key or source.text == rule.lead_in:
                continue
            uses = len(self._act.containing([found.term.lower()]))
            is_asked = found.term.lower() in question
            if not is_asked and uses > max(_COMMON_COUNT, _COMMON_SHARE * size):
                continue
            source, words = self._followed(source, definition_words(source.text, found))
            if source.key == rule.key:
                continue
            score = math.log((1 + size) / (1 + uses)) + 1.5 * is_asked - 2 * found.nickname
            yield self._item(score, "definition", source, words, "definition", found.term)

    def _followed(self, source: Provision, words: str) -> tuple[Provision, str]:
        """A definition that only says where the term is defined gives way to that provision."""
        if signpost := re.search(self._words.signpost, words):
            for target, _ in self._links.outgoing(replace(source, text=words)):
                if target.start == signpost.end():
                    return self._best_of(target)
        return source, words

    def references(self) -> Scored:
        outgoing = [
            link
            for link in self._links.outgoing(self._rule)
            if all(p.key != self._rule.key for p in link.target.provisions)
            and (self._is_sibling(link.target) or not self._focus[link.target.start].isspace())
        ]
        is_list = _sections(outgoing) > _LONGEST_LIST
        for order, (target, force) in enumerate(outgoing):
            source, words = self._best_of(target)
            is_sibling = self._is_sibling(target)
            score = _SIBLING * is_sibling + 0.2 / len(target.provisions) - order / 100
            if force == "yields":
                yield self._item(2 + score, "exception", source, words, "yields")
            elif is_sibling or not is_list or self._touches(words):
                reason = "rule" if force == "overrides" else "refers"
                yield self._item(score + (force == "overrides"), "reference", source, words, reason)

    def _is_sibling(self, target: Resolution) -> bool:
        own = (self._rule.document_id, self._rule.part, self._rule.section)
        return all((p.document_id, p.part, p.section) == own for p in target.provisions)

    def decrees(self) -> Scored:
        if not any(word in self._rule.text for word in self._words.delegates):
            return
        for decree in self._versions.decrees_of(self._document):
            texts = self._versions.act_text(decree.id).texts
            keys = self._links.may_cite(self._rule, decree.id)
            opening = {key for key in keys if _CITES_ACT.search(texts[key], 0, _OPENING)}
            for source, (target, _) in self._links.incoming([self._rule], opening):
                if target.start < _OPENING and len(target.provisions) == 1:
                    yield self._item(0.3, "reference", source, source.text, "decree")

    def _best_of(self, target: Resolution) -> tuple[Provision, str]:
        """Of a whole section, the paragraph nearest to the question, or else the first."""
        if target.excerpt:
            return target.provisions[0], target.excerpt
        first, *others = target.provisions[:12]
        best = max(others, key=lambda p: self._question_overlap(p.text), default=first)
        best = (
            best
            if self._question_overlap(best.text) > self._question_overlap(first.text) + 0.2
            else first
        )
        return best, best.text

    def _question_overlap(self, words: str) -> float:
        """The share of the question's own terms that these words hold."""
        return len(self._asked & self._terms(words)) / len(self._asked) if self._asked else 0.0

    def _terms(self, text: str) -> frozenset[str]:
        return _terms(text, self._document.language)

    def _item(
        self,
        score: float,
        kind: RelatedKind,
        source: Provision,
        words: str,
        reason: str,
        name: str = "",
    ) -> tuple[float, Related]:
        why = self._words.reasons[reason].format(citation=name, term=name)
        return score + self._question_overlap(words), Related(kind, source, why, words)


def _sections(links: Iterable[ProvisionLink]) -> int:
    return len({(p.document_id, p.section) for link in links for p in link.target.provisions})


def _without_idle_points(rule: Provision, asked: frozenset[str], language: str) -> str:
    """In a long list, blank out the points that the question is furthest from."""
    points = [p for p in points_of(rule) if len(p.labels) == 1] if len(rule.text) > _LONG else []
    held = [asked & _terms(rule.text[p.start : p.end], language) for p in points]
    # A term counts for less, the more points hold it.
    scores = [sum(1 / sum(t in other for other in held) for t in own) for own in held]
    text, best = rule.text, max(scores, default=0)
    for point, score in zip(points, scores, strict=True):
        if score < max(best / 2, _SINGLED_OUT * (len(points) > _LONGEST_LIST)):
            text = text[: point.start] + " " * (point.end - point.start) + text[point.end :]
    return text


@lru_cache(4096)
def _terms(text: str, language: str) -> frozenset[str]:
    return frozenset(terms(text, language))
