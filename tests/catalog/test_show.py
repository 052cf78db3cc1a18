"""The text that `show` gives, its links, and what it says when it has none to give."""

import pytest

from hereunder.citations.points import points_in
from hereunder.errors import InputError, NotFoundError

RECORDS = "General Records Protection Regulation"


@pytest.mark.parametrize(
    ("citation", "text"),
    [
        ("Art 2(1)(c) GRPR", "1. A keeper may hold a record only if:\n(c) a law requires it."),
        (
            "GRPR 2(1)(b)(ii)",
            "1. A keeper may hold a record only if:\n(b) a contract requires it and:\n"
            "(ii) the person has paid under it;",
        ),
        (
            "Article 1(2) GRPR",
            "For the purposes of this Regulation:\n(2) ‘keeper’ means a body that holds records;",
        ),
        (
            "ss 5A-6 CFHA",
            "The Minister shall review this Act.\nThe Minister shall report each year.",
        ),
        (
            "바다노동법 제3조의2",
            "① 장관은 제3조제1항을 위반한 선주를 공개한다.\n② 공개의 방법은 대통령령으로 정한다.",
        ),
        (
            "바다노동법 제2조 제2호 가목",
            "이 법에서 사용하는 용어의 뜻은 다음과 같다. <개정 2021. 3. 2.>\n"
            '2. "항해수당"이란 다음 각 목의 금품을 말한다.\n가. 식비',
        ),
        ("租船法第二条第（一）项", "订立租船合同，应当载明下列事项：\n（一）船名；"),
    ],
)
def test_gives_the_unit_with_the_words_that_introduce_it(catalog, citation, text):
    assert catalog.show(citation).text == text


def test_the_heading_is_kept_apart_from_the_text(catalog):
    passage = catalog.show("Article 3 GRPR")
    assert passage.heading == "Notice of a loss"
    assert passage.heading not in passage.text
    assert [p.paragraph for p in passage.provisions] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("Either (a) this; or (b) that.", ["a", "b"]),
        ("Keep it for one (1) year, as in paragraphs (a) and (b).", []),
        ("List:\n(h) h;\n(i) i;\n(j) j.", ["h", "i", "j"]),
        ("List:\n(h) h:\n(i) one;\n(ii) two;\n(i) i.", ["h", "h/i", "h/ii", "i"]),
        ("List:\n(d) d;\n(d.1) inserted;\n(e) e.", ["d", "d.1", "e"]),
        ("다음과 같다. 1. 갑 1의2. 을(2020. 2. 3. 이후) 2. 병", ["1", "1-2", "2"]),
    ],
)
def test_points_are_told_from_other_numbers(text, labels):
    assert ["/".join(point.labels) for point in points_in(text)] == labels


def test_a_point_keeps_the_words_that_finish_its_sentence():
    text = "It is wrong\n(a) to refuse, or\n(b) to dismiss,\non a banned ground.\nThis binds all."
    first, second = points_in(text)
    assert first.words(text) == "It is wrong\n(a) to refuse, or\non a banned ground."
    assert second.words(text) == "It is wrong\n(b) to dismiss,\non a banned ground."


def test_links_run_both_ways_and_across_acts(catalog):
    assert catalog.show("Article 3(2) GRPR").refers_to == (
        f"Article 3(1) {RECORDS}",
        f"Article 2(1)(a) {RECORDS}",
    )
    assert catalog.show("Article 2(1)(a) GRPR").referred_to_by == (
        f"Article 3(2) {RECORDS}",
        f"Article 4 {RECORDS}",
        "Canadian Fair Hiring Act, s 3(3)",
    )
    assert f"Article 3(2) {RECORDS}" not in catalog.show("Art 2(1)(c) GRPR").referred_to_by
    assert catalog.show("민법 제3조").referred_to_by == ("바다노동법 제3조 제3항",)
    assert catalog.show("바다노동법 제3조의2").referred_to_by == ("바다노동법 시행령 제2조",)


def test_a_defined_term_links_to_its_definition_and_back(catalog):
    assert f"Article 1 {RECORDS}" in catalog.show("Article 5 GRPR").refers_to
    assert catalog.show("Article 1(4) GRPR").referred_to_by == (f"Article 5 {RECORDS}",)
    assert catalog.show("바다노동법 제2조제2호").referred_to_by == (
        "바다노동법 제3조 제1항",
        "바다노동법 시행령 제2조",
    )


@pytest.mark.parametrize(
    ("citation", "message"),
    [
        ("Article 9 GRPR", "is not in the library's text"),
        ("s 2 Wages Act", '"Wages Act" is not in the library'),
        ("Recital 3 GRPR", "has no recital at all"),
        ("s 5 CFHA", "has been repealed"),
        ("바다노동법 제2조 제3호", "has been repealed"),
        ("Article 3", "is ambiguous"),
        ("Article 3(1 GRPR", "could not be read in full"),
        ("Article 3 GRPR bis", '"bis" in'),
        ("notice", "is not a citation"),
        ("", "is not a citation"),
    ],
)
def test_says_why_it_cannot_show(catalog, citation, message):
    with pytest.raises(NotFoundError, match=message):
        catalog.show(citation)


def test_refuses_a_citation_of_absurd_length(catalog):
    with pytest.raises(InputError, match="at most"):
        catalog.show("Article 3 " * 1000)


def test_every_citation_that_the_library_writes_shows_its_provision(store, catalog):
    held = [p for d in store.documents() for p in store.provisions_of(d.id) if catalog.in_force(p)]
    assert len(held) > 40
    for provision in held:
        assert provision in catalog.show(provision.citation).provisions


def test_closing_words_follow_a_last_point_that_has_no_comma():
    text = "Wer\n1. ein Boot führt,\n2. ein Floß führt\nohne Licht fährt, zahlt zehn Euro."
    first, last = points_in(text)
    assert first.words(text) == "Wer\n1. ein Boot führt,\nohne Licht fährt, zahlt zehn Euro."
    assert last.words(text).endswith("2. ein Floß führt\nohne Licht fährt, zahlt zehn Euro.")
