"""The provisions that set the penalty for breaching a rule."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from hereunder.catalog.glossary import shares_division
from hereunder.catalog.links import Links
from hereunder.catalog.lookup import Resolution
from hereunder.catalog.versions import Versions
from hereunder.text.exception_cues import exception_cues
from hereunder.types.law import Provision

_CUE_REACH = 40


class _Cues(NamedTuple):
    punishes: re.Pattern[str]
    offence: re.Pattern[str]
    any_breach: re.Pattern[str]
    commands: re.Pattern[str]
    not_breached_before: re.Pattern[str]
    not_breached_after: re.Pattern[str]


class Penalties:
    def __init__(self, versions: Versions, links: Links) -> None:
        self._versions, self._links = versions, links
        self._penal = lru_cache(256)(self._penal_provisions)
        self._breached = lru_cache(4096)(self._breaches_cited)
        self.of = lru_cache(4096)(self._of)

    def is_set_by(self, provision: Provision) -> bool:
        """Whether it gives a fine or a term of imprisonment in its own words."""
        return bool(self._cues(provision).punishes.search(_words(provision)))

    def offence_before(self, penalty: Provision) -> Provision | None:
        """The earlier paragraph whose offence this one gives the sum for."""
        if penalty.key not in self._penal(penalty.document_id):
            return None
        earlier = [p for p in self._siblings(penalty) if p.key < penalty.key]
        return next((p for p in reversed(earlier) if penalty in self._sums_for(p)), None)

    def _of(self, rule: Provision) -> tuple[Provision, ...]:
        """The most specific first, with each offence followed by its sum."""
        own = self._sums_for(rule)
        offences = self._citing(rule) or ([] if own else list(self._catch_alls(rule)))
        found = [
            *own,
            *(p for offence in offences for p in (offence, *self._sums_for(offence, rule))),
        ]
        return tuple(p for p in dict.fromkeys(found) if p != rule)

    def _citing(self, rule: Provision) -> list[Provision]:
        document = self._versions.documents[rule.document_id]
        breadth: dict[Provision, tuple[int, int]] = {}
        for source in (document, *self._versions.decrees_of(document)):
            for penalty in self._penal(source.id).values():
                breached = self._breached(penalty)
                if own := [len(c.provisions) for c in breached if _names(c, rule)]:
                    breadth[penalty] = (min(own), sum(len(c.provisions) for c in breached))
        return sorted(breadth, key=breadth.__getitem__)

    def _breaches_cited(self, penalty: Provision) -> list[Resolution]:
        cues, text = self._cues(penalty), penalty.text

        def is_aside(cited: Resolution) -> bool:
            near = max(0, cited.start - _CUE_REACH)
            before = cues.not_breached_before.search(text, near, cited.start)
            return bool(before or cues.not_breached_after.match(text, cited.end))

        links = self._links.outgoing(penalty)
        return [cited for cited, force in links if force == "refers" and not is_aside(cited)]

    def _catch_alls(self, rule: Provision) -> Iterator[Provision]:
        """Those that punish "any provision of this Act". What they cite, they leave out."""
        cues, penal = self._cues(rule), self._penal(rule.document_id)
        if rule.part != "body" or not cues.commands.search(_words(rule)):
            return
        if any(p.key in penal for p in self._siblings(rule)):
            return
        for penalty in penal.values():
            if not (any_breach := cues.any_breach.search(_words(penalty))):
                continue
            is_reached = not any_breach[1] or shares_division(penalty, rule, any_breach[1])
            if is_reached and not any(_names(c, rule) for c, _ in self._links.outgoing(penalty)):
                yield penalty

    def _sums_for(self, offence: Provision, rule: Provision | None = None) -> list[Provision]:
        """An offence may leave its sum to its lead-in, what cites it, or a later paragraph."""
        if offence.key not in self._penal(offence.document_id):
            return []
        siblings = list(filter(self.is_set_by, self._siblings(offence)))
        if self.is_set_by(offence):
            return [p for p in siblings if p.text == offence.lead_in]
        citing = list(filter(self.is_set_by, self._citing(offence)))
        near = [p for p in citing if p in siblings]
        far = [p for p in citing if p not in near and self._reaches(p, offence, rule)]
        later = [p for p in siblings if p.key > offence.key and not self._breached(p)]
        return [*(near or later[:1]), *far]

    def _reaches(self, penalty: Provision, offence: Provision, rule: Provision | None) -> bool:
        """False where it punishes only points of the offence that are about other rules."""
        written = [c.written for c in self._breached(offence) if rule and _names(c, rule)] or [""]
        points = (c.excerpt or offence.text for c in self._breached(penalty) if _names(c, offence))
        return any(citation in point for point in points for citation in written)

    def _siblings(self, provision: Provision) -> list[Provision]:
        section = self._versions.section(provision.document_id, provision.section)
        day = self._versions.as_of
        return [p for p in section if p.part == provision.part and p.in_force_on(day)]

    def _penal_provisions(self, document_id: str) -> dict[int, Provision]:
        """By key, those that set a penalty or make an offence."""
        code = self._versions.documents[document_id].language
        keys = self._versions.act_text(document_id).containing(exception_cues(code).penalty_hints)
        hinted = {p.section: p for p in self._versions.in_force(keys) if p.part == "body"}
        # By section, because a point that is stored alone has its penalty in its lead-in.
        return {
            p.key: p
            for provision in hinted.values()
            for p in self._siblings(provision)
            if self.is_set_by(p) or _cues(code).offence.search(_words(p))
        }

    def _cues(self, provision: Provision) -> _Cues:
        return _cues(self._versions.documents[provision.document_id].language)


def _names(cited: Resolution, rule: Provision) -> bool:
    return any(provision.key == rule.key for provision in cited.provisions)


def _words(provision: Provision) -> str:
    return f"{provision.lead_in} {provision.text}".lower()


@cache
def _cues(code: str) -> _Cues:
    words = exception_cues(code)
    return _Cues(
        re.compile(words.punishes),
        re.compile(words.offence),
        re.compile(words.any_breach),
        re.compile(words.commands),
        re.compile(f"(?:{words.not_breached_before})$", re.I),
        re.compile(words.not_breached_after, re.I),
    )
