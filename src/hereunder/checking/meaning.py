"""Whether another provision of the library fits a claim much better than the one cited."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hereunder.checking.alignment import same
from hereunder.checking.authorities import Authority
from hereunder.checking.wording import Wording, coverage, shared, wording_of, worth
from hereunder.stores.entries import passage_of
from hereunder.text.figures import blanked
from hereunder.types.law import Provision

_MOST_SEARCHES = 500
_MOST_CLAIMS = 4  # for one citation
_LEAST_WORDS = 3
_PLAINLY_FITS = 0.8  # with this share of its words in the provision, a claim needs no search
# These four are on a scale that is half the encoder's, so they move when it is retrained.
# How much better another provision must fit to withhold "verified", and to raise a doubt.
_WITHHOLDS, _DOUBTS = 0.13, 0.21
_FITS_WELL, _FITS_BADLY = 0.45, 0.55
_NEAR = 0.2  # the least weight of a word that counts as beside a figure


@dataclass(frozen=True, slots=True)
class Search:
    candidates: Callable[[str], Sequence[Provision]]  # those in force that are most like a text
    # From 0 to 1 for each passage, given a text and its language. None where there is no encoder.
    similarity: Callable[[str, Sequence[str], str], Sequence[float]] | None = None


class Rival(NamedTuple):
    provision: Provision
    is_sure: bool  # enough to raise a doubt, and not only to withhold "verified"


class _Scores(NamedTuple):
    cited: float
    best: float = 0
    rival: Provision | None = None


class Meaning:
    def __init__(self, search: Search) -> None:
        self._search = search
        self._scored: dict[tuple[str, str], _Scores] = {}
        self._searches = 0
        self.is_cut_short = False

    def rival(
        self,
        authority: Authority,
        claims: Sequence[Wording],
        beside: Sequence[Authority],
        gives_figure: bool,
    ) -> Rival | None:
        """A citation fits if any of its claims does, since the others may be facts or advice."""
        claims = list(filter(_asserts, claims))[:_MOST_CLAIMS]
        if gives_figure and any(_is_of_another_point(claim, authority) for claim in claims):
            return Rival(authority.provisions[0], False)
        scores = [self._scores(claim, authority, gives_figure) for claim in claims]
        cited = {provision.id for other in beside for provision in other.provisions}
        rivals = [s for s in scores if s.rival and s.rival.id not in cited]
        worst = max(rivals, key=lambda s: s.best - s.cited, default=None)
        if not (worst and worst.rival) or worst.best < _FITS_WELL:
            return None
        fit = max(each.cited for each in scores)
        lead, fits_badly = worst.best - fit, fit < _FITS_BADLY
        if lead < (_WITHHOLDS if fits_badly else _DOUBTS):
            return None
        theirs = wording_of(worst.rival.text).figures
        if gives_figure and not any(same(f, k) for c in claims for f in c.figures for k in theirs):
            return None  # a figure that only the cited provision has speaks for it
        return Rival(worst.rival, fits_badly and lead >= _DOUBTS)

    def _scores(self, claim: Wording, authority: Authority, gives_figure: bool) -> _Scores:
        key = " ".join(claim.text.replace("\0", "").split()), authority.citation
        if key not in self._scored:
            self._scored[key] = self._searched(claim, authority, gives_figure)
        return self._scored[key]

    def _searched(self, claim: Wording, authority: Authority, gives_figure: bool) -> _Scores:
        ours, law = _terms(claim), authority.source.wording
        words = _beside_figures(claim, law) if gives_figure else coverage(ours, law.vocabulary)
        if words >= _PLAINLY_FITS:
            return _Scores(1)
        self._searches += 1
        if self._searches > _MOST_SEARCHES:
            self.is_cut_short = True
            return _Scores(1)
        # The figure is known to be in the cited provision, and would only draw the search there.
        spans = [figure[:2] for figure in claim.figures]
        text = " ".join(blanked(claim.text, spans).replace("\0", "").split())
        own = {provision.id for provision in authority.provisions}
        found = self._search.candidates(text)
        rivals = [p for p in found if p.id not in own and p.part in ("body", "schedule")]
        # Of a long unit, the part that is most like the claim stands for it.
        parts = sorted(authority.provisions, key=lambda p: -coverage(ours, _vocabulary(p)))[:3]
        scores = [words] * len(parts) + [coverage(ours, _vocabulary(p)) for p in rivals]
        if self._search.similarity:
            passages = [passage_of(provision) for provision in (*parts, *rivals)]
            similar = self._search.similarity(text, passages, claim.language)
            scores = [(share + sense) / 2 for share, sense in zip(scores, similar, strict=True)]
        fit, others = max(scores[: len(parts)]), scores[len(parts) :]
        if not others:
            return _Scores(fit)
        return _Scores(fit, max(others), rivals[others.index(max(others))])


def _asserts(claim: Wording) -> bool:
    """A question, or a few words that only point to the provision, cannot misdescribe it."""
    words = sum(worth(term) for term in _terms(claim) if term[0].isalpha())
    return words >= _LEAST_WORDS and not claim.text.rstrip().endswith(("?", "？"))


def _is_of_another_point(claim: Wording, authority: Authority) -> bool:
    """The points of one paragraph are searched as one, so they are compared here."""
    law = authority.source
    if len(authority.provisions) != 1:
        return False
    others = (line for line in authority.provisions[0].text.split("\n") if line not in law.text)
    fit = shared(_terms(claim), law.wording.vocabulary)
    return any(shared(_terms(claim), wording_of(line).vocabulary) > fit + 0.5 for line in others)


def _beside_figures(claim: Wording, law: Wording) -> float:
    """Coverage, in which a word counts for less if the law has it far from the figure."""
    ours = _terms(claim)
    matched = [k for k in law.figures if any(figure.agrees_with(k) for figure in claim.figures)]
    near = {t for known in matched for t, weight in law.near(known).items() if weight >= _NEAR}
    return (coverage(ours, near) + coverage(ours, law.vocabulary)) / 2


def _terms(claim: Wording) -> set[str]:
    return claim.terms_between(0, len(claim.text))


def _vocabulary(provision: Provision) -> frozenset[str]:
    return wording_of(f"{provision.lead_in} {provision.text}", provision.heading).vocabulary
