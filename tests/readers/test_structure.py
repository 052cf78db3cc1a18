"""Invented laws, each in one tradition's layout, read from plain text and Markdown."""

import textwrap
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.readers import read_laws

BRITISH = """Harbours Act 2031
CONTENTS
PART 1 MOORING
1 Moorings
2 Charges
2A Exempt vessels
3 Appeals
SCHEDULE 1 Rates
1 Small vessels
2 Large vessels
An Act to make provision about harbours.
PART 1
MOORING
1 Moorings
(1) A vessel must not moor without a permit.
(2) A permit may be refused if—
(a) the berth is full, or
(b) the vessel is unsafe.
2 Charges
General rule
(1) The master must pay the charge within 7 days.
(1A) Interest runs after that.
Late payers
(2) In section 9 of the Tolls Act, insert—
“(4) A toll is a debt.
(5) It may be sued for.”
(3) Nothing in this section binds the Crown.
2A Exempt vessels
Lifeboats pay no charge.
3 Appeals
[Repealed]
SCHEDULE 1
Rates
1 A small vessel pays £5.
2 A large vessel pays 9 crowns.
3 A ferry pays 7 crowns.
4 A tug pays 2 crowns.
5 A barge pays 3 crowns.
"""
EUROPEAN = """REGULATION (EU) 2031/12 OF THE COUNCIL
on kites (Kite Safety Regulation)
Whereas:
(1) Kites cross borders.
(2) Rules should be the same everywhere.
HAS ADOPTED THIS REGULATION:
CHAPTER I
Flying
Section 1
Height
Article 1
Limit
1. A kite shall not fly above 60 metres.
Article 3(1) shall apply to its line.
Article 40 Of the Treaty is not affected.
2. Member States may set a lower limit. 3. They shall tell the Commission.
Section 2
Lines
▼M1
Article 2
Material
A line shall not be of ►M2 metal. ◄
Article 3
Application
It shall apply from 1 May 2032.
Done at Brussels, 2 March 2031.
ANNEX I
Test method
The line is pulled until it breaks.
"""


def test_a_british_act(read, body):
    law = read("act.txt", BRITISH)
    found = body(law)
    assert list(found) == ["1/1", "1/2", "2/1", "2/1A", "2/2", "2/3", "2A", "3"]
    assert found["1/2"].citation == "Harbours Act 2031, s 1(2)"
    assert found["1/2"].text.endswith("if—\n(a) the berth is full, or\n(b) the vessel is unsafe.")
    assert found["1/2"].parents == ("PART 1 MOORING",)
    assert found["2/2"].heading == "Charges: Late payers"
    assert "(5) It may be sued for" in found["2/2"].text
    assert found["3"].repealed and not found["2A"].repealed
    assert law.document.sections == 4
    assert law.provisions[-1].citation == "Harbours Act 2031, Schedule 1, para 5"


def test_contents_are_reported_and_the_opening_words_are_kept(read):
    law = read("act.txt", BRITISH)
    assert law.provisions[0].text == "Harbours Act 2031\nAn Act to make provision about harbours."
    assert law.dropped == ("table of contents: 9 lines, from “CONTENTS”",)


def test_a_european_regulation(read, body):
    law = read("kites.txt", EUROPEAN)
    found = body(law)
    assert list(found) == ["1/1", "1/2", "1/3", "2", "3"]
    assert found["1/1"].text.count("\n") == 2  # references that start a line are not headings
    assert found["1/3"].citation == "Article 1(3) Kite Safety Regulation"
    assert found["2"].parents == ("CHAPTER I Flying", "Section 2 Lines")
    assert found["2"].text == "A line shall not be of metal."
    assert law.document.in_force_from == date(2032, 5, 1)
    assert [(p.part, p.section) for p in law.provisions if p.part in ("recital", "schedule")] == [
        ("recital", "1"),
        ("recital", "2"),
        ("schedule", "Annex I"),
    ]


@pytest.mark.parametrize(
    ("text", "pinpoints", "headings", "citation"),
    [
        (
            "THE WELLS ACT, 2031\nARRANGEMENT OF SECTIONS\n1. Short title and extent.\n"
            "2. Licences.\n2A. Fees.\n3. [Repealed.]\nTHE WELLS ACT, 2031\nCHAPTER I\nPRELIMINARY\n"
            "1. Short title and extent.—(1) This Act may be called the Wells Act, 2031.\n"
            "(2) It extends to the whole State.\n"
            "2. Licences.—No person shall dig a well without a licence:\n"
            "Provided that a farmer may dig one.\n"
            "1[2A. Fees.—The fee shall be ten rupees.]\n3. [Penalty.] Rep. by the Repealing Act.",
            ["1/1", "1/2", "2", "2A", "3"],
            ["Short title and extent", "Licences", "Fees"],
            "Wells Act, 2031, s 1(1)",
        ),
        (
            "An Act\nBe it enacted by the United States of America in Congress assembled,\n"
            "SECTION 1. SHORT TITLE.\nThis Act may be cited as the “Fair Kites Act of 2031”.\n"
            "TITLE I—SAFETY\nSEC. 101. LIMITS.\n(a) In General.—No person may fly a kite—\n"
            "(1) at night; or\n(2) near an airport.\n(b) Penalty.—The fine is $50.\n"
            "SEC. 102. REPORT.\nThe Secretary shall report each year.\n"
            "TITLE II—FUNDS\nSEC. 201. FUNDS.\nThere is authorized $1,000.",
            ["1", "101/a", "101/b", "102", "201"],
            ["SHORT TITLE", "LIMITS", "REPORT", "FUNDS"],
            "Fair Kites Act of 2031 § 1",
        ),
        (
            "Ferries Act\nDefinitions\n1. In this Act, “ferry” means a boat for hire.\n"
            "Licence needed\n2. (1) No person may run a ferry without a licence.\n"
            "(2) A licence lasts a year.\nNight crossings\n2.1 A ferry must show a light.\n"
            "Offences\n3. A person who breaks section 2 commits an offence.\n"
            "Regulations\n4. The Minister may make regulations.",
            ["1", "2/1", "2/2", "2.1", "3", "4"],
            ["Definitions", "Licence needed", "Night crossings", "Offences", "Regulations"],
            "Ferries Act, s 1",
        ),
        (
            "SUPPLY AGREEMENT\nThis agreement is made between the Buyer and the Seller.\n"
            "1. Goods\n1.1 The Seller shall supply the goods.\n1.2 The goods shall be:\n"
            "1.2.1 new; and\n1.2.2 clean.\n2. Price\n2.1 The Buyer shall pay in 30 days.\n"
            "3. Law\nThe law of the port governs.\nIN WITNESS WHEREOF the parties have signed.",
            ["1/1.1", "1/1.2", "2/2.1", "3"],
            ["Goods", "Price", "Law"],
            "SUPPLY AGREEMENT, clause 1.1",
        ),
        (
            "LOAN AGREEMENT\nARTICLE I\nTHE LOAN\nSection 1.01 Amount. The Lender shall lend $5.\n"
            "Section 1.02 Interest Rate. Interest accrues daily.\nARTICLE II\nDEFAULT\n"
            "Section 2.01 Notice. The Lender shall give notice.\n"
            "Section 2.02 Cure. The Borrower has ten days.",
            ["1.01", "1.02", "2.01", "2.02"],
            ["Amount", "Interest Rate", "Notice", "Cure"],
            "LOAN AGREEMENT, clause 1.01",
        ),
        (
            "Neutral Citation Number: [2031] EWCA Civ 12\nAsh v Birch\nJUDGMENT\nIntroduction\n"
            "1. Mrs. Ash appeals about a hedge.\n2. The Act provides:\n"
            "Section 12 Hedges\nA hedge must be trimmed.\n3. The judge ordered:\n"
            "1. The hedge is to be cut.\n2. Costs follow.\nDiscussion\n"
            "4. I see no error in that.\n5. I would dismiss the appeal.",
            ["1", "2", "3", "4", "5"],
            [],
            "Ash v Birch [2031] EWCA Civ 12 at [1]",
        ),
        (
            "Drachengesetz (DraG)\nErster Abschnitt\nAllgemeines\n§ 1 Höhe\n"
            "(1) Ein Drachen darf nicht höher als 60 Meter steigen, wenn\n1. es dunkel ist oder\n"
            "2. die Sicht schlecht ist.\n(2) Die Behörde kann eine Ausnahme zulassen.\n"
            "§ 1a Leinen\nDie Leine ist nicht aus Metall.\n§ 2 (weggefallen)",
            ["1/1", "1/2", "1a", "2"],
            ["Höhe", "Leinen"],
            "§ 1 Abs. 1 DraG",
        ),
        (
            "风筝管理条例\n第一章 总则\n第一条 放飞风筝应当遵守下列规定：\n"
            "（一）远离机场；\n（二）远离电线。\n"
            "夜间不得放飞。\n第一条之一 风筝线不得使用金属。\n第二条 本条例自2031年5月1日起施行。",
            ["1/1", "1/2", "1-1", "2"],
            [],
            "《风筝管理条例》第一条第一款",
        ),
        (
            "Kite Guidance\nChapter 1 Flying\n1.1 Firms should keep kites low.\n"
            "1.2 Firms should check the wind.\nChapter 2 Storage\n2.1 Kites should be kept dry.",
            ["1.1", "1.2", "2.1"],
            [],
            "Kite Guidance, para 1.1",
        ),
    ],
    ids="india congress headings-above contract loan judgment german chinese guidance".split(),
)
def test_other_traditions(read, body, text, pinpoints, headings, citation):
    found = body(read("law.txt", text))
    assert list(found) == pinpoints
    assert (
        list(dict.fromkeys(p.heading for p in found.values() if p.heading and not p.repealed))
        == headings
    )
    assert found[pinpoints[0]].citation == citation


KOREAN = """연날리기법
[시행 2031. 1. 1.] [법률 제1호]
제1장 총칙
제1조(목적) 이 법은 안전을 목적으로 한다.
제2조(높이(高)의 제한) ① 연은 60미터를 넘지 못한다.
1. 낮에 날리는 경우
② 삭제 <2030. 1. 1.>
제2조(높이(高)의 제한) ① 연은 50미터를 넘지 못한다.
[시행일: 2032. 7. 1.] 제2조
제2조의2(등록) 연은 등록하여야 한다.
[시행일: 2033. 1. 1.] 제2조의2
제3조(벌칙) ① 위반한 자는 벌금에 처한다. ② 미수범도 처벌한다.
[시행일: 2034. 1. 1.] 제3조제2항
부칙 <제1호, 2030. 1. 1.>
제1조(시행일) 이 법은 공포한 날부터 시행한다.
"""


@pytest.mark.parametrize(
    ("day", "in_force"),
    [
        (date(2031, 1, 1), ["제1조 ", "제2조 제1항 60", "제3조 제1항 "]),
        (date(2032, 7, 1), ["제1조 ", "제2조 제1항 50", "제3조 제1항 "]),
        (
            date(2034, 1, 1),
            ["제1조 ", "제2조 제1항 50", "제2조의2 ", "제3조 제1항 ", "제3조 제2항 "],
        ),
    ],
)
def test_korean_wording_printed_ahead_of_its_day(read, day, in_force):
    law = read("law.txt", KOREAN)
    assert law.document.sections == 4
    assert law.provisions[-1].citation == "연날리기법 부칙(제1호) 제1조"
    assert in_force == [
        f"{p.citation[6:]} {'60' * ('60' in p.text)}{'50' * ('50' in p.text)}"
        for p in law.provisions
        if p.part == "body" and p.in_force_on(day)
    ]


def test_gaps_and_odd_sizes_are_reported(read):
    law = read("a.txt", f"Article 1\nShort.\nArticle 2\n{'Long words. ' * 2000}\nArticle 5\nShort.")
    assert law.gaps[0] == "the numbering jumps from 2 to 5"
    assert "Article 2 is unusually long" in law.gaps[1]


def test_prose_with_one_list_is_cited_by_heading(read, body):
    prose = "Staff may work from home when their manager agrees, and should stay reachable. " * 4
    text = f"# Home Policy\n\n## Scope\n\n{prose}\n\n1. Ask.\n2. Wait."
    text += f"\n\n## Kit\n\n{prose}\n\n## Costs\n\n{prose}"
    found = body(read("policy.md", text))
    assert list(found) == ["Scope", "Kit", "Costs"]
    assert found["Kit"].citation == "Home Policy, “Kit”"


def test_front_matter_and_the_users_overrides(read):
    text = (
        "---\ntitle: Kite Act\nshort_names: [KA]\neffective date: 3 May 2031\n"
        "jurisdiction: NO\n---\n"
        "## 1 Height\n\n3. A *kite* stays [low](https://example.org).\n\n## 2 Lines\n\nNo metal."
    )
    law = read("k.md", text)
    assert (law.document.id, law.document.jurisdiction) == ("kite-act@2031-05-03", "no")
    assert (law.provisions[0].text, law.provisions[0].location) == (
        "3. A kite stays low.",
        "line 9",
    )
    renamed = read("k.md", text, title="Kites", in_force_from=date(2040, 1, 1)).document
    assert (renamed.id, renamed.short_names) == ("kites@2040-01-01", ("KA", "Kite Act"))


def test_a_file_with_no_title_is_named_after_itself(read):
    assert read("eu_kite-rules.txt", "Article 1\nNo metal.").document.title == "EU Kite Rules"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [(BRITISH, e) for e in ("utf-8-sig", "utf-16", "cp1252")]
    + [(KOREAN, "cp949"), (KOREAN, "utf-16")],
    ids=lambda value: value[:9],
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends(read, text, encoding, line_end):
    saved = text.replace("\n", line_end).encode(encoding)
    assert read("a.txt", saved).provisions == read("a.txt", text).provisions


SENTENCES = st.sampled_from(
    [
        "The holder of a permit under Article 2 shall keep a record of every flight and show it.",
        "A fee of 20 crowns is due on 1 May of each year, as paragraph (1) of Article 3 requires.",
        "The authority may withdraw the permit where the holder has broken Article 1(2) twice.",
    ]
)


@given(
    st.lists(st.lists(SENTENCES, min_size=2, max_size=4), min_size=2, max_size=6),
    st.integers(45, 85),
)
def test_wrapping_at_any_width_changes_nothing(tmp_path_factory, articles, width):
    lines, expected = [], []
    for number, sentences in enumerate(articles, 1):
        paragraphs = [f"{n}. {sentence}" for n, sentence in enumerate(sentences, 1)]
        lines += [
            "",
            f"Article {number}",
            "Permits",
            *(textwrap.fill(p, width) for p in paragraphs),
        ]
        expected += [(str(number), "Permits", text) for text in paragraphs]
    path = tmp_path_factory.mktemp("wrapped") / "law.txt"
    path.write_text("\n".join(lines))
    (law,) = read_laws(path)
    assert [(p.section, p.heading, p.text) for p in law.provisions] == expected


@given(
    st.lists(st.sampled_from((BRITISH + EUROPEAN + KOREAN).splitlines()), min_size=1, max_size=30)
)
def test_any_jumble_of_lines_gives_unique_ids(tmp_path_factory, lines):
    path = tmp_path_factory.mktemp("jumble") / "law.txt"
    path.write_text("\n".join(lines), encoding="utf-8")
    (law,) = read_laws(path, insist=True)
    assert len({p.id for p in law.provisions}) == len(law.provisions) > 0
    assert all(p.text for p in law.provisions)


def test_numbering_that_starts_again_is_kept_apart_from_the_body(read, body):
    def articles(count, words):
        return "".join(f"Article {n}\nThe {words} binds each party.\n" for n in range(1, count + 1))

    law = read(
        "t.txt", f"Kite Treaty\n{articles(3, 'treaty')}First Protocol\n{articles(5, 'protocol')}"
    )
    assert [p.text for p in body(law).values()] == ["The treaty binds each party."] * 3
    assert law.provisions[-1].citation == "Kite Treaty, First Protocol, para 5"
