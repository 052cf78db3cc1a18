"""What is read from a citation, before any library is asked."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.citations.references import Address, references_in
from hereunder.citations.styles import cite
from hereunder.types.law import Document


def spelled(address):
    points = "".join(f"({point})" for point in address.points)
    paragraph = f"/{address.paragraph}" if address.paragraph else ""
    return f"{'recital ' * (address.part == 'recital')}{address.section}{paragraph}{points}"


def read(text):
    return [
        "..".join(spelled(address) for address in target if address)
        for reference in references_in(text)
        for target in reference.targets
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Art. 33(1)", ["33/1"]),
        ("ARTICLE 6 (1) (f)", ["6/1(f)"]),
        ("Art 6(1)f", ["6/1(f)"]),
        ("art.6(1) f) applies", ["6/1(f)"]),
        ("point (a) of Article 6(1)", ["6/1(a)"]),
        ("Article 6(1), point (f)", ["6/1(f)"]),
        ("Article 6(1), first subparagraph, point (f)", ["6/1(f)"]),
        ("point (f) of the first subparagraph of Article 6(1)", ["6/1(f)"]),
        ("point (ii) of point (a) of Article 6(1)", ["6/1(a)(ii)"]),
        ("Article 4, point (12)", ["4(12)"]),
        ("paragraph 2 of Article 5", ["5/2"]),
        ("Article 5, paragraph 2", ["5/2"]),
        ("paragraph (b) of subsection (1) of section 7", ["7/1(b)"]),
        ("points (b), (c) and (d) of Article 33(3)", ["33/3(b)", "33/3(c)", "33/3(d)"]),
        ("Article 6(1)(a) and (2)", ["6/1(a)", "6/2"]),
        ("section 5(1)(a)(i) or (ii)", ["5/1(a)(i)", "5/1(a)(ii)"]),
        ("Articles 13 and 14", ["13", "14"]),
        ("Articles 12 to 22 and Article 34", ["12..22", "34"]),
        ("Article 12 to Article 22", ["12..22"]),
        ("Article 33 and 72 hours", ["33"]),
        ("under section 5, 10 tenants left", ["5"]),
        ("subsection (1), or\n(b) the tenant leaves", ["/1"]),
        ("s 7(b)", ["7(b)"]),
        ("s7", ["7"]),
        ("ss 3-5", ["3-5"]),
        ("section 5A", ["5A"]),
        ("s. 32.2.", ["32.2"]),
        ("section\n12(3)", ["12/3"]),
        ("§ 1a Abs. 2", ["1a/2"]),
        ("§ 1 Abs. 2 S. 2 Nr. 1 Buchst. a", ["1/2(1)(a)"]),
        ("Art. 6 Abs. 1 lit. f DSGVO", ["6/1(f)"]),
        ("§ 823 II BGB", ["823/2"]),
        ("§§ 4 bis 7", ["4..7"]),
        ("§ 1 Abs. 2 und Abs. 3", ["1/2", "1/3"]),
        ("§ 1028A(a)(1)", ["1028A(a)(1)"]),
        ("17 C.F.R. § 240.10b-5", ["240.10b-5"]),
        ("9 USC 2", ["2"]),
        ("Rule 6.2.1", ["6.2.1"]),
        ("reg 4(2)", ["4/2"]),
        ("clause 4.2", ["4.2"]),
        ("at [12]", ["/12"]),
        ("Recital (26)", ["recital 26"]),
        ("Schedule 1 paragraph 2", ["Schedule 1/2"]),
        ("paragraph 2(3) of Schedule 1", ["Schedule 1/2(3)"]),
        ("point 1(a) of Annex III", ["Annex III/1(a)"]),
        ("paragraph 1 of this Article", ["<this>/1"]),
        ("제43조의2 제1항 제3호", ["43-2/1(3)"]),
        ("제2조제1호가목", ["2(1)(가)"]),
        ("43조의2 ②", ["43-2/2"]),
        ("제5조(정의) 제2항", ["5/2"]),
        ("제36조, 제52조제2항제2호 및 제3호", ["36", "52/2(2)", "52/2(3)"]),
        ("제5조제1항부터 제3항까지", ["5/1..5/3"]),
        ("제43조의 2배", ["43"]),
        ("전항", ["/<previous>"]),
        ("같은 조 제2항", ["<same>/2"]),
        ("第十条第二款", ["10/2"]),
        ("第一百三十三条之一", ["133-1"]),
        ("第四十条第（一）、（二）项", ["40(1)", "40(2)"]),
        ("第三条至第五条", ["3..5"]),
        ("前款第(三)项", ["/<previous>(3)"]),
        ("Regulation 2016/679 and the Companies Regulations 2020", []),
        ("it's 5 in the U.S. 7 days a week", []),
        ("매출 5조원, 本条例", []),
    ],
)
def test_reads(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text", ["Article 33(1", "section 5(1)(abcdef)", "§ 1028ABCDEF", "Article 5/6", "s 1234567"]
)
def test_a_number_that_is_cut_short_is_marked(text):
    assert [reference.complete for reference in references_in(text)] == [False]


def test_offsets_cover_the_whole_citation():
    text = "See point (a) of Article 6(1), and then 제5조 제2항."
    spans = [text[r.start : r.end] for r in references_in(text)]
    assert spans == ["point (a) of Article 6(1)", "제5조 제2항"]


numbers = st.integers(1, 999).map(str)


@given(
    style=st.sampled_from(["eu", "section", "us", "de", "kr", "cn", "rule", "clause"]),
    section=numbers,
    inserted=st.booleans(),
    paragraph=st.integers(1, 20).map(str),
    points=st.lists(st.integers(1, 30).map(str), max_size=1).map(tuple),
)
def test_reads_back_what_each_style_writes(style, section, inserted, paragraph, points):
    section += ("-2" if style in ("kr", "cn") else "a") * inserted
    document = Document("x", "x", "X", "en", style)
    [reference] = references_in(cite(document, section, paragraph, points))
    assert reference.targets == ((Address(section, paragraph, points), None),)


PIECES = "Article s § point of this (a) (1) ( ) 5 5A - to and , . at [2]"
PIECES += " 제 조 항 의 전 第 条 款 至 十 前"


@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", "\n"]), max_size=30).map("".join))
def test_any_text_gives_ordered_spans(text):
    ends = [0, *(at for r in references_in(text) for at in (r.start, r.end)), len(text)]
    assert ends == sorted(ends)


def test_keys_cited_among_some_provisions_are_those_of_the_full_reading(catalog, store):
    held = [p for document in store.documents() for p in store.provisions_of(document.id)]
    resolved = [catalog.cited_in(source.text, source) for source in held]
    cited = [{p.key for r in own if r.status == "found" for p in r.provisions} for own in resolved]
    assert sum(map(len, cited)) > 20
    for target in filter(catalog.in_force, held):
        assert catalog.keys_cited_by(held, [target]) == [keys & {target.key} for keys in cited]
