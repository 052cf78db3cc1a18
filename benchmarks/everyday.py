"""How `ask` does on clients' questions, over acts that nothing was fitted on.

python -m benchmarks.everyday WORK [--questions check] [--encoder SPEC]

Each act is a library of its own. WORK keeps the libraries for the next run.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import orjson

from hereunder import Library
from hereunder.text.figures import figures_in
from training.data import DATA, LANGUAGES, acts
from training.trials import library_of


def shown(issue, most=5):
    return [candidate.provision.citation for candidate in issue.candidates[:most]]


def gives_figure(phrase, labelled):
    wanted, given = ({(f.value, f.unit) for f in figures_in(x)} for x in (labelled, phrase))
    return " ".join(labelled.split()) in " ".join(phrase.split()) or bool(
        wanted and wanted <= given
    )


def measures(item, issues):
    """Pairs of a measure and whether this question, or one of its issues, meets it."""
    declined = all(issue.status == "not_covered" for issue in issues)
    answered = [issue for issue in issues if issue.status == "answered"]
    for issue in answered:
        yield "answered issues that are right", any(shown(issue)[0] in x for x in item.expected)
    if item.kind == "unrelated":
        yield "unrelated declined", declined
    elif not item.expected:
        yield "neighbouring answered", bool(answered)
        yield "neighbouring declined", declined
    else:
        yield "covered answered", bool(answered)
        yield "covered declined", declined
    if len(item.expected) == 1:
        is_right = bool(set(shown(issues[0], 1)) & set(item.expected[0]))
        yield "right first", is_right
        yield "in the first three", bool(set(shown(issues[0], 3)) & set(item.expected[0]))
        if item.key_phrase:
            phrase = issues[0].key_phrase or ""
            yield "right key phrase", is_right and gives_figure(phrase, item.key_phrase)
    elif item.expected:
        listed = {citation for issue in issues for citation in shown(issue)}
        both = all(listed.intersection(needed) for needed in item.expected)
        yield "two provisions shortlisted", both
        if item.question.facts:
            yield "two provisions shortlisted, from facts", both


def on_single_acts(work, use, languages, encoder):
    results = defaultdict(lambda: defaultdict(list))
    for act in acts(use, languages):
        library_of(work / act.name, [act]).close()
        with Library(work / act.name, encoder=encoder) as library:
            library.check()  # makes the vectors
            for item in act.questions:
                for name, value in measures(item, library.ask(item.question).issues):
                    results[name][act.language].append(value)
                    results[name]["all"].append(value)
    print(" | ".join(["", *languages, "all"]))
    for name, own in sorted(results.items()):
        cells = (own[key] for key in (*languages, "all"))
        print(" | ".join([name, *(f"{sum(x) / max(1, len(x)):.0%} of {len(x)}" for x in cells)]))


def in_one_library(work, encoder):
    rows = list(map(orjson.loads, (DATA / "everyday/questions.jsonl").read_bytes().splitlines()))
    with Library(work / "eight acts", encoder=encoder) as library:
        library.add(*sorted({DATA / "files" / row["file"] for row in rows}))
        first = (library.ask(row["question"], row["facts"]).issues[0] for row in rows)
        right = sum(
            any(citation in row["expected"] for citation in shown(issue, 1))
            for issue, row in zip(first, rows, strict=True)
        )
    print(f"everyday/questions.jsonl, all acts in one library: {right} of {len(rows)} right first")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--questions", default="check", help="a folder of training/questions")
    parser.add_argument("--languages", nargs="+", default=LANGUAGES)
    parser.add_argument("--encoder", default="builtin")
    given = parser.parse_args()
    on_single_acts(given.work, given.questions, tuple(given.languages), given.encoder)
    if given.questions == "check" and "en" in given.languages:
        in_one_library(given.work, given.encoder)


if __name__ == "__main__":
    main()
