"""Scores against independent calculations."""

import json
import random

import bm25s
import numpy as np
import pytest

from hereunder import Library
from hereunder.search.fitting import TrainingExample, fit
from hereunder.text.tokens import terms

K1 = 1.2


@pytest.mark.parametrize(("longest", "tolerance"), [(30, 1e-4), (300, 0.05)])
def test_bm25_agrees_with_bm25s(tmp_path, longest, tolerance):
    """The index keeps lengths exactly up to 40 terms, and rounds longer ones."""
    draw = random.Random(0)
    words = "tenant rent notice deposit repair court fee 임금 해고 합의 合同 租金 12 5A".split()
    texts = [
        " ".join(draw.choices(words, range(1, 15), k=draw.randint(3, longest))) for _ in range(80)
    ]
    rows = [{"id": n, "act": "Code", "section": n + 1, "text": t} for n, t in enumerate(texts)]
    (tmp_path / "code.jsonl").write_text("\n".join(map(json.dumps, rows)))
    library = Library(tmp_path / "library", encoder="none")
    library.add(tmp_path / "code.jsonl")
    oracle = bm25s.BM25(k1=K1, b=0.75, method="lucene")
    oracle.index([terms(f"Code {text}") for text in texts], show_progress=False)

    for query in ["tenants rent", "notice notice of repairs", "해고 임금", "租金 section 5A"]:
        expected = oracle.get_scores(terms(query)) * (K1 + 1)  # a constant that bm25s leaves out
        hits = library.search(query, k=80, mode="words").hits
        assert len(hits) == np.count_nonzero(expected)
        for hit in hits:
            assert hit.score == pytest.approx(expected[int(hit.provision.source_id)], rel=tolerance)


@pytest.mark.parametrize("weights", [(0.25, 0.4, 0.35), (1, 0, 0), (0, 1, 0), (0, 0, 1)])
def test_hybrid_similarity_agrees_with_numpy(averland, builtin, weights):
    library, question = Library(averland), "Can my landlord keep the deposit for a worn carpet?"
    asked = builtin.embed([question], "plain")[0]

    def cosine(text):
        vector = builtin.embed([text], "plain")[0]
        return bool(text) * asked @ vector / np.linalg.norm(asked) / np.linalg.norm(vector)

    cosines = {
        case.id: [cosine(case.question), cosine(case.support), cosine(", ".join(case.entities))]
        for case in library.cases.list()
    }
    hits = library.cases.search(question, k=5, method="cbr", weights=weights).hits
    expected = sorted((np.dot(weights, fields) for fields in cosines.values()), reverse=True)
    assert [hit.score for hit in hits] == pytest.approx(expected[:5], abs=1e-5)
    for hit in hits:
        assert list(hit.fields) == ["question", "support", "entities"]
        assert list(hit.fields.values()) == pytest.approx(cosines[hit.case.id], abs=1e-5)


def test_fitting_finds_which_provision_belongs_to_which_issue():
    draw = np.random.default_rng(0)

    def lesson():
        features = draw.normal(size=(2, 20, 3)).astype(np.float32)
        needed = features[:, :, 1].argmax(axis=1)
        return TrainingExample(features, np.eye(20, dtype=bool)[draw.permutation(needed)])

    ranker = fit(["noise", "signal", "more noise"], [[lesson() for _ in range(100)]], members=1)
    unseen = np.concatenate([lesson().features for _ in range(50)])
    assert np.mean(ranker.scores(unseen).argmax(1) == unseen[:, :, 1].argmax(1)) > 0.85
