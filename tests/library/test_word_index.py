"""The word index gives plain BM25's ranking, however it came to hold what it holds."""

import math
import random
from collections import Counter

import pytest

from hereunder.stores.embedded import EmbeddedStore, bm25, collections, words
from hereunder.types.law import Document, ParsedLaw, Provision

WORDS = [f"w{a}{b}x" for a in "bcdfghjk" for b in "bcdfghjk"]


def some_words(chance, most):
    return chance.choices(WORDS, [1 / n for n in range(1, 65)], k=chance.randint(0, most))


def law(name, chance):
    texts = [" ".join(some_words(chance, 30)) for _ in range(chance.randint(0, 300))]
    provisions = [Provision(f"{name}/{n}", name, "", t, str(n)) for n, t in enumerate(texts)]
    return ParsedLaw(Document(name, name, "", "en", "section"), tuple(provisions))


def plain_bm25(provisions, query):
    bags = {p.key: Counter(p.text.split()) for p in provisions}
    usual = sum(bag.total() for bag in bags.values()) / len(bags)
    scores = Counter()
    for term, weight in query.items():
        holders = {key: bag for key, bag in bags.items() if term in bag}
        idf = math.log(1 + (len(bags) - len(holders) + 0.5) / (len(holders) + 0.5))
        for key, bag in holders.items():
            damping = 1.2 * (0.25 + 0.75 * bag.total() / usual)
            scores[key] += weight * idf * 2.2 * bag[term] / (bag[term] + damping)
    return scores


@pytest.mark.parametrize("seed", range(2))
def test_scores_after_any_run_of_writes(tmp_path, monkeypatch, seed):
    # So that a small library has several segments, and terms that count as common.
    monkeypatch.setattr(bm25, "_COMMON_LEAST", 0)
    for name, value in {"_SMALL": 500, "_BATCH_CHARACTERS": 5000}.items():
        monkeypatch.setattr(words, name, value)
    monkeypatch.setitem(collections._MOST_POSTINGS, "provisions", 3000)
    chance, store = random.Random(seed), EmbeddedStore(tmp_path, create=True)
    store.put_documents([law("kept", chance), law("also", chance)])
    for _ in range(10):
        store.put_documents([law(name, chance) for name in chance.choices("abcdef", k=2)])
        store.remove_documents([chance.choice("abcdef")])
        held = [p for document in store.documents() for p in store.provisions_of(document.id)]
        first, other = Counter(some_words(chance, 25)), Counter(chance.sample(WORDS, 4))
        queries = [first, dict.fromkeys(first, 0.3) | other, other, {"absent": 1}]
        scope = chance.choice([None, frozenset(["kept", *chance.sample("abcdef", 2)])])
        within = {p.key for p in held if scope is None or p.document_id in scope}
        limit = chance.choice([1, 10, 75, 5000])
        results = store.search_words("provisions", queries, limit, scope)
        for query, hits in zip(queries, results, strict=True):
            scores = plain_bm25(held, query)
            best = [score for key, score in scores.most_common() if key in within][:limit]
            assert [score for _, score in hits] == pytest.approx(best, rel=1e-4)
            assert [scores[key] for key, _ in hits if key in within] == pytest.approx(
                best, rel=1e-4
            )
        counts = [sum(word in p.text for p in held) for word in WORDS]
        assert store.frequencies("provisions", WORDS) == counts


def test_entries_with_no_terms(tmp_path):
    store = EmbeddedStore(tmp_path, create=True)
    for name in "ab":
        blank = Provision(f"{name}/1", name, "", "…", "1")
        store.put_documents([ParsedLaw(Document(name, name, "", "en", "section"), (blank,))])
    store.remove_documents(["a"])
    assert store.search_words("provisions", [{"barge": 1}], 5) == [[]]
    assert (store.count("provisions"), store.inspect(repair=False)) == (1, [])
