"""The labelled questions that the ranker is fitted and checked on, each with its library."""

import random
import shutil
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import orjson

from hereunder import Library, Question
from hereunder.cases.reading import read_cases
from hereunder.evaluation.datasets import load_dataset, sample
from hereunder.text.language import language_of
from hereunder.types.law import Upload

QUESTIONS = Path(__file__).parent / "questions"
GDPR = QUESTIONS / "txt_eu_gdpr.jsonl"
ACTS = sorted(set(QUESTIONS.glob("*.jsonl")) - {GDPR})
CORPORA = {
    "koblex": "koblex/statutes.jsonl.gz",
    **{name: f"{name}/corpus.jsonl.gz" for name in ("lecoqa", "obliqa", "gdpr", "aiact")},
}
OBLIQA_SAMPLE, OBLIQA_CASES = 300, 1200
LECOQA_CASES = 400


@dataclass(frozen=True)
class Labelled:
    library: str
    id: str
    question: Question
    gold: tuple[str, ...]  # record ids or citations; none where the library has no answer


def open_libraries(data, folder):
    """Imports each corpus once, and keeps it for the next run."""
    sources = {name: data / file for name, file in CORPORA.items()}
    for file in QUESTIONS.glob("*.jsonl"):
        sources[file.stem] = min((data / "files").glob(f"{file.stem}.[!j]*"))  # Markdown before PDF
    libraries = {name: Library(folder / name) for name in sources}
    for name, library in libraries.items():
        if not library.path.exists():
            library.add(sources[name])
    return libraries


def answerable(data):
    """By data set. Sets that share a first word share their law, and are left out together."""

    def labelled(library, dataset):
        return [Labelled(library, e.id, e.question, tuple(e.gold)) for e in dataset.examples]

    cases = read_cases(data / "lecoqa/cases.jsonl.gz")[:LECOQA_CASES]
    return {
        "koblex": labelled("koblex", load_dataset(data / "koblex/dev.jsonl")),
        "koblex with queries": labelled(
            "koblex", load_dataset(data / "koblex/dev_with_queries.jsonl")
        ),
        "gdpr": labelled("gdpr", load_dataset(data / "gdpr")),
        "gdpr paragraphs": labelled(GDPR.stem, load_dataset(GDPR)),
        "aiact": labelled("aiact", load_dataset(data / "aiact")),
        "obliqa": labelled("obliqa", sample(load_dataset(data / "obliqa", "dev"), OBLIQA_SAMPLE)),
        "obliqa multi": labelled("obliqa", load_dataset(data / "obliqa", "multi")),
        "lecoqa": labelled("lecoqa", load_dataset(data / "lecoqa")),
        "lecoqa cases": [Labelled("lecoqa", c.id, Question(c.question), c.rests_on) for c in cases],
        "acts": [item for file in ACTS for item in labelled(file.stem, load_dataset(file))],
    }


def unanswerable(sets, libraries):
    """Questions put to a library that lacks their law, in the same language."""
    draw = random.Random(0)
    own = [
        Labelled(file.stem, example.id, example.question, ())
        for file in ACTS
        for example in load_dataset(file).unanswerable
    ]
    fitted_on = ("obliqa", *(file.stem for file in ACTS))
    english = sorted(name for name in fitted_on if libraries[name].list()[0].language == "en")
    elsewhere = [
        replace(item, library=draw.choice([n for n in english if n != item.library]), gold=())
        for item in sets["acts"] + sets["obliqa"][:100]
        if item.library in english
    ]

    def to_one_act(items, prefix, subject):
        (library,) = (name for name in libraries if name.startswith(prefix))
        other = [item for item in items if subject not in item.question.whole]
        return [replace(item, library=library, gold=()) for item in other[:60]]

    homes = {"ko": ["koblex"], "zh": ["lecoqa"], "en": english}
    off_topic = [
        Labelled(draw.choice(homes[language_of(line)]), line, Question(line), ())
        for line in (QUESTIONS / "off_topic.txt").read_text("utf-8").splitlines()
    ]
    return {
        "other law": own
        + to_one_act(sets["koblex"], "kr_", "근로")
        + to_one_act(sets["lecoqa cases"], "docx_cn", "劳动"),
        "another act's": elsewhere,
        "off topic": off_topic,
    }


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
