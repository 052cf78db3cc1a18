"""Invented laws, laid out as official sites and gazettes lay out theirs."""

from datetime import date

import pytest

from hereunder import Library
from hereunder.types.law import NOT_YET

RULE = "the operator shall keep a record of every flight and produce it to an inspector on request"


def texts(provisions):
    return {pinpoint: provision.text for pinpoint, provision in provisions.items()}


def test_text_copied_from_the_british_site(read, body):
    law = read(
        "act.txt",
        "Kite Act 2010\nPart 1E+W+SFlying\n1RecordsE+W+S\n(1)A record is due in [F128 days].\n"
        "[F2(1A)See the form [below].]\nTextual Amendments\n"
        "F1Words in s. 1(1) substituted (1.10.2012) for 14 days\nF2S. 1(1A) inserted\n"
        f"F32Night flyingU.K.\nAfter dark {RULE}.\nTextual Amendments\nF3S. 2 substituted",
    )
    assert texts(body(law)) == {
        "1/1": "(1) A record is due in 28 days.",
        "1/1A": "(1A) See the form [below].",
        "2": f"After dark {RULE}.",
    }
    assert (body(law)["2"].heading, body(law)["2"].parents) == ("Night flying", ("Part 1 Flying",))
    assert any(note.startswith("editorial notes: 5 lines") for note in law.dropped)


def test_a_page_of_the_british_site(read, body):
    bracket = '<span class="LegChangeDelimiter">{}</span>'.format
    link = '<a class="LegCommentaryLink" href="#c1">F1</a>'
    law = read(
        "act.html",
        "<h1>Kite Act 2010</h1><h3><span>1</span><span>Records</span>"
        '<span class="LegExtentRestriction">E</span></h3>'
        f"<p>A record is due in {bracket('[')}{link}28 days{bracket(']')}.</p>"
        '<div class="LegAnnotations"><p>F1 Words substituted for 14 days</p></div>'
        f"<h3><span>{link}2</span><span>Licences</span></h3><p>. . . . . . . . . .</p>",
    )
    first, second = body(law).values()
    assert (first.heading, first.text) == ("Records", "A record is due in 28 days.")
    assert (second.section, second.repealed) == ("2", True)


def test_a_page_of_the_canadian_site(read, body):
    law = read(
        "act.html",
        "<h1>Kite Act</h1><p>Act current to 2024-11-26 and last amended on 2024-08-19.</p>"
        f"<p>Marginal note:Records</p><p>1 By day {RULE}.</p><p>2012, c. 1, s. 137</p>"
        f"<p>Marginal note:Night</p><p>2 At night {RULE}.</p>"
        "<h2>AMENDMENTS NOT IN FORCE</h2><p>7 Section 2 of the Act is repealed.</p>",
    )
    assert (law.document.sections, law.document.in_force_from) == (2, date(2024, 8, 19))
    assert (body(law)["1"].heading, body(law)["1"].text) == ("Records", f"By day {RULE}.")
    assert law.provisions[-1].in_force_from == NOT_YET


def test_a_consolidated_directive_is_dated_and_keeps_footnotes_apart(read, body):
    law = read(
        "directive.html",
        "<p>02002L0058 — EN — 09.12.2009 — 002.001</p><p>DIRECTIVE 2002/58/EC</p>"
        f"<p>Article 1</p><p>By day {RULE}.</p><p>▼M2 —————</p><p>Article 2</p><p>It binds all.</p>"
        '<p class="footnote">(1) OJ L 108, p. 33.</p>',
    )
    assert law.document.in_force_from == date(2009, 12, 9)
    assert texts(body(law)) == {"1": f"By day {RULE}.", "2": "It binds all."}


def test_text_copied_from_the_korean_site(read, body):
    law = read(
        "act.txt",
        "연날리기법 ( 약칭: 연법 )\n조문체계도버튼연혁 제1조(목적) 이 법은 안전을 목적으로 한다.\n"
        "조문체계도버튼 제2조(신고) 신고하여야 한다.\n조문체계도버튼 제3조(벌칙) 벌금에 처한다.\n"
        "펼침 부 칙 <법률 제10465호, 2011. 3. 29.> 부칙보기\n제1조(시행일) 곧 시행한다.\n",
    )
    assert (law.document.title, law.document.short_names) == ("연날리기법", ("연법",))
    assert [p.heading for p in body(law).values()] == ["목적", "신고", "벌칙"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Drachengesetz\nNichtamtliches Inhaltsverzeichnis\n§ 1 Anspruch\n"
            "Jeder hat Anspruch auf einen Drachen.\nFußnote\n(+++ § 1: vgl. § 5 +++)\n"
            "Nichtamtliches Inhaltsverzeichnis\n§ 2 Frist\nDie Frist ist kurz.",
            {"1": "Jeder hat Anspruch auf einen Drachen.", "2": "Die Frist ist kurz."},
        ),
        (
            "Kite Act 2020\n1 Title\n(1)\nKites fly.\n(2)\nKites fall.\n"
            "Section 1(2): amended, on 1 July 2022, by section 4.\n2 Fines\nA fine applies.",
            {"1/1": "(1) Kites fly.", "1/2": "(2) Kites fall.", "2": "A fine applies."},
        ),
        (
            "Kite Act\n1. Extent.—(1) It extends to India.\n2[(2) It binds the State.]\n"
            "3[1A. Night.—No kite shall fly.]\n2. Fines.—A fine applies.",
            {
                "1/1": "(1) It extends to India.",
                "1/2": "(2) It binds the State.",
                "1A": "No kite shall fly.",
                "2": "A fine applies.",
            },
        ),
        (
            "Kite Act\n1. Records\n(1) Keep one.\n(2)(a) Show it.\n2. Fines\nThe rate is 12[net].",
            {"1/1": "(1) Keep one.", "1/2": "(2)(a) Show it.", "2": "The rate is 12[net]."},
        ),
        (
            "Kite Act\n1 Records\n(1) Keep one.\nWhat if it is lost?\n(2) Say so.\n2 Fines\nPay.",
            {"1/1": "(1) Keep one.", "1/2": "(2) Say so.", "2": "Pay."},
        ),
        (
            "法規名稱：風箏法\n第 1 條\n特制定本法。\n第 1-1 條\n不得放風箏。\n第 2 條\n得放風箏。",
            {"1": "特制定本法。", "1-1": "不得放風箏。", "2": "得放風箏。"},
        ),
    ],
)
def test_only_the_law_is_in_its_provisions(read, body, text, expected):
    assert texts(body(read("act.txt", text))) == expected


def test_quoted_sections_and_lists_are_not_the_numbering(read, body):
    act = read(
        "act.txt",
        f"Kite Act\n1 Title\nAlways {RULE}.\n2 New sections\nInsert—\n“3 Night\nAlways {RULE}.\n"
        f"4 Day\nAlways {RULE}.\n5 Dusk\nAlways {RULE}.”\n3 Commencement\nAlways {RULE}.",
    )
    assert [p.heading for p in body(act).values()] == ["Title", "New sections", "Commencement"]
    judgment = read(
        "judgment.txt",
        f"JUDGMENT\n1. We ask whether {RULE}.\n2. The contract said:\n1. The seller shall deliver."
        f"\n2. The buyer shall pay.\n3. Time is of the essence.\n3. We hold that {RULE}.",
    )
    assert body(judgment)["2"].text.startswith("The contract said:")


def test_guidance_is_cited_by_the_paragraphs_that_run_through_its_headings(read, body):
    law = read(
        "guidance.md",
        f"# Kite Guidelines\n## 1 Scope\n1. First {RULE}.\n\n2. Second {RULE}.\n## 2 Notice\n"
        f"### 2.1 When\n3. Third {RULE}.\n### 2.2 How\n4. Fourth {RULE}.",
    )
    words = ("First", "Second", "Third", "Fourth")
    assert texts(body(law)) == {str(n): f"{word} {RULE}." for n, word in enumerate(words, 1)}


def test_a_line_of_nothing_but_button_labels_is_read(read):
    assert read("act.txt", "버튼" * 500).provisions[0].text == "버튼" * 500


def test_a_chinese_judicial_interpretation(read, body):
    law = read(
        "rules.txt",
        "最高人民法院关于风筝案件的解释（一）\n一、一般规定\n第一条 属于民事争议。\n二、管辖\n"
        "第二条 本解释自2021年1月1日起施行。",
    )
    assert law.document.title == "最高人民法院关于风筝案件的解释（一）"
    assert law.document.in_force_from == date(2021, 1, 1)
    assert (body(law)["1"].text, body(law)["2"].parents) == ("属于民事争议。", ("二、管辖",))


def test_a_european_regulation_in_german(read):
    law = read(
        "act.txt",
        "VERORDNUNG (EU) 2031/9 DES RATES\nzum Schutz von Drachen (Drachen-Grundverordnung)\n"
        "in Erwägung nachstehender Gründe:\n(1) Der Schutz ist für alle wichtig.\n"
        "Artikel 1\nZiel\nSie schützt die Drachen.\n"
        "Artikel 2\nBeginn\nSie gilt ab dem 25. Mai 2032.",
    )
    assert (law.document.title, law.document.in_force_from) == (
        "Drachen-Grundverordnung",
        date(2032, 5, 25),
    )
    assert [p.section for p in law.provisions if p.part == "recital"] == ["1"]


def test_akoma_ntoso_counts_neither_quoted_paragraphs_nor_deleted_ones_as_law(read, body):
    unit = "<{0}><num>{1}</num><content><p>{2}</p></content></{0}>".format
    paragraphs = [("1.", "It says:"), ("“12.", "Fly.”"), ("2.", "We order:"), ("(a)", "Costs.")]
    inner = "".join(unit("paragraph", *paragraph) for paragraph in paragraphs)
    judgment = read("case.xml", f"<akomaNtoso><judgment>{inner}</judgment></akomaNtoso>")
    assert texts(body(judgment)) == {"1": "It says:\n“12.\nFly.”", "2": "We order:\n(a) Costs."}
    gone = unit("subsection", "(2)", "... [subsection (2) deleted by section 3 of Act 5 of 2015]")
    act = read("act.xml", f"<akomaNtoso><section><num>1.</num>{gone}</section></akomaNtoso>")
    assert body(act)["1/2"].repealed


def test_the_number_of_another_act_in_the_margin(read, pdf, body):
    lines = [(110, 700, f"1. By day {RULE}."), (110, 670, f"2. At night {RULE}.")]
    law = read("act.pdf", pdf([*lines, (40, 658, "24 of 1997.", 8)]))
    assert body(law)["2"].text == f"At night {RULE}."


FILES = {
    "wages.txt": "TITLE 29—LABOR\nCHAPTER 8—WAGES\n§201. Wage\nThe wage is $7.\n§203. Tips\nNone.",
    "leave.txt": "TITLE 29—LABOR\nCHAPTER 28—LEAVE\n§2601. Leave\nLeave lasts 12 weeks.\n"
    "(Pub. L. 103–3, §2, Feb. 5, 1993, 107 Stat. 6.)\nEditorial Notes\n"
    '2008—"12 weeks" was put for "10 weeks".\n§2602. Pay\nLeave is unpaid.',
    "notice.txt": "29 U.S. Code § 2102 - Notice\n(a)Time\nGive 60 days.\n(b)Form\nWrite it.\n"
    "29 U.S. Code § 2103 - Exemptions\nThere are none.",
    "services.txt": f"SERVICES AGREEMENT\nARTICLE I\nRECORDS\nSection 1.01 Day. Always {RULE}.\n"
    f"Section 1.02 Night. Always {RULE}.\nARTICLE II\nFEES\nSection 2.01 Fees. Pay in 30 days.",
    "lease.txt": "LEASE AGREEMENT\nARTICLE 1 - TERM\n1.1 It lasts two years.\n"
    "ARTICLE 2 - RENT\n2.1 Rent is due in 10 days.",
    "kites.txt": "Kite Act, 2013\n1. Records\nKeep one.\n2. Fines\n(1)(a) Pay $5.\n(b) Or $9.",
    "old.txt": "Kite Act, 1950\n1. Records\nKeep one.\n2. Fines\nPay one.",
    "appeal.txt": "Neutral Citation Number: [2031] EWCA Civ 9\nASH LIMITED\nAppellant\n- and -\n"
    f"BIRCH\nRespondent\nJudgment\n1. We ask whether {RULE}.\n2. We hold that {RULE}.",
}


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("laws")
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    with Library.temporary(encoder="none") as library:
        library.add(folder)
        yield library


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("29 U.S.C. § 2601 gives 12 weeks.", ["verified"]),
        ("29 U.S.C. § 2601 gives 10 weeks.", ["figure_mismatch"]),
        ("29 U.S.C. § 2102(a) requires 60 days.", ["verified"]),
        ("See 29 U.S.C. § 2103.", ["exists"]),
        ("29 USC 201 sets $7.", ["verified"]),
        ("See 29 U.S.C. § 202.", ["no_such_provision"]),
        ("See 29 U.S.C. § 1001.", ["unchecked"]),
        ("Section 2.01 of the Services Agreement allows 30 days.", ["verified"]),
        ("Section 2.1 of the Lease Agreement allows 10 days.", ["verified"]),
        ("Section 2(1)(a) of the Kite Act, 2013 sets $5.", ["verified"]),
        ("Section 2(1)(a) of the Kite Act, 2013 sets $9.", ["figure_mismatch"]),
        ("See s 2 of the Kite Act 4 of 2013.", ["exists"]),
        ("See s 2 of the Kite Act 4 of 2015.", ["unchecked"]),
        ("See Ash Ltd v Birch [2031] EWCA Civ 9 at [2].", ["exists"]),
        ("See Elm Limited v Birch [2031] EWCA Civ 9 at [2].", ["unchecked", "exists"]),
    ],
)
def test_they_are_cited_as_their_readers_cite_them(library, text, expected):
    assert [citation.status for citation in library.verify_text(text).citations] == expected


def test_word_notes_and_quotations_are_tied_to_their_sentences(library, archive, tmp_path):
    def part(body):
        return f'<w:part xmlns:w="urn:word">{body}</w:part>'

    run = "<w:r><w:t>{}</w:t></w:r>".format
    note = '<w:{0} w:id="2"><w:p><w:r><w:t>{1}</w:t></w:r></w:p></w:{0}>'.format
    document = (
        f'<w:p>{run("Leave lasts 10 weeks.")}<w:r><w:footnoteReference w:id="2"/></w:r>'
        f'{run(" The wage is $7.")}<w:r><w:endnoteReference w:id="2"/></w:r></w:p>'
        f"<w:p>{run('29 U.S.C. § 2602 is short.')}</w:p>"
        f'<w:p><w:pPr><w:pStyle w:val="Quote"/></w:pPr>{run("Leave is paid.")}</w:p>'
    )
    members = {
        "word/document.xml": part(document),
        "word/footnotes.xml": part(note("footnote", "29 U.S.C. § 2601.")),
        "word/endnotes.xml": part(note("endnote", "29 U.S.C. § 201.")),
    }
    (tmp_path / "memo.docx").write_bytes(archive(members))
    assert {c.citation: c.status for c in library.verify(tmp_path / "memo.docx").citations} == {
        "29 U.S.C. § 2601": "figure_mismatch",
        "29 U.S.C. § 201": "verified",
        "29 U.S.C. § 2602": "quote_mismatch",
    }


def test_pdf_footnotes_are_tied_to_their_sentences(library, pdf, tmp_path):
    page = [
        *((70, 748, "Leave lasts 10 weeks."), (160, 752, "1", 6)),
        *((166, 748, "The wage is $7."), (232, 752, "2", 6)),
        (70, 720, "Nothing else in this memorandum turns on the point, and we say no more of it."),
        *((70, 103, "1", 5), (75, 100, "29 U.S.C. § 2601.", 8)),
        *((70, 93, "2", 5), (75, 90, "29 U.S.C. § 201.", 8)),
    ]
    (tmp_path / "memo.pdf").write_bytes(pdf(page))
    found = library.verify(tmp_path / "memo.pdf").citations
    assert [citation.status for citation in found] == ["figure_mismatch", "verified"]
