"""What one part of the product reads as a citation or a date, the others read as one too."""

from datetime import date

import pytest

from hereunder import Library
from hereunder.citations.judgments import JUDGMENT, neutral_citations_in
from hereunder.citations.numbering import normal_number
from hereunder.citations.references import references_in
from hereunder.text.dates import dates_in, parse_date
from hereunder.text.entities import entities_in
from hereunder.text.figures import figures_in

NEUTRAL = [
    "[2020] UKSC 5",
    "[2020] EWCA Civ 123",
    "[2019] EWCA Crim 7",
    "2019 SCC 65",
    "2021 ONSC 1234",
    "2023 INSC 12",
]
HEADINGS = ["Article", "Artikel", "Artículo", "Articolo", "§", "Section", "Sec.", "Rule", "Clause"]
RULES = ["A kite must be flown by day.", "A kite must have a tail.", "A kite must be on a line."]


@pytest.fixture
def library():
    with Library.temporary(encoder="none") as library:
        yield library


def add(library, path, text):
    path.write_text(text, encoding="utf-8")
    library.add(path)
    return library.list()[0]


def kite_act(word="Section"):
    return "Kite Act\n\n" + "\n\n".join(f"{word} {n}\n{rule}" for n, rule in enumerate(RULES, 1))


@pytest.mark.parametrize("citation", NEUTRAL)
def test_a_neutral_citation_is_read_everywhere(library, tmp_path, citation):
    text = f"What was decided about kites in {citation}?"
    assert neutral_citations_in(text) == [citation]
    assert JUDGMENT.search(text)[0] == citation
    assert citation in entities_in(text)
    paragraphs = "\n\n".join(f"[{n}] {rule}" for n, rule in enumerate(RULES, 1))
    judgment = f"Ash v Birch {citation}\n\nJUDGMENT\n\n{paragraphs}"
    assert citation in add(library, tmp_path / "ash.txt", judgment).short_names


@pytest.mark.parametrize("citation", NEUTRAL)
def test_a_question_is_told_that_its_judgment_is_not_held(library, tmp_path, citation):
    add(library, tmp_path / "kites.txt", kite_act())
    answer = library.ask(f"Must a kite have a tail, according to {citation}?")
    assert citation in " ".join((answer.text, *answer.warnings))


@pytest.mark.parametrize("word", HEADINGS)
def test_a_word_that_heads_a_section_also_cites_and_labels_it(library, tmp_path, word):
    assert add(library, tmp_path / "kites.txt", kite_act(word)).sections == 3
    assert RULES[1] in library.show(f"Kite Act, {word} 2").text
    assert references_in(f"see {word} 2")[0].targets[0][0].section == "2"
    assert normal_number(f"{word} 2") == "2"


@pytest.mark.parametrize(
    ("label", "number"),
    [("Sect. 4", "4"), ("cl 4", "4"), ("Abs. 4", "4"), ("R123-4", "R123-4"), ("Recital 4",) * 2],
)
def test_a_label_loses_its_word_but_no_part_of_its_number(label, number):
    assert normal_number(label) == number


@pytest.mark.parametrize("word", ["Artikel", "Artículo", "Sect.", "SECTION"])
def test_the_titles_of_records_use_the_same_words(library, tmp_path, word):
    rows = [f"Kite Act {word} {n},{rule}" for n, rule in enumerate(RULES, 1)]
    document = add(library, tmp_path / "kites.csv", "\n".join(["title,text", *rows]))
    assert document.title == "Kite Act"
    assert [p.section for p in library.provisions(document)] == ["1", "2", "3"]


@pytest.mark.parametrize(
    ("written", "is_listed"),
    [
        ("Article Seven", True),
        ("Rule Seven", True),
        ("Clause IV", True),
        ("SECTION IV", True),
        ("Regulation 2016/679", False),
        ("the rule one follows", False),
    ],
)
def test_verify_lists_what_looks_cited_but_cannot_be_read(library, tmp_path, written, is_listed):
    add(library, tmp_path / "kites.txt", kite_act())
    report = library.verify_text(f"Under {written}, a kite must have a tail.")
    assert any(c.citation in written for c in report.citations) == is_listed


@pytest.mark.parametrize(
    "written",
    [
        "2031-05-23",
        "2031. 5. 23",
        "23.05.2031",
        "5/23/2031",
        "23rd day of May 2031",
        "23-May-2031",
        "May 23, 2031",
        "23. Mai 2031",
        "2031년 5월 23일",
        "2031 年 5 月 23 日",
        "二〇三一年五月二十三日",
    ],
)
def test_a_date_reads_alike_when_typed_and_in_a_sentence(written):
    assert parse_date(written) == date(2031, 5, 23)
    assert [(f.written, f.value) for f in figures_in(f"Due: {written}")] == [(written, 20310523)]


@pytest.mark.parametrize(
    ("text", "dates"),
    [
        ("on 23 May or in June 2031", [(0, 5, 23), (2031, 6, 0)]),
        ("since 2031", [(2031, 0, 0)]),
        ("2031년 5월 10만원", [(2031, 5, 0)]),
        ("23 may apply", []),
    ],
)
def test_a_date_in_a_sentence_may_be_partial(text, dates):
    assert [found for _, _, found in sorted(dates_in(text))] == dates
