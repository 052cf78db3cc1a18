"""XML, HTML and DOCX."""

import io
import json
from datetime import date

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

AKOMA_NTOSO = """<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0"><act>
<meta><identification><FRBRWork><FRBRalias name="title" value="Kite Act"/><FRBRcountry value="za"/>
</FRBRWork><FRBRExpression><FRBRdate date="2031-02-03"/></FRBRExpression></identification></meta>
<body><chapter><num>1</num><heading>Flying</heading>
<section eId="sec_1"><num>1.</num><heading>Height</heading>
<subsection><num>(1)</num>
<intro><p>A kite may fly<authorialNote><p>Ed.</p></authorialNote>—</p></intro>
<paragraph><num>a</num><content><p>by day.</p></content></paragraph></subsection>
<subsection><num>(2)</num><content><p>Insert <mod><quotedStructure><section><num>9</num>
<content><p>No lines.</p></content></section></quotedStructure></mod></p></content>
</subsection></section>
<section eId="sec_2" status="removed"><num>2.</num></section></chapter></body>
<attachments><attachment><heading>Schedule 1</heading><doc name="schedule"><mainBody>
<paragraph><num>1.</num><content><p>The fee is 5.</p></content></paragraph>
</mainBody></doc></attachment></attachments></act></akomaNtoso>"""


def test_akoma_ntoso(read, body):
    law = read("act.xml", AKOMA_NTOSO)
    found = body(law)
    assert (law.document.id, law.document.jurisdiction) == ("kite-act@2031-02-03", "za")
    assert list(found) == ["1/1", "1/2", "2"]
    assert found["1/1"].text == "(1) A kite may fly—\n(a) by day."
    assert found["1/1"].parents == ("1 Flying",)
    assert (found["2"].repealed, found["2"].location) == (True, "#sec_2")
    assert law.provisions[-1].citation == "Kite Act, Schedule 1, para 1"
    assert law.dropped == ("editorial notes: “Ed.”",)


def test_british_provisions_keep_their_own_dates(read, body):
    law = read(
        "act.xml",
        """<Legislation RestrictStartDate="2031-01-01"><Metadata><title>Kite Act</title></Metadata>
        <Primary><Body><P1group RestrictEndDate="2033-01-01"><Title>Height</Title><P1>
        <Pnumber>1</Pnumber><P1para><Text>Fly low.</Text></P1para></P1></P1group>
        <P1group Status="Prospective"><Title>Lines</Title><P1><Pnumber>2</Pnumber>
        <P1para><Text>No metal.</Text></P1para></P1></P1group>
        <P1group><Title>Fees</Title><P1><Pnumber>3</Pnumber>
        <P1para><Text>. . . . . . . . . . . .</Text></P1para></P1></P1group>
        </Body></Primary></Legislation>""",
    )
    in_force = [
        [p.in_force_on(date(year, 6, 1)) for p in body(law).values()] for year in (2032, 2033)
    ]
    # An end date says only that a later version of the wording exists.
    assert in_force == [[True, False, False]] * 2


def test_a_united_states_public_law(read, body):
    law = read(
        "law.xml",
        """<pLaw><meta><citableAs>Public Law 130-4</citableAs></meta><main>
        <section><num value="1">SECTION 1. </num><heading>SHORT TITLE.</heading>
        <content>This Act may
        be cited as the <shortTitle>Kite Act</shortTitle>.</content></section>
        <section><num value="2">SEC. 2. </num><heading>LIMITS.</heading><subsection><num>(a) </num>
        <heading>In General.—</heading><chapeau>No kite may fly—</chapeau><paragraph><num>(1) </num>
        <content>at night.</content></paragraph></subsection></section></main></pLaw>""",
    )
    limit = body(law)["2/a"]
    assert limit.citation == "Kite Act § 2(a)"
    assert limit.text.split() == "(a) In General.— No kite may fly— (1) at night.".split()


def test_korean_json_with_single_items_in_place_of_lists(read, body):
    article = {
        "조문내용": "제1조(높이)",
        "조문시행일자": "20320101",
        "항": {
            "항내용": "① 연은 낮게 날린다.",
            "호": {"호내용": "1. 낮", "목": {"목내용": [["가. 아침"]]}},
        },
    }
    about = {"법령명_한글": "연법", "시행일자": "20310101"}
    law = read("law.json", json.dumps({"법령": {"기본정보": about, "조문": {"조문단위": article}}}))
    (provision,) = law.provisions
    assert (provision.citation, provision.in_force_from) == ("연법 제1조 제1항", date(2032, 1, 1))
    assert provision.text == "① 연은 낮게 날린다.\n1. 낮\n가. 아침"


def test_xml_of_no_known_standard_is_read_by_its_numbering(read, body):
    xml = "<law><t>Article 1</t><p>Fly <i>low</i>.</p><t>Article 2</t><p>No metal.</p></law>"
    assert [p.text for p in body(read("law.xml", xml)).values()] == ["Fly low.", "No metal."]


def test_a_web_page(read, body):
    law = read(
        "page.html",
        """<!DOCTYPE html><html><head><title>Kites | Site</title>
        <script>var a = 1</script></head><body>
        <nav><a href="/">Home</a></nav><main><h1>Kite Act 2031</h1>
        <ul><li><a href="#s1">1 Height</a></li><li><a href="#s2">2 Lines</a></li>
        <li><a href="#s3">3 Fees</a></li></ul>
        <h2 id="s1"><span>1</span><span>Height</span></h2>
        <ol><li>A kite<sup><a href="#n1">1</a></sup> may fly:
        <ol type="a"><li>by day;</li><li>at dusk.</li></ol></li>
        <li><p>It stays low.</p></li></ol>
        <h2 id="s2">2 Lines</h2><table><tr><td>(1)</td><td>No metal.</td></tr>
        <tr><td>(2)</td><td>No glass.</td></tr></table>
        <h2 id="s3">3 Fees</h2>
        <table><tr><th>Kite</th><th>Fee</th></tr><tr><td>Box</td><td>5</td></tr></table>
        </main><footer>Cookies</footer></body></html>""",
    )
    found = body(law)
    assert {key: p.text for key, p in found.items()} == {
        "1/1": "1. A kite may fly:\n(a) by day;\n(b) at dusk.",
        "1/2": "2. It stays low.",
        "2/1": "(1) No metal.",
        "2/2": "(2) No glass.",
        "3": "Kite | Fee\nBox | 5",
    }
    assert (found["3"].citation, found["3"].location) == ("Kite Act 2031, s 3", "#s3")
    assert [note.partition(":")[0] for note in law.dropped] == [
        "navigation and footers",
        "table of contents",
    ]


@pytest.fixture
def word():
    """A document from levels of (format, text, start) and paragraphs of (list, level, text)."""

    def word(levels, paragraphs):
        document, w = docx.Document(), nsdecls("w")
        numbering = document.part.numbering_part.element
        defined = "".join(
            f'<w:lvl w:ilvl="{depth}"><w:start w:val="{start}"/><w:numFmt w:val="{kind}"/>'
            f'<w:lvlText w:val="{text}"/></w:lvl>'
            for depth, (kind, text, start) in enumerate(levels)
        )
        numbering.insert(
            0, parse_xml(f'<w:abstractNum {w} w:abstractNumId="90">{defined}</w:abstractNum>')
        )
        jump = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
        for id_, override in ((90, ""), (91, jump)):
            instance = f'<w:num {w} w:numId="{id_}"><w:abstractNumId w:val="90"/>{override}</w:num>'
            numbering.append(parse_xml(instance))

        def numbered(id_, depth):
            return parse_xml(
                f'<w:numPr {w}><w:ilvl w:val="{depth}"/><w:numId w:val="{id_}"/></w:numPr>'
            )

        document.styles["Heading 1"].element.get_or_add_pPr().append(numbered(90, 0))
        for id_, depth, text in paragraphs:
            paragraph = document.add_paragraph(text, "Heading 1" if id_ == "style" else None)
            if isinstance(id_, int):
                paragraph._p.get_or_add_pPr().append(numbered(id_, depth))
        struck = f"<w:del {w}><w:r><w:delText>Struck out.</w:delText></w:r></w:del>"
        document.paragraphs[-1]._p.append(parse_xml(struck))
        document.save(saved := io.BytesIO())
        return saved.getvalue()

    return word


def test_numbers_are_as_word_displays_them(read, body, word):
    levels = [
        ("decimal", "%1.", 1),
        ("decimal", "%1.%2", 1),
        ("lowerLetter", "(%3)", 1),
        ("lowerRoman", "(%4)", 3),
    ]
    paragraphs = [
        (None, 0, "Hire Agreement"),
        ("style", 0, "Goods"),
        (90, 1, "The owner supplies:"),
        (90, 2, "a kite; and"),
        (90, 2, "a line that is:"),
        (90, 3, "long."),
        (90, 1, "The hirer returns:"),
        (90, 2, "the kite."),
        ("style", 0, "Price"),
        (90, 1, "The price is 5."),
        (91, 0, "Notices"),
        (91, 1, "Notice is in writing."),
    ]
    found = body(read("hire.docx", word(levels, paragraphs)))
    assert [(p.citation, p.heading, p.text) for p in found.values()] == [
        (
            "Hire Agreement, clause 1.1",
            "Goods",
            "1.1 The owner supplies:\n(a) a kite; and\n(b) a line that is:\n(iii) long.",
        ),
        ("Hire Agreement, clause 1.2", "Goods", "1.2 The hirer returns:\n(a) the kite."),
        ("Hire Agreement, clause 2.1", "Price", "2.1 The price is 5."),
        ("Hire Agreement, clause 7.1", "Notices", "7.1 Notice is in writing."),
    ]


def test_automatic_chinese_numbers(read, body, word):
    paragraphs = [(None, 0, "风筝条例"), (90, 0, "风筝应当登记。"), (90, 0, "夜间不得放飞。")]
    found = body(read("law.docx", word([("chineseCounting", "第%1条", 10)], paragraphs)))
    assert found["11"].citation == "《风筝条例》第十一条"
