"""The memo that a client gets, and the file note that stays with the firm."""

import re
from dataclasses import replace
from datetime import date
from pathlib import Path

import docx
import pypdfium2
import pytest
from kite_case import JUDGMENT

from hereunder import Library, PlannedIssue, Question
from hereunder.errors import InputError
from hereunder.interfaces.memo import (
    FORMATS,
    Heading,
    render_file_note,
    render_memo,
    write_file_note,
    write_memo,
)
from hereunder.languages import language
from hereunder.readers import read_text
from hereunder.types.answers import Citation
from hereunder.types.law import Upload

ACT = "Residential Tenancies Act 2019"
DEPOSIT, ENTRY = "How soon must my landlord return my deposit?", "May the landlord enter my flat?"
HEADING = Heading("Ms Park", "J. Okafor", "Flat 4")
FACTS = "I paid 900 crowns, and left on 3 May."
OTHER_CLIENT = "Zebedee"
LEASE = f"""# {OTHER_CLIENT} Lease Agreement

## 1 Piano
The tenant may play the piano for 2 hours a day.

## 2 Balcony
The tenant must not light a barbecue on the balcony.
"""
PIANO = "How long may I play the piano?"
FRENCH_ACT = """# Loi sur les chiens

Article 1
Le gardien doit déclarer tout chien à la mairie dans les trente jours suivant son acquisition.

Article 2
Le gardien doit tenir le chien en laisse dans les parcs.
"""
FRENCH_ISSUE = "Dans quel délai dois-je déclarer mon chien ?"


def planned(*issues, facts=""):
    plan = tuple(PlannedIssue(question, provision=citation) for question, citation in issues)
    return Question(" ".join(question for question, _ in issues), facts, plan)


TWO = planned((DEPOSIT, f"s 5(1) {ACT}"), (ENTRY, f"s 9(1) {ACT}"), facts=FACTS)


@pytest.fixture
def library(examples):
    with Library(encoder="none") as library:
        library.add(examples / "laws")
        yield library


def text_of(answer, format="html", write=write_memo, heading=HEADING):
    write(answer, path := Path(f"written.{format}"), heading)
    text = read_text(path)
    if format == "md":  # which is read with its markup
        text = re.sub(r"\\(.)|\*\*|^[#>]+", lambda found: found[1] or "", text, flags=re.M)
    return " ".join(text.split())


def flags(library, answer):
    found = []
    for format in FORMATS:
        write_memo(answer, path := Path(f"memo.{format}"), HEADING)
        citations = library.verify(path).citations
        assert any(citation.status == "verified" for citation in citations)
        found += [c for c in citations if c.status not in ("verified", "exists")]
    return found


@pytest.mark.parametrize("format", FORMATS)
def test_the_parts_stand_in_order_and_the_law_is_quoted_once(library, format):
    answer = library.ask(TWO)
    memo = text_of(answer, format, heading=replace(HEADING, conclusion="Write to him today."))
    parts = (
        *("To: Ms Park", "From: J. Okafor", "Matter: Flat 4", "Date: ", "Question", "Facts"),
        *(FACTS, "Short answer", "14 days", f"1. {DEPOSIT}", f"2. {ENTRY}"),
        *("Conclusion", "Write to him today.", "Texts relied on", f"{ACT}: The text in force"),
        "Also searched: ",
    )
    assert re.search(".*".join(map(re.escape, parts)), memo), memo
    for issue in answer.issues:
        assert memo.count(issue.quotation.splitlines()[0]) == 1
        assert not any(hit.provision.citation in memo for hit in issue.near_misses)


def test_the_decisive_words_are_marked_in_every_format(library):
    answer = library.ask(TWO)
    words = answer.issues[0].key_phrase
    assert f"**{words}**" in render_memo(answer, "md").decode()
    assert f"<mark>{words}</mark>" in render_memo(answer, "html").decode()
    write_memo(answer, "memo.docx")
    runs = (run for each in docx.Document("memo.docx").paragraphs for run in each.runs)
    marked = [run.text for run in runs if run.style.name == "Strong"]
    assert marked[0] == words and marked[1] in answer.issues[1].quotation


def test_a_provision_that_two_issues_rest_on_is_quoted_once(library):
    deductions = ("What may be kept back?", f"s 5(2) {ACT}")
    answer = library.ask(planned((DEPOSIT, f"s 5(1) {ACT}"), deductions, deductions))
    memo = text_of(answer)
    assert memo.count("Subsection (1) does not apply") == 1
    assert f"Exception: {ACT}, s 5(2): Quoted below." in memo and "Quoted above." in memo
    assert flags(library, answer) == []


def test_a_doubt_about_an_answered_issue_is_in_the_short_answer(library):
    answer = library.ask(TWO)
    doubted = replace(answer.issues[0], note="The library holds no Californian law.")
    memo = text_of(replace(answer, issues=(doubted, answer.issues[1])))
    assert memo.index(doubted.note) < memo.index("Issues and law")


def test_the_users_text_is_the_short_answer_without_a_second_copy_of_the_law(library):
    answer = library.ask(TWO)
    own = f"Yes. He is late under s 5(1) {ACT}.\n\nSee also s 99 {ACT}."
    memo = text_of(library.revise(answer, f"{own}\n\n{answer.text}"))
    assert "Short answer Yes. He is late" in memo and "edited" not in memo
    assert memo.count(answer.issues[1].quotation) == 1
    assert re.search("did not pass: [^.]*99", memo)


def test_a_models_reasoning_is_named_as_such_and_exists_is_not_verified(library):
    answer = library.ask(TWO)
    passed_over = f"{ACT}, s 5(1): “{answer.issues[0].quotation}”"
    applied = ("He is late.", "Under s 5(1) the 900 crowns were due by 17 May (calculated).")
    reasoning = {"rule": (passed_over,), "application": applied, "gaps": ("Any damage.",)}
    first = replace(answer.issues[0], **reasoning)
    drafted = replace(
        answer,
        kind="draft",
        model="scripted",
        short_answer="He must pay now.",
        issues=(first, answer.issues[1]),
        citations=tuple(Citation("s 5(1)", status) for status in ("verified", "exists", "exists")),
    )
    memo = text_of(drafted)
    assert "Short answer (the model's reasoning) He must pay now." in memo
    assert "Application (the model's reasoning): He is late." in memo and "Any damage." in memo
    assert memo.count(first.quotation) == 1 and flags(library, drafted) == []
    assert "found in the source: 1." in memo and "was not confirmed: 2." in memo


@pytest.mark.parametrize("method", ["auto", "cbr"])
def test_another_clients_case_is_only_in_the_file_note(library, model_server, method, always_sure):
    advice = f"{OTHER_CLIENT} gets the deposit back within 14 days."
    about = {
        "matter": OTHER_CLIENT,
        "facts": f"{OTHER_CLIENT} left.",
        "rests_on": [f"s 5(1) {ACT}"],
    }
    library.cases.retain(question=DEPOSIT, answer=advice, **about)
    model_server.script({"sentences": [{"source": "S1", "text": advice}], "text": advice})
    settings = model_server.settings if method == "cbr" else {}
    with Library(encoder="none", **settings) as asked:
        answer = asked.ask(DEPOSIT, method=method, explain=True, check=method == "auto")
        answers = [replace(answer, warnings=(f"{OTHER_CLIENT} is stale.",))]
        answers += [asked.revise(answer, f"Dear client, {answer.text}")]
    for each in answers:
        for format in FORMATS:
            assert OTHER_CLIENT not in text_of(each, format)
            note = text_of(each, format, write_file_note)
            assert note.startswith("Internal.") and advice in note and "retrieve cases" in note


@pytest.mark.parametrize(
    ("code", "act", "issues"),
    [
        (
            "ko",
            "# 개사육법\n\n제1조(등록) 개를 기르는 사람은 30일 이내에 등록하여야 한다.\n\n"
            "제2조(목줄) 개를 기르는 사람은 공원에서 목줄을 채워야 한다.\n",
            [("개는 며칠 이내에 등록해야 하나요?", "제1조"), ("화산의 높이는 얼마인가요?", "")],
        ),
        (
            "zh",
            "# 养犬法\n\n第一条 养犬人应当在三十日内办理登记。\n\n"
            "第二条 养犬人应当在公园使用犬绳。\n",
            [("养犬人应当在多少天内办理登记？", "第一条"), ("火山有多高？", "")],
        ),
        (
            "de",
            "# Hundegesetz\n\n§ 1 Anmeldung\n\nDer Halter muss den Hund binnen 30 Tagen anmelden."
            "\n\n§ 2 Leine\n\nDer Halter muss den Hund im Park an der Leine führen.\n",
            [("Wann muss ich den Hund anmelden?", "§ 1"), ("Wie hoch ist der Vulkan?", "")],
        ),
        ("fr", FRENCH_ACT, [(FRENCH_ISSUE, "art. 1"), ("Quelle est la hauteur du volcan ?", "")]),
    ],
    ids=["ko", "zh", "de", "fr"],
)
def test_a_memo_is_wholly_in_the_language_of_the_question(code, act, issues):
    with Library(encoder="none") as library:
        library.add(Upload("act.md", act.encode()))
        answer = library.ask(planned(*issues))
        memo = text_of(answer, heading=Heading())
        assert flags(library, answer) == []
    english = r"\b(?:the|of|is|and|text|law)\b" if code in ("de", "fr") else "[A-Za-z]"
    assert answer.language == code and not re.search(english, memo), memo
    assert language(code).phrases["relied_on"] in memo


def test_french_has_its_own_punctuation():
    with Library(encoder="none") as library:
        library.add(Upload("act.md", FRENCH_ACT.encode()), in_force_from=date(2020, 1, 1))
        answer = library.ask(planned((FRENCH_ISSUE, "art. 1")))
        assert [c.status for c in library.verify_text(answer.text).citations] == ["verified"]
    memo, note = (render(answer, "md").decode() for render in (render_memo, render_file_note))
    for text in (answer.text, memo, note.partition("## Comment")[0]):
        assert "«\xa0Le gardien" in text and not re.search("[“”]|[^\xa0][:;]", text), text
    assert f"**{answer.issues[0].key_phrase}**" in memo and "1er janvier 2020" in memo


def test_a_contract_is_quoted_only_if_the_user_named_it(library):
    library.add(Upload("lease.md", LEASE.encode()))
    title, found = f"{OTHER_CLIENT} Lease Agreement", library.ask(PIANO)
    with pytest.raises(InputError, match="another client's"):
        write_memo(found, "memo.md")
    assert not Path("memo.md").exists() and title in text_of(found, write=write_file_note)
    for answer in (
        library.ask(PIANO, f"I signed the {title}."),
        library.ask(PIANO, within=[title, ACT]),
        library.ask(planned((PIANO, found.issues[0].provision.id))),
    ):
        assert "2 hours a day" in text_of(answer)


def test_a_contract_that_is_all_there_is_needs_no_naming(cli, examples):
    Path("lease.md").write_text(LEASE)
    cli("add", "lease.md")
    cli("ask", PIANO, "--output", "alone.md")
    cli("ask", PIANO, "--from", "lease.md", "--from", examples / "laws", "--output", "given.md")
    assert all("may play the piano" in Path(name).read_text() for name in ("alone.md", "given.md"))


def test_a_text_that_may_be_a_clients_own_is_counted_and_not_named(library):
    papers = LEASE.replace("Lease Agreement", "House Rules")
    (added,) = library.add(Upload("rules.md", papers.encode())).documents
    memo = text_of(library.ask(TWO))
    assert added.document.kind == "legislation" and OTHER_CLIENT not in memo
    assert "Also searched: " in memo and "Further texts searched: 1." in memo


def test_a_partys_argument_is_not_given_as_the_courts_view(library):
    library.add(Upload("case.txt", JUDGMENT.encode()))
    for paragraph, is_reported in ((2, True), (3, False)):
        answer = library.ask(planned(("Is blue red?", f"Case C-9/31, paragraph {paragraph}")))
        for write in (write_memo, write_file_note):
            assert ("Not the court's view:" in text_of(answer, write=write)) == is_reported


def test_the_api_refuses_an_edit_of_text_that_came_from_cases(serve, averland, model_server):
    model_server.script({"sentences": [{"source": "S1", "text": "It is due."}], "text": "It is."})
    api = serve(averland, encoder="none", **model_server.settings).client
    asked = api.post("/ask", json={"question": DEPOSIT, "method": "cbr"})
    body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"], "text": "It is late."}
    assert "`conclusion`" in api.post("/memo", json=body).json()["error"]


def test_no_korean_particle_depends_on_a_word_that_is_filled_in():
    variable = re.compile(r"\}”?(?:[은는이가을를과와로]|으로)|\((?:는|가|를|와|으)\)")
    korean = language("ko")
    wordings = (*korean.phrases.values(), *korean.exceptions.reasons.values())
    assert [wording for wording in wordings if variable.search(wording)] == []


def test_only_legislation_goes_unlabelled_and_an_unamended_text_says_so(library):
    answer = library.ask(TWO)

    def with_documents(**changes):
        documents = tuple(replace(document, **changes) for document in answer.documents)
        return text_of(replace(answer, documents=documents))

    assert f"Guidance (does not bind): {ACT}, s 5(1)" in with_documents(kind="guidance")
    assert "as first enacted" in with_documents(as_enacted=True)


def test_what_the_user_types_stays_text(library):
    hostile = "<script>x</script> **[a](b)** \u202e\0"
    answer, heading = library.ask(TWO), Heading(hostile, hostile, hostile, hostile)
    for render in (render_memo, render_file_note):
        assert b"<script>" not in render(answer, "html", heading)
    for format in FORMATS:
        assert text_of(answer, format, heading=heading).count("<script>x</script> **[a](b)**") == 4


def test_a_two_issue_memo_on_the_gdpr_fits_two_pages_and_verifies(shared, chromium):
    asked = planned(
        ("How soon must we notify the authority of a breach?", "Article 33(1)"),
        ("Must we tell the customers?", "Article 34(1)"),
        facts="A laptop with the unencrypted records of 4,000 customers was stolen on 3 March.",
    )
    with Library(encoder="none") as library:
        library.add(shared / "files" / "eurlex_gdpr.html")
        answer = library.ask(asked)
        assert flags(library, answer) == []
    page = chromium.new_page()
    page.set_content(render_memo(answer, "html", HEADING).decode())
    assert len(pypdfium2.PdfDocument(page.pdf(prefer_css_page_size=True))) <= 2


def test_the_api_takes_the_heading_and_gives_a_file_note_only_when_asked(serve, averland):
    api = serve(averland, encoder="none").client
    asked = api.post("/ask", json={"question": DEPOSIT})
    body = {"answer": asked.json(), "seal": asked.headers["hereunder-seal"], "format": "md"}
    advice = asked.json()["cases"][0]["case"]["question"]
    memo = api.post("/memo", json=body | {"to": "Ms Park", "conclusion": "Sue."})
    assert "**To:** Ms Park" in memo.text and "Sue." in memo.text
    assert "Similar cases" not in memo.text
    note = api.post("/memo", json=body | {"kind": "file_note"})
    assert "internal-file-note" in note.headers["content-disposition"] and advice in note.text
