"""Recognises a data set from its path, and reads it."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from hereunder.errors import InputError
from hereunder.evaluation.examples import Dataset, Example, Kind
from hereunder.readers.formats.rows import Row, column_name, first_of, read_rows
from hereunder.types.questions import question_from

# The names under which people and benchmarks write each column.
_COLUMNS = {
    "id": ("id", "_id"),
    "question": ("question", "query", "text"),
    "facts": ("facts", "background"),
    "answer": ("answer", "reference_answer", "expected_answer"),
    "expected": ("expected", "expected_citations", "expected_citation", "citations", "citation"),
}
_GOLD_COLUMNS: dict[str, Kind] = {
    "contexts": "koblex",
    "parents": "two-parent",
    "expected": "citations",
}
_NOT_COVERED = {"none", "not covered", "not_covered"}


def load_dataset(
    path: str | Path, split: str | None = None, *, gold: str | Path | None = None
) -> Dataset:
    """`split` names BEIR splits, with commas. `gold` serves questions that carry none."""
    path = Path(path)
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if (path / "qrels").is_dir():
        return _beir(path, split)
    if path.resolve().parent.name == "qrels":
        return _beir(path.resolve().parent.parent, split or path.stem)
    if split:
        raise InputError(f"{path} has no qrels folder, so it has no splits to choose from.")
    if path.is_dir():
        path = _only_gold_file(path, f"{path} is not a data set. Name the file of questions.")
    kind = _kind_of(path)
    if gold or kind is None:
        return _joined(path, Path(gold) if gold else None)
    return _labelled(path, kind)


def sample(dataset: Dataset, limit: int | None, seed: int = 0) -> Dataset:
    """A seeded sample, in the file's order. A larger limit keeps the questions of a smaller."""
    if limit is None:
        return dataset
    if limit < 1:
        raise InputError(f"The limit must be at least 1, not {limit}.")
    ids = [example.id for example in dataset.questions]
    random.Random(seed).shuffle(ids)
    chosen = set(ids[:limit])
    return replace(
        dataset,
        examples=tuple(e for e in dataset.examples if e.id in chosen),
        unanswerable=tuple(e for e in dataset.unanswerable if e.id in chosen),
    )


def _labelled(path: Path, kind: Kind) -> Dataset:
    rows = list(_question_rows(path))
    if kind == "koblex":
        corpus = _beside(path, "statutes")
        return _dataset(path, kind, _koblex(rows, corpus), corpus=corpus)
    if kind == "two-parent":
        examples = [_example(row, _listed(row, "parents")) for row in rows]
        return _dataset(path, kind, examples, casebase=_beside(path, "cases"))
    return _dataset(path, kind, [_example(row, _listed(row, "expected")) for row in rows])


def _koblex(rows: list[Row], corpus: Path | None) -> Iterator[Example]:
    """A provision is its hierarchy + content. One that the corpus lacks stays gold, and missed."""
    contexts = [_contexts(row) for row in rows]
    ids = {text: c["id"] for named in contexts for text, c in named.items() if "id" in c}
    if corpus and any(text not in ids for named in contexts for text in named):
        ids = {_koblex_text(record): record.get("id") for _, record in read_rows(corpus)}
    for row, named in zip(rows, contexts, strict=True):
        aliases = {text: str(ids.get(text) or text) for text in named}
        example = _example(row, dict.fromkeys(aliases.values(), 1))
        yield replace(example, aliases=aliases, gold_texts={v: k for k, v in aliases.items()})


def _contexts(row: Row) -> dict[str, Row]:
    contexts = row.get("contexts")
    if not isinstance(contexts, list) or not all(
        isinstance(context, dict) and "content" in context for context in contexts
    ):
        raise InputError(f"{row['where']}: contexts must list objects with hierarchy and content.")
    return {_koblex_text(context): context for context in contexts}


def _koblex_text(record: Row) -> str:
    return f"{record.get('hierarchy', '')}{record.get('content', '')}"


def _beir(folder: Path, split: str | None) -> Dataset:
    files = {file.stem: file for file in sorted((folder / "qrels").glob("*.tsv"))}
    names = [name.strip() for name in split.split(",")] if split else list(files)
    grades: dict[str, dict[str, int]] = defaultdict(dict)
    splits: dict[str, dict[str, None]] = defaultdict(dict)
    for name in names:
        if name not in files:
            raise InputError(f"{folder} has no split {name!r}. It has {', '.join(files)}.")
        for query, record, grade in _qrels(files[name]):
            grades[query][record] = grade
            splits[query][name] = None
    queries = _beside(folder / "qrels", "queries")
    if queries is None:
        raise InputError(f"{folder} has qrels but no queries.jsonl.")
    rows = {row["id"]: row for row in _question_rows(queries)}
    if unknown := grades.keys() - rows.keys():
        raise InputError(f"{queries} lacks the query {min(unknown)!r}, which the qrels name.")
    examples = [
        replace(_example(row, grades.get(key, {})), splits=tuple(splits.get(key, ())))
        for key, row in rows.items()
        if key in grades or (row.get("unanswerable") is True and not split)
    ]
    dataset = _dataset(
        folder, "beir", examples, _beside(queries, "corpus"), _beside(queries, "cases")
    )
    return replace(dataset, name=f"{folder.resolve().name} ({', '.join(names)})")


def _qrels(file: Path) -> Iterator[tuple[str, str, int]]:
    for line, row in read_rows(file):
        try:
            query, record, grade = row.values()
            if int(grade) > 0:
                yield str(query), str(record), int(grade)
        except (TypeError, ValueError):
            raise InputError(
                f"{file}, line {line}: expected a query id, a corpus id and a whole score."
            ) from None


def _joined(path: Path, gold: Path | None) -> Dataset:
    """The questions of one file, with the gold that another gives for the same ids."""
    problem = (
        f"{path} has no column of expected citations. Add one named 'expected', "
        "or name the file that holds the gold with --gold."
    )
    rows = list(_question_rows(path))
    if any(row["numbered"] for row in rows):
        raise InputError(f"{path} needs an id in every row to be joined." if gold else problem)
    gold = gold or _only_gold_file(path.parent, problem)
    labelled = load_dataset(gold)
    known = {example.id: example for example in labelled.questions}
    for row in rows:
        if row["id"] not in known:
            raise InputError(f"{row['where']}: {gold} has no question with the id {row['id']!r}.")
    examples = [replace(known[row["id"]], question=_example(row, {}).question) for row in rows]
    return _dataset(path, labelled.kind, examples, labelled.corpus, labelled.casebase)


def _only_gold_file(folder: Path, problem: str) -> Path:
    """Benchmarks keep their gold beside the corpus. A user's own files are never guessed at."""
    found = [f for f in sorted(folder.glob("*.jsonl")) if _kind_of(f) in ("koblex", "two-parent")]
    if len(found) != 1:
        raise InputError(" ".join([problem, *(f"Is it {file.name}?" for file in found)]))
    return found[0]


def _kind_of(path: Path) -> Kind | None:
    first = next((_with_known_names(row) for _, row in read_rows(path)), None)
    if first is None:
        raise InputError(f"{path} holds no questions.")
    return next((kind for column, kind in _GOLD_COLUMNS.items() if column in first), None)


def _question_rows(path: Path) -> Iterator[Row]:
    seen: dict[str, int] = {}
    for number, (line, raw) in enumerate(read_rows(path), 1):
        row = _with_known_names(raw)
        given = first_of(row, ["id"])
        key = given or str(number)
        if seen.setdefault(key, line) != line:
            raise InputError(f"{path}, line {line}: the id {key!r} is also on line {seen[key]}.")
        yield row | {"id": key, "numbered": not given, "where": f"{path}, line {line}"}


def _with_known_names(raw: Row) -> Row:
    row = {column_name(name): value for name, value in raw.items()}
    for column, names in _COLUMNS.items():
        if name := next((name for name in names if name in row), None):
            row[column] = row[name]
    return row


def _listed(row: Row, column: str) -> dict[str, int]:
    """A list, or one cell with semicolons, bars or line breaks between its entries."""
    value = row.get(column)
    if value == [] or (isinstance(value, str) and value.strip().lower() in _NOT_COVERED):
        return {}
    parts = value if isinstance(value, list) else re.split(r"[;；|\n]", str(value or ""))
    entries = [" ".join(str(part).split()) for part in parts]
    if not any(entries):
        raise InputError(
            f"{row['where']}: {column} is empty. "
            "Write 'none' for a question that the library should not cover."
        )
    return dict.fromkeys(filter(None, entries), 1)


def _example(row: Row, gold: dict[str, int]) -> Example:
    given = {key: row[key] for key in ("id", "question", "facts", "issues") if row.get(key)}
    try:
        question = question_from(given)
    except InputError as error:
        raise InputError(f"{row['where']}: {error}") from None
    hops = row["n_hops"] if isinstance(row.get("n_hops"), int) else len(gold)
    return Example(question, gold, hops, first_of(row, ["answer"]), where=row["where"])


def _dataset(
    path: Path,
    kind: Kind,
    examples: Iterable[Example],
    corpus: Path | None = None,
    casebase: Path | None = None,
) -> Dataset:
    every = list(examples)
    if not every:
        raise InputError(f"{path} holds no questions.")
    answerable = tuple(example for example in every if example.gold)
    unanswerable = tuple(example for example in every if not example.gold)
    name = f"{path.resolve().parent.name}/{path.name}"
    return Dataset(name, kind, answerable, unanswerable, corpus, casebase)


def _beside(path: Path, stem: str) -> Path | None:
    files = (path.with_name(stem + ending) for ending in (".jsonl", ".jsonl.gz"))
    return next((file for file in files if file.is_file()), None)
