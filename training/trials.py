"""The ranker's training questions, each put to libraries like those that users have."""

import random
import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import orjson

from hereunder import Library, PlannedIssue, Question
from hereunder.arrays import Array
from hereunder.catalog import Catalog
from hereunder.embedding import ProvisionVectors, embed_provisions
from hereunder.library.relabelling import digest_of
from hereunder.models.builtin import ENGLISH
from hereunder.search.candidates import CandidateSet, Retriever
from hereunder.search.features.pool import Pool
from hereunder.types.law import Provision, Upload
from training.data import DATA, HERE, Act, Labelled, acts

_SHARES_OF_CASES = (1.0, 1.0, 0.3, 0.05)  # casebases are of every size
_LECOQA_CASES = 420


@dataclass(frozen=True)
class Trial:
    group: str  # where it comes from, for measuring by kind
    fold: int  # trials with different folds are on different acts
    candidates: CandidateSet
    catalog: Catalog
    expected: list[list[str]]
    is_read: bool  # whether the library has an encoder
    is_typical: bool  # a client's question, or a neighbouring one, to a small library
    uncovered: str = ""  # an issue that the library does not answer, beside one that it does
    fits_ranker: bool = True  # or else it teaches only the confidence

    def needed(self, pool: Pool) -> Array:
        """By provision needed and candidate."""
        cited = [provision.citation for provision in pool.provisions]
        return np.array([np.isin(cited, own) for own in self.expected], bool).reshape(
            -1, len(cited)
        )


def library_of(folder: Path, own: Sequence[Act]) -> Library:
    """Made once, and kept for the next run."""
    library = Library(folder)
    if not library.exists():
        laws = (act.law for act in own)
        store = library._resources.store(create=True)
        store.put_documents(
            replace(x, document=replace(x.document, digest=digest_of(x))) for x in laws
        )
    return library


class _Asker:
    """Asks one library, with its encoder or without."""

    def __init__(self, folder: Path, is_read: bool, with_vectors: bool = True) -> None:
        library = Library(folder, encoder="builtin" if is_read else "none")
        snapshot, self._is_read = library._resources.snapshot(), is_read
        self.catalog = catalog = snapshot.catalog()
        documents = [catalog.documents[name] for name in catalog.versions.scope]
        if is_read:
            embed_provisions(snapshot.store, ENGLISH, documents, lambda *_: None)
        encoder = library.encoder if with_vectors else None
        vectors = ProvisionVectors(snapshot.store, encoder, documents, lambda *_: None)
        self.signals = snapshot.case_signals(catalog)
        reader = ENGLISH if is_read else None
        self._retriever = Retriever(snapshot.store, catalog, vectors, self.signals, reader)

    def provisions(self) -> list[Provision]:
        return [
            p for name in self.catalog.documents for p in self.catalog.versions.provisions(name)
        ]

    def trials(
        self,
        group: str,
        fold: int,
        items: Sequence[Labelled],
        typical: bool = False,
        without=None,
        among=None,
    ) -> Iterator[Trial]:
        for n, item in enumerate(items):
            found = self._retriever.candidates(
                item.question, among, without=without[n] if without else ()
            )
            if found.pool.provisions:
                is_typical = typical and item.kind != "unrelated"
                facts = self.catalog, item.expected, self._is_read, is_typical
                yield Trial(group, fold, found, *facts)


def trials(work: Path, languages: tuple[str, ...]) -> Iterator[Trial]:
    every = list(acts("ranker", languages))
    draw = random.Random(0)
    for language in languages:
        own = [act for act in every if act.language == language]
        small = [act for act in own if any(x.kind == "lay" for x in act.questions)]
        yield from _of_single_acts(work, small, draw)
        if language == "ko":
            yield from _of_the_korean_code(work, own, draw)
    if "zh" in languages:
        yield from _of_lecoqa(work, draw)


def _of_single_acts(work: Path, own: Sequence[Act], draw: random.Random) -> Iterator[Trial]:
    """Each act alone, beside the others of its language, and with cases."""
    language = own[0].language
    library_of(together := work / language, own).close()
    lines = (HERE / "questions/unrelated.tsv").read_text("utf-8").splitlines()
    texts = [line.split("\t")[2] for line in lines if line.startswith(language)]
    unrelated = [Labelled(Question(text), "unrelated", []) for text in texts]
    for fold, act in enumerate(own):
        library_of(folder := work / f"{language}-{act.name}", [act]).close()
        covered = [x for x in act.questions if x.expected]
        formal = [x for x in covered if x.is_formal]
        everyday = [x for x in act.questions if not x.is_formal] + draw.sample(unrelated, 45)
        draw.shuffle(everyday)
        for is_read in True, False:
            alone, mixed = _Asker(folder, is_read), _Asker(together, is_read)
            share, cut = (
                1 if is_read else 2,
                len(everyday) * 4 // 5,
            )  # fewer suffice with no encoder
            for asker, part in (alone, everyday[:cut]), (mixed, everyday[cut:]):
                yield from asker.trials(f"everyday {language}", fold, part[::share], typical=True)
            yield from _awkward(alone, fold, act, unrelated)
            yield from alone.trials("formal", fold, formal)
            yield from alone.trials("planned", fold, _planned(act.questions))
        unembedded = _Asker(together, True, with_vectors=False)
        yield from unembedded.trials("unembedded", fold, everyday[::5] + formal[::4])
        cases = draw.sample(covered, min(80, len(covered)))
        folder = _with_cases(folder, work / f"{folder.name}-cases", _as_cases(cases))
        for is_read in True, False:
            others = list(map(_leaving_out(len(cases), draw), range(30)))
            yield from _Asker(folder, is_read).trials("cases", fold, cases[:30], without=others)


def _awkward(asker: _Asker, fold: int, act: Act, unrelated: Sequence[Labelled]) -> Iterator[Trial]:
    """What writers do not think to ask, and what would otherwise look sure."""
    draw = random.Random(fold)
    short = [x for x in act.questions if x.kind in ("lay", "figure")]
    facts = [x.question.facts for x in act.questions if x.question.facts]
    # Facts about something else.
    for item in draw.sample(short, 14) + draw.sample(unrelated, 4):
        other = replace(item, question=replace(item.question, facts=draw.choice(facts)))
        yield from asker.trials("distracted", fold, [other])
    # One issue that the library covers, and one that it does not.
    for item, other in zip(draw.sample(short, 16), draw.sample(unrelated, 16), strict=True):
        asked = draw.sample([item.question.question, other.question.question], 2)
        both = Question(" ".join(asked), issues=tuple(map(PlannedIssue, asked)))
        for trial in asker.trials("mixed", fold, [replace(item, question=both)]):
            yield replace(trial, uncovered=other.question.question, fits_ranker=False)
    # A library so small that the first candidate has hardly a rival.
    held = [p for p in asker.provisions() if p.part == "body"]
    for item in draw.sample(short, 14) + draw.sample(unrelated, 6):
        right = [p for p in held if item.expected and p.citation == item.expected[0][0]]
        among = {*draw.sample(held, draw.choice((0, 1, 2, 5))), *right[: draw.choice((0, 1, 1))]}
        among = among or {draw.choice(held)}
        is_covered = any(p.citation in own for p in among for own in item.expected)
        own = replace(item, expected=item.expected if is_covered else [])
        for trial in asker.trials("few", fold, [own], among=list(among)):
            yield replace(trial, fits_ranker=False)


def _of_the_korean_code(work: Path, own: Sequence[Act], draw: random.Random) -> Iterator[Trial]:
    """Our own questions, against 605 acts with no stored vectors."""
    folder = _imported(work / "koblex", DATA / "koblex/statutes.jsonl.gz")
    for is_read in True, False:
        asker = _Asker(folder, is_read)
        for fold, act in enumerate(own):
            covered = [x for x in act.questions if x.expected]
            scenarios = [x for x in covered if len(x.question.facts) > 80]
            yield from asker.trials("large ko", fold, scenarios or draw.sample(covered, 20))
            yield from asker.trials("large planned", fold, _planned(scenarios))


def _of_lecoqa(work: Path, draw: random.Random) -> Iterator[Trial]:
    """Each of LeCoQA's cases is asked with the others as its casebase, and half also with none."""
    folder = _imported(work / "lecoqa", DATA / "lecoqa/corpus.jsonl.gz")
    folder = _with_cases(folder, work / "lecoqa-cases", DATA / "lecoqa/cases.jsonl.gz")
    titles = {act.law.document.title for act in acts("check", ("zh",))}
    for is_read in True, False:
        asker = _Asker(folder, is_read)
        cases, leave_out = (
            asker.signals.index.cases,
            _leaving_out(len(asker.signals.index.cases), draw),
        )
        for place, case in enumerate(cases[:_LECOQA_CASES]):
            grounds, records = asker.signals.grounds(place), {}
            if not grounds or any(
                asker.catalog.documents[p.document_id].title in titles for p in grounds
            ):
                continue
            for provision in grounds:
                records.setdefault(provision.record, []).append(provision.citation)
            item = [Labelled(Question(case.question), "lay", list(records.values()))]
            yield from asker.trials("lecoqa cases", place, item, without=[leave_out(place)])
            if place % 2:
                yield from asker.trials("lecoqa", place, item, without=[range(len(cases))])


def _planned(items: Sequence[Labelled]) -> list[Labelled]:
    return [replace(x, question=replace(x.question, issues=x.plan)) for x in items if x.plan]


def _leaving_out(count: int, draw: random.Random):
    """No case is evidence for itself."""

    def without(own: int) -> list[int]:
        share = draw.choice(_SHARES_OF_CASES)
        return [n for n in range(count) if n == own or draw.random() > share]

    return without


def _imported(folder: Path, source: Path) -> Path:
    if not folder.exists():
        with Library(folder, encoder="none") as library:
            library.add(source)
    return folder


def _with_cases(source: Path, folder: Path, cases: Path | Upload) -> Path:
    if not folder.exists():
        with Library(shutil.copytree(source, folder)) as library:
            library.cases.add(cases)
    return folder


def _as_cases(items: Sequence[Labelled]) -> Upload:
    rows = (
        {"id": f"c{n}", "question": x.question.question, "facts": x.question.facts, "answer": "-"}
        | {"rests_on": [own[0] for own in x.expected]}
        for n, x in enumerate(items)
    )
    return Upload("cases.jsonl", b"\n".join(map(orjson.dumps, rows)))
