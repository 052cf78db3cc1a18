import textwrap

import pytest

from hereunder.errors import InputError
from hereunder.readers import read_text

SECTIONS = [
    (
        "Licence to keep bees.",
        "1. (1) No person shall keep bees in a town or within one mile of a town unless that "
        "person holds a licence granted by the council for the area.",
        "(2) A licence lasts for one year from the day on which it is granted and may be renewed.",
    ),
    (
        "Inspection of hives.",
        "2. An inspector may at any reasonable hour enter land on which bees are kept and may open "
        "and examine any hive that is found on that land.",
    ),
    (
        "Penalties.",
        "3. A person who keeps bees without a licence, or who obstructs an inspector, commits an "
        "offence and is liable on conviction to a fine of fifty crowns.",
    ),
]


@pytest.mark.parametrize("margin", [50, 490], ids=["left", "right"])
@pytest.mark.parametrize("order", ["by baseline", "notes first", "notes last"])
@pytest.mark.parametrize("size", [8, 10])
def test_marginal_headings(read, pdf, body, margin, order, size):
    text, notes, y = [(230, 760, "Bees Act 2031", 14, True)], [], 720
    for heading, *paragraphs in SECTIONS:
        words = textwrap.wrap(heading, 12)
        notes += [(margin, y - (size + 2) * i, line, size) for i, line in enumerate(words)]
        for paragraph in paragraphs:
            for line in textwrap.wrap(paragraph, 78):
                text.append((135, y, line))
                y -= 12
            y -= 8
    lines = {
        "by baseline": sorted(text + notes, key=lambda line: (-line[1], line[0])),
        "notes first": notes + text,
        "notes last": text + notes,
    }[order]
    found = body(read("bees.pdf", pdf(lines)))
    assert [(key, p.heading, p.text) for key, p in found.items()] == [
        ("1/1", "Licence to keep bees", SECTIONS[0][1][3:]),
        ("1/2", "Licence to keep bees", SECTIONS[0][2]),
        ("2", "Inspection of hives", SECTIONS[1][1][3:]),
        ("3", "Penalties", SECTIONS[2][1][3:]),
    ]


@pytest.fixture
def two_pages(pdf):
    def furniture(number):
        return [(72, 800, "Gazette of Averland"), (280, 40, f"Page {number} of 2")]

    first = [
        (72, 740, "Article 1", 10, True),
        (72, 725, "Hives", 10, True),
        (
            72,
            700,
            "A keeper shall mark each hive with the number of the licence that is "
            "required by the law",
        ),
        (426, 704, "1", 6),
        (
            72,
            688,
            "and shall keep the mark legible for as long as the hive stands on land "
            "to which the rule in",
        ),
        (72, 80, "1 See the Bees Act.", 8),
    ]
    second = [
        (72, 740, "Article 2 Applies."),
        (72, 700, "Article 2", 10, True),
        (72, 685, "Swarms", 10, True),
        (
            72,
            660,
            "A swarm belongs to the keeper for as long as the keeper follows it "
            "and keeps it within sight.",
        ),
    ]
    return pdf(furniture(1) + first, furniture(2) + second)


def test_a_sentence_is_rejoined_across_footnote_footer_and_header(read, body, two_pages):
    law = read("bees.pdf", two_pages)
    found = body(law)
    assert "by the law and shall keep" in found["1"].text
    assert found["1"].text.endswith("to which the rule in Article 2 Applies.")
    assert (found["2"].heading, found["2"].location) == ("Swarms", "page 2")
    assert (law.provisions[-1].part, law.provisions[-1].text) == ("note", "1 See the Bees Act.")
    assert law.dropped == ("page headers and footers: 4 lines, from “Gazette of Averland”",)


def test_running_text(tmp_path, two_pages):
    (tmp_path / "memo.pdf").write_bytes(two_pages)
    assert "the rule in Article 2 Applies." in read_text(tmp_path / "memo.pdf")


def test_numbers_that_hang_in_the_margin(read, pdf, body):
    lines = [(72, 780, "Ash v Birch [2031] HCA 4"), (72, 760, "JUDGMENT")]
    for number in range(1, 5):
        y = 760 - 50 * number
        lines += [
            (72, y, str(number)),
            (
                120,
                y,
                "The appellant says that the hedge was cut without leave and that the loss came to",
            ),
            (120, y - 12, f"{number + 1} Crowns in all."),
        ]
    found = body(read("case.pdf", pdf(lines)))
    assert list(found) == ["1", "2", "3", "4"]
    assert found["2"].text.endswith("the loss came to 3 Crowns in all.")


def test_two_columns_in_two_languages(read, pdf, body):
    english = "The keeper of a hive shall mark it with the number of the licence and keep it clean."
    french = "Le gardien de la ruche est tenu de la marquer du numéro du permis et de la laver."
    lines = [(50, 790, "Hives Act", 14, True)]
    for x, heading, words in ((50, "Marking", english), (315, "Marquage", french)):
        for number in range(1, 4):
            y = 780 - 80 * number
            lines.append((x, y, heading, 10, True))
            wrapped = textwrap.wrap(f"{number} {words}", 54)
            lines += [(x, y - 16 - 12 * i, line) for i, line in enumerate(wrapped)]
    law = read("hives.pdf", pdf(lines))
    assert [(p.heading, p.text) for p in body(law).values()] == [("Marking", english)] * 3
    assert "second language" in law.dropped[-1]


def test_text_with_no_numbering_is_cited_by_page(read, pdf):
    pages = [
        [(72, 500, f"Keepers should look at their hives in {month}.")] for month in ("May", "June")
    ]
    law = read("hive_advice.pdf", pdf(*pages))
    assert [p.citation for p in law.provisions] == ["Hive Advice, page 1", "Hive Advice, page 2"]


def test_a_scan_a_cut_file_and_a_locked_one_are_refused(read, pdf, two_pages):
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <%s> /U <%s> >> /Root" % (
        (b"ab" * 32,) * 2
    )
    for content, advice in (
        (pdf([], []), "OCR"),
        (two_pages[:900], "cut short"),
        (two_pages.replace(b"/Root", lock), "encrypted"),
    ):
        with pytest.raises(InputError, match=advice):
            read("law.pdf", content)


def test_line_numbers_in_the_margin_of_a_gazette(read, pdf, body):
    text = (
        "The keeper of a hive shall mark it with the number of the licence and keep it clean. " * 3
    )
    lines = [line for n in (1, 2, 3) for line in textwrap.wrap(f"{n}. {text}", 80)]
    page = []
    for count, line in enumerate(lines, 1):
        page.append((72, 760 - 12 * count, line))
        page += [(450, 760 - 12 * count, str(count))] * (count % 5 == 0)
    assert [p.text for p in body(read("gazette.pdf", pdf(page))).values()] == [text.strip()] * 3


RULE = "A keeper shall give notice to the council of each new hive on the land within"


@pytest.mark.parametrize(
    ("words", "digits", "rise", "expected"),
    [
        (RULE, "1", 4, f"{RULE} days."),  # the mark of the note below
        (RULE, "2", 4, f"{RULE} days."),  # its note is on the next page
        (RULE, "1", 0, f"{RULE} 1 days."),
        (RULE, "30", 4, f"{RULE} ³⁰ days."),
        (RULE.replace("within", "of 4 m"), "2", 4, f"{RULE[:-6]}of 4 m2 days."),
    ],
    ids=range(5),
)
@pytest.mark.parametrize("gap", [2, 12])
def test_only_raised_digits_with_a_note_are_a_mark(
    read, pdf, body, words, digits, rise, expected, gap
):
    line = [(72, 700, words), (372 + gap, 700 + rise, digits, 7), (384 + gap, 700, "days.")]
    first = [(72, 720, "Article 1", 10, True), *line, (72, 80, "1 See the Bees Act.", 8)]
    second = [
        (72, 720, "Article 2", 10, True),
        (72, 700, f"{RULE} a week."),
        (72, 90, "2 Ibid.", 8),
    ]
    text = body(read("bees.pdf", pdf(first, second)))["1"].text
    assert text.replace(" ", "") == expected.replace(" ", "")


@pytest.mark.parametrize("fees", [(10, 25, 50), (12, 48, 7)])
def test_a_column_of_fees_is_no_numbering(read, pdf, body, fees):
    lines = [(72, 760, "Article 1", 10, True)]
    lines += [(72, 740 - 12 * n, f"{RULE} a week.") for n in range(30)]
    for n, fee in enumerate(fees):
        lines += [(72, 360 - 20 * n, RULE[:60]), (520, 360 - 20 * n, str(fee))]
    text = body(read("fees.pdf", pdf(lines)))["1"].text
    assert all(f"{RULE[:60].strip()} {fee}" in text for fee in fees)


def test_a_row_with_wrapped_cells_stays_one_line(tmp_path, pdf):
    head = [(72, 700, "Step"), (230, 700, "Deadline"), (400, 700, "Authority")]
    row = [(72, 685, "Give notice of"), (72, 673, "a new hive"), (230, 685, "Within 30 days")]
    row += [(230, 673, "of placing it"), (400, 685, "Article 1 of the"), (400, 673, "Bees Act")]
    (path := tmp_path / "memo.pdf").write_bytes(pdf([*head, *row, (72, 640, "That is all.")]))
    assert read_text(path).split("\n\n") == [
        "Step | Deadline | Authority",
        "Give notice of a new hive | Within 30 days of placing it | Article 1 of the Bees Act",
        "That is all.",
    ]


def test_a_full_stop_in_larger_type_does_not_make_a_footnote_text(read, pdf, body):
    text = [(72, 720, "Article 1", 10, True), (72, 700, RULE), (374, 704, "1", 6)]
    law = read("bees.pdf", pdf([*text, (72, 80, "1 See the Bees Act", 8), (133, 80, ".")]))
    assert (body(law)["1"].text, law.provisions[-1].part) == (RULE, "note")


def test_each_bullet_and_each_row_keeps_its_own_line(pdf, tmp_path):
    items = ["• bees may be kept in a garden that is large enough for all of the hives and"] * 2
    lines = [(72, 700 - 12 * i, item) for i, item in enumerate(items)]
    for i, (hives, fee) in enumerate([("under 5", "10 crowns"), ("under 9", "20 crowns")]):
        lines += [(72, 660 - 12 * i, hives), (400, 660 - 12 * i, fee)]
    (tmp_path / "memo.pdf").write_bytes(pdf(lines))
    expected = [*items, "under 5 | 10 crowns", "under 9 | 20 crowns"]
    assert read_text(tmp_path / "memo.pdf").split("\n\n") == expected


def test_a_line_that_ends_early_for_a_long_word_runs_on(pdf, tmp_path):
    lines = [
        "Wer in einer Gemeinde Bienen hält und die Stöcke länger als ein Jahr stehen lässt, muss",
        "sie bei der zuständigen Behörde anmelden und ihr auf Verlangen stets die",
        "Bienenstockprüfbescheinigung vorlegen.",
    ]
    (tmp_path / "memo.pdf").write_bytes(pdf([(72, 700 - 12 * i, x) for i, x in enumerate(lines)]))
    assert read_text(tmp_path / "memo.pdf") == " ".join(lines)


def test_a_line_that_opens_with_an_accented_capital_is_no_heading(pdf, tmp_path):
    lines = [
        "Wer in einer Gemeinde Bienen hält, meldet der zuständigen Behörde jede",
        "Änderung der Zahl seiner Stöcke.",
    ]
    plain = pdf([(72, 700 - 12 * i, x) for i, x in enumerate(lines)])
    low = b"/FontDescriptor << /Ascent 660 /Descent -10 /Flags 34 /FontBBox [0 -200 1000 900] >>"
    (tmp_path / "memo.pdf").write_bytes(plain.replace(b"/Encoding", low + b" /Encoding"))
    assert read_text(tmp_path / "memo.pdf") == " ".join(lines)
