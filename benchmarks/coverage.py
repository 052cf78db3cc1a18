"""How often Hereunder declines questions that the library does and does not answer.

    python benchmarks/coverage.py DATA WORK

WORK keeps the imported libraries, as for fit_ranker.py. A question counts as declined when none
of its issues is answered, and as weak when every answered issue is marked as a weak match.
"""

import sys
from pathlib import Path

from ranker_data import open_libraries

from hereunder import Question
from hereunder.cases.reading import read_cases
from hereunder.evaluation.datasets import load_dataset
from hereunder.stores.embedded import EmbeddedStore

ALQA_SAMPLE = slice(150, None, 4)  # the first 150 were in view when the threshold was set


def report(label, library, questions, withins=None):
    declined = weak = 0
    for question, within in zip(questions, withins or [()] * len(questions), strict=True):
        answered = [i for i in library.ask(question, within=within).issues if i.provision]
        declined += not answered
        weak += bool(answered) and all(issue.note for issue in answered)
    total = len(questions)
    print(
        f"{label:40} n={total:<4} declined {declined / total:.1%}  weak {weak / total:.1%}",
        flush=True,
    )


def main(data, work):
    libraries = open_libraries(data, work)
    gdpr, koblex = libraries["gdpr"], libraries["koblex"]

    def questions(path):
        return [example.question for example in load_dataset(data / path).examples]

    alqa = read_cases(data / "alqa/cases.jsonl.gz")[ALQA_SAMPLE]
    report("GDPR: its own questions", gdpr, questions("gdpr"))
    report("GDPR: ALQA's questions", gdpr, [Question(case.question) for case in alqa])
    report("GDPR: the AI Act's questions", gdpr, questions("aiact"))
    report("KoBLEX: its own questions", koblex, questions("koblex/dev.jsonl"))
    store = EmbeddedStore(koblex.path)
    withins = []
    for example in load_dataset(data / "koblex/dev.jsonl").examples:
        hidden = {
            provision.document_id for provision in store.provisions_from_records(example.gold)
        }
        withins.append([document.id for document in koblex.list() if document.id not in hidden])
    report("KoBLEX: with their gold acts hidden", koblex, questions("koblex/dev.jsonl"), withins)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
