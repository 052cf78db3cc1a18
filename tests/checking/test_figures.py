from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.languages.zh.citations import to_chinese
from hereunder.text.figures import figures_in

SPELLINGS = {
    (
        72,
        "hour",
    ): "72 hours|seventy-two hours|a 72-hour limit|72시간|七十二小时|zweiundsiebzig Stunden",
    (30, "day"): "thirty (30) days|30 calendar days|30일|삼십일|三十日|30天|dreißig Tagen",
    (15, "working day"): "15 business days|十五个工作日|15영업일|15 Werktage",
    (120, "day"): "one hundred and twenty days|一百二十日",
    (2, "month"): "two further months|2개월|두 달|两个月|zwei Monate",
    (18, "year"): "18 years of age|18세|十八周岁|das 18. Lebensjahr",
    (20_000_000, "euro"): "20 000 000 EUR|€20m|EUR 20 million|20,000,000 euros|20 Mio. Euro",
    (Fraction(3001, 2), "euro"): "€1,500.50|1.500,50 Euro",
    (150_000_000, "won"): "1억 5천만원|1억5,000만 원|150,000,000원|KRW 150 million",
    (25_000, "yuan"): "二万五千元|2.5万元|25000元",
    (50, "percent"): "50%|fifty per cent|100분의 50|2분의 1|百分之五十|one-half|50 vom Hundert",
    (Fraction(200, 3), "percent"): "two-thirds|3분의 2|三分之二|zwei Drittel",
    (2, "times"): "twice|2배|二倍",
    (250, "count"): "250 persons|250명|二百五十人",
    (20180525, "date"): "25 May 2018|May 25th, 2018|2018-05-25|25.05.2018|25. Mai 2018"
    "|2018년 5월 25일|2018. 5. 25.|二〇一八年五月二十五日",
}


@pytest.mark.parametrize(
    ("text", "figure"), [(t, f) for f, texts in SPELLINGS.items() for t in texts.split("|")]
)
def test_spellings(text, figure):
    assert [(f.value, f.unit) for f in figures_in(text)] == [figure]


@pytest.mark.parametrize(
    "text",
    [
        "Articles 13 and 14 apply, as does section 5(1)(a) of the Data Act 2018 itself",
        "Regulation (EU) 2016/679 and Directive 95/46/EC",
        "1. The first point\n(2) The second point",
        "no one may tell one of the third parties",
        "제43조의2 제1항 제3호, 만일 이 일을 사원이 한 경우",
        "第三十条第二款，一次性支付，同一人",
        "§ 4 Abs. 1 Satz 2, ein Arbeitnehmer",
    ],
)
def test_what_is_no_figure(text):
    assert figures_in(text) == []


def test_a_range_shares_its_unit():
    assert [(f.value, f.unit) for f in figures_in("30 to 60 days")] == [(30, "day"), (60, "day")]


@given(st.integers(1, 9999))
def test_numbers_read_back(number):
    for text in (f"{number:,} days", f"{to_chinese(number)}日", f"{number}일"):
        assert [(f.value, f.unit) for f in figures_in(text)] == [(number, "day")]


@given(st.text("0129 .,-/%€년월일만분의年月日十分之百 day May", max_size=30))
def test_figures_are_slices_that_never_overlap(text):
    reached = 0
    for figure in figures_in(text):
        assert figure.start >= reached and text[figure.start : figure.end] == figure.written
        reached = figure.end
