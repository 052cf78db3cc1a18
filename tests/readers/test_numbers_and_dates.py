from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.citations.numbering import (
    counter,
    from_numeral,
    from_roman,
    normal_number,
    number_key,
    strip_label,
)
from hereunder.citations.styles import cite
from hereunder.errors import InputError
from hereunder.languages.zh.citations import to_chinese
from hereunder.text.dates import parse_date
from hereunder.types.law import Document


@pytest.mark.parametrize(
    ("label", "number"),
    [
        ("제43조의2", "43-2"),
        ("第九十八条", "98"),
        ("第一百零一条之一", "101-1"),
        ("㉑", "21"),
        ("§ 1a.", "1a"),
        ("(1).", "1"),
        ("Art. 5A", "5A"),
        ("240.10b-5", "240.10b-5"),
    ],
)
def test_normal_numbers(label, number):
    assert normal_number(label) == number


@given(st.integers(1, 9999))
def test_numerals_round_trip(number):
    assert from_numeral(to_chinese(number)) == number
    assert from_roman(counter(number % 399 + 1, "i")) == number % 399 + 1


def test_inserted_numbers_sort_as_statutes_do():
    ordered = ["5", "5A", "5B", "6", "32", "32.2", "32.10", "43-2", "100"]
    assert sorted(set(ordered), key=number_key) == ordered


def test_labels_come_off_but_figures_stay():
    texts = ["(1). Fly", "①Fly", "2. Fly", "(iv) Fly", "30 days"]
    assert [strip_label(text) for text in texts] == ["Fly"] * 4 + ["30 days"]


@pytest.mark.parametrize(
    "written",
    [
        "2031-05-23",
        "20310523",
        "2031. 5. 23.",
        "2031年5月23日",
        "23rd May 2031",
        "May 23, 2031",
        "23.05.2031",
        "23/5/2031",
        "5/23/2031",
        "23. Mai 2031",
        "2031-05-23T00:00:00Z",
    ],
)
def test_dates(written):
    assert parse_date(written) == date(2031, 5, 23)


@pytest.mark.parametrize(
    ("written", "cause"),
    [("01/02/2031", "could be"), ("2031-02-30", "calendar"), ("soon", "not a date")],
)
def test_unusable_dates(written, cause):
    with pytest.raises(InputError, match=cause):
        parse_date(written)


@pytest.mark.parametrize(
    ("style", "section", "point", "citation"),
    [
        ("eu", "6", "a", "Article 6(2)(a) KA"),
        ("au", "6", "a", "Kite Act s 6(2)(a)"),
        ("de", "6a", "3", "§ 6a Abs. 2 Nr. 3 KA"),
        ("kr", "6-3", "4", "Kite Act 제6조의3 제2항 제4호"),
        ("cn", "10", "4", "《Kite Act》第十条第二款第四项"),
    ],
)
def test_citation_styles(style, section, point, citation):
    document = Document("k", "k", "Kite Act", "en", style, short_names=("KA",))
    assert cite(document, section, "2", [point]) == citation
