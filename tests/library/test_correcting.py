"""A law's title, date, short names and kind are corrected in place, and stay corrected."""

from datetime import date

import pytest
from harbour_act import DAY, OTHER, days, outcomes, saved, text, upload

from hereunder.errors import ConflictError, InputError
from hereunder.types.law import Upload

LATER = date(2024, 1, 1)


def titles(library):
    return [(document.title, document.in_force_from) for document in library.list()]


def test_citations_and_cases_follow_a_correction(library):
    library.add(upload(title="Site Feedback Act"))
    case = library.cases.retain("How long?", "Three days.", rests_on=["s 1 Site Feedback Act"])
    library.edit(
        "Site Feedback Act", title="Port Act 2020", in_force_from="2021-02-03", short_names=["PoA"]
    )
    assert titles(library) == [("Port Act 2020", date(2021, 2, 3))]
    citation = library.show("s 1 PoA").citation
    assert "Port Act 2020" in citation and not library.check().faults
    case = library.cases.edit(case.id, author="Ash")
    assert ([link.citation for link in case.links], case.stale) == ([citation], ())

    library.add(upload(n=5, title="Port Act 2020"), in_force_from=LATER)
    assert [change.kind for change in library.cases.get(case.id).stale] == ["amended"]


def test_what_a_case_rests_on_holds_under_the_former_title(library):
    library.add(upload(title="Site Feedback Act"))
    register = "id,question,answer,rests_on\n1,How long?,{},s 1 Site Feedback Act\n"
    library.cases.add(Upload("cases.csv", register.format("Three days.").encode()))
    library.edit("Site Feedback Act", title="Port Act 2020")
    assert library.cases.get("1").unlinked == ()
    case = library.cases.edit("1", author="Ash")
    assert ([link.citation for link in case.links], case.unlinked) == (["Port Act 2020, s 1"], ())
    case = library.cases.edit("1", swap={"s 1 Port Act 2020": "s 2 Port Act 2020"})
    assert [link.citation for link in case.links] == ["Port Act 2020, s 2"]


def test_a_correction_outlasts_later_imports(library, tmp_path):
    library.add(file := saved(tmp_path / "act.md"))
    labels = {"title": "Port Act", "short_names": ("PoA",), "kind": "guidance"}
    corrected = library.edit("Harbour Act 2020", in_force_from=date(2021, 1, 1), **labels)
    for same in (file, upload("another name.md")):
        assert outcomes(library.add(same)) == ["unchanged"] and library.list() == [corrected]

    library.add(upload("new.md", n=5), in_force_from=LATER)
    assert titles(library) == [("Port Act", date(2021, 1, 1)), ("Port Act", LATER)]
    assert {name: getattr(library.list()[1], name) for name in labels} == labels
    with pytest.raises(ConflictError):  # the date was given to the earlier wording
        library.add(saved(file, n=9))
    assert not library.check().faults


def test_a_misread_title_that_two_laws_share_is_corrected_for_one(library):
    library.add(upload("a.md"))
    library.add(upload("b.md", n=5), in_force_from=LATER)
    library.add(upload("c.md", rules=OTHER), in_force_from=date(2022, 1, 1))
    library.edit(library.list()[0], title="Port Act")
    assert titles(library) == [
        ("Harbour Act 2020", date(2022, 1, 1)),
        ("Port Act", DAY),
        ("Port Act", LATER),
    ]


def test_importing_again_with_the_right_date_or_title_leaves_one_copy(library):
    library.add(upload(), in_force_from=LATER, title="Harbor Act")
    library.add(upload(), in_force_from=DAY, title="Port Act")
    assert titles(library) == [("Port Act", DAY)]
    assert outcomes(library.add(upload())) == ["unchanged"]


def test_a_text_that_was_kept_apart_becomes_a_version(library):
    library.add(upload())
    beside = library.add(upload("new.md", n=5), on_conflict="keep_both").documents[0].document
    with pytest.raises(InputError, match="another text of Harbour Act 2020 from 2020-01-01"):
        library.edit(beside, title="Harbour Act 2020")
    library.edit(beside, title="Harbour Act 2020", in_force_from=LATER)
    assert days(library) == ["5"] and len(library.diff("Harbour Act 2020").changes) == 1


def test_an_outdated_correction_is_refused_with_the_newer_state(library):
    (law,) = library.add(upload()).documents
    theirs = library.edit(law.document, short_names=["HA"], based_on=law.document.digest)
    with pytest.raises(ConflictError) as refused:
        library.edit(law.document, short_names=["Harbours"], based_on=law.document.digest)
    with pytest.raises(ConflictError):
        library.remove(law.document, based_on=law.document.digest)
    assert [refused.value.current] == [theirs] == library.list()


@pytest.mark.parametrize(
    "labels",
    [
        {"in_force_from": "0024-03-01"},
        {"in_force_from": date(24, 3, 1)},
        {"title": " "},
        {"kind": "law"},
    ],
)
def test_a_bad_label_is_refused(library, labels):
    library.add(upload())
    with pytest.raises(InputError):
        library.edit("Harbour Act 2020", **labels)
    with pytest.raises(InputError):
        library.add(upload(), **labels)
    assert titles(library) == [("Harbour Act 2020", DAY)]


def test_a_correction_outlasts_an_update(library, mirror):
    def publish(n, day):
        mirror.pages["laws/act.md"] = text(n).replace("2020-01-01", day)

    publish(3, "2020-01-01")
    library.add(f"{mirror.url}/laws/act.md")
    labels = {"title": "Port Act", "short_names": ("PoA",), "kind": "guidance"}
    library.edit("Harbour Act 2020", in_force_from="2020-06-01", **labels)
    assert library.update().laws[0].outcome == "unchanged"
    assert outcomes(library.add(f"{mirror.url}/laws/act.md")) == ["unchanged"]
    publish(5, "2024-01-01")
    assert library.update().laws[0].outcome == "updated"
    assert titles(library) == [("Port Act", date(2020, 6, 1)), ("Port Act", LATER)]
    assert {name: getattr(library.list()[1], name) for name in labels} == labels
    assert not library.check().faults


def test_two_texts_of_one_day_both_take_a_new_title(library, mirror):
    for n in (3, 5, 7):
        mirror.pages["laws/act.md"] = text(n)
        library.add(f"{mirror.url}/laws/act.md")
    library.edit("Harbour Act 2020", title="Port Act")
    assert [document.title for document in library.list()] == ["Port Act"] * 3
    assert days(library) == ["7"]
