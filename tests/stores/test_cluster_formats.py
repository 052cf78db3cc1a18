"""A cluster library of format 1, in which every language had English's terms."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from cluster_fixtures import law

from hereunder.errors import StoreError
from hereunder.stores import entries
from hereunder.stores.locations import locate
from hereunder.stores.opensearch import staging
from hereunder.text.tokens import spaced_terms
from hereunder.types.cases import Case

RENT = law("rent", "rent is due")
GERMAN = law("miete", ["Die Kündigungen", "Repealed"], "Die Miete", language="de")
CASES = [Case("de", "Wie wirken die Kündigungen?", "Sofort."), Case("en", "Is rent due?", "Yes.")]
DENIED = 403, {"status": 403, "error": {"type": "security_exception", "reason": "no"}}


def head_of(node, url):
    return node.call("GET", url, "state/_doc/head")["_source"]["body"]


@pytest.fixture
def old(node, url, monkeypatch):
    """Writes the library, and gives the keys of its first provisions."""

    def write(laws=(GERMAN, RENT), cases=CASES):
        with monkeypatch.context() as patch, closing(locate(url).open(create=True)) as store:
            patch.setattr(entries, "spaced_terms", lambda text, _: spaced_terms(text))
            store.put_documents(laws)
            store.put_cases(cases)
            first = [store.provisions_of(each.document.id)[0] for each in laws]
            digests = [entries.text_digest(entries.passage_of(p)) for p in first]
            keys = [p.key for p in first]
            store.put_vectors("provisions", "toy", keys, digests, np.ones((len(keys), 2), "f"))
        head = head_of(node, url) | {"format": 1}
        del head["has_old_terms"]
        node.call("PUT", url, "state/_doc/head", {"body": head})
        return keys

    return write


def has_german_terms(store):
    counts = [store.frequencies(s, ["kundig", "kündigungen"]) for s in ("provisions", "cases")]
    return counts == [[1, 0], [1, 0]]


def test_only_what_is_in_another_language_is_written_again(old, node, url, opened):
    _, rent = old()
    store = opened(url)
    assert has_german_terms(store)
    assert store.provisions_of("miete") == list(GERMAN.provisions)
    assert store.provisions_of("rent")[0].key == rent
    assert store.cases() == CASES
    assert store.vector_counts() == {"toy": 2}
    assert store.inspect(repair=False) == []
    assert head_of(node, url)["format"] == 2
    assert opened(url).revision() == store.revision()


def test_a_french_law_and_case_get_french_terms(old, url, opened):
    case = Case("fr", "Quelles sont les écoles visées ?", "Toutes.")
    old([law("ruches", "Les écoles sont dispensées", language="fr")], [case])
    store, (term,) = opened(url), spaced_terms("l'école", "fr").split()
    for shelf in ("provisions", "cases"):
        assert store.frequencies(shelf, [term, "les"]) == [1, 0]


def test_several_may_migrate_at_once(old, url, opened):
    old()
    with ThreadPoolExecutor(3) as pool:
        assert all(map(has_german_terms, pool.map(opened, [url] * 3)))


def test_a_migration_cut_short_shuts_old_releases_out_and_is_done_again(
    old, node, url, opened, monkeypatch
):
    def fail(*_):
        raise StoreError("The cluster went away.")

    old()
    with monkeypatch.context() as patch, pytest.raises(StoreError, match="went away"):
        patch.setattr(staging.Commits, "commit", fail)
        opened(url)
    assert head_of(node, url)["format"] == 2
    assert has_german_terms(store := opened(url))
    assert store.inspect(repair=False) == []


def test_an_account_that_cannot_write_reads_what_needs_no_change(old, url, proxy, opened):
    old([RENT], CASES[1:])
    proxy.meddle = lambda request: DENIED if request.method == "PUT" else None
    store = opened(url.replace(proxy.node.address, proxy.address))
    assert store.frequencies("provisions", ["due"]) == [1]


def test_an_account_that_cannot_write_is_told_what_is_needed(old, url, proxy, opened):
    old()
    proxy.meddle = lambda request: DENIED if request.method == "PUT" else None
    with pytest.raises(StoreError, match="an account that may write"):
        opened(url.replace(proxy.node.address, proxy.address))


def test_a_damaged_library_opens_and_is_migrated_once_mended(old, node, url, opened):
    _, rent = old()
    node.call("DELETE", url, f"state/_doc/{rent >> 24}?refresh=true")
    assert "lost 1 of the laws" in opened(url).inspect(repair=True)[0]
    assert has_german_terms(opened(url))
