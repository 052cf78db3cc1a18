"""A right figure in the wrong role, and citations that are not what they seem."""

import pytest

OK, EXISTS, FIGURE, UNCHECKED = "verified", "exists", "figure_mismatch", "unchecked"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("The fine is up to EUR 20,000 (HSA s 4(1)).", OK),
        ("The fine is at least EUR 20,000 (HSA s 4(1)).", FIGURE),
        ("| Minimum fine | Source |\n|---|---|\n| EUR 20,000 | HSA s 4(1) |", FIGURE),
        ("A fine is payable within two months (HSA s 4(2)).", FIGURE),
        ("The time to pay a fine may be extended by one month (HSA s 4(2)).", FIGURE),
        ("Report a spill 72 hours before learning of it (HSA s 2(1)).", FIGURE),
        ("Report a spill within 72 hours after it happens (HSA s 2(1)).", "doubtful"),
        ("Report a spill within 72 hours of docking (HSA s 2(1)).", EXISTS),
        ("HSA s 2(1) does not require a report within 72 hours.", "doubtful"),
        ("The master did not report within 72 hours, contrary to HSA s 2(1).", OK),
        ("The master reported after 96 hours, outside the 72 hours allowed by HSA s 2(1).", OK),
        ("Crews get shore leave and free meals within 72 hours (HSA s 2(1)).", EXISTS),
        ("The harbour authority has fewer than ten members (HSA s 6).", FIGURE),
        ("어선안전법 제3조에 따르면 벌금은 3천만원 이상이다.", FIGURE),
        ("선장은 출항 후 30일 이내에 신고하여야 한다(어선안전법 제2조 제1항).", FIGURE),
        ("Der Schaden ist frühestens nach drei Wochen zu melden (§ 1 Abs. 1 HafG).", FIGURE),
        ("根据《港口管理法》第二条，船长应当在到港后三十日内报告。", FIGURE),
        ("HSA s 2 note allows 72 hours.", UNCHECKED),
        ("The HSA is one regime. Section 2 NIS2 allows 72 hours.", UNCHECKED),
        ("The HSA is one regime. The Section 2 Working Party allows 72 hours.", UNCHECKED),
        ("In Ontario, s 2(1) of the Harbour Safety Act allows 72 hours.", UNCHECKED),
        ("Section 2(1) of the Harbour Safety Act (Ontario) allows 72 hours.", UNCHECKED),
        ("Nach § 2 a HafG sind 1500 € zu zahlen.", "no_such_provision"),
        ("《港口管理法》第2条の9规定三十日。", "no_such_provision"),
        ("어선안전법 제2조(손해배상)에 따른다.", "doubtful"),
        ('HSA s 2(4) says "The owner shall be [compensated]".', "quote_mismatch"),
        ("HSA s 3(1) is in these terms:\n\nEvery ship must carry a pilot.", "quote_mismatch"),
    ],
)
def test_status(harbour, text, status):
    assert [citation.status for citation in harbour.verify_text(text).citations] == [status]


def test_each_of_a_list_must_have_the_figure(harbour):
    found = harbour.verify_text("Sections 2(1) and 3(1) HSA each require a report in 72 hours.")
    assert [citation.status for citation in found.citations] == [OK, FIGURE]


def test_id_with_a_section_is_one_citation(harbour):
    found = harbour.verify_text("Spills are reported. HSA § 2(1). Fines follow. Id. § 4(1).")
    assert [citation.citation[-4:] for citation in found.citations] == ["2(1)", "4(1)"]
