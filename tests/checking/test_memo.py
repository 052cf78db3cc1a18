from dataclasses import replace

import docx
import pytest
from lxml import html
from markdown_it import MarkdownIt

from hereunder.errors import InputError
from hereunder.interfaces.memo import FORMATS, render_memo, write_memo
from hereunder.readers import read_text
from hereunder.types.answers import Issue
from hereunder.types.law import Hit

QUESTION = "When must the master report a spill to the harbour authority?"
MARKUP = "<script>alert(1)</script> *a* _b_ [c](https://example.org) ![d](e) &amp; `f` \\ | ~~g~~"


@pytest.fixture
def answer(harbour, always_sure):
    return harbour.ask(QUESTION, "The master reported the spill after 96 hours.")


@pytest.mark.parametrize("format", FORMATS)
def test_a_memo_holds_the_whole_answer(harbour, answer, tmp_path, format):
    write_memo(answer, path := tmp_path / f"memo.{format}")
    text = read_text(path)
    for expected in (
        QUESTION,
        "after 96 hours",
        "Harbour Safety Act 2020, s 2(1)",
        "not later than 72 hours",
        "Exception: Harbour Safety Act 2020, s 2(2)",
        f"The law as of {answer.as_of}",
        "the text in force from 2020-01-01",
        "How this was produced",
    ):
        assert expected in text


@pytest.mark.parametrize("format", FORMATS)
def test_a_memo_holds_no_other_clients_case(answer, tmp_path, format):
    write_memo(answer, path := tmp_path / f"memo.{format}")
    text, cases = read_text(path), [hit.case for hit in answer.cases]
    assert cases
    assert not [w for c in cases for w in (c.question, c.answer, c.citation) if w in text]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("question", "heading"),
    [
        (QUESTION, "Issues and law"),
        ("선장은 출항하기 며칠 전에 관청에 신고하여야 하는가?", "쟁점과 법령"),
        ("船长应当提前多少日向港口管理机构报告？", "争点与法律依据"),
        ("Wann muss der Kapitän den Schaden bei der Behörde melden?", "Rechtsfragen und Normen"),
    ],
)
def test_a_memo_is_in_the_questions_language_and_verifies(
    harbour, tmp_path, format, question, heading
):
    answer = harbour.ask(question)
    write_memo(answer, path := tmp_path / f"memo.{format}")
    assert heading in read_text(path)
    for result in (harbour.verify(path), harbour.verify_text(answer.text)):
        assert {citation.status for citation in result.citations} == {"verified"}


def test_an_altered_memo_does_not_verify(harbour, answer):
    memo = render_memo(answer, "md").decode().replace("72 hours", "48 hours")
    statuses = [citation.status for citation in harbour.verify_text(memo).citations]
    assert statuses.count("quote_mismatch") == 2  # in the answer, and under its issue


def test_near_misses_are_not_set_as_authority(harbour, answer):
    near = Hit(harbour.show("HSA s 3(1)").provisions[0], 0.1)
    issue = Issue("Who owns the fish?", "not_covered", near_misses=(near,))
    memo = render_memo(replace(answer, text="", issues=(issue,)), "md").decode()
    assert "found no provision" in memo and "shall not moor" not in memo
    assert memo.index("(not authority)") < memo.index("s 3(1)")


def test_the_users_text_stays_text(answer, tmp_path):
    lines = [MARKUP, "# no heading", "- no list", "1. no list", "> no quote", "==="]
    answer = replace(answer, facts="\n".join(lines) + "\x00\x1b")
    pages = MarkdownIt().render(render_memo(answer, "md").decode()), render_memo(answer, "html")
    for page in map(html.fromstring, pages):
        (facts,) = page.xpath("//p[contains(., 'alert')]")
        assert facts.text_content().splitlines() == lines
        assert {element.tag for element in facts} == {"br"}
    write_memo(answer, path := tmp_path / "memo.docx")
    assert "\n".join(lines) in [paragraph.text for paragraph in docx.Document(path).paragraphs]


@pytest.mark.parametrize(
    ("name", "message"), [("memo.pdf", r"\.docx"), ("no/memo.md", "cannot be written to")]
)
def test_a_path_that_cannot_be_written_is_explained(answer, tmp_path, name, message):
    with pytest.raises(InputError, match=message):
        write_memo(answer, tmp_path / name)
