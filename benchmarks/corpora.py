"""The public corpora as libraries, and their questions as cases."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import orjson

from hereunder import Library
from hereunder.evaluation.datasets import load_dataset, sample
from hereunder.types.law import Upload

QUESTIONS = Path(__file__).parent / "questions"
GDPR = QUESTIONS / "txt_eu_gdpr.jsonl"
CORPORA = {
    "koblex": "koblex/statutes.jsonl.gz",
    **{name: f"{name}/corpus.jsonl.gz" for name in ("lecoqa", "obliqa", "gdpr")},
    GDPR.stem: "files/txt_eu_gdpr.txt",
}
OBLIQA_SAMPLE, OBLIQA_CASES = 300, 1200


def open_library(data, folder, name):
    """Imports a corpus once, and keeps it for the next run."""
    library = Library(folder / name)
    if not library.exists():
        library.add(data / CORPORA[name])
    return library


def obliqa_split(data):
    """The questions that are measured, and others to serve as cases."""
    dataset = load_dataset(data / "obliqa", "dev")
    measured = sample(dataset, OBLIQA_SAMPLE).examples
    ids = {example.id for example in measured}
    return measured, [e for e in dataset.examples if e.id not in ids][:OBLIQA_CASES]


@contextmanager
def with_cases(library, cases, **settings):
    """A copy of a library, with a file of cases added."""
    library.close()
    with Library.temporary(**settings) as copy:
        shutil.copytree(library.path, copy.path, dirs_exist_ok=True)
        copy.cases.add(cases)
        yield copy


def as_cases(examples):
    """Labelled questions as a file of cases. Where there is no answer, a dash stands for it."""
    rows = (
        {
            "id": example.id,
            "question": example.question.question,
            "facts": example.question.facts,
            "answer": example.answer or "-",
            "rests_on": list(example.gold),
        }
        for example in examples
    )
    return Upload("cases.jsonl", b"\n".join(map(orjson.dumps, rows)))
