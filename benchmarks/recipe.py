"""The usual RAG recipe: bm25s and MiniLM, then its cross-encoder on 20. speed.py runs it.

python benchmarks/recipe.py index FOLDER     indexes FOLDER/provisions.json
python benchmarks/recipe.py ask FOLDER FILE  prints a citation for each question of a JSON list
"""

import json
import sys
from pathlib import Path

import bm25s
import numpy as np
import Stemmer
from sentence_transformers import CrossEncoder, SentenceTransformer

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
DEPTH, RERANKED = 50, 20
TERMS = {"stemmer": Stemmer.Stemmer("english"), "show_progress": False}


def index(folder):
    _, texts = json.loads((folder / "provisions.json").read_bytes())
    words = bm25s.BM25()
    words.index(bm25s.tokenize(texts, **TERMS), show_progress=False)
    words.save(folder / "words")
    np.save(folder / "vectors.npy", SentenceTransformer(ENCODER).encode(texts))


def ask(folder, file):
    citations, texts = json.loads((folder / "provisions.json").read_bytes())
    words, vectors = bm25s.BM25.load(folder / "words"), np.load(folder / "vectors.npy")
    encoder, reranker = SentenceTransformer(ENCODER), CrossEncoder(RERANKER)
    for question in json.loads(file.read_bytes()):
        terms, depth = bm25s.tokenize(question, **TERMS), min(DEPTH, len(texts))
        by_words = words.retrieve(terms, k=depth, show_progress=False)[0][0]
        # Not a matrix product, whose idle threads would slow PyTorch's.
        by_meaning = np.argsort(-np.vecdot(vectors, encoder.encode(question)))[:depth]
        fused = np.zeros(len(texts))
        for order in by_words, by_meaning:
            fused[order] += 1 / (61 + np.arange(len(order)))
        best = np.argsort(-fused)[:RERANKED]
        scores = reranker.predict([(question, texts[n]) for n in best])
        print(json.dumps(citations[best[scores.argmax()]]), flush=True)


if __name__ == "__main__":
    {"index": index, "ask": ask}[sys.argv[1]](*map(Path, sys.argv[2:]))
