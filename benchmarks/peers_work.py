"""The work that peers.py times. Each function runs in a process of its own.

Usage: python benchmarks/peers_work.py FUNCTION [ARGUMENT...]

A function imports only its own system, since the peers are installed apart from Hereunder.
What it returns is printed as JSON.
"""

import gzip
import json
import os
import sys
from pathlib import Path

from timing import cost_of, middle

DATA = Path(__file__).resolve().parents[2] / "shared/data"
STATUTES = DATA / "koblex/statutes.jsonl.gz"
CASES = DATA / "alqa/cases.jsonl.gz"
MINILM = "sentence-transformers/all-MiniLM-L6-v2"
TOP = 10
WARM_UP = 10  # questions that are asked first, and not timed
HAYSTACK_QUESTIONS = 5


def rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def statutes():
    return ((row["id"], f"{row['hierarchy']} {row['content']}") for row in rows(STATUTES))


def questions():
    """KoBLEX's, each with its facts."""
    return [(row["question"], row["background"]) for row in rows(DATA / "koblex/dev.jsonl")]


def queries():
    return [f"{facts}\n{question}" for question, facts in questions()]


def case_queries():
    return [row["question"] for row in rows(DATA / "alqa/two_parent_dev.jsonl")]


def each_once(search, asked, warm_up=WARM_UP):
    """The median cost of a question that this process has not seen."""

    def found(one):
        assert len(search(one)), f"Nothing was found for {one!r}"

    return middle([cost_of(found, one) for one in asked][warm_up:])


def llamaindex_import(folder):
    from llama_index.core.schema import TextNode
    from llama_index.retrievers.bm25 import BM25Retriever

    nodes = [TextNode(id_=key, text=text) for key, text in statutes()]
    BM25Retriever.from_defaults(nodes=nodes, similarity_top_k=TOP).persist(folder)


def llamaindex_once(folder, query):
    from llama_index.retrievers.bm25 import BM25Retriever

    return [hit.text for hit in BM25Retriever.from_persist_dir(folder).retrieve(query)]


def llamaindex_search(folder):
    from llama_index.retrievers.bm25 import BM25Retriever

    return each_once(BM25Retriever.from_persist_dir(folder).retrieve, queries())


def haystack_search():
    from haystack import Document
    from haystack.components.retrievers.in_memory import InMemoryBM25Retriever
    from haystack.document_stores.in_memory import InMemoryDocumentStore

    store = InMemoryDocumentStore()
    store.write_documents([Document(id=key, content=text) for key, text in statutes()])
    retriever = InMemoryBM25Retriever(store, top_k=TOP)
    asked = queries()[WARM_UP - 1 : WARM_UP + HAYSTACK_QUESTIONS]
    return each_once(lambda query: retriever.run(query)["documents"], asked, warm_up=1)


def bm25s_search():
    import bm25s

    from hereunder.text.tokens import terms

    index = bm25s.BM25()
    index.index([list(map(sys.intern, terms(t))) for _, t in statutes()], show_progress=False)
    return each_once(
        lambda query: index.retrieve([terms(query)], k=TOP, show_progress=False).documents[0],
        queries(),
    )


def hereunder_search(folder):
    from hereunder import Library

    with Library(folder) as library:
        return each_once(lambda query: library.search(query, k=TOP, mode="words").hits, queries())


def hereunder_ask(folder):
    from hereunder import Library

    with Library(folder) as library:
        return each_once(lambda asked: library.ask(*asked).text, questions())


def transformers_cases(folder):
    """CBR-RAG's similarity. The query is encoded once, as this model takes no prefix."""
    # Left alone, NumPy's threads and PyTorch's fight over the cores, and this is five times slower.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    import numpy as np
    from sentence_transformers import SentenceTransformer

    from hereunder.settings import PAPER_WEIGHTS
    from hereunder.stores.locations import locate

    # Embedding the cases is not timed, so the library's vectors save doing it again.
    store = locate(folder).open(False)
    keys = [case.key for case in store.cases()]
    spaces = {space for space, *_ in store.stored_vectors("cases", keys)}
    fields = [np.array(store.vectors("cases", space, keys)) for space in sorted(spaces)]
    model = SentenceTransformer(MINILM, device="cpu")

    def search(query):
        vector = model.encode(query, normalize_embeddings=True)
        scores = sum(w * (field @ vector) for w, field in zip(PAPER_WEIGHTS, fields, strict=True))
        return np.argsort(-scores)[:3]

    return each_once(search, case_queries())


def hereunder_cases(folder, method):
    from hereunder import Library

    with Library(folder, encoder="minilm") as library:  # the peer's model
        return each_once(lambda q: library.cases.search(q, method=method).hits, case_queries())


def hereunder_dar(folder, delay):
    from peers_dar import against_chain

    return against_chain(folder, float(delay), questions())


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
