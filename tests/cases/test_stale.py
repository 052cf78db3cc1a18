import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from hereunder import Library
from hereunder.interfaces.memo import render_file_note
from hereunder.types.law import Upload

OLD, NEW = date(2020, 1, 1), date(2023, 1, 1)
HEIGHT, AIRFIELD, LIGHTS = (f"Kite Act 2020, s {n}" for n in ("1(1)", "1(2)", "2"))
CASES = (
    {"id": "height", "rests_on": HEIGHT, "question": "How high may a kite be flown?"},
    {"id": "airfield", "rests_on": AIRFIELD, "answer": "No: see section 1 of the Kite Act."},
    {"id": "cited", "answer": "Section 1(1) of the Kite Act 2020 sets the limit."},
    {"id": "lights", "rests_on": LIGHTS},
)


def stale(library, as_of=None):
    return {case.id: case.stale[0].kind for case in library.cases.stale(as_of)}


AMENDED = {"height": "amended", "cited": "amended"}


@pytest.mark.parametrize("cases_first", [False, True])
@pytest.mark.parametrize("in_place", [False, True])
def test_an_amendment_flags_the_cases_on_that_paragraph(library, act, jsonl, cases_first, in_place):
    steps = [
        lambda: library.add(act(), in_force_from=None if in_place else OLD),
        lambda: library.cases.add(jsonl(*CASES)),
    ]
    for step in steps[:: -1 if cases_first else 1]:
        step()
    assert stale(library) == {}
    library.add(act(height=30), in_force_from=None if in_place else NEW)
    assert stale(library) == AMENDED
    (change,) = library.cases.get("height").stale
    assert [(e.kind, e.text.strip()) for e in change.edits if e.kind != "kept"] == [
        ("removed", "60"),
        ("added", "30"),
    ]
    assert stale(library, date(2022, 1, 1)) == (AMENDED if in_place else {})


@pytest.mark.parametrize("order", ["onc", "ocn", "con", "nco", "cno"])
def test_the_date_of_a_case_says_which_wording_it_relied_on(library, act, jsonl, order):
    rows = [{"id": day, "date": day, "rests_on": HEIGHT} for day in ("2022-12-31", "2023-01-01")]
    steps = {
        "o": lambda: library.add(act(), in_force_from=OLD),
        "n": lambda: library.add(act(height=30), in_force_from=NEW),
        "c": lambda: library.cases.add(jsonl(*rows)),
    }
    for step in order:
        steps[step]()
    assert stale(library) == {"2022-12-31": "amended"}


def test_repeal_removal_and_return(library, act, jsonl):
    library.add(act())
    library.cases.add(jsonl(*CASES))
    library.add(
        act(lights="[Repealed]", change=lambda text: text.replace("(2) A kite", "(3) A kite"))
    )
    assert stale(library) == {"lights": "repealed", "airfield": "removed"}
    library.remove("Kite Act")
    assert stale(library) == {case["id"]: "removed" for case in CASES}
    library.add(act())
    assert stale(library) == {}


def test_layout_and_other_points_flag_nothing(library, act, jsonl):
    library.add(act())
    points = [{"id": point, "rests_on": f"s 3(1)({point}) Kite Act"} for point in "ab"]
    library.cases.add(jsonl(*CASES, *points))
    library.add(act(metal="any metal", change=lambda text: text.replace("must not", "must\n not")))
    assert stale(library) == {"a": "amended"}


def test_record_ids_are_followed(library, jsonl):
    def records(first):
        rows = [{"_id": "r1", "text": first}, {"_id": "r2", "text": "Dogs need a lead."}]
        return Upload("rules.jsonl", "\n".join(map(json.dumps, rows)).encode())

    library.cases.add(jsonl({"id": "both", "rests_on": "r1, r2"}, {"id": "2", "rests_on": ["r2"]}))
    library.add(records("Cats need a bell."))
    assert [link.record for link in library.cases.get("both").links] == ["r1", "r2"]
    library.add(records("Cats need two bells."), on_conflict="replace")
    assert stale(library) == {"both": "amended"}


def test_a_bare_citation_links_only_where_the_case_names_the_act(library, act, jsonl):
    library.add(act())
    bare = {"answer": "Section 2 applies."}
    report = library.cases.add(
        jsonl(bare, bare | {"facts": "The Kite Act governs."}, {"rests_on": "s 9 Kite Act"})
    )
    assert [len(case.links) for case in library.cases.list()] == [0, 1, 0]
    assert "s 9 Kite Act" in report.warnings[0]


@pytest.fixture
def amended(library, act, jsonl):
    library.add(act())
    library.cases.add(jsonl(*CASES))
    library.add(act(height=30))
    return library


def test_only_confirming_or_dropping_the_provision_clears_the_flag(amended, act, jsonl):
    amended.cases.edit("height", answer="A typing error is mended.")
    amended.cases.add(jsonl(*(case | {"tags": "new"} for case in CASES)))
    assert stale(amended) == AMENDED
    assert amended.cases.confirm("height").confirmed == date.today()
    amended.cases.edit("cited", answer="Section 2 of the Kite Act 2020 applies.")
    assert stale(amended) == {}
    amended.add(act(height=20))
    assert stale(amended) == {"height": "amended"}


def test_the_mark_goes_wherever_the_case_does(amended, act):
    question = CASES[0]["question"]
    for method in ("auto", "cbr", "words"):
        assert amended.cases.search(question, method=method).hits[0].case.stale
    answer = amended.ask(question)
    assert "30 metres" in answer.text and answer.cases[0].case.stale
    assert "has since been amended" in render_file_note(answer, "md").decode()
    assert f"{HEIGHT}: amended" in amended.cases.export_bytes("csv").decode()
    with Library.temporary(encoder="none") as other:
        other.add(act(height=30))
        other.cases.add(Upload("a.json", amended.cases.export_bytes("json")))
        assert stale(other) == AMENDED


def test_cases_stored_before_there_were_links(library, act, jsonl):
    library.add(act())
    library.cases.add(file := jsonl(*CASES))
    with closing(sqlite3.connect(library.path / "library.sqlite")) as record, record:
        record.execute("UPDATE cases SET body = json_remove(body, '$.links', '$.imported')")
        record.execute("DELETE FROM settings")
    with Library(library.path, encoder="none") as opened:
        assert opened.cases.get("height").links and opened.cases.add(file).unchanged == 4
        opened.add(act(height=30))
        assert stale(opened) == AMENDED


@pytest.mark.parametrize("suffix", ["md", "json", "pdf"])
def test_the_korean_labor_standards_act_of_2021_and_2024(library, jsonl, shared, suffix):
    old = shared / "files/kr_labor_standards_act_2021-05-18.md"
    articles = ["제60조", "제60조 제6항", "제74조 제7항", "제60조 제1항", "제26조", "제23조 제1항"]
    library.add(old)
    library.cases.add(jsonl(*({"id": a, "rests_on": f"근로기준법 {a}"} for a in articles)))
    library.add(shared / f"files/kr_labor_standards_act_2024-10-22.{suffix}")
    assert stale(library) == dict.fromkeys(articles[:3], "amended")


@pytest.mark.parametrize("removed_first", [False, True])
def test_links_follow_a_law_to_a_copy_under_another_title(library, act, jsonl, removed_first):
    library.add(act(), title="Kite Act")
    first = library.list()[0].id
    rows = [{"id": n, "rests_on": f"s {n} Kite Act"} for n in ("1(1)", "1(2)", "2")]
    library.cases.add(jsonl(*rows, {"id": "cited", "answer": "See s 2 of the Kite Act."}))
    steps = [lambda: library.add(act("official.md", height=30)), lambda: library.remove(first)]
    for step in steps[:: -1 if removed_first else 1]:
        step()
    assert stale(library) == {"1(1)": "amended"}
    assert [len(case.links) for case in library.cases.list()] == [1] * 4


def test_links_do_not_follow_to_another_act_with_the_same_words(library, act, jsonl):
    library.add(act())
    library.cases.add(jsonl({"id": "full", "rests_on": LIGHTS}, {"id": "bare", "rests_on": "s 2"}))
    library.remove("Kite Act")
    library.add(
        act("drones.md", change=lambda text: text.replace("Kite Act 2020", "Drone Act 2021"))
    )
    assert stale(library) == {"full": "removed", "bare": "removed"}


@pytest.mark.parametrize("first", ["Drone Act 2021", "s 1 Drone Act 2021"])
def test_a_bare_section_in_a_list_goes_with_the_act_before_it(library, act, jsonl, first):
    library.add(act())
    library.cases.add(jsonl({"id": "d", "rests_on": f"{first}\ns 2"}))
    assert not library.cases.get("d").links
    library.add(
        act("drones.md", change=lambda text: text.replace("Kite Act 2020", "Drone Act 2021"))
    )
    library.cases.add(jsonl({"id": "k", "rests_on": f"{HEIGHT}; s 2"}))
    assert library.cases.get("d").links[-1].citation == "Drone Act 2021, s 2"
    assert [link.citation for link in library.cases.get("k").links] == [HEIGHT, LIGHTS]


def test_a_text_that_cites_a_section_and_one_of_its_paragraphs_relies_on_both(library, act, jsonl):
    library.add(act())
    answer = "Keep to section 1 of the Kite Act, above all section 1(2)."
    library.cases.add(jsonl({"id": "both", "answer": answer}))
    library.add(act(height=30))
    assert stale(library) == {"both": "amended"}


def test_a_case_put_in_the_place_of_another_inherits_no_confirmation(amended, act, jsonl):
    amended.cases.confirm("height")
    other = {"id": "height", "question": "Other?", "answer": "Other.", "rests_on": HEIGHT}
    amended.cases.add(jsonl(other, name="other.jsonl"), overwrite=True)
    assert amended.cases.get("height").confirmed is None


def test_exported_links_find_the_law_under_another_title(library, act, jsonl):
    with Library.temporary(encoder="none") as other:
        other.add(act(), title="Kite Act")
        other.cases.add(jsonl(*({"id": n, "rests_on": f"s {n} Kite Act"} for n in "12")))
        exported = Upload("a.json", other.cases.export_bytes("json"))
    library.add(act(height=30))
    library.cases.add(exported)
    assert stale(library) == {"1": "amended"}


def test_record_links_follow_their_words_to_another_file(library, jsonl):
    def records(name, second):
        rows = [{"_id": "r1", "text": "Cats need a bell."}, {"_id": "r2", "text": second}]
        return Upload(name, "\n".join(map(json.dumps, rows)).encode())

    library.add(records("rules.jsonl", "Dogs need a lead."))
    library.cases.add(jsonl(*({"id": r, "rests_on": r} for r in ("r1", "r2"))))
    library.remove("rules.jsonl")
    library.add(records("bylaws.jsonl", "Boats need a flag."))
    assert stale(library) == {"r2": "removed"}
