"""The provisions that set the penalty for breaching a rule."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from hereunder.catalog.links import Links
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.versions import Versions
from hereunder.text.exception_cues import exception_cues
from hereunder.types.law import Provision

_CUE_REACH = 40


class Penalty(NamedTuple):
    provision: Provision
    breadth: tuple[int, int]  # how many provisions its citation of the rule names; how many in all


class _Cues(NamedTuple):
    punishes: re.Pattern[str]
    offence: re.Pattern[str]
    not_breached_before: re.Pattern[str]
    not_breached_after: re.Pattern[str]


class Penalties:
    def __init__(self, versions: Versions, links: Links) -> None:
        self._versions, self._links = versions, links
        self._penal = lru_cache(256)(self._penal_keys)
        self.of = lru_cache(4096)(self._of)

    def is_set_by(self, provision: Provision) -> bool:
        """Whether it gives a fine or a term of imprisonment in its own words."""
        return bool(self._cues(provision).punishes.search(_words(provision)))

    def _of(self, rule: Provision) -> tuple[Penalty, ...]:
        found: dict[int, Penalty] = {}
        citing = sorted(self._citing(rule), key=lambda penalty: penalty.breadth)
        for penalty in (*citing, Penalty(rule, (0, 0))):
            for provision in (penalty.provision, *self._sums_for(penalty.provision)):
                found.setdefault(provision.key, penalty._replace(provision=provision))
        del found[rule.key]
        return tuple(found.values())

    def _citing(self, rule: Provision) -> Iterator[Penalty]:
        document = self._versions.documents[rule.document_id]
        for source in (document, *self._versions.decrees_of(document)):
            if not (penal := self._penal(source.id)):
                continue
            for provision in self._versions.in_force(penal & self._links.may_cite(rule, source.id)):
                breached = self._breached(provision)
                if own := [len(c.provisions) for c in breached if rule in c.provisions]:
                    in_all = sum(len(cited.provisions) for cited in breached)
                    yield Penalty(provision, (min(own), in_all))

    def _breached(self, penalty: Provision) -> list[Resolution]:
        cues, text = self._cues(penalty), penalty.text
        return [
            cited
            for cited, force in self._links.outgoing(penalty)
            if force == "refers"
            and penalty not in cited.provisions
            and not cues.not_breached_before.search(
                text, max(0, cited.start - _CUE_REACH), cited.start
            )
            and not cues.not_breached_after.match(text, cited.end)
        ]

    def _sums_for(self, offence: Provision) -> list[Provision]:
        """An offence may leave its sum to what cites it, or else to a later paragraph."""
        if self.is_set_by(offence) or not self._cues(offence).offence.search(_words(offence)):
            return []
        citing = sorted(self._citing(offence), key=lambda penalty: penalty.breadth)
        if sums := [p.provision for p in citing if self.is_set_by(p.provision)]:
            return sums
        section = self._versions.section(offence.document_id, offence.section)
        later = [p.key for p in section if p.key > offence.key and p.part == offence.part]
        return list(filter(self.is_set_by, self._versions.in_force(later)))[:1]

    def _penal_keys(self, document_id: str) -> frozenset[int]:
        words = exception_cues(self._versions.documents[document_id].language)
        hinted = self._versions.act_text(document_id).containing(words.penalty_hints)
        sections = {p.section for p in self._versions.in_force(hinted) if p.part == "body"}
        # By section, because a point that is stored alone has its penalty in its lead-in.
        held = (p for s in sections for p in self._versions.section(document_id, s))
        return frozenset(
            p.key
            for p in held
            if p.part == "body" and (self.is_set_by(p) or self._cues(p).offence.search(_words(p)))
        )

    def _cues(self, provision: Provision) -> _Cues:
        return _cues(self._versions.documents[provision.document_id].language)


def _words(provision: Provision) -> str:
    return f"{provision.lead_in} {provision.text}".lower()


@cache
def _cues(code: str) -> _Cues:
    words = exception_cues(code)
    return _Cues(
        re.compile(words.punishes),
        re.compile(words.offence),
        re.compile(f"(?:{words.not_breached_before})$", re.I),
        re.compile(words.not_breached_after, re.I),
    )
