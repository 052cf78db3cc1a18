"""Ties gold to what a library returns."""

from collections.abc import Sequence
from dataclasses import replace

from hereunder.cases.reading import read_cases
from hereunder.errors import InputError
from hereunder.evaluation.examples import Dataset, Example
from hereunder.evaluation.outputs import Found, SystemRun
from hereunder.evaluation.runs import Bench
from hereunder.library import Library
from hereunder.readers.formats.rows import read_rows
from hereunder.settings import AskOptions
from hereunder.types.law import Passage

_FAULTS_SHOWN = 10


def names_of(found: Sequence[Found], example: Example) -> list[str]:
    """Each under the name that the gold would give it: a paragraph rolls up to its record."""
    return [example.aliases.get(item.id) or item.source_id or item.id for item in found]


def resolve_citations(dataset: Dataset, library: Library, options: AskOptions) -> Dataset:
    """A mistyped citation would count as a miss for every method, so it stops the run."""
    faults, examples = [], []
    for example in dataset.examples:
        passages = []
        for citation in example.gold:
            try:
                passages.append(_passage(citation, library, options))
            except InputError as error:
                faults.append(f"{example.where}: {citation!r}: {error}")
        examples.append(_expecting(example, passages))
    if len(faults) > _FAULTS_SHOWN:
        faults[_FAULTS_SHOWN:] = [f"And {len(faults) - _FAULTS_SHOWN} more."]
    if faults:
        raise InputError("\n".join(["Some expected citations cannot be used.", *faults]))
    return replace(dataset, examples=tuple(examples))


def _passage(citation: str, library: Library, options: AskOptions) -> Passage:
    if len(library.verify_text(citation, as_of=options.as_of).citations) > 1:
        raise InputError("This is more than one citation. Put a semicolon between them.")
    return library.show(citation, as_of=options.as_of)


def _expecting(example: Example, passages: list[Passage]) -> Example:
    """Any paragraph of an expected section finds it, unless that paragraph is expected itself."""
    widest_first = sorted(passages, key=lambda passage: -len(passage.provisions))
    aliases = {p.id: passage.citation for passage in widest_first for p in passage.provisions}
    texts = {p.citation: p.text for p in passages if p.citation in aliases.values()}
    gold = dict.fromkeys(texts, 1)
    return replace(example, gold=gold, hops=len(gold), aliases=aliases, gold_texts=texts)


def resolve_selections(run: SystemRun, library: Library, options: AskOptions) -> SystemRun:
    """Another tool's saved outputs name provisions by citation, in its own spelling."""

    def resolved(found: Found) -> Found:
        if found.citation:
            return found
        try:
            passage = library.show(found.id, as_of=options.as_of)
        except InputError:
            return found
        single = len(passage.provisions) == 1
        return Found(passage.provisions[0].id if single else passage.citation, None, found.id)

    outputs = {
        key: replace(output, selected=output.selected and tuple(map(resolved, output.selected)))
        for key, output in run.outputs.items()
    }
    return run._replace(outputs=outputs)


def with_gold_texts(dataset: Dataset, bench: Bench) -> Dataset:
    """The judge reads the gold, which BEIR and two-parent questions give only by id."""
    if dataset.kind == "two-parent":
        if dataset.casebase:
            cases = read_cases(dataset.casebase)
        else:
            with bench.open() as library:
                cases = library.cases.list()
        texts = {c.source_id or c.id: f"{c.source}\n{c.support or c.answer}" for c in cases}
    elif dataset.kind == "beir" and dataset.corpus:
        rows = (row for _, row in read_rows(dataset.corpus))
        texts = {str(row["_id"]): f"{row.get('title', '')}\n{row['text']}" for row in rows}
    else:
        return dataset
    examples = (
        replace(example, gold_texts={name: texts[name] for name in example.gold if name in texts})
        for example in dataset.examples
    )
    return replace(dataset, examples=tuple(examples))
