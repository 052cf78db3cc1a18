"""Our own memos go through the same check as anyone's."""

import pytest

from hereunder.interfaces.memo import FORMATS, render_memo, write_memo

QUESTION = "When must the master report a spill to the harbour authority?"


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    "question",
    [
        QUESTION,
        "선장은 출항하기 며칠 전에 관청에 신고하여야 하는가?",
        "船长应当提前多少日向港口管理机构报告？",
        "Wann muss der Kapitän den Schaden bei der Behörde melden?",
    ],
)
def test_a_memo_raises_no_flag(harbour, tmp_path, format, question):
    answer = harbour.ask(question)
    write_memo(answer, path := tmp_path / f"memo.{format}")
    for result in (harbour.verify(path), harbour.verify_text(answer.text)):
        assert {citation.status for citation in result.citations} - {"exists"} == {"verified"}


def test_an_altered_memo_does_not_verify(harbour, always_sure):
    memo = render_memo(harbour.ask(QUESTION), "md").decode().replace("72 hours", "48 hours")
    statuses = {c.status for c in harbour.verify_text(memo).citations if "2(1)" in c.citation}
    assert "quote_mismatch" in statuses and "verified" not in statuses
