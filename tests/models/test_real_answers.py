"""Each method runs to a cited answer on real law with a real model.

The model is far too small to be right often, so these check that an answer is grounded.
"""

import gzip
import json
from itertools import islice

import pytest

from hereunder import Library
from hereunder.answering.trust import is_trusted

BREACH = "When must a controller notify a personal data breach to the supervisory authority?"


@pytest.fixture(params=["local_model", "ollama_model"])
def model(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def gdpr(shared, builtin, tmp_path_factory):
    path = tmp_path_factory.mktemp("gdpr")
    with Library(path) as library:
        library.add(shared / "files" / "txt_eu_gdpr.txt")
    return path


@pytest.fixture(scope="module")
def alqa(shared, builtin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("alqa")
    with gzip.open(shared / "alqa" / "cases.jsonl.gz") as lines:
        rows = list(islice(lines, 30))
    (folder / "cases.jsonl").write_bytes(b"".join(rows))
    with Library(folder / "library") as library:
        library.cases.add(folder / "cases.jsonl")
    return folder / "library", json.loads(rows[0])


def assert_drafted_and_cited(answer):
    assert answer.kind == "draft"
    assert answer.usage.output_tokens > 0
    assert answer.citations
    for citation in answer.citations:
        assert citation.citation in answer.text


@pytest.mark.parametrize("method", ["auto", "dar"])
def test_a_statute_question_gets_a_cited_answer(gdpr, model, method):
    with Library(gdpr, **model) as library:
        answer = library.ask(BREACH, method=method)
        assert_drafted_and_cited(answer)
        assert any(issue.status in ("answered", "possible") for issue in answer.issues)
        for citation in answer.citations:
            assert citation.status in ("verified", "exists")
            assert library.show(citation.citation).text


def test_a_small_model_fails_the_probes_and_leaves_selection_alone(gdpr, model):
    with Library(gdpr, **model) as library, Library(gdpr) as unaided:
        assert not is_trusted(library.model)
        assert library.ask(BREACH).issues == unaided.ask(BREACH).issues


def test_a_case_question_gets_a_cited_answer(alqa, model):
    path, case = alqa
    with Library(path, **model) as library:
        answer = library.ask(case["question"], method="cbr", k=1)
    assert_drafted_and_cited(answer)
    (hit,) = answer.cases
    assert hit.case.question == case["question"]
    assert {citation.case_id for citation in answer.citations} == {hit.case.id}
