import json

import pytest

from hereunder.errors import InputError

ROWS = (
    {"id": "a", "matter": "M-10", "author": "Bo Lind", "date": "2021-01-01"},
    {"id": "b", "matter": "M-9", "author": "Ash"},
    {"id": "c", "matter": "M-10", "author": "ash", "date": "2023-01-01"},
)


@pytest.fixture
def cases(library, jsonl):
    library.cases.add(jsonl(*ROWS))
    return library.cases


def ids(found):
    return "".join(case.id for case in found)


@pytest.mark.parametrize(
    ("filters", "wanted"),
    [
        ({"matter": "m-10"}, "ac"),
        ({"author": "Ash"}, "bc"),
        ({"matter": "M-10", "author": "Ash"}, "c"),
        ({"text": "lind KITE"}, "a"),
        ({"matter": "M-1"}, ""),
        ({"stale": True}, ""),
    ],
)
def test_lists_searches_and_exports_obey_one_filter(cases, filters, wanted):
    assert ids(cases.list(**filters)) == ids(cases.page(0, 9, **filters).cases) == wanted
    assert "".join(row["id"] for row in json.loads(cases.export_bytes("json", **filters))) == wanted
    for method in ("auto", "words"):
        hits = cases.search("May I fly a kite?", method=method, **filters).hits
        assert sorted(hit.case.id for hit in hits) == list(wanted)


def test_a_matter_is_searched_however_many_others_match_better(library, jsonl):
    others = [{"question": f"Kite height {n}?", "matter": "Big"} for n in range(250)]
    library.cases.add(jsonl(*others, {"id": "own", "matter": "Small"}))
    assert library.cases.search("kite height", matter="Small").hits[0].case.id == "own"


def test_cases_are_sorted_and_an_edit_moves_none(cases):
    cases.edit("a", answer="Edited.")
    orders = {sort: ids(cases.list(sort=sort)) for sort in (None, "matter", "-date", "author")}
    assert orders == {None: "abc", "matter": "bac", "-date": "cab", "author": "bca"}
    with pytest.raises(InputError, match="cannot be sorted"):
        cases.list(sort="size")
