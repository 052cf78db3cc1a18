import pytest
from model_fixtures import Response, refused

from hereunder.errors import ModelUnavailableError
from hereunder.models.rerankers import load_reranker
from hereunder.settings import ModelSettings

PASSAGES = ["A vessel shall show a green light.", "A deposit must be returned within 14 days."]


def served(server, *scores):
    results = [{"index": index, "relevance_score": score} for index, score in scores]
    server.script(Response({"results": results}))
    return load_reranker(ModelSettings(reranker=f"openai:ranker@{server.url}"))


def test_the_default_ranks_english(with_torch):
    reranker = load_reranker(ModelSettings())
    vessel, deposit = reranker.score("When is my deposit returned?", PASSAGES)
    assert deposit > vessel
    assert reranker.score("Anything?", []) == []
    assert not reranker.supports("ko")


def test_served_scores_are_mapped_by_index(model_server):
    assert served(model_server, (1, 7.5), (0, -11)).score("Deposit?", PASSAGES) == [-11, 7.5]
    (request,) = model_server.requests
    assert request.path == "/v1/rerank"
    assert request.body == {"model": "ranker", "query": "Deposit?", "documents": PASSAGES}


def test_a_passage_left_unscored_is_an_error(model_server):
    with pytest.raises(ModelUnavailableError, match="format"):
        served(model_server, (1, 7.5)).score("Deposit?", PASSAGES)


@pytest.mark.parametrize("query", ["Deposit?", "Deposit? " * 400])
def test_pairs_are_cut_to_the_servers_batch_size(model_server, query):
    too_large = refused(500, "input is too large to process. increase the physical batch size")
    scored = Response({"results": [{"index": i, "relevance_score": i} for i in range(2)]})

    def pair(request):
        return len(request.body["query"]) + max(map(len, request.body["documents"]))

    reranker, passages = served(model_server), [PASSAGES[0], PASSAGES[1] * 100]
    model_server.script(lambda request: too_large if pair(request) > 2000 else scored)
    assert reranker.score(query, passages) == [0, 1]
    model_server.requests.clear()
    reranker.score(query, passages)
    (request,) = model_server.requests
    assert pair(request) > 1300
    assert request.body["documents"][0] == PASSAGES[0]

    model_server.script(too_large)
    with pytest.raises(ModelUnavailableError, match="batch size"):
        reranker.score(query, passages)


def test_none_and_ollama():
    assert load_reranker(ModelSettings(reranker="none")) is None
    with pytest.raises(ModelUnavailableError, match="Ollama cannot rerank"):
        load_reranker(ModelSettings(reranker="ollama:ranker"))
