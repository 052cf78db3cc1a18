"""What a user says of a question is obeyed, and an answer holds no other matter."""

import re
from datetime import date

import pytest
from laws import act

from hereunder import Library, PlannedIssue, Question
from hereunder.interfaces.memo import render_memo
from hereunder.types.law import Upload
from hereunder.types.questions import question_from

MOORING = "How long may a barge moor at the quay?"
RULE = "A barge may moor at the quay for {} days."


def regulation(title, rule):
    articles = [f"Article {n}\nTopic\n1. {rule} {n}.\n2. See Article 83." for n in range(80, 85)]
    articles[0] = (
        "Article 80\nGrounds\n1. Mooring is lawful only if:\n(a) the master consents;\n"
        "(b) it is needed in a storm;\n(c) it serves a rescue.\n2. Fees are due."
    )
    return Upload(f"{title}.txt", "\n\n".join([title, *articles]).encode())


def test_a_bare_citation_lists_that_unit_of_each_act(library):
    library.add(
        regulation("Harbour Regulation", "Ships pay"), regulation("Tram Regulation", "Stop")
    )
    sections = (f"Section {n}. Kites\n(1) Kites fly as Article 83 allows." for n in range(80, 85))
    library.add(Upload("kites.txt", "\n\n".join(["Kite Act 2020", *sections]).encode()))
    hits = [hit.provision for hit in library.search("Article 83", k=4).hits]
    assert [(p.section, p.paragraph) for p in hits] == [("83", n) for n in "1122"]
    assert {p.document_id for p in hits} == {"harbour-regulation", "tram-regulation"}
    within = library.search("Article 83(2)", k=1, within=["Tram Regulation"]).hits
    assert [hit.provision.id for hit in within] == ["tram-regulation/83/2"]


def test_a_typed_point_is_not_widened_and_an_issue_can_be_marked_not_covered(library):
    library.add(regulation("Harbour Regulation", "Ships pay"))
    typed = PlannedIssue("When is mooring lawful?", provision="Article 80(1)(b) Harbour Regulation")
    marked = PlannedIssue("When are fees due?", not_covered=True)
    answer = library.ask(Question("Help?", issues=(typed, marked)))
    assert "80(1)(b)" in answer.text and "storm" in answer.text and "rescue" not in answer.text
    assert [issue.status for issue in answer.issues] == ["answered", "not_covered"]


def test_a_row_has_its_own_date(library):
    for year, days in (2020, 3), (2024, 5):
        library.add(act("Harbour Act", RULE.format(days)), in_force_from=date(year, 1, 1))
    rows = [question_from({"question": MOORING, "as_of": day}) for day in ("2021-01-01", "")]
    old, new = library.ask_many(rows)
    assert old.as_of == date(2021, 1, 1) and "3 days" in old.text and "5 days" in new.text
    assert "3 days" in library.search(rows[0]).hits[0].provision.text


@pytest.mark.parametrize("has_model", [False, True])
def test_a_memo_holds_nothing_of_another_matter(library, model_server, has_model):
    library.add(act("Harbour Act", RULE.format(3), "Ships show lights."))
    case = library.cases.retain(
        f"{MOORING} (Zebulon)",
        "Zebulon may moor for 3 days.",
        facts="Zebulon owns a barge.",
        matter="Zebulon Ltd",
        author="Zebulon's counsel",
        rests_on=["s 1 Harbour Act"],
    )

    def echo(request):
        names = " ".join(re.findall(r"Zebulon", request.prompt)[:1])
        return {"sentences": [{"source": "S1", "text": f"{names} {RULE.format(3)}".strip()}]}

    model_server.script(echo)
    with Library(library.path, encoder="none", **model_server.settings if has_model else {}) as own:
        answer = own.ask(MOORING)
    assert [hit.case.id for hit in answer.cases] == [case.id]
    assert bool(model_server.requests) == has_model
    memo = render_memo(answer, "md").decode()
    assert "3 days" in memo and "Zebulon" not in memo and case.id not in memo
