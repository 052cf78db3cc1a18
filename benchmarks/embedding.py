"""The default encoder beside sentence-transformers, on the same model and ObliQA's passages.

Rates are per second of processor time, so they hold on a busy machine. Needs the torch extra.
"""

import random
import sys
import time
from pathlib import Path

from sentence_transformers import SentenceTransformer

from hereunder.models.minilm import MiniLM
from hereunder.readers.rows import read_rows

CORPUS = Path(__file__).parents[2] / "shared/data/obliqa/corpus.jsonl.gz"


def measure(name, embed, passages):
    embed(passages[:1])
    start = time.process_time()
    vectors = embed(passages)
    print(f"{name}: {len(passages) / (time.process_time() - start):.0f} passages a second a core")
    return vectors


def main(count=1000):
    passages = random.Random(0).sample([row["text"] for _, row in read_rows(CORPUS)], int(count))
    peer = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    theirs = measure("sentence-transformers", peer.encode, passages)
    ours = measure("hereunder", lambda texts: MiniLM().embed(texts, "passage"), passages)
    cosines = (ours * theirs).sum(axis=1)
    print(f"cosine between the two: mean {cosines.mean():.3f}, lowest {cosines.min():.3f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
