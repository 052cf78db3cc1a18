"""Numbering, kinds, dates and statuses that are easy to misread."""

from datetime import date

import pytest

from hereunder.citations.points import points_in
from hereunder.errors import InputError
from hereunder.text.tokens import terms

TODAY = date(2035, 1, 1)
SECTIONS = "1. A kite must be red.\n2. A kite must have a tail.\n3. A kite must not fly at night.\n"


def sections(law):
    return list(dict.fromkeys(p.section for p in law.provisions if p.cited_part == "body"))


def live(law, day=TODAY):
    return [p.section for p in law.provisions if p.part == "body" and p.in_force_on(day)]


@pytest.mark.parametrize(
    ("word", "printed", "stored"),
    [
        ("Art.", ["1er", "2", "2bis", "2 ter", "2-QUATER", "3"], "1 2 2bis 2ter 2quater 3"),
        ("Art.", ["1º", "2º", "3o", "3-A", "4°"], "1 2 3 3-A 4"),
        ("Article", ["L. 1221-1", "L. 1221-2", "L1221-10"], "L1221-1 L1221-2 L1221-10"),
        ("Article", ["1", "2", "3", "I", "II"], "1 2 3 I II"),
        (
            "§",
            ["1.61-1", "1.62(a)-1", "1.62(b)-1T", "1.63-1"],
            "1.61-1 1.62(a)-1 1.62(b)-1T 1.63-1",
        ),
    ],
)
def test_numbers_of_other_traditions(read, word, printed, stored):
    law = read("k.txt", "".join(f"{word} {n}. The kite must be red.\n\n" for n in printed))
    assert (sections(law), law.gaps) == (stored.split(), ())


@pytest.mark.parametrize("mark", ["“", ""])
def test_sections_inserted_in_another_act_are_not_this_ones(read, mark):
    inserted = "".join(f"1{letter}. The Agency must keep list {letter}.\n" for letter in "ABCD")
    text = f"Kite Act\n{SECTIONS}4. Insert the following:\n{mark}Part IA\n{inserted}5. It ends.\n"
    assert sections(read("k.txt", text)) == list("12345")


@pytest.mark.parametrize(
    ("lines", "labels"),
    [
        ("a) red;\nb) tied—\ni. at noon; and\nii. at dusk.", ("b", "ii")),
        ("(a) red;\n1[(b) tied;]\n(c) small.", ("b",)),
        ("I - red;\nII - tied.", ("II",)),
    ],
)
def test_points_can_be_cited(read, body, lines, labels):
    law = read("k.txt", f"Kite Act\n{SECTIONS}4. A kite must be—\n{lines}\n")
    assert labels in [point.labels for point in points_in(body(law)["4"].text)]


def test_an_appendix_between_sections_hides_none_of_them(read):
    page = "<title>eCFR :: 14 CFR Part 9</title>" + "".join(
        f"<h4>{heading}</h4><p>A kite must be red.</p>"
        for heading in ("§ 9.1 A.", "§ 9.2 B.", "Appendix A to Subpart A", "§ 9.10 C.", "§ 9.11 D.")
    )
    law = read("k.html", page)
    assert [p.citation.removeprefix("14 C.F.R. ") for p in law.provisions] == [
        *("§ 9.1", "§ 9.2", "Appendix A", "§ 9.10", "§ 9.11")
    ]


@pytest.mark.parametrize(
    ("text", "citations"),
    [
        (
            "## A. Use\n### 1. Scope\nYou must pay.\n### 2. Care\nYou must care.\n"
            "## B. Law\nIt applies.\n## C. End\n### 1. Notice\nYou may end it.\n",
            ["A.1", "A.2", "B", "C.1"],
        ),
        (
            "1. Use\n    1. You must pay.\n    2. You must care.\n2. End\n    1. You may end it.\n",
            ["1.1", "1.2", "2.1"],
        ),
    ],
)
def test_a_contract_keeps_its_own_numbering(read, text, citations):
    law = read("k.md", f"# Kite Hire Agreement\n\n{text}")
    assert law.document.kind == "contract"
    assert [p.citation for p in law.provisions if p.part == "body"] == [
        f"Kite Hire Agreement, clause {number}" for number in citations
    ]


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Guidelines 05/2030 on kites under Regulation 2016/679", "guidance"),
        ("Code of Practice for Kite Flying", "guidance"),
        ("Kite_Guidance_v2", "guidance"),
        ("Terms of Service", "contract"),
        ("Unfair Contract Terms Act 2031", "legislation"),
        ("Agreement on Kites Implementation Act 2031", "legislation"),
        ("Mietvertrag über einen Drachen", "contract"),
        ("Versicherungsvertragsgesetz", "legislation"),
        ("劳动合同法", "legislation"),
    ],
)
def test_the_kind_follows_the_title_unless_the_user_gives_it(read, title, kind):
    assert read("k.txt", f"{title}\n{SECTIONS}").document.kind == kind
    assert read("k.txt", f"{title}\n{SECTIONS}", kind="opinion").document.kind == "opinion"


def test_only_the_courts_own_view_is_the_body_of_a_judgment(read):
    law = read(
        "j.md",
        "JUDGMENT OF THE COURT\n\nIn Case C‑9/31,\n\nAsh\n\nv\n\nBirch,\n\n"
        "1 This request concerns kites.[^1]\n\nLegal context\n\n"
        "2 Article 3 of the Directive provides:\n\n‘1. A kite shall be red and have a tail.’\n\n"
        "The dispute in the main proceedings\n\n3 Ash flew a blue kite. Was that lawful?\n\n"
        "Consideration of the questions referred\n\n"
        "4 The Danish Government submits that blue is a shade of red.\n\n"
        "5 Birch argues the same, but that cannot be accepted.\n\n"
        "6 Such claims are for the national court.\n\n"
        "On those grounds, the Court hereby rules:\n\nA kite must be red.\n\n[^1]: OJ L 1.\n",
    )
    assert (law.document.title, law.document.sections) == ("Case C-9/31 Ash v Birch", 6)
    assert [(p.citation.removeprefix("Case C-9/31, "), p.part) for p in law.provisions[1:]] == [
        ("paragraph 1", "body"),
        ("paragraph 2", "quotation"),
        ("paragraph 3", "background"),
        ("paragraph 4", "submission"),
        ("paragraph 5", "body"),
        ("paragraph 6", "body"),
        ("operative part", "addendum"),
        ("footnotes", "note"),
    ]
    assert law.provisions[1].text == "This request concerns kites."


@pytest.mark.parametrize("margin", [40, 540])
def test_paragraph_numbers_in_a_margin(read, pdf, margin):
    words = "The appellant flew a kite over the harbour on a day of high wind, and it came down."
    lines = [(90, 760, "JUDGMENT"), (90, 740, "Ash v Birch [2031] UKSC 4")]
    lines += [(90, 700 - 40 * n, words) for n in range(6)]
    lines += [(margin, 700 - 40 * n, str(n + 1)) for n in range(6)]
    law = read("j.pdf", pdf(lines))
    assert [(p.citation, p.text) for p in law.provisions[1:]] == [
        (f"Ash v Birch [2031] UKSC 4 at [{n}]", words) for n in range(1, 7)
    ]


@pytest.mark.parametrize(
    ("front", "began", "current_to", "as_enacted"),
    [
        ("Commencement: 1 May 2018", date(2018, 5, 1), None, False),
        ("As amended in 2024\nCommencement: 1 May 2018", None, None, False),
        (
            "Current to 3 June 2030\nLast amended on 2 May 2029",
            date(2029, 5, 2),
            date(2030, 6, 3),
            False,
        ),
        (
            "Withdrawn effective 1 May 2030.\nEffective date: 2 May 2020",
            date(2020, 5, 2),
            None,
            False,
        ),
        ("(As enacted)", None, None, True),
    ],
)
def test_the_three_kinds_of_date_are_kept_apart(read, front, began, current_to, as_enacted):
    found = read("k.txt", f"Kite Act\n{front}\n{SECTIONS}").document
    assert (found.in_force_from, found.current_to, found.as_enacted) == (
        began,
        current_to,
        as_enacted,
    )


def test_an_instrument_is_dated_from_its_coming_into_force(read):
    found = read(
        "si.xml",
        """<Legislation><Metadata><title>The Kite Regulations 2031</title><valid>2031-01-05</valid>
        <SecondaryMetadata><DocumentMainType Value="UnitedKingdomStatutoryInstrument"/>
        <Year Value="2031"/><Number Value="7"/><Made Date="2031-01-05"/>
        <ComingIntoForce><DateTime Date="2031-04-06"/></ComingIntoForce></SecondaryMetadata>
        </Metadata><Body><P1><Pnumber>1</Pnumber><Text>Be red.</Text></P1></Body></Legislation>""",
    ).document
    assert (found.in_force_from, found.as_enacted) == (date(2031, 4, 6), True)
    assert found.short_names == ("SI 2031/7",)


def test_a_second_number_is_a_heading_and_a_part_passes_on_its_status(read, body):
    law = read(
        "a.xml",
        """<akomaNtoso><act><body>
        <article><num>Art. 1</num><num>Colour</num><p>Be red.</p></article>
        <part status="repealed"><article><num>Art. 2</num><p>Be blue.</p></article></part>
        </body></act></akomaNtoso>""",
    )
    assert (body(law)["1"].heading, live(law)) == ("Colour", ["1"])


@pytest.mark.parametrize(
    ("column", "alive", "dead"),
    [
        (
            "status",
            ["In force", "Amended", ""],
            ["Repealed 2021", "Not in force", "Expired", "폐지"],
        ),
        ("Repeal date", ["", "2040-01-01"], ["2035-01-01"]),
        ("Valid to", ["2035-01-01", "9999-12-31"], ["2034-12-31"]),
        ("repealed", ["no", "FALSE"], ["yes", "2020-01-01"]),
        ("In force", ["yes"], ["no"]),
    ],
)
def test_a_row_that_is_marked_as_dead_is_never_live(read, column, alive, dead):
    rows = "".join(f"{n},Be red.,{value}\n" for n, value in enumerate(alive + dead, 1))
    law = read("k.csv", f"section,text,{column}\n{rows}")
    assert live(law) == [str(n + 1) for n in range(len(alive))]


def test_a_status_that_is_not_understood_is_refused(read):
    with pytest.raises(InputError, match=r"line 2: the status “Parked” is not understood"):
        read("k.csv", "section,text,status\n1,Be red.,Parked\n")


def test_a_cell_that_says_that_it_is_empty_is_no_date_or_status(read):
    rows = "1,Be red.,N/A,Approved\n2,Be tied.,-,n/a\n3,Be low.,never,Expired\n"
    assert live(read("k.csv", f"section,text,end_date,status\n{rows}")) == ["1", "2"]


def test_footnotes_and_notices_that_say_that_it_is_no_law(read):
    notes = (
        "[^1]: Section 2 has been struck down by the Court.\n[^2]: Section 3 is not yet in force."
    )
    law = read("k.md", f"# Kite Act\n\n{SECTIONS}\n{notes}")
    assert live(law) == ["1"]
    assert "struck down by the Court" in law.notices[0]
    assert read("k.txt", f"Kite Act\nThis Act was repealed in 2030.\n{SECTIONS}").document.repealed


@pytest.mark.parametrize(
    ("code", "text", "forms"),
    [
        (
            "pt",
            "O titular não pode ser obrigado pela autoridade ou pelo juiz.",
            "titular titulares",
        ),
        ("nl", "Een vlieger wordt niet bij het water van een haven gebruikt.", "vlieger vliegers"),
        ("it", "Il titolare della licenza è tenuto alla cura degli aquiloni.", "licenza licenze"),
        ("ru", "Если это закон, то он является обязательным.", "закон законом"),
    ],
)
def test_a_language_with_no_folder_is_stemmed_and_says_what_it_lacks(read, code, text, forms):
    law = read("k.txt", f"Art. 1. {text}\nArt. 2. {text}\n")
    assert law.document.language == code
    assert len(set(terms(forms, code))) == 1
    assert "only partly supported" in law.notices[0]
    assert not read("k.txt", SECTIONS).notices


def test_traditional_chinese(read):
    law = read(
        "k.txt",
        "法規名稱：風箏法\n修正日期：民國 113 年 07 月 31 日\n第 1 條\n1 風箏應符合下列規定：\n"
        "一、紅色。\n二、有尾。\n2 前項規定，不適用於兒童。\n第 1-1 條\n本法自公布日施行。\n",
    )
    assert law.document.current_to == date(2024, 7, 31)
    assert [p.citation for p in law.provisions[1:]] == [
        *("風箏法第1條第1項", "風箏法第1條第2項", "風箏法第1條之1")
    ]


@pytest.mark.parametrize(
    ("front", "title", "kind"),
    [
        ("SUPREME COURT\nAsh v. Birch\nOpinion of the Court", "Ash v. Birch", "judgment"),
        ("BUNDESGERICHTSHOF\nIM NAMEN DES VOLKES\nURTEIL", "BUNDESGERICHTSHOF", "judgment"),
        (
            "Kite Guidance\nSee the Judgment in\nAsh v Birch [2031] UKSC 4.",
            "Kite Guidance",
            "guidance",
        ),
    ],
)
def test_a_judgment_is_known_by_its_opening_and_not_by_a_case_it_cites(read, front, title, kind):
    found = read("j.txt", f"{front}\n{SECTIONS}").document
    assert (found.title, found.kind) == (title, kind)


def test_a_footnotes_number_is_not_fused_into_the_text(read, body):
    law = read("k.html", "<p>Article 1</p><p>A kite<sup>7</sup> may cover 2 m<sup>2</sup>.</p>")
    assert body(law)["1"].text == "A kite may cover 2 m2."


def test_a_text_with_no_numbering_has_its_title_and_is_given_no_rule_numbers(read):
    law = read("a.txt", "House rules\n\nNo pets are allowed.\n\nGuests leave by ten.\n")
    assert [p.citation for p in law.provisions[1:]] == [
        "House rules, para 1",
        "House rules, para 2",
    ]
