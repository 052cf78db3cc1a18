"""A warm answer beside the usual RAG recipe: bm25s and MiniLM, then its cross-encoder on 20.

python benchmarks/usual_recipe.py DATA

Each question is asked once of each, in turn, so no question is ever answered from a cache.
Needs the dev and torch extras, and an idle machine.
"""

import sys
from pathlib import Path
from statistics import mean, median

import bm25s
import numpy as np
import orjson
import Stemmer
from sentence_transformers import CrossEncoder, SentenceTransformer
from timing import cost_of, duration

from hereunder import Library

ACT = "eurlex_gdpr.html"
QUESTIONS = Path(__file__).parents[1] / "training/questions/check/en/eurlex_gdpr.jsonl"
RERANKED = 20


def recipe(provisions):
    texts = [f"{p.heading}\n{p.text}" for p in provisions]
    encoder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    reranker = CrossEncoder("cross-encoder/ms-marco-MiniLM-L6-v2")
    vectors, index = encoder.encode(texts), bm25s.BM25()
    options = {"stemmer": Stemmer.Stemmer("english"), "show_progress": False}
    index.index(bm25s.tokenize(texts, **options), show_progress=False)

    def answer(question):
        words = index.retrieve(bm25s.tokenize(question, **options), k=50, show_progress=False)[0][0]
        fused = np.zeros(len(texts))
        for order in words, np.argsort(-vectors @ encoder.encode(question))[:50]:
            fused[order] += 1 / (61 + np.arange(len(order)))
        best = np.argsort(-fused)[:RERANKED]
        return provisions[best[reranker.predict([(question, texts[n]) for n in best]).argmax()]]

    return answer


def main(data):
    rows = [x for x in map(orjson.loads, QUESTIONS.read_bytes().splitlines()[1:]) if x["expected"]]
    with Library.temporary() as library:
        (law,) = library.add(data / "files" / ACT).documents
        systems = {
            "The usual recipe": recipe(
                [p for p in library.provisions(law.document) if p.part == "body"]
            ),
            "Hereunder": lambda question: library.ask(question).issues[0].provision,
        }
        seconds, chosen = ({name: [] for name in systems} for _ in range(2))
        for answer in systems.values():
            answer("Who are we?")  # loads its models
        for row in rows:
            question = f"{row.get('facts', '')} {row['question']}".strip()
            for name, answer in systems.items():
                own = chosen[name]
                seconds[name].append(
                    cost_of(lambda f, q, to: to.append(f(q)), answer, question, own).wall
                )
    for name, times in seconds.items():
        pairs = zip(chosen[name], rows, strict=True)
        right = mean(any(p and p.citation in x for x in row["expected"]) for p, row in pairs)
        print(
            f"{name}: median {duration(median(times))}, mean {duration(mean(times))}, "
            f"first ten {duration(mean(times[:10]))}; right first {right:.0%} of {len(rows)}"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
