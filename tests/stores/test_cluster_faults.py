"""A busy or failing cluster, and writers that die or stall. A proxy stands in for the weather."""

import json
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
from cluster_fixtures import Proxy, law
from laws import act

from hereunder import Library
from hereunder.errors import StoreError
from hereunder.stores.locations import locate
from hereunder.stores.opensearch import head, staging
from hereunder.types.cases import Case
from hereunder.types.law import Upload

RENT = law("rent", ["rent is due", "late rent bears interest"], "deposit")
BUSY = {"status": 429, "error": {"type": "rejected_execution_exception", "reason": "queue full"}}
BAD = {"status": 400, "error": {"type": "mapper_parsing_exception", "reason": "bad entry"}}


def is_import(request):
    return ".provisions/_bulk" in request.path


def sent(proxy):
    """The text of every provision that was sent."""
    bodies = (request.body for request in proxy.requests if is_import(request))
    return [json.loads(line)["body"][5] for body in bodies for line in body.splitlines()[1::2]]


def refuse_last_item(proxy, request, failure):
    status, reply = proxy.forward(request, b"".join(request.body.splitlines(True)[:-2]))
    return status, {"items": [*reply["items"], {"create": failure}]}


def test_an_import_backs_off_and_sends_again_only_what_was_refused(url, proxy, opened):
    store, times = opened(proxy.before(url)), []

    def meddle(request):
        if is_import(request):
            times.append(time.monotonic())
            if len(times) == 1:
                return refuse_last_item(proxy, request, BUSY)
            return (429, BUSY) if len(times) < 5 else None

    proxy.meddle = meddle
    store.put_documents([RENT])
    assert sent(proxy) == ["rent is due", "late rent bears interest", *["deposit"] * 5]
    assert times[4] - times[3] >= 0.4
    assert store.provisions_of("rent") == list(RENT.provisions)


@pytest.mark.parametrize(
    ("failure", "message"),
    [(BAD, "bad entry"), (BUSY, "429.*queue full"), ({"status": 201}, "did not keep all")],
)
def test_one_failed_item_fails_the_write_and_keeps_the_old_text(
    url, proxy, opened, failure, message
):
    store = opened(proxy.before(url) + "?patience=0")
    store.put_documents([RENT])
    proxy.meddle = lambda request: is_import(request) and refuse_last_item(proxy, request, failure)
    with pytest.raises(StoreError, match=message):
        store.put_documents([law("rent", "new one", "new two")])
    assert opened(url).provisions_of("rent") == list(RENT.provisions)


def test_a_stopped_import_resumes_and_leaves_nothing_behind(url, node, proxy, opened, monkeypatch):
    monkeypatch.setattr(staging, "_PROVISIONS_A_BATCH", 1)
    store = opened(proxy.before(url) + "?patience=0")
    laws = [law(name, f"{name} first", f"{name} last") for name in ("done", "edited", "cut")]
    proxy.meddle = lambda r: b"cut last" in r.body and refuse_last_item(proxy, r, BUSY)
    with pytest.raises(StoreError):
        store.put_documents(laws)
    assert store.documents() == [] and node.entries(url, "provisions") == 5
    assert store.search_words("provisions", [{"first": 1}], 5) == [[]]
    proxy.meddle, proxy.requests, laws[1] = lambda _: None, [], law("edited", "changed")
    store.put_documents(laws)
    assert sorted(sent(proxy)) == ["changed", "cut first", "cut last"]
    assert [store.provisions_of(each.document.id) for each in laws] == [
        list(each.provisions) for each in laws
    ]
    assert node.entries(url, "provisions") == 5


def test_a_write_whose_every_reply_is_lost_once_is_stored_once(url, node, proxy, opened):
    store, lost = opened(proxy.before(url)), set()

    def meddle(request):
        is_write = request.method == "PUT" or "_bulk" in request.path
        if is_write and (step := (request.path.partition("?")[0], len(request.body))) not in lost:
            lost.add(step)
            proxy.forward(request)
            return 0, None

    proxy.meddle = meddle
    store.put_documents([RENT])
    assert len(lost) > 3 and store.provisions_of("rent") == list(RENT.provisions)
    assert (store.count("provisions"), node.entries(url, "provisions")) == (3, 3)


def test_part_of_a_result_is_never_an_answer(url, proxy, opened):
    writer = opened(url)
    writer.put_documents([RENT])
    writer.put_cases([Case("1", "When?", "Now")])
    key = writer.provisions_of("rent")[0].key
    reads = [
        lambda store: store.search_words("provisions", [{"rent": 1}], 5),
        lambda store: store.frequencies("provisions", ["rent"]),
        lambda store: store.provisions([key]),
        lambda store: store.provisions_of("rent", "1"),
        lambda store: store.sections_around([key]),
        lambda store: store.vectors("provisions", "space", [key]),
        lambda store: store.lacking_vectors("provisions", "space", ["rent"]),
        lambda store: store.cases(),
    ]
    store = opened(proxy.before(url) + "?patience=0")
    store.documents()
    for flaw in (
        {"timed_out": True},
        {"_shards": {"total": 3, "successful": 2, "failed": 1}},
        {"_shards": {"total": 3, "successful": 2, "failed": 0}},
        {"status": 503, "error": {"type": "search_phase_execution_exception"}},
    ):

        def meddle(request, flaw=flaw):
            if "_msearch" in request.path:
                return 200, {"responses": [proxy.forward(request)[1]["responses"][0] | flaw]}

        proxy.meddle = meddle
        for read in reads:
            with pytest.raises(StoreError, match="Cannot use the library"):
                read(store)
    proxy.meddle = lambda _: (503, {"error": {"type": "no_shard_available_action_exception"}})
    with pytest.raises(StoreError, match="no_shard_available"):
        locate(proxy.before(url) + "?patience=0").exists()


def test_a_read_that_has_run_out_of_patience_asks_nothing_more(url, proxy, opened, monkeypatch):
    store = opened(proxy.before(url) + "?patience=0")
    monkeypatch.setattr("hereunder.stores.opensearch.views.TRUST_SECONDS", 0)
    proxy.meddle = lambda request: "_msearch" in request.path and (429, BUSY)
    with pytest.raises(StoreError, match="queue full"):
        store.search_words("provisions", [{"rent": 1}], 5)
    assert "_msearch" in proxy.requests[-1].path


def test_a_shard_that_is_really_unavailable_is_an_error(url, node, opened):
    store = opened(url + "?patience=0")
    store.put_documents([RENT])
    node.call("POST", url, "provisions.1/_close")
    node.call("PUT", url, "provisions.1/_settings", {"routing.allocation.enable": "none"})
    with pytest.raises(StoreError):
        store.search_words("provisions", [{"rent": 1}], 5)
    node.call("DELETE", url, "provisions.1")
    for action in (lambda: store.provisions_of("rent"), lambda: store.put_documents([RENT])):
        with pytest.raises(StoreError, match="one of its indexes is missing"):
            action()
    node.call("DELETE", url, "state/_doc/head?refresh=true")
    with pytest.raises(StoreError, match="entries but no head"):
        opened(url)


def test_the_searches_of_an_issue_go_in_one_request(url, proxy, opened, monkeypatch):
    store = opened(proxy.before(url))
    store.put_documents([RENT])
    store.documents()
    monkeypatch.setattr("hereunder.stores.opensearch.views.TRUST_SECONDS", 60)
    proxy.requests.clear()
    lists = store.search_words("provisions", [{"rent": 1}, {"deposit": 1}, {"late": 1}], 5)
    store.revision(), store.count("provisions"), store.setting("weights")
    assert [len(hits) for hits in lists] == [3, 1, 1] and len(proxy.requests) == 1


def test_a_large_library_gives_the_folders_hits_by_vector(url, opened, tmp_path):
    rows = np.random.default_rng(0).normal(size=(5103, 32)).astype(np.float32)
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    results = []
    for store in opened(url), opened(tmp_path):
        store.put_documents([law("code", *["rule"] * 5100)])
        keys = [provision.key for provision in store.provisions_of("code")]
        store.put_vectors("provisions", "space", keys, [b"digest"] * 5100, rows[3:])
        lists = store.search_vectors("provisions", "space", rows[:3], 10)
        results.append([[(key - keys[0], cosine) for key, cosine in own] for own in lists])
    assert np.shape(results[0]) == (3, 10, 2)
    assert np.allclose(*results, atol=1e-3, rtol=0)


def test_a_cluster_that_forbids_scripts_answers_by_words_and_says_so(url, proxy):
    def forbid(request):
        if b"script_score" in request.body:
            reason = "cannot execute [inline] scripts"
            return 400, {"error": {"type": "illegal_argument_exception", "reason": reason}}

    proxy.meddle = forbid
    with Library(proxy.before(url)) as library:
        library.add(act("Harbour Act", "A barge may moor at the quay."))
        answer = library.ask("May a barge moor at the quay?")
    assert "barge" in answer.issues[0].provision.text
    assert any("needs inline scripts" in warning for warning in answer.warnings)


@pytest.mark.parametrize(
    ("about", "named"),
    [
        ({"version": {"distribution": "opensearch", "number": "2.7.0"}}, "OpenSearch 2.7"),
        (
            {"version": {"number": "8.11.1"}, "tagline": "You Know, for Search"},
            "Elasticsearch 8.11",
        ),
        ({"version": {"number": "7.10.2"}, "tagline": "The OpenSearch Project"}, None),
    ],
)
def test_the_version_is_checked_before_anything_is_made(url, proxy, opened, about, named):
    proxy.meddle = lambda request: (200, about) if request.path == "/" else None
    if named:
        with pytest.raises(StoreError, match=f"runs {named}, and OpenSearch 2.8 or later"):
            opened(proxy.before(url))
        assert {request.method for request in proxy.requests} == {"GET"}
    else:
        assert opened(proxy.before(url)).documents() == []


@pytest.mark.parametrize("replication", ["DOCUMENT", "SEGMENT"])
def test_replicas_that_may_lag_are_not_read(url, proxy, opened, replication):
    def as_the_default(request):
        if request.method == "PUT" and b'"mappings"' in request.body:
            body = json.loads(request.body)
            body["settings"]["replication.type"] = replication
            return proxy.forward(request, json.dumps(body))

    proxy.meddle = as_the_default
    store = opened(proxy.before(url))
    store.put_documents([RENT, law("sale", "goods")])
    store.remove_documents(["sale"])
    assert store.search_words("provisions", [{"deposit": 1}], 5)[0]
    reads = [r for r in proxy.requests if "_msearch" in r.path or "_by_query" in r.path]
    on_primaries = {"_primary" in r.path or b"_primary" in r.body for r in reads}
    assert on_primaries == {replication == "SEGMENT"}


def test_a_cluster_that_wants_copies_in_threes_is_explained(url, proxy, opened):
    reason = "expected total copies needs to be a multiple of total awareness attributes [3]"
    refusal = 400, {"error": {"type": "illegal_argument_exception", "reason": reason}}
    proxy.meddle = lambda request: refusal if request.method == "PUT" else None
    with pytest.raises(StoreError, match=r"\?replicas=2"):
        opened(proxy.before(url))


def test_other_hosts_take_over(url, node, proxy, opened):
    with closing(Proxy(node)) as second:
        store = opened(url.replace(node.address, f"{proxy.address},{second.address}"))
        store.put_documents([RENT])
        assert proxy.requests and second.requests
    store.put_documents([law("sale", "goods")])
    assert store.frequencies("provisions", ["rent", "good"]) == [3, 1]


def test_a_killed_writer_loses_its_turn_and_a_slow_one_does_not(url, opened, monkeypatch):
    monkeypatch.setattr(head, "LEASE_SECONDS", 1.0)
    store = opened(url)
    program = f"""
import time
from hereunder.stores.locations import locate
from hereunder.stores.opensearch import head
head.LEASE_SECONDS = 0.5
with locate({url!r}).open().write_lock():
    print(flush=True)
    time.sleep(100)"""
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as writer, ThreadPoolExecutor() as pool:
        writer.stdout.readline()
        waiting = pool.submit(store.put_setting, "name", "value")
        time.sleep(2)
        went_ahead = waiting.done()
        writer.send_signal(signal.SIGKILL)
        waiting.result(timeout=30)
    assert not went_ahead and store.setting("name") == "value"


def test_a_stalled_writer_can_neither_commit_nor_be_seen(url, node, proxy, opened, monkeypatch):
    monkeypatch.setattr(head, "LEASE_SECONDS", 0.5)
    stalled, other, stalls = opened(proxy.before(url)), opened(url), []

    def meddle(request):
        if is_import(request):
            stalls.append(request)
            other.put_documents([RENT])
            stalls.clear()
        elif stalls:
            return 0, None

    proxy.meddle = meddle
    with pytest.raises(StoreError, match="another writer took its turn"):
        stalled.put_documents([law("rent", "zombie")])
    assert node.entries(url, "provisions") == 4
    assert other.provisions_of("rent") == list(RENT.provisions)
    assert other.search_words("provisions", [{"zombi": 1}], 5) == [[]]
    assert other.provisions_from_records(["rent-record-1"]) == list(RENT.provisions[:2])
    other.inspect(repair=True)
    assert node.entries(url, "provisions") == 3


def test_a_removed_case_leaves_no_entry_or_says_so(url, node, proxy, opened):
    store = opened(proxy.before(url) + "?patience=0")
    store.put_cases([Case("1", "When?", "Now"), Case("2", "Who?", "Us")])
    keys = [case.key for case in store.cases()]
    store.put_vectors("cases", "space", keys, [b"1", b"2"], np.eye(2, dtype=np.float32))
    store.remove_cases(["1"])
    assert node.entries(url, "cases") == 2
    proxy.meddle = lambda request: "_delete_by_query" in request.path and (429, BUSY)
    with pytest.raises(StoreError, match="earlier text is still on the cluster"):
        store.remove_cases(["2"])
    assert (store.cases(), store.vector_counts()) == ([], {})
    opened(url).inspect(repair=True)
    assert node.entries(url, "cases") == 0


def test_lost_entries_are_an_error_that_a_check_explains(url, node, opened):
    store = opened(url)
    store.put_documents([RENT, law("sale", "goods"), law("tax", "duty")])
    store.put_cases([Case("1", "When?", "Now")])
    for value in ("old", "new"):
        store.put_setting("weights", value)
    assert store.inspect(repair=False) == [] and node.entries(url, "state") == 1 + 3 + 1
    node.call("POST", url, "state/_delete_by_query", {"query": {"exists": {"field": "revision"}}})
    keys = [provision.key for provision in store.provisions_of("rent")]
    for index, key in ("provisions", keys[1]), ("cases", 1):
        query = {"query": {"term": {"key": key}}}
        node.call("POST", url, f"{index}/_delete_by_query?refresh=true", query)
    store = opened(url)
    with pytest.raises(StoreError, match="rent has 2 of its 3 provisions"):
        store.provisions_of("rent")
    for read in (lambda: store.provisions(keys), store.cases):
        with pytest.raises(StoreError, match="Run `hereunder check`"):
            read()
    node.call("DELETE", url, "state/_doc/3?routing=3")
    rent, laws, cases, setting = store.inspect(repair=True)
    assert "'weights'" in setting and store.setting("weights") is None
    assert "rent has 2 of its 3" in rent and "1 of the laws" in laws and "1 of the cases" in cases
    assert ([d.id for d in store.documents()], store.cases()) == (["rent", "sale"], [])
    assert store.inspect(repair=False) == [rent]


def test_a_check_names_a_law_that_lost_text_and_its_advice_works(url, node):
    act = Upload("dog.txt", b"Dog Act\n\n1. Licence\nLicense a dog.\n\n2. Leash\nLeash a dog.\n")
    with Library(url, encoder="none") as library:
        library.add(act)
        library.cases.retain("Must I?", "Yes.", rests_on=["s 2 Dog Act"])
    query = {"query": {"term": {"section": "2"}}}
    node.call("POST", url, "provisions/_delete_by_query?refresh=true", query)
    with Library(url, encoder="none") as library:
        assert "dog-act has 2 of its 3 provisions. Remove it" in library.check().faults[0]
        library.remove("Dog Act")
        library.add(act)
        assert (library.check().faults, library.cases.stale()) == ((), [])


def test_a_head_from_an_older_snapshot_does_not_adopt_later_text(url, node, opened):
    store = opened(url)
    older = node.call("GET", url, "state/_doc/head")["_source"]
    store.put_documents([law("later", "other text")])
    node.call("PUT", url, "state/_doc/head", older)
    store = opened(url)
    store.put_documents([sale := law("sale", "goods")])
    assert store.provisions_of("sale") == list(sale.provisions)
    assert (store.documents(), node.entries(url, "provisions")) == ([sale.document], 1)


def test_a_question_fails_if_only_the_vectors_cannot_be_read(url, proxy, builtin):
    with Library(proxy.before(url) + "?patience=0") as library:
        library.add(Upload("rent.md", b"# Rent Act 2020\n\n## 1. Rent\n\nRent is due monthly.\n"))
        refusal = 503, {"error": {"type": "no_shard_available_action_exception"}}
        proxy.meddle = lambda request: ".vectors" in f"{request.path}{request.body}" and refusal
        with pytest.raises(StoreError, match="no_shard_available"):
            library.ask("When is rent due?")
