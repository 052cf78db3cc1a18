"""Measures the methods with a large model whose replies are relayed through files.

python -m benchmarks.relayed prepare SET WORK [--shards N] [--libraries DIR]
python -m benchmarks.relayed run WORK/FOLDER      again and again, by the model: see relay.py
python -m benchmarks.relayed score SET WORK
python -m benchmarks.relayed dump SET WORK        answers beside the statute, for a reader

SET is everyday, koblex or cbr. The folders hold no labels. Each holds one system, and needs a model
that has seen no other system's prompts. A reply is kept under a digest of its prompt, so the code
and the libraries must not change during a measurement.
"""

import argparse
import hashlib
import random
from collections import defaultdict
from itertools import chain, product
from pathlib import Path
from statistics import mean

from benchmarks import relay
from hereunder import Library
from hereunder.evaluation import metrics
from hereunder.evaluation.datasets import load_dataset, sample
from hereunder.evaluation.gold import names_of
from hereunder.evaluation.outputs import output_of
from hereunder.evaluation.statistics import compared, figure_of
from hereunder.models.encoders import load_encoder
from hereunder.settings import ModelSettings
from training.data import DATA, acts
from training.trials import library_of

SEED, DUMPED = 0, 40
LANGUAGES = "en", "ko", "zh", "de"
FILES = {"koblex": DATA / "koblex/dev.jsonl", "cbr": DATA / "alqa/two_parent_dev.jsonl"}
SYSTEMS = {  # the first of each is the baseline
    "everyday": {"auto": {"explain": True}},
    "koblex": {"dar": {"method": "dar"}, "auto": {"explain": True}},
    "cbr": {"alone": {"method": "no-retrieval", "check": False}}
    | {
        f"k{k}{context}": {"method": "cbr", "k": k, "context": context, "check": False}
        for k, context in product((1, 3), ("support", "full"))
    },
}


def everyday_sample(given):
    """By an id that tells nothing: clients' questions with one provision, and uncovered ones."""
    covered, uncovered = defaultdict(list), []
    for act in acts(given.questions, LANGUAGES):
        for item in act.questions:
            if len(item.expected) == 1 and not item.is_formal:
                covered[act.language].append((act, item))
            elif not item.expected and item.kind != "unrelated":
                uncovered.append((act, item))
    chance, count = random.Random(SEED), given.limit or 100
    chosen = [x for code in LANGUAGES for x in chance.sample(covered[code], count // 4)]
    chosen += chance.sample(uncovered, count * 3 // 10)
    keyed = {
        hashlib.sha256(f"{act.name} {item.question.whole}".encode()).hexdigest()[:8]: (act, item)
        for act, item in chosen
    }
    return dict(sorted(keyed.items(), key=lambda entry: (entry[1][0].name, entry[0])))


def public_sample(given):
    return sample(load_dataset(given.file or FILES[given.set]), given.limit or 50, SEED)


def everyday_questions(given, libraries):
    chosen = everyday_sample(given)
    for act in {act.name: act for act, _ in chosen.values()}.values():
        with library_of(libraries / act.name, [act]) as library:
            library.check()  # makes the vectors
    return [(key, libraries / act.name, item.question) for key, (act, item) in chosen.items()]


def public_questions(given, libraries):
    dataset, path = public_sample(given), libraries / given.set
    with Library(path) as library:
        if dataset.corpus and not library.exists():
            library.add(dataset.corpus)
        if dataset.casebase and not library.exists():
            library.cases.add(dataset.casebase)
        if dataset.casebase:
            library.check()
    return [(example.id, path, example.question) for example in dataset.examples]


def prepare(given):
    libraries = (given.libraries or given.work / "libraries").resolve()
    asked = (everyday_questions if given.set == "everyday" else public_questions)(given, libraries)
    for (system, options), n in product(SYSTEMS[given.set].items(), range(given.shards)):
        folder = given.work / f"{given.set}-{system}-{n + 1}"
        folder.mkdir(parents=True)
        own = asked[n * len(asked) // given.shards : (n + 1) * len(asked) // given.shards]
        rows = (
            {"id": key, "library": str(path), "question": q.question, "facts": q.facts}
            for key, path, q in own
        )
        relay.write(folder / "questions.jsonl", (row | {"options": options} for row in rows))
        print(f"{folder}: {len(own)} questions")


def rows_of(given, system, name="answers.jsonl"):
    files = sorted(given.work.glob(f"{given.set}-{system}-*/{name}"))
    return {row["id"]: row for file in files for row in relay.read(file)}


def chosen_in(answer):
    return [p for i in answer["issues"] for p in (i["provision"], *i["further"]) if p]


def common_measures(answer):
    yield "calls", answer["usage"]["calls"]
    if answer["method"] == "auto" and answer["kind"] == "draft":
        yield "drafts with a short answer", bool(answer["short_answer"])


def everyday_measures(answer, act, item):
    chosen = [provision["citation"] for provision in chosen_in(answer)]
    answered = [issue for issue in answer["issues"] if issue["status"] == "answered"]
    if not item.expected:
        yield "uncovered: declined", not chosen
        yield "uncovered: called answered", bool(answered)
        return
    (right,) = item.expected
    lists = (s["detail"].values() for s in answer["trace"] if s["name"] == "shortlist")
    shortlisted = {hit["citation"] for own in lists for hits in own for hit in hits}
    is_first = bool(chosen) and chosen[0] in right
    yield "covered: right first", is_first
    yield f"covered: right first, {act.language}", is_first
    yield "covered: right among the chosen", bool(set(chosen) & set(right))
    yield "covered: right in the shortlist", bool(shortlisted & set(right))
    yield "covered: provisions chosen", len(chosen)
    yield "covered: declined", not chosen
    yield "covered: called answered", bool(answered)


def koblex_measures(answer, example):
    selected = names_of(output_of(answer).selected, example)
    yield from metrics.set_scores(selected, example.gold)._asdict().items()
    yield "token F1, whole text", metrics.koblex_token_f1(answer["text"], example.answer)
    if answer["method"] == "auto":
        short = answer["short_answer"] or answer["text"]
        yield "token F1, short answer", metrics.koblex_token_f1(short, example.answer)


def cbr_measures(answer, example, encoder):
    # Without the names of the cases, which code adds and the baseline lacks.
    said = " ".join(citation["claim"] for citation in answer["citations"]) or answer["text"]
    ours, reference = encoder.embed([said, example.answer], "plain")
    yield "answer cosine", float(ours @ reference)
    yield "token F1", metrics.token_f1(said, example.answer)


def score(given):
    if given.set == "everyday":
        labels, measures = everyday_sample(given), everyday_measures
    else:
        encoder = [load_encoder(ModelSettings(encoder=given.encoder))] if given.set == "cbr" else []
        labels = {example.id: (example, *encoder) for example in public_sample(given).examples}
        measures = cbr_measures if encoder else koblex_measures
    baseline = None
    for system in SYSTEMS[given.set]:
        answers, scores = rows_of(given, system), defaultdict(dict)
        for key, answer in answers.items():
            for name, value in (*measures(answer, *labels[key]), *common_measures(answer)):
                scores[name][key] = value
        print(f"\n{system}: {len(answers)} of {len(labels)} questions done")
        for name, own in sorted(scores.items()):
            figure = figure_of(list(own.values()))
            line = f"  {name}: {mean(own.values()):.4f} of {len(own)}"
            line += f" ({figure.low:.3f} to {figure.high:.3f})" if len(own) > 1 else ""
            if baseline and name != "calls":
                test = compared(figure, own, "", baseline[name], one_tailed=given.set == "cbr")
                line += f", {test.difference:+.4f}, p = {test.p:.3f}" if test.p is not None else ""
            print(line)
        baseline = baseline or scores


def dump(given):
    """A seeded sample of the questions that the law covers, whatever was made of them."""
    answers, questions = rows_of(given, "auto"), rows_of(given, "auto", "questions.jsonl")
    if given.set == "everyday":
        labelled = {
            key: [
                f"{p.citation}: {p.text}"
                for p in act.provisions
                if p.citation in chain(*x.expected)
            ]
            for key, (act, x) in everyday_sample(given).items()
        }
    else:
        labelled = {e.id: list(e.gold_texts.values()) for e in public_sample(given).examples}
    keys = sorted(key for key in answers if labelled[key])
    for key in random.Random(SEED).sample(keys, min(DUMPED, len(keys))):
        answer = answers[key]
        print(f"\n## {key}\nFacts: {answer['facts']}\nQuestion: {answer['question']}")
        print(f"Library: {questions[key]['library']}\n### Answer\n{answer['text']}\n### Checked")
        print(
            *(f"- {c['status']}, {c['citation']}: {c['claim']}" for c in answer["citations"]),
            sep="\n",
        )
        related = (r["provision"] for issue in answer["issues"] for r in issue["related"])
        cited = {citation["provision_id"] for citation in answer["citations"]}
        used = [*chosen_in(answer), *(p for p in related if p["id"] in cited)]
        texts = [f"{p['citation']}: {p['text']}" for p in used]
        print("### Statute", *dict.fromkeys([*texts, *labelled[key]]), sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    running = commands.add_parser("run")
    running.add_argument("folder", type=Path)
    running.set_defaults(command=lambda given: relay.run(given.folder))
    for command in (prepare, score, dump):
        own = commands.add_parser(command.__name__)
        own.add_argument("set", choices=SYSTEMS)
        own.add_argument("work", type=Path)
        own.add_argument("--shards", type=int, default=1)
        own.add_argument("--libraries", type=Path, help="a folder that keeps them between runs")
        own.add_argument("--questions", default="check", help="a folder of training/questions")
        own.add_argument("--file", type=Path, help="other questions in the public set's form")
        own.add_argument("--limit", type=int, help="of covered questions")
        own.add_argument("--encoder", default="builtin", help="for the answer cosine")
        own.set_defaults(command=command)
    given = parser.parse_args()
    given.command(given)


if __name__ == "__main__":
    main()
