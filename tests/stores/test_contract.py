"""What `protocols.Store` promises, held against both stores."""

import math
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date

import numpy as np
import pytest
from cluster_fixtures import law

from hereunder.errors import InputError, StoreError
from hereunder.stores.entries import passage_of, provision_terms, text_digest
from hereunder.stores.locations import locate
from hereunder.types.cases import Case, Link

RENT = law("rent", ["rent is due monthly", "late rent bears interest"], "Repealed rent", "deposit")
SALE = law("sale", "goods must be sound", ["a deposit for goods", "rent of goods"])
SPACE = "encoder|provision"


def texts(store, scored):
    found = store.provisions([key for key, _ in scored])
    return [found[key].text for key, _ in scored]


def matches(store, term, documents=None):
    return texts(store, store.search_words("provisions", [{term: 1}], 10, documents)[0])


def keys_of(store, name):
    return [provision.key for provision in store.provisions_of(name)]


def embed(store, name, space=SPACE):
    """Gives the nth standing provision the nth unit vector."""
    standing = [p for p in store.provisions_of(name) if not p.repealed]
    digests = [text_digest(passage_of(provision)) for provision in standing]
    rows = np.eye(4, dtype=np.float32)[: len(standing)]
    store.put_vectors("provisions", space, [p.key for p in standing], digests, rows)
    return digests


def test_a_library_is_made_only_on_request_and_starts_empty(place, opened):
    with pytest.raises(StoreError, match="There is no library at"):
        locate(place).open()
    assert not locate(place).exists()
    store = opened(place)
    assert locate(place).exists()
    assert (store.documents(), store.cases(), store.setting_names()) == ([], [], [])
    assert (store.count("provisions"), store.count("cases"), store.vector_counts()) == (0, 0, {})
    assert store.search_words("provisions", [{"rent": 1}, {}], 5) == [[], []]
    assert store.frequencies("cases", ["rent"]) == [0]
    assert store.provisions([1, 1 << 24]) == {}
    assert store.provisions_of("rent") == store.sections_around([1 << 24]) == []
    assert store.vectors("provisions", SPACE, [1]) is None
    assert store.search_vectors("cases", SPACE, np.eye(2, dtype=np.float32), 3) == [[], []]


def test_laws_come_back_as_they_were_stored(store):
    first = replace(
        RENT.provisions[0],
        text='제1조 "인용" \\ \n\u2028 🙂',
        section="5" * 40_000,
        source_id="r" * 40_000,
        part="recital",
        point="a",
        parents=("Part 1", "Division 2"),
        lead_in="If:",
        location="page 3",
        in_force_from=date(2020, 1, 2),
        in_force_until=date(2030, 3, 4),
    )
    document = replace(
        RENT.document, short_names=("RA",), in_force_from=date(2019, 1, 1), repealed="undated"
    )
    rent = replace(RENT, document=document, provisions=(first, *RENT.provisions[1:]))
    store.put_documents([rent, SALE, law("empty")])
    assert store.documents() == [document, SALE.document, law("empty").document]
    assert store.provisions_of("rent", first.section) == [first]
    assert store.provisions_of("rent", first.section[:-1]) == []
    assert store.provisions_of("sale", "2") == list(SALE.provisions[1:])
    assert store.provisions_of("rent") == list(rent.provisions)
    keys = keys_of(store, "rent")
    assert keys == list(range(keys[0], keys[0] + 4))
    assert store.provisions([keys[1], keys[-1] + 1, keys[0] - 1]) == {keys[1]: rent.provisions[1]}
    assert store.texts_of("rent") == [(p.key, p.text) for p in store.provisions_of("rent")[1:]]
    assert sorted(store.headings(["sale", "absent"])) == ["Heading1", "Heading2"]
    records = ["sale-record-2", first.source_id, first.source_id[:-1]]
    assert store.provisions_from_records(records) == [first, *SALE.provisions[1:]]


def test_neighbours_stay_within_the_section_and_within_reach(store):
    store.put_documents([law("long", "before", [f"item {n}" for n in range(100)], "after"), SALE])
    keys, sale = keys_of(store, "long"), keys_of(store, "sale")
    around = store.sections_around([sale[2], keys[2], keys[90]])
    assert [p.key for p in around] == [*keys[1:33], *keys[60:101], *sale[1:]]


def test_scores_are_bm25_over_the_whole_library(store):
    laws = [RENT, SALE, *(law(f"other{n}", "goods " * n, "interest") for n in range(1, 8))]
    store.put_documents(laws)
    bags = {
        p.key: Counter(provision_terms(each.document, p).split())
        for each in laws
        for p in store.provisions_of(each.document.id)
        if not p.repealed
    }
    query = {"good": 1.0, "deposit": 2.5, "interest": 0.3, "absent": 1.0}
    held = {term: sum(term in bag for bag in bags.values()) for term in query}
    mean = np.mean([bag.total() for bag in bags.values()])

    def bm25(bag, term):
        idf = math.log(1 + (len(bags) - held[term] + 0.5) / (held[term] + 0.5))
        return idf * 2.2 * bag[term] / (bag[term] + 1.2 * (0.25 + 0.75 * bag.total() / mean))

    expected = {k: sum(w * bm25(bag, t) for t, w in query.items()) for k, bag in bags.items()}
    assert store.count("provisions") == len(bags)
    assert store.frequencies("provisions", [*query, "good"]) == [*held.values(), held["good"]]
    (scored,) = store.search_words("provisions", [query], 100)
    assert dict(scored) == pytest.approx({k: s for k, s in expected.items() if s}, rel=1e-4)
    assert scored == sorted(scored, key=lambda hit: (-hit[1], hit[0]))
    assert store.search_words("provisions", [query], 12) == [scored[:12]]
    assert matches(store, "rent", frozenset({"sale", "absent"})) == ["rent of goods"]
    most = frozenset(each.document.id for each in laws[1:])
    assert matches(store, "rent", most) == ["rent of goods"]
    assert matches(store, "rent", frozenset()) == []


def test_a_law_is_replaced_or_removed_whole_and_others_see_it_at_once(place, opened):
    writer, reader = opened(place), opened(place)
    writer.put_documents([RENT, SALE])
    old, revision = keys_of(reader, "rent"), reader.revision()
    assert reader.frequencies("provisions", ["deposit", "week"]) == [2, 0]
    writer.put_documents([law("rent", "due daily"), law("rent", "due each week")])
    assert reader.revision() != revision
    assert [p.text for p in reader.provisions_of("rent")] == ["due each week"]
    assert reader.provisions(old) == {} and not set(old) & set(keys_of(reader, "rent"))
    assert reader.frequencies("provisions", ["deposit", "week", "daili"]) == [1, 1, 0]
    assert matches(reader, "due") == ["due each week"]
    writer.put_documents([law("lease", "due yearly", supersedes="rent")])
    writer.remove_documents(["sale", "absent"])
    assert [document.id for document in reader.documents()] == ["lease"]
    assert (reader.count("provisions"), matches(reader, "good")) == (1, [])
    assert reader.provisions_from_records(["sale-record-1"]) == []


def test_a_write_that_fails_or_is_empty_changes_nothing(store):
    def failing(*items):
        yield from items
        raise InputError("a bad file")

    store.put_documents([RENT])
    revision = store.revision()
    with pytest.raises(InputError):
        store.put_documents(failing(law("rent", ["fresh"] * 4100), SALE))
    with pytest.raises(InputError):
        store.put_cases(failing(*(Case(str(n), "fresh", "yes") for n in range(1001))))
    store.put_documents([])
    assert store.revision() == revision
    assert (store.documents(), store.cases()) == ([RENT.document], [])
    store.put_documents([SALE])
    assert store.provisions_of("rent") == list(RENT.provisions)
    for shelf in ("provisions", "cases"):
        assert store.frequencies(shelf, ["fresh"]) == [0]
        assert store.search_words(shelf, [{"fresh": 1}], 5) == [[]]


def test_readers_never_see_part_of_a_law(place, opened):
    writer, reader = opened(place), opened(place)
    versions = [law("rent", *[f"version{n}"] * (40 + n)) for n in range(5)]
    writer.put_documents(versions[:1])
    seen = set()
    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(lambda: [writer.put_documents([v]) for v in versions[1:]])
        while not writing.done():
            seen.add(tuple(reader.provisions_from_records([f"rent-record-{n}" for n in range(99)])))
        writing.result()
    assert len(seen) > 1 and seen <= {version.provisions for version in versions}


def test_cases_and_settings(place, opened):
    store, other = opened(place), opened(place)
    link = Link("Rent Act s 1", "rent is due", "rent", date(2019, 1, 1), "1", points=("a",))
    first = Case("1/ä" * 200, "When is rent due?", "Monthly", tags=("x",), links=(link,))
    second = Case("2", "Who keeps the deposit?", "The tenant", date=date(2024, 5, 6))
    store.put_cases([replace(first, imported=("file", "row")), second])
    assert other.cases() == [first, second] and other.cases()[0].imported == ("file", "row")
    assert other.cases([first.id, first.id[:-1], "absent"]) == [first]
    store.put_cases([edited := replace(first, answer="Weekly")])
    assert other.cases() == [second, edited]
    (hits,) = other.search_words("cases", [{"week": 1, "month": 1}], 5)
    assert [key for key, _ in hits] == [other.cases()[1].key]
    store.remove_cases([first.id, "absent"])
    assert (other.cases(), other.count("cases")) == ([second], 1)
    assert other.frequencies("cases", ["rent", "deposit"]) == [0, 1]

    revision = other.revision()
    store.put_setting("b.c", '{"weights": [1]}')
    store.put_setting("a", "")
    assert other.revision() != revision
    assert other.setting_names() == ["a", "b.c"]
    assert (other.setting("a"), other.setting("b.c")) == ("", '{"weights": [1]}')
    store.put_setting("a", None)
    assert (other.setting_names(), other.setting("a")) == (["b.c"], None)


def test_a_case_keeps_its_place_until_its_text_changes(store):
    first, second, third = (Case(name, f"Why {name}?", "So") for name in "abc")
    store.put_cases([first, second, third])
    for tag in "xy":
        store.put_cases([second := replace(second, tags=(tag,)), replace(first, matter=tag)])
    assert [case.id for case in store.cases()] == ["a", "b", "c"]
    store.put_cases([first := replace(first, answer="Otherwise")])
    assert store.cases() == store.cases(["a", "b", "c"]) == [second, third, first]


def test_vectors_of_another_width_are_refused(store):
    store.put_documents([RENT, SALE])
    embed(store, "rent")
    narrow = np.ones((1, 3), np.float32)
    with pytest.raises(StoreError, match="the model has changed"):
        store.put_vectors("provisions", SPACE, keys_of(store, "sale")[:1], [b"x"], narrow)
    for scope in (None, frozenset({"rent"})):
        with pytest.raises(StoreError, match="the model has changed"):
            store.search_vectors("provisions", SPACE, narrow, 3, scope)
    store.remove_vectors([SPACE])
    store.put_vectors("provisions", SPACE, keys := keys_of(store, "sale")[:1], [b"x"], narrow)
    assert store.vectors("provisions", SPACE, keys).tolist() == narrow.tolist()


def test_vectors_are_stored_searched_and_removed(place, opened):
    store, other = opened(place), opened(place)
    store.put_documents([RENT, SALE])
    rent, sale, revision = keys_of(store, "rent"), keys_of(store, "sale"), store.revision()
    lacking = other.lacking_vectors("provisions", SPACE, ["rent", "sale"])
    assert sorted(lacking) == [*rent[:2], rent[3], *sale]
    digests, unit = embed(store, "rent"), np.eye(4, dtype=np.float32)
    embed(store, "rent", "another|provision")
    store.put_vectors("provisions", SPACE, [sale[0], sale[-1] + 1], [b"x", b"y"], unit[2:])
    assert other.revision() == revision
    assert other.lacking_vectors("provisions", SPACE, ["rent", "sale"]) == sale[1:]
    assert other.vector_counts() == {SPACE: 4, "another|provision": 3}
    assert other.vectors("provisions", SPACE, rent[::-1]).tolist() == [
        *([0, 0, 1, 0], [0, 0, 0, 0], [0, 1, 0, 0], [1, 0, 0, 0])
    ]
    assert other.vectors("provisions", SPACE, sale[1:]).tolist() == [[0] * 4] * 2
    by_digest = other.vectors_by_digest(SPACE, [digests[1], b"y"])
    assert {digest: v.tolist() for digest, v in by_digest.items()} == {digests[1]: [0, 1, 0, 0]}
    stored = sorted((*v[:3], v[3].tolist()) for v in other.stored_vectors("provisions", rent[1:3]))
    assert stored == [(s, rent[1], digests[1], [0, 1, 0, 0]) for s in ("another|provision", SPACE)]
    query = np.array([[0, 0.5, 0.75, 0]], dtype=np.float32)
    best = [(rent[3], 0.75), (sale[0], 0.75), (rent[1], 0.5)]
    assert other.search_vectors("provisions", SPACE, query, 3) == [best]
    assert other.search_vectors("provisions", SPACE, query, 3, frozenset({"sale"})) == [best[1:2]]
    store.remove_vectors([SPACE])
    assert other.revision() != revision
    assert other.vector_counts() == {"another|provision": 3}
    assert other.vectors("provisions", SPACE, rent) is None
    assert len(other.lacking_vectors("provisions", SPACE, ["rent"])) == 3


def test_unchanged_text_keeps_its_vectors_and_removed_text_loses_them(store):
    store.put_documents([RENT])
    digests = embed(store, "rent")
    store.put_documents([law("rent", ["a new rule", "late rent bears interest"])])
    new = keys_of(store, "rent")
    assert store.lacking_vectors("provisions", SPACE, ["rent"]) == new[:1]
    assert store.vectors("provisions", SPACE, new).tolist() == [[0] * 4, [0, 1, 0, 0]]
    assert list(store.vectors_by_digest(SPACE, digests)) == [digests[1]]

    store.put_cases([case := Case("1", "When?", "Now", support="Rent is due")])
    for field, text in (("question", case.question), ("support", case.support)):
        row, key = np.ones((1, 2), np.float32), store.cases()[0].key
        store.put_vectors("cases", f"encoder|case {field}", [key], [text_digest(text)], row)
    store.put_cases([replace(case, question="How?")])
    assert store.lacking_vectors("cases", "encoder|case support") == []
    assert store.lacking_vectors("cases", "encoder|case question") == [store.cases()[0].key]
    store.remove_cases(["1"])
    store.remove_documents(["rent"])
    assert store.vector_counts() == {}


def test_writers_take_turns(place, opened):
    stores, start = [opened(place), opened(place)], threading.Barrier(4)

    def count_up(store):
        start.wait()
        for _ in range(2):
            with store.write_lock():
                store.put_setting("count", str(int(store.setting("count") or 0) + 1))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(count_up, stores * 2))
    assert stores[0].setting("count") == "8"


def test_more_than_a_cluster_returns_or_takes_at_once(store):
    size = 10_050
    big = law("big", *(f"word{'abcdefghij'[n % 10]} {n}" for n in range(size)))
    store.put_documents([big, *(law(f"act{n}", "small") for n in range(size))])
    store.put_cases(Case(str(n), "asked", "answered") for n in range(size))
    assert len(store.documents()) == size + 1
    assert [case.id for case in store.cases()] == [str(n) for n in range(size)]
    assert len(store.headings(["big"])) == size
    keys = keys_of(store, "big")
    assert store.provisions_of("big") == list(big.provisions)
    assert [p.key for p in store.sections_around(keys[:1100])] == keys[:1100]
    assert len(store.search_words("provisions", [{"big": 1}], size + 1)[0]) == size
    for count in (3000, 7000):
        scope = frozenset(f"act{n}" for n in range(count))
        assert len(store.search_words("provisions", [{"small": 1}], size, scope)[0]) == count

    # The weakest terms of a long query still count: only they tell these hits apart.
    query = {str(n): 5.0 for n in range(3000, 4100)} | {"wordd": 0.1, "4053": 5.01, "absent": 9}
    (scored,) = store.search_words("provisions", [query], 20)
    assert texts(store, scored)[0] == "wordd 4053"
    assert all(text.startswith("wordd") for text in texts(store, scored))
