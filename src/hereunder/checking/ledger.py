"""Every claim of a document checked, and its findings gathered by citation and by item."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hereunder.checking.authorities import Authority
from hereunder.checking.claims import Claim
from hereunder.checking.facts import Facts
from hereunder.checking.findings import WORST_FIRST, Finding, Statement
from hereunder.checking.quoted_claims import attempted, is_a_name, is_someone_elses
from hereunder.checking.statements import findings_of, read, unquoted_figures
from hereunder.checking.voice import voice_of
from hereunder.checking.wording import Wording
from hereunder.text.figures import blanked
from hereunder.types.verification import ItemOutcome

_NEIGHBOURS = 6  # claims on either side whose figures count as stated with one
_MOST_STATED = 40
_MOST_SOURCES = 200
_FAULTS = ("quote_mismatch", "figure_mismatch", "doubtful")


class Entry(NamedTuple):
    finding: Finding
    claim: Claim
    authority: Authority | None


class Ledger:
    def __init__(
        self, text: str, claims: Sequence[Claim], authorities: Sequence[Authority], facts: Facts
    ) -> None:
        """`text` has its citations blanked."""
        self._text, self._facts = text, facts
        self._owners = {a.source: a for a in authorities if a.is_held}
        distinct = {a.citation: a.source for a in self._owners.values()}
        self._cited = list(distinct.values())[:_MOST_SOURCES]
        self.by_authority: dict[Authority, list[Entry]] = defaultdict(list)
        self.items: list[Entry] = []
        self.said_of: dict[Authority, list[tuple[Claim, Wording]]] = defaultdict(list)

        statements = list(map(self._statement, claims, [None, *claims]))
        wordings = list(map(read, statements))
        for at, (claim, statement) in enumerate(zip(claims, statements, strict=True)):
            near = range(max(0, at - _NEIGHBOURS), min(len(claims), at + _NEIGHBOURS + 1))
            stated = [
                figure
                for other in near
                if other == at or _go_together(claim, claims[other])
                for figure in wordings[other].figures[:_MOST_STATED]
                if figure.unit != "label"
            ]
            found = findings_of(statement, wordings[at], stated, facts) if statement.sources else []
            self._enter(claim, [*found, *self._untied(claim, statement, wordings[at], found)])
            for source in statement.sources[:_MOST_STATED]:
                self.said_of[self._owners[source]].append((claim, wordings[at]))

    def add(self, authority: Authority, claim: Claim, finding: Finding) -> None:
        self.by_authority[authority].append(Entry(finding, claim, authority))

    def worst(self, authority: Authority) -> Entry | None:
        entries = self.by_authority.get(authority, ())
        return min(entries, key=lambda e: WORST_FIRST.index(e.finding.status), default=None)

    def _statement(self, claim: Claim, before: Claim | None) -> Statement:
        return Statement(
            self._text[claim.start : claim.end],
            [
                q._replace(start=q.start - claim.start, end=q.end - claim.start)
                for q in claim.quotations
            ],
            [a.source for a in claim.authorities if a.is_held],
            claim.tie,
            [a.source for a in claim.others if a.is_held],
            claim.context,
            claim.is_introduced,
            bool(before and before.quotations and _go_together(claim, before)),
        )

    def _untied(
        self, claim: Claim, statement: Statement, said: Wording, found: list[Finding]
    ) -> Iterator[Finding]:
        """The figures and quotations that no provision was compared with."""
        seen = {finding.span for finding in found if finding.kind}
        if (0, len(statement.text)) in seen:
            return
        outcome: ItemOutcome
        for figure in (f for f in unquoted_figures(statement, said) if f[:2] not in seen):
            if figure.unit == "label":
                outcome = "not_law"
            elif claim.is_facts or (self._facts.has_figure(figure) and not said.role(figure).bound):
                outcome = "facts"
            else:
                is_own = voice_of(figure, said) in ("narrative", "own_matter")
                is_own = is_own or (figure.unit == "date" and voice_of(figure, said) != "rule")
                is_own = is_own and (not claim.authorities or not said.role(figure).bound)
                outcome = "facts" if is_own else "unchecked"
            yield Finding(None, None, kind="figure", span=figure[:2], outcome=outcome)
        plain = blanked(statement.text, [quotation[:2] for quotation in statement.quotations])
        for quotation in (q for q in statement.quotations if q.closed and q[:2] not in seen):
            if is_a_name(quotation.words):
                outcome = "not_law"
            elif claim.is_facts or is_someone_elses(quotation, plain, self._facts):
                outcome = "facts"
            elif not claim.authorities and (alike := attempted(quotation.words, self._cited)):
                # Far from any citation, as where a footnote has lost its mark.
                alone = Statement(statement.text, [quotation], alike, "apart")
                each = findings_of(alone, read(alone), (), self._facts)
                yield from (finding for finding in each if finding.kind == "quotation")
                continue
            else:
                outcome = "unchecked"
            yield Finding(None, None, kind="quotation", span=quotation[:2], outcome=outcome)

    def _enter(self, claim: Claim, findings: list[Finding]) -> None:
        unheld = [a.citation for a in claim.authorities if a.status == "unchecked"]
        items: dict[tuple[int, int], Entry] = {}
        for finding in findings:
            if unheld and finding.status in _FAULTS:
                detail = f"{finding.detail} It may be from {unheld[0]}, which could not be checked."
                finding = finding._replace(status="unchecked", detail=detail, outcome="unchecked")
            entry = Entry(finding, claim, self._owners[finding.source] if finding.source else None)
            if entry.authority and finding.status:
                self.by_authority[entry.authority].append(entry)
            if finding.kind and (finding.span not in items or finding.outcome == "contradicted"):
                items[finding.span] = entry
        self.items += (items[span] for span in sorted(items))


def _go_together(claim: Claim, other: Claim) -> bool:
    return bool(other.authorities) and other.authorities[0] in claim.authorities[:_MOST_STATED]
