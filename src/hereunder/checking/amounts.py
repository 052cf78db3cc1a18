"""Whose each figure of a statement is: the law's, the client's, or worked out from both."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from hereunder.checking.alignment import Fit, displaces, fit, of_kind, same
from hereunder.checking.arithmetic import is_derived, misses_deadline, product_with
from hereunder.checking.facts import Facts
from hereunder.checking.findings import Finding, Source, Statement
from hereunder.checking.numbers import is_age, is_range
from hereunder.checking.quotations import closest_passage
from hereunder.checking.tone import states_breach
from hereunder.checking.voice import (
    REACH,
    is_advice,
    is_consequence,
    is_in_laws_column,
    is_rule,
    is_told,
    voice_in,
    voice_of,
)
from hereunder.checking.wording import Wording, coverage, shared, wording_of, worth
from hereunder.languages import any_of, language
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure
from hereunder.types.answers import CitationStatus
from hereunder.types.verification import ItemOutcome

_TOTAL = lazy_pattern(any_of(lambda each: each.claims.roles.total), re.I)
_RESULT = lazy_pattern(f"[=＝×]|{any_of(lambda each: each.claims.roles.result)}", re.I)
_ESTIMATE = lazy_pattern(rf"{any_of(lambda each: each.claims.roles.estimate)} ?$", re.I)
_REJECTED = lazy_pattern(any_of(lambda each: each.claims.roles.rejected), re.I)
_EACH = lazy_pattern(rf"\0\S{{0,2}} ?{any_of(lambda each: each.claims.each)}", re.I)
_BEFORE_DEADLINE = lazy_pattern(any_of(lambda each: each.claims.roles.deadline), re.I)
_COUNTED = lazy_pattern(r"\s?([^\W\d_]{1,5})")
_STATUSES: dict[ItemOutcome, CitationStatus] = {
    "confirmed": "verified",
    "contradicted": "figure_mismatch",
    "unchecked": "exists",
}
_LISTED = 3  # words
_VERB_REACH = 16  # characters


def is_on_topic(said: Wording, law: Wording) -> bool:
    ours = said.terms_between(0, len(said.text))
    return coverage(ours, law.vocabulary) >= 0.34 or shared(ours, law.vocabulary) >= 4


class FigureCheck:
    """One figure of a statement. `stated` are all the figures said of the same provisions."""

    def __init__(
        self,
        figure: Figure,
        said: Wording,
        statement: Statement,
        stated: Sequence[Figure],
        facts: Facts,
    ) -> None:
        self._figure, self._said, self._statement = figure, said, statement
        self._stated, self._facts = stated, facts
        self._role, self._voice = said.role(figure), voice_of(figure, said)
        self._name = f'"{" ".join(figure.written.split())}"'

    def findings(self) -> list[Finding]:
        if self._figure.unit == "label":
            return [self._finding(None, "not_law")]
        if self._voice == "own_matter":
            return [self._finding(None, "facts")]
        fits = self._fits(self._statement.sources)
        if not any(found.outcome == "confirmed" for found in fits.values()):
            fits = self._held_elsewhere() or fits
        return list(self._held(fits) if fits else self._lacking())

    def _fits(self, sources: Sequence[Source]) -> dict[Source, Fit]:
        figure = self._figure
        is_quoted = any(q.start <= figure.start < q.end for q in self._statement.quotations)
        found = ((s, fit(figure, self._said, s.wording, self._stated, is_quoted)) for s in sources)
        return {source: each for source, each in found if each}

    def _held_elsewhere(self) -> dict[Source, Fit]:
        """The heading's provision may set the fine for the one that the sentence names."""
        statement, ours = self._statement, self._said.vocabulary
        laws = [source.wording for source in statement.sources]
        is_free = not any(of_kind(self._figure, law) for law in laws)
        if statement.tie == "own" and not is_free:
            return {}
        least = max((coverage(ours, law.vocabulary) for law in laws), default=0)
        return {
            source: found
            for source, found in self._fits(statement.others).items()
            if found.outcome == "confirmed" and coverage(ours, source.wording.vocabulary) >= least
        }

    def _held(self, fits: dict[Source, Fit]) -> Iterator[Finding]:
        """The law has the figure. What remains is whether it is given in the law's role."""
        if self._is_incidental():
            yield self._finding(None, "facts" if self._voice == "narrative" else "not_law")
            return
        confirmed = [source for source, found in fits.items() if found.outcome == "confirmed"]
        for source in confirmed:
            is_converted = self._figure.unit not in (fits[source].real.unit, "number", "count")
            finding = self._finding(source, "confirmed")
            is_converted = is_converted and fits[source].real.unit != "number"
            yield finding._replace(outcome="calculated") if is_converted else finding
        is_event = not (confirmed or self._role.bound) and voice_in(self._clause) == "narrative"
        if is_event and any(not same(other, self._figure) for other in self._laws_figures):
            yield self._finding(None, "facts")
            return
        for source, found in () if confirmed else fits.items():
            detail = f"{self._name} {found.why}."
            if found.outcome == "contradicted" and self._is_offered(source):
                yield self._finding(source, "contradicted", detail, found.real)
            elif found.outcome == "doubted" and self._is_offered(source):
                finding = self._finding(source, "unchecked", detail, found.real)
                yield finding._replace(status="doubtful")
            else:
                yield self._doubt(source, detail, found.real)
        if confirmed and _EACH.search(self._said.text):
            lacking = (source for source in self._statement.sources if source not in fits)
            yield from map(self._mismatch, lacking)

    def _is_incidental(self) -> bool:
        """The client's figure may equal the law's by chance, and "a day" may only be a rate."""
        figure, said = self._figure, self._said
        if self._role.bound:
            is_recounted = self._voice == "narrative" and self._statement.tie != "own"
            return is_recounted and self._role.is_strict and not states_breach(said.text)
        if self._voice == "narrative":
            return "\0" not in said.text[slice(*said.clause(figure))] and (
                self._facts.has_figure(figure) or self._statement.tie != "own"
            )
        return (
            figure.value == 1
            and figure.kind == "period"
            and any(
                figure.end <= other.start < figure.end + 24 and other.kind == "period"
                for other in said.figures
            )
        )

    def _lacking(self) -> Iterator[Finding]:
        """The law does not have the figure. That is a fault if it is given as the law's."""
        figure, sources = self._figure, self._statement.sources
        kin = {source: of_kind(figure, source.wording) for source in sources}
        laws = [source.wording for source in sources]
        is_summed = _TOTAL.search(self._said.text) is not None
        if is_derived(figure, self._role, laws, self._facts.figures, self._stated, is_summed):
            yield self._finding(None, "calculated")
        elif result := product_with(figure, laws, self._stated):
            yield self._finding(None, "calculated" if result == figure else "facts")
        elif figure.unit == "date":
            yield self._date(kin)
        elif self._laws_figures and not self._role.bound and (self._is_rejected or self._is_rate):
            yield self._finding(None, "not_law")
        elif not self._is_given_as_law(kin):
            if taken := self._displaced():
                yield self._doubt(taken, f"{self._name} is not in it, and was not checked.")
            elif self._is_clients(kin):
                yield self._finding(None, "facts")
            elif figure.kind in ("count", "number") and not self._role.bound:
                yield self._finding(None, "not_law")
            else:
                yield self._doubt(sources[0], f"{self._name} is not in it, and was not checked.")
        elif not any(kin.values()) and (found := self._by_reference()):
            yield found
        else:
            at_fault = [s for s in sources if kin[s]] or sources
            if offered := [source for source in at_fault if self._is_offered(source)]:
                yield from map(self._mismatch, offered[: None if self._is_own else 1])
            else:
                yield self._doubt(at_fault[0], f"{self._name} is not in it, and was not checked.")

    def _displaced(self) -> Source | None:
        """However it is told, a figure in the place of the law's may be meant as the law's."""
        sources = () if self._facts.has_figure(self._figure) else self._statement.sources
        return next(
            (s for s in sources if displaces(self._figure, self._said, s.wording, self._stated)),
            None,
        )

    def _is_given_as_law(self, kin: dict[Source, list[Figure]]) -> bool:
        """Surely enough to call it wrong."""
        figure, role, voice = self._figure, self._role, self._voice
        alike = [known for each in kin.values() for known in each]
        unstated = [k for k in alike if not any(same(other, k) for other in self._stated)]
        replaces = bool(alike) and len(unstated) == len(alike)
        is_clients = voice == "narrative" or self._facts.has_figure(figure)
        beside = (sorted((figure, f)) for f in self._said.figures if f in self._laws_figures)
        if unstated and any(is_range(low, high, self._said.text) for low, high in beside):
            return True
        if not role.bound and (self._meets_condition() or self._is_tested(kin)):
            return False
        if not self._statement.is_draft and self._may_be_applied(replaces):
            return False
        if not (alike or self._is_own or voice == "rule"):
            return False
        if role.bound and not role.is_strict:
            return replaces or not is_clients or (voice == "rule" and bool(unstated))
        if figure.kind in ("count", "number") and not role.bound:
            return not is_clients and any(self._counts_the_same(s, kin[s], unstated) for s in kin)
        if is_clients:
            is_breach = role.is_strict and states_breach(self._said.text)
            return replaces and (voice == "rule" or is_breach)
        if not alike:
            return self._is_governed and (figure.kind == "period" or bool(role.bound))
        if replaces:
            return voice == "rule" or role.bound != "over" or not self._is_own or self._lowers(kin)
        # One of a list, such as "or 60 days for twins", has few words of its own.
        is_listed = (
            self._is_own
            and sum(map(worth, self._said.terms_between(*self._said.clause(figure)))) <= _LISTED
        )
        if not (is_listed or self._is_governed or role.bound or role.is_extension):
            return False
        return role.is_extension or any(
            known.unit == figure.unit or known.value == figure.value for known in unstated
        )

    def _is_clients(self, kin: dict[Source, list[Figure]]) -> bool:
        """It is, unless its own clause puts it as a rule, a sanction or a result."""
        figure, clause = self._figure, self._clause
        if self._facts.has_figure(figure) or self._meets_condition() or self._is_breach(kin):
            return True
        if self._voice == "narrative" or is_advice(clause):
            return True
        if self._role.is_extension or (self._role.bound and self._voice == "rule"):
            return False
        if _ESTIMATE.search(self._before) or is_told(clause):
            return True
        is_near = self._is_own or bool(self._voice)
        is_result = is_near and _RESULT.search(self._before) is not None
        # The client's figures lead up to the rule. One that carries it on may be more of the rule.
        carries_on = self._is_own and any(
            other.start < figure.start and other in self._laws_figures
            for other in self._said.figures
        )
        carries_on = carries_on and not _RESULT.search(self._after)
        return not (self._is_governed or is_result or carries_on or is_consequence(clause))

    @cached_property
    def _clause(self) -> str:
        start, end = self._said.clause(self._figure)
        return self._said.text[max(start, self._figure.start - REACH) : end][: 2 * REACH]

    @cached_property
    def _before(self) -> str:
        start = self._said.clause(self._figure)[0]
        return self._said.text[max(start, self._figure.start - REACH) : self._figure.start]

    @cached_property
    def _is_governed(self) -> bool:
        """Whether a word that states a rule governs it, as in "must pay 500"."""
        is_verb_last = language(self._said.language).polarity.is_verb_last
        words = self._after[:_VERB_REACH] if is_verb_last else self._before
        return is_rule(words) or is_in_laws_column(self._figure, self._said)

    @property
    def _after(self) -> str:
        return self._said.text[self._figure.end : self._said.clause(self._figure)[1]][:REACH]

    @property
    def _is_rate(self) -> bool:
        """As the "one day" of "one day: EUR 200" is."""
        figure = self._figure
        is_followed = any(0 <= other.start - figure.end <= 2 for other in self._said.figures)
        return is_followed and figure.value == 1 and figure.unit == "day"

    @property
    def _is_rejected(self) -> bool:
        """As the 30 of "60 minutes, not 30" is."""
        return _REJECTED.search(f"{self._before[-20:]}<<>>{self._after[:12]}") is not None

    @cached_property
    def _laws_figures(self) -> set[Figure]:
        """Those stated that the law has."""
        known = [k for source in self._statement.sources for k in source.wording.figures]
        return {other for other in self._stated if any(same(other, k) for k in known)}

    def _is_tested(self, kin: dict[Source, list[Figure]]) -> bool:
        """As an age or a head count is, against the law's thresholds, beside the law's figure."""
        return (
            bool(self._laws_figures)
            and (self._figure.kind in ("count", "number") or is_age(self._figure, self._said.text))
            and not is_rule(self._before)
            and all(
                any(source.wording.role(k).bound for k in each if same(k, known))
                for source, each in kin.items()
                for known in each
                if known.unit != "number"
            )
        )

    def _may_be_applied(self, replaces: bool) -> bool:
        """Beside the law's own figure, another may be an input or a result of applying it."""
        own = [other for other in self._stated if other not in self._laws_figures]
        if not self._laws_figures:
            return False
        has_input = bool(self._facts.figures) or any(not same(o, self._figure) for o in own)
        if has_input and not replaces and _RESULT.search(self._clause):
            return True
        if is_advice(self._clause) and not replaces:
            return True
        is_foreign = not any(of_kind(self._figure, s.wording) for s in self._statement.sources)
        is_plain = not (self._voice or self._role.bound)
        return self._statement.tie in ("near", "apart") and (is_foreign or is_plain)

    def _is_breach(self, kin: dict[Source, list[Figure]]) -> bool:
        """Whether it is what the client did, set against the law's own figure."""
        is_compared = any(
            same(o, k) for each in kin.values() for k in each for o in self._said.figures
        )
        return is_compared and not self._role.bound and states_breach(self._said.text)

    def _lowers(self, kin: dict[Source, list[Figure]]) -> bool:
        """ "More than three years" may meet the law's "more than six months". Less cannot."""
        size, unit = self._figure.measure
        return all(
            source.wording.role(known).bound == "over"
            and known.measure[1] == unit
            and known.measure[0] > size
            for source, each in kin.items()
            for known in each
        )

    def _counts_the_same(self, source: Source, alike: list[Figure], unstated: list[Figure]) -> bool:
        """ "Three exceptions" is the writer's own count, unless the law counts the same thing."""
        figure, noun = self._figure, _counted(self._figure, self._said.text)
        return any(
            known in unstated
            and (
                _counted(known, source.wording.text) == noun
                or not figure.written.isascii()
                or (figure.unit == "number" and len(unstated) == len(alike))
            )
            for known in alike
        )

    def _meets_condition(self) -> bool:
        """As "a contract for two years" meets the condition of the figure that it is given with."""
        size, unit = self._figure.measure
        for law in (source.wording for source in self._statement.sources):
            for known in law.figures:
                if not any(same(other, known) for other in self._said.figures):
                    continue
                limits = [
                    (other.measure[0] - size, law.role(other))
                    for other in law.figures
                    if other.measure[1] == unit
                    and law.role(other).side
                    and abs(other.start - known.start) < 150
                    and law.is_beside(other, known)
                ]
                if limits and all(
                    gap * role.side < 0 or (gap == 0 and not role.is_strict) for gap, role in limits
                ):
                    return True
        return False

    def _date(self, kin: dict[Source, list[Figure]]) -> Finding:
        figure, sources = self._figure, self._statement.sources
        dated = [
            s for s in sources if any(not any(same(o, k) for o in self._stated) for k in kin[s])
        ]
        periods = [k for s in sources for k in s.wording.figures if k.kind == "period"]
        if self._facts.has_figure(figure) or self._voice == "narrative" or is_advice(self._clause):
            return self._finding(None, "facts")
        if dated and self._is_own and self._voice == "rule":
            return self._mismatch(dated[0])
        if (dated or periods) and (self._role.bound or _is_deadline(figure, self._said)):
            for source in sources:
                dates = [*self._stated, *self._facts.figures[:30]]
                if misses_deadline(figure, source.wording, dates) and self._is_offered(source):
                    detail = f"{self._name} does not follow from its period and the dates given."
                    return self._finding(source, "contradicted", detail)
            return self._doubt(sources[0], f"{self._name} could not be worked out from it.")
        if dated and self._is_own:
            return self._doubt(dated[0], f"{self._name} is not in it, and was not checked.")
        return self._finding(None, "facts")

    def _by_reference(self) -> Finding | None:
        for source in self._statement.sources:
            for other in source.referred():
                law = wording_of(other.text)
                found = fit(self._figure, self._said, law, self._stated, any_subject=True)
                if found and found.outcome in ("confirmed", "unchecked"):
                    detail = f"{self._name} is in {other.citation}, which goes with it."
                    is_sure = other.gives_period and found.outcome == "confirmed"
                    return self._finding(source, "confirmed" if is_sure else "unchecked", detail)
        return None

    @property
    def _is_own(self) -> bool:
        return self._statement.tie == "own"

    def _is_offered(self, source: Source) -> bool:
        """Whether the statement is surely put forward as this source's."""
        is_led = self._statement.tie == "led" and bool(of_kind(self._figure, source.wording))
        return self._is_own or is_led or is_on_topic(self._said, source.wording)

    def _doubt(self, source: Source, detail: str, real: Figure | None = None) -> Finding:
        finding = self._finding(source, "unchecked", detail, real)
        law = source.wording
        is_about = of_kind(self._figure, law) or is_on_topic(self._said, law)
        is_stray = self._statement.tie == "apart" and not is_about
        return finding._replace(source=None, status=None, detail="") if is_stray else finding

    def _mismatch(self, source: Source) -> Finding:
        alike = of_kind(self._figure, source.wording)
        others = list(dict.fromkeys(" ".join(known.written.split()) for known in alike))
        instead = f", which has {', '.join(others[:6])}" if others else ""
        detail = f"{self._name} is not in the cited text{instead}."
        passage = closest_passage(self._said.text.replace("\0", ""), source.text)
        real = next((k for k in alike if k.written in passage), alike[0] if alike else None)
        finding = self._finding(source, "contradicted", detail, real)
        return finding if real else finding._replace(actual_text=passage)

    def _finding(
        self,
        source: Source | None,
        outcome: ItemOutcome,
        detail: str = "",
        real: Figure | None = None,
    ) -> Finding:
        actual = source.text[slice(*source.wording.sentence(real.start))] if source and real else ""
        status = _STATUSES.get(outcome) if source else None
        return Finding(source, status, detail, actual, "figure", self._figure[:2], outcome)


def _is_deadline(figure: Figure, said: Wording) -> bool:
    before, after = said.text[max(0, figure.start - 60) : figure.start], said.text[figure.end :]
    return _BEFORE_DEADLINE.search(f"{before}<<>>{after[:30]}") is not None


def _counted(figure: Figure, text: str) -> str:
    return word[1].lower() if (word := _COUNTED.match(text, figure.end)) else ""
