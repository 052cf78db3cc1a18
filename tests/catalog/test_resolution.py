"""Which provision a citation names, and above all when it must name none."""

from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.catalog import Catalog
from hereunder.types.law import ParsedLaw

RECORDS = "General Records Protection Regulation"
HIRING = "Canadian Fair Hiring Act"


def outcomes(catalog, text, context=None):
    return [
        r.citation if r.status == "found" else r.status for r in catalog.cited_in(text, context)
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Art. 3(1) GRPR", f"Article 3(1) {RECORDS}"),
        ("grpr art 3(1)", f"Article 3(1) {RECORDS}"),
        ("Explain GRPR Article 3.1", f"Article 3(1) {RECORDS}"),
        ("Article 3 (GRPR)", f"Article 3 {RECORDS}"),
        ("Article 3 of the EU GRPR", f"Article 3 {RECORDS}"),
        ("Article 3 of Regulation (EU) 2031/12", f"Article 3 {RECORDS}"),
        ("Regulation 2031/12, Article 3", f"Article 3 {RECORDS}"),
        ("Article 3 records", f"Article 3 {RECORDS}"),
        ("point (ii) of Article 2(1)(b) GRPR", f"Article 2(1)(b)(ii) {RECORDS}"),
        ("Article 1, point (3), of the GRPR", f"Article 1(3) {RECORDS}"),
        ("point 2 of Annex 1 to the GRPR", f"Annex I, point 2 {RECORDS}"),
        ("s 2(b) Fair Hiring Act", f"{HIRING}, s 2(b)"),
        ("SECTION 5a OF THE FAIR HIRING ACT", f"{HIRING}, s 5A"),
        ("subsection 3(2) of Canada's Fair Hiring Act", f"{HIRING}, s 3(2)"),
        ("paragraph 2(b) of the CFHA", f"{HIRING}, s 2(b)"),
        (f"See *{HIRING}*, RSC 1985, c F-9, s 3.1.", f"{HIRING}, s 3.1"),
        ("Under the Fair Hiring Act (Canada) s 6", f"{HIRING}, s 6"),
        ("section 6 of the Canadian Fair\nHiring Act", f"{HIRING}, s 6"),
        ("§ 1 Abs. 2 Nr. 2 HafSchG", "§ 1 Abs. 2 Nr. 2 HafSchG"),
        ("§ 1 Abs. 1 Satz 2 des Hafenschutzgesetzes", "§ 1 Abs. 1 HafSchG"),
        ("바다노동법 제3조의2 제1항에 따르면", "바다노동법 제3조의2 제1항"),
        ("「바다노동법」(이하 “법”이라 한다) 제2조제2호나목", "바다노동법 제2조 제2호 나목"),
        ("바다 노동법상 3조 2항", "바다노동법 제3조 제2항"),
        ("바다노동법시행령 제2조", "바다노동법 시행령 제2조"),
        ("Article 3 of 민법", "민법 제3조"),
        ("根据租船法第2条第一款第（二）项", "《中华人民共和国租船法》第二条第一款第二项"),
        ("《租船法》第四条第一款", "《中华人民共和国租船法》第四条"),
        ("clause 2.2 of the Harbour Lease Agreement", "Harbour Lease Agreement, clause 2.2"),
        ("clause 2.2 of the lease", "Harbour Lease Agreement, clause 2.2"),
    ],
)
def test_finds(catalog, text, expected):
    assert outcomes(catalog, text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Article 30 GRPR",
        "Article 3(4) GRPR",
        "Article 2(1)(d) GRPR",
        "Article 3A GRPR",
        "Articles 3 to 9 GRPR",
        "s 3.2 Fair Hiring Act",
        "s 5B Fair Hiring Act",
        "§ 1 Abs. 1 Satz 3 HafSchG",
        "바다노동법 제3조의3",
        "바다노동법 제2조 제1항",
        "바다노동법 제3조 제1호",
        "《租船法》第四条第二款",
        "clause 2.3 of the lease",
    ],
)
def test_an_invented_provision_is_never_its_neighbour(catalog, text):
    assert outcomes(catalog, text) == ["no_such_provision"]


@pytest.mark.parametrize(
    "text",
    [
        "Article 3 of the Charter",
        "article 3 of the charter",
        "Article 3 of Directive 95/46/EC",
        "Directive 95/46/EC, Article 3",
        "Article 3 of Regulation (EC) No 45/2001",
        "Article 3 of Regulation (EU) 2031/120",
        "Article 3 ECHR",
        "art 3 echr",
        "ECHR art 3",
        "Article 3 of the UK GRPR",
        "UK GRPR, Article 3",
        "Article 3 of the GRPR Implementation Act",
        "Article 3 of the Treaty on European Union",
        "Article 3 of the Regulation on Privacy",
        "Article 3 of our supply contract",
        "Data Protection Act 2018, Article 3",
        "The Charter of Fundamental Rights, Article 3",
        "Under the ePrivacy Directive, what does Article 3 say?",
        "Annex I to the Wages Act",
        "Article 3 of [Directive 95/46]",
        "상법에 따르면 제3조가 적용된다",
        "article 3 civil code",
        "What is Article 3 in the ECHR?",
        "Article 3 – ECHR",
        "Article 3 of the Law Reform (Notices) Act",
        "18 U.S.C. § 3",
        "민법 제3조",
        "《民法典》第三条",
        "民法典第三条",
        "§ 3 BGB",
    ],
)
def test_another_act_is_never_taken_for_the_only_one(one_act, text):
    assert outcomes(one_act, text) == ["unknown_act"]


@pytest.mark.parametrize(
    "text",
    [
        "Ontario Fair Hiring Act, s 2",
        "s 2 of the Fair Hiring Act 1998",
        "Fair Hiring Act 1998 (UK) s 2",
        "s 2 of the Australian Fair Hiring Act",
        "s 2 of the Fair Hiring Act of Ontario",
        "난민법 제3조",
        "일본 민법 제3조",
        "구 민법(2020. 1. 1. 개정 전) 제3조",
        "민법 시행령 제3조",
        "「특별 민법」 제3조",
        "国际租船法第三条",
        "《租船法》的解释第三条",
    ],
)
def test_a_known_name_inside_a_longer_one_is_another_act(catalog, text):
    assert outcomes(catalog, text) == ["unknown_act"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("What does Article 3 say?", ["ambiguous"]),
        ("Under the GRPR, what does Article 3 say?", [f"Article 3 {RECORDS}"]),
        ("Articles 3 and 4 GRPR", [f"Article 3 {RECORDS}", f"Article 4 {RECORDS}"]),
        ("Article 3 and Article 4 GRPR", [f"Article 3 {RECORDS}", f"Article 4 {RECORDS}"]),
        ("GRPR Art 3, CFHA s 6", [f"Article 3 {RECORDS}", f"{HIRING}, s 6"]),
        ("Art 3 GRPR, s 6 CFHA", [f"Article 3 {RECORDS}", f"{HIRING}, s 6"]),
        ("CFHA s 2 applies. So does s 6 of the Act.", [f"{HIRING}, s 2", f"{HIRING}, s 6"]),
        ("s 2 CFHA and s 6 of the same Act", [f"{HIRING}, s 2", f"{HIRING}, s 6"]),
        (
            "s 2 CFHA, like the Wages Act 1986, and s 6 of the same Act",
            [f"{HIRING}, s 2", "unknown_act"],
        ),
        (
            "Article 3 GRPR; but see paragraph 3",
            [f"Article 3 {RECORDS}", f"Article 3(3) {RECORDS}"],
        ),
        ('The Fair Hiring Act ("HireA") binds us. See s 6 HireA.', [f"{HIRING}, s 6"]),
        ("바다노동법(이하 '바노법'이라 한다)과 민법이 있다. 바노법 제4조", ["바다노동법 제4조"]),
        ("The Coastal Fishing Harbours Act (CFHA) applies: s 6 CFHA.", ["unknown_act"]),
        ("《租船法》第一条和司法解释一第二条", ["《中华人民共和国租船法》第一条", "ambiguous"]),
        ("CFHA aside, see subsection 3(1) and section 2 of the Wages Act", ["unknown_act"] * 2),
        ("s 2 (refusals) of the Wages Act", ["unknown_act"]),
        ("민법 제1조, 제2조 및 같은 법 제3조", ["민법 제1조", "민법 제2조", "민법 제3조"]),
        (
            "민법 제1조와 「상법」 제2조, 같은 법 제3조",
            ["민법 제1조", "unknown_act", "unknown_act"],
        ),
        ("바다노동법 제4조, 같은 법 시행령 제2조", ["바다노동법 제4조", "바다노동법 시행령 제2조"]),
    ],
)
def test_the_act_carries_through_a_text(catalog, text, expected):
    assert outcomes(catalog, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Is Article 3 breached?", [f"Article 3 {RECORDS}"]),
        ("notice under Article 3 of a loss", [f"Article 3 {RECORDS}"]),
        ("Does Article 3 in the EU require a code?", [f"Article 3 {RECORDS}"]),
        ("Article 3 of that Regulation", ["ambiguous"]),
        ("Article 3(1", ["ambiguous"]),
        ("Our clause 3 says otherwise.", ["ambiguous"]),
        ("Article 2 and Article 3 of the Charter", ["unknown_act", "unknown_act"]),
        ("Article 8 of the Charter applies.\n\nSo does Article 3.", ["unknown_act", "unknown_act"]),
        (
            "The GRPR echoes Article 8 of the Charter.\n\nArticle 3 applies.",
            ["unknown_act", f"Article 3 {RECORDS}"],
        ),
        ("At this point 3 people left, with 5조 원.", []),
    ],
)
def test_a_bare_citation_in_a_library_of_one_act(one_act, text, expected):
    assert outcomes(one_act, text) == expected


def test_a_provision_cites_its_own_act_unless_it_names_another(catalog):
    [notice] = catalog.show("Article 3(2) GRPR").provisions
    assert outcomes(catalog, notice.text, notice) == [
        f"Article 3(1) {RECORDS}",
        f"Article 2(1)(a) {RECORDS}",
        "unknown_act",
    ]
    [period] = catalog.show("바다노동법 제3조 제3항").provisions
    assert outcomes(catalog, period.text, period) == [
        "바다노동법 제3조 제2항",
        *(f"민법 제{n}조" for n in (1, 2, 3)),
    ]


def test_offsets_take_in_the_name_of_the_act(catalog):
    text = "Compare the GRPR, Art. 3(1) with s 6 of the Fair Hiring Act today."
    assert [text[r.start : r.end] for r in catalog.cited_in(text)] == [
        "GRPR, Art. 3(1)",
        "s 6 of the Fair Hiring Act",
    ]


def test_a_name_that_two_acts_share_is_ambiguous_until_the_scope_settles_it(store_of):
    text = "---\ntitle: {} Pets Act\njurisdiction: {}\n---\nSection 1. Dogs\nDogs need a lead.\n"
    store = store_of({"a.md": text.format("Irish", "ie"), "b.md": text.format("Kenyan", "ke")})
    [cited] = Catalog(store, date(2025, 1, 1)).cited_in("Pets Act s 1")
    assert cited.status == "ambiguous"
    assert "Irish Pets Act" in cited.note
    assert "Kenyan Pets Act" in cited.note
    in_kenya = Catalog(store, date(2025, 1, 1), ["Kenya"])
    assert (
        outcomes(in_kenya, "Pets Act s 1") == outcomes(in_kenya, "s 1") == ["Kenyan Pets Act, s 1"]
    )


def test_texts_without_section_numbers_are_cited_by_their_labels(store_of):
    guide = "# Visitor Guide\n\n## Parking\n\nPark in the yard.\n\n## Parking fees\n\nIt is free.\n"
    rows = "".join(
        f'{{"_id": "{n}", "title": "COND_VER02.01 {n}", "text": "Rule number {n} here."}}\n'
        for n in ("1.1", "1.11", "2.Guidance.1.")
    )
    catalog = Catalog(store_of({"guide.md": guide, "rules.jsonl": rows}), date(2025, 1, 1))
    assert catalog.show('Visitor Guide, "Parking fees"').text == "It is free."
    assert outcomes(catalog, "See COND 1.11, COND Rule 1.1 and COND 1.12.") == [
        "COND_VER02.01 1.11",
        "COND_VER02.01 1.1",
        "no_such_provision",
    ]


def test_a_judgment_is_cited_by_paragraph_and_not_taken_for_another(store_of):
    text = (
        "THE HIGH COURT OF AVERLAND\nJUDGMENT\nNeutral citation: Lark v Wren [2021] AVHC 7\n\n"
        "[1] This is an appeal.\n\n[2] The notice was late.\n\n[3] The appeal fails.\n"
    )
    catalog = Catalog(store_of({"case.txt": text}), date(2025, 1, 1))
    for citation in ("para [2] of Lark v Wren", "[2021] AVHC 7 at [2]", "Lark v Wren, para 2"):
        assert catalog.show(citation).text.endswith("The notice was late.")
    for other in ("Crow v Jay para 2", "2018 (4) SA 366 (SCA) para 2", "Crow v Jay held, at [2]"):
        assert outcomes(catalog, other) == ["unknown_act"]


def test_one_act_is_found_among_thousands(store_of, store):
    [civil] = [d for d in store.documents() if d.title == "민법"]
    [first] = store.provisions_of(civil.id, "1")
    large = store_of({})
    large.put_documents(
        ParsedLaw(
            replace(civil, id=f"n{n}", law=f"n{n}", title=f"시험{n}법"),
            (replace(first, id=f"n{n}/1", document_id=f"n{n}", citation=f"시험{n}법 제1조"),),
        )
        for n in range(2000)
    )
    catalog = Catalog(large, date(2025, 1, 1))
    assert outcomes(catalog, "시험199법 제1조와 시험2001법 제1조") == [
        "시험199법 제1조",
        "unknown_act",
    ]


PIECES = [
    *"Article section paragraph subsection point Schedule Annex of this that the Act GRPR CFHA "
    "(a) (1) ( ) 1 2 3 3.1 0 - to and , . at [2] v § Abs. Satz lease clause 민법 같은 법 시행령 "
    "부칙 제3조 제1항 의2 전조 전항 부터 《租船法》 第二条 前款 前两条 至 第一项".split(),
    "\n\n",
]


@given(st.lists(st.sampled_from(PIECES), max_size=14), st.sampled_from([" ", ""]), st.integers(0))
def test_any_text_resolves_without_error(store, catalog, pieces, space, choice):
    text = space.join(pieces)
    held = [p for d in store.documents() for p in store.provisions_of(d.id)]
    for cited in catalog.cited_in(text) + catalog.cited_in(text, held[choice % len(held)]):
        assert cited.written == text[cited.start : cited.end]
        assert bool(cited.provisions) == (cited.status in ("found", "not_in_force"))
        assert "<" not in cited.citation


def test_a_citation_inside_a_title_is_part_of_the_name(store_of):
    title = "항구조약 제4조의 시행에 관한 법률"
    store = store_of({"a.md": f"---\ntitle: {title}\n---\n제1조(목적) 조약을 시행한다.\n"})
    assert outcomes(Catalog(store, date(2025, 1, 1)), f"{title} 제1조") == [f"{title} 제1조"]


@pytest.mark.parametrize(
    ("title", "text", "status"),
    [
        ("가맹사업거래의 공정화에 관한 법률", "가맹사업법 제1조", "found"),
        ("국민연금과 직역연금의 연계에 관한 법률", "국민연금법 제1조", "unknown_act"),
        ("어선안전조업과 어선원 보호에 관한 법률", "항만의 운영에 관한 법률 제1조", "unknown_act"),
        ("中华人民共和国消费者权益保护法", "依据《消保法》第一条", "found"),
        ("中华人民共和国劳动合同法", "依据《劳动法》第一条", "unknown_act"),
    ],
)
def test_east_asian_short_names(store_of, title, text, status):
    body = (
        "第一条 船长应当报告。" if title.endswith("法") else "제1조(신고) 선장은 신고하여야 한다."
    )
    store = store_of({"act.md": f"---\ntitle: {title}\n---\n{body}\n"})
    assert [cited.status for cited in Catalog(store, date(2025, 1, 1)).cited_in(text)] == [status]


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Civil Code section 1", "found"),
        ("Civ. Code § 1", "found"),
        ("La. Civ. Code § 1", "unknown_act"),
        ("N.Y. Civil Code § 1", "unknown_act"),
        ("The Louisiana Civil Code § 1", "unknown_act"),
        ("Section 1 of the Dog Licence Fees Act (DLF Act)", "found"),
        ("Section 1 of the Dog Licence Fees Act (NSW Act)", "unknown_act"),
        ("Convention rights matter. See section 1.", "found"),
        ("Housing Act rights matter. See section 1 of that Act.", "unknown_act"),
    ],
)
def test_names_that_are_nearly_the_held_acts(store_of, text, status):
    head = "---\ntitle: Dog Licence Fees Act\nshort_names: [Cal. Civ. Code]\n---\n"
    store = store_of({"act.md": f"{head}Section 1. Fees\nA licence has a fee.\n"})
    assert [cited.status for cited in Catalog(store, date(2025, 1, 1)).cited_in(text)] == [status]


CODE = """---
title: 9 U.S.C.
---
§ 1. Fees
(a) Dogs. A licence has a fee.
(b)–(d) [Reserved]
(e) Cats. A cat needs—
(1) no licence; and
(2) no lead.
"""


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("9 U.S.C. § 1(e)(2)", ["found"]),
        ("save through 28 U.S.C. § 1(a) (9 U.S.C. § 1(e))", ["unknown_act", "found"]),
        ("See 9 U.S.C. § 1:\n\n| Cats | para. (e) |", ["found", "found"]),
    ],
)
def test_citations_that_depend_on_their_neighbours(store_of, text, statuses):
    catalog = Catalog(store_of({"title-9.md": CODE}), date(2025, 1, 1))
    assert [cited.status for cited in catalog.cited_in(text)] == statuses


@pytest.mark.parametrize(
    ("title", "status"),
    [("Regulation (EU) 2023/1114", "found"), ("Regulation (EU) 2023/1113", "unknown_act")],
)
def test_an_eu_act_answers_to_its_popular_name(store_of, title, status):
    store = store_of({"eu.md": f"---\ntitle: {title}\n---\nArticle 1\nScope\nThis applies.\n"})
    (cited,) = Catalog(store, date(2025, 1, 1)).cited_in("Art. 1 MiCA")
    assert cited.status == status
