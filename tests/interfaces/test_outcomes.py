"""Answered, possible and none found, through every interface. The search is scripted."""

import asyncio
import json
from dataclasses import replace
from pathlib import Path

import pytest
from mcp import Client
from playwright.sync_api import expect

from hereunder import Library, PlannedIssue, Question
from hereunder.errors import InputError
from hereunder.interfaces.mcp.server import make_server
from hereunder.interfaces.memo import FORMATS, render_file_note, render_memo, write_memo
from hereunder.readers import read_text
from hereunder.types.answers import Related

DEPOSIT, PETS = "When must my deposit be returned?", "May I keep a pet?"
RANKED = [
    f"Residential Tenancies Act 2019, s {n}"
    for n in ("5(1)", "4(1)", "9(1)", "6(1)", "10(1)", "5(3)")
]
SHORTLIST = RANKED[:5]
UNSURE = "Not sure which provision governs"
WORDS_ONLY = ("--encoder", "none")


@pytest.fixture
def library(examples):
    with Library(encoder="none") as library:
        library.add(examples / "laws")
        yield library


@pytest.fixture
def unsure(search_finds):
    search_finds(*RANKED, sure=False)


def citations(issue):
    return [candidate.provision.citation for candidate in issue.candidates]


def statuses(verification):
    return {citation.status for citation in verification.citations}


def ask_by_mcp(library, question):
    async def talk():
        async with Client(make_server(library)) as client:
            return (await client.call_tool("ask", {"question": question})).structured_content

    return asyncio.run(talk())


def test_a_sure_answer_leads_with_its_key_phrase(cli, library, search_finds):
    search_finds(*RANKED, sure=True)
    answer = library.ask(DEPOSIT)
    (issue,) = answer.issues
    assert (issue.status, issue.confidence, citations(issue)) == ("answered", 0.42, SHORTLIST)
    assert "14 days" in issue.key_phrase and issue.key_phrase in issue.provision.text
    lead = f"Key words: “{issue.key_phrase}”"
    assert answer.text.startswith(lead) and RANKED[1] not in answer.text
    assert f"[answered]\n  {lead}\n" in cli("ask", DEPOSIT, *WORDS_ONLY).out
    assert ask_by_mcp(library, DEPOSIT)["issues"][0]["key_phrase"] == issue.key_phrase


def test_a_possible_issue_is_a_shortlist_and_never_the_answer(cli, library, unsure):
    answer = library.ask(DEPOSIT)
    (issue,) = answer.issues
    assert (issue.status, issue.note, citations(issue)) == ("possible", "", SHORTLIST)
    assert (issue.provision, issue.quotation) == (
        issue.candidates[0].provision,
        issue.candidates[0].quotation,
    )
    assert issue.key_phrase and issue.near_misses and answer.text.startswith(UNSURE)
    run = cli("ask", DEPOSIT, *WORDS_ONLY)
    assert run.status == 0 and "[possible]" in run.out
    for shown in (answer.text, run.out):
        assert UNSURE in shown and "Key words" not in shown and "Near misses" not in shown
        for each in issue.candidates:
            assert each.provision.citation in shown and each.provision.heading in shown
            assert shown.count(each.quotation.splitlines()[0]) == 1
        assert shown.index(SHORTLIST[-1]) < shown.index("If the first") < shown.index("Exception")


def test_none_found_has_no_candidates(library, search_finds):
    search_finds(*RANKED, sure=False, covered=False)
    answer = library.ask(DEPOSIT)
    (issue,) = answer.issues
    assert (issue.status, issue.candidates, issue.key_phrase) == ("not_covered", (), None)
    assert answer.text == "The search found no provision that answers this."


@pytest.mark.parametrize("sure", [True, False])
@pytest.mark.parametrize(
    "question",
    [DEPOSIT, "보증금은 언제 반환하는가?", "押金何时退还？", "Wann muss ich die Kaution zahlen?"],
)
def test_the_text_and_every_memo_verify(library, search_finds, question, sure):
    search_finds(*RANKED, sure=sure)
    answer = library.ask(question)
    assert statuses(library.verify_text(answer.text)) == {"verified"}
    for format in FORMATS:
        write_memo(answer, path := Path(f"memo.{format}"))
        assert "fair wear and tear" in read_text(path)  # a quotation of several lines
        assert statuses(library.verify(path)) - {"exists"} == {"verified"}


def test_the_memo_gives_the_likeliest_as_unsure_and_the_file_note_the_shortlist(library, unsure):
    answer = library.ask(DEPOSIT)
    memo, note = (render(answer, "md").decode() for render in (render_memo, render_file_note))
    assert "Not certain" in memo and "within 14 days" in memo and "**within" not in memo
    assert [citation for citation in SHORTLIST if citation in memo] == SHORTLIST[:1]
    assert UNSURE in note and all(f"Candidate: {citation}" in note for citation in SHORTLIST)


def test_a_long_candidate_shows_its_cut(cli, search_finds):
    breeds = " ".join(f"A dog of breed {n} must be kept on a lead." for n in range(40))
    Path("dogs.txt").write_text(f"Dog Act\n\n1. Leads\n{breeds}\n\n2. Fees\nNone is due.")
    search_finds("s 2", "s 1", sure=False)
    with Library(encoder="none") as library:
        library.add("dogs.txt")
        answer, told = library.ask("Leads?"), ask_by_mcp(library, "Leads?")
        assert statuses(library.verify_text(answer.text)) == {"verified"}
    assert answer.issues[0].candidates[1].quotation == breeds
    (issue,) = told["issues"]
    assert (issue["status"], issue["key_phrase"]) == ("possible", None)
    long = issue["candidates"][1]
    assert long["provision"]["heading"] == "Leads" and long["provision"]["cut"]
    for shown in (answer.text, long["quotation"], cli("ask", "Leads?", *WORDS_ONLY).out):
        assert "on a lead. […]" in shown and "breed 39" not in shown


def test_a_recital_is_labelled_as_not_binding(library, search_finds):
    search_finds(*RANKED, sure=True)
    answer = library.ask(DEPOSIT)
    other = answer.issues[0].candidates[1]
    related = tuple(
        Related(k, other.provision, "", other.quotation) for k in ("penalty", "recital")
    )
    answer = replace(answer, issues=(replace(answer.issues[0], related=related),))
    memo = render_memo(answer, "md").decode()
    assert "Penalty: " in memo and "Recital (explains, does not bind): " in memo


def test_the_users_choice_is_answered(library, unsure):
    plan = (PlannedIssue(DEPOSIT), PlannedIssue(DEPOSIT, provision=RANKED[2]))
    searched, chosen = library.ask(Question(DEPOSIT, issues=plan)).issues
    assert (searched.status, chosen.status, chosen.chosen_by_user) == ("possible", "answered", True)
    assert citations(chosen) == [RANKED[2], *RANKED[:2], *RANKED[3:5]]


def test_the_issues_are_those_that_the_search_found(library, search_finds):
    def asked(question):
        return [(issue.question, issue.chosen_by_user) for issue in library.ask(question).issues]

    chosen = Question(DEPOSIT, issues=(PlannedIssue(DEPOSIT, provision=RANKED[2]),))
    search_finds(*RANKED, sure=True, issues=lambda planned: [*planned, PETS])
    assert asked(DEPOSIT) == [(DEPOSIT, False), (PETS, False)]
    assert asked(chosen) == [(DEPOSIT, True), (PETS, False)]
    search_finds(*RANKED, sure=True, issues=lambda _: [PETS])
    assert asked("Where do I stand?") == [(PETS, False)]


@pytest.mark.parametrize(
    ("sure", "choice", "options", "status"),
    [
        (True, 1, {}, "answered"),
        (True, 2, {}, "answered"),
        (False, 1, {}, "possible"),
        (
            False,
            2,
            {"method": "dar", "check": False, "decompose": False, "refine": False},
            "answered",
        ),
    ],
)
def test_with_an_untrusted_model_an_issue_is_as_sure_as_the_search(
    library, search_finds, model_server, sure, choice, options, status
):
    search_finds(*RANKED, sure=sure)
    replies = {
        "issues": [{"question": DEPOSIT, "rule": "return the deposit"}],
        "choices": [choice],
        "sentences": [{"source": "S1", "text": "The Act has a rule on deposits."}],
        "text": "The Act has a rule on deposits.",
    }
    model_server.script(lambda asked: {key: replies[key] for key in asked.schema["properties"]})
    with Library(encoder="none", reranker="none", **model_server.settings) as drafting:
        answer = drafting.ask(DEPOSIT, **options)
    (issue,) = answer.issues
    assert (answer.kind, issue.status) == ("draft", status)
    assert issue.candidates[0].provision == issue.provision
    assert answer.text.startswith(UNSURE) == (status == "possible")
    assert statuses(library.verify_text(answer.text)) <= {"verified", "exists"}


def test_a_possible_issue_becomes_a_case_only_once_its_provision_is_confirmed(library, unsure):
    answer = library.ask(DEPOSIT)
    with pytest.raises(InputError, match="Issue 1 is only possible"):
        library.cases.approve(answer)
    case = library.cases.approve(answer, swap={1: RANKED[0]})
    assert case.rests_on == (RANKED[0],) and UNSURE not in case.answer
    assert library.cases.approve(library.ask(PETS), answer="Ask the landlord.").rests_on == ()


def test_eval_counts_the_likeliest_as_selected(cli, library, unsure):
    Path("gold.jsonl").write_text(json.dumps({"question": DEPOSIT, "expected": RANKED[:1]}))
    run = cli("eval", "gold.jsonl", "--method", "auto", "--json", *WORDS_ONLY)
    (metrics,) = (system["metrics"] for system in run.json["systems"])
    assert metrics["f1"]["mean"] == 1


def test_on_the_page_one_click_turns_a_candidate_into_the_answer(serve, browse, library, unsure):
    tab = browse(serve(library.path, encoder="none"))
    tab.ask(DEPOSIT)
    card, badges = tab.issue(1), tab.issue(1).locator("header .badge")
    expect(card.locator(".shortlist .citation")).to_have_text(SHORTLIST)
    expect(card.locator(".rule, .key-phrase")).to_have_count(0)
    card.get_by_text("If the first candidate governs").click()
    expect(card.get_by_text("fair wear and tear")).to_be_visible()

    tab.add_issue(PETS)  # which must not pass for a choice of the first issue's likeliest
    expect(tab.issue(2)).to_be_visible()
    expect(badges).to_have_text(["Not sure"])
    tab.button(f"Use this: {RANKED[4]}", tab.issue(2)).click()
    expect(tab.issue(2).locator("header .badge")).to_have_text(["Answered", "Your choice"])

    tab.button("Approve as a case").click()
    expect(tab.page.locator("#toast")).to_contain_text("Issue 1 is not sure")
    expect(tab.dialog).to_have_count(0)
    tab.button(f"Use this: {RANKED[0]}", card).click()
    expect(card.locator(".key-phrase")).to_contain_text("14 days")
    tab.button("Approve as a case").click()
    tab.button("Approve", tab.dialog).click()
    expect(tab.page.locator("#holdings")).to_contain_text("1 case")
    assert library.cases.list()[0].rests_on == (RANKED[0], RANKED[4])


def test_where_a_method_takes_no_choice_the_page_asks_for_it_on_approval(
    serve, browse, library, unsure, model_server
):
    sentence = "The landlord must return the deposit within 14 days."
    model_server.script({"sentences": [{"source": "S1", "text": sentence}]})
    tab = browse(serve(library.path, encoder="none", **model_server.settings))
    tab.page.get_by_label("Method").select_option("one-shot")
    tab.ask(DEPOSIT)
    tab.button("Approve as a case").click()
    tab.button("Approve", tab.dialog).click()
    expect(tab.dialog.get_by_role("alert")).to_contain_text("tick what governs")
    tab.dialog.get_by_role("checkbox", name=RANKED[0]).check()
    tab.button("Approve", tab.dialog).click()
    expect(tab.page.locator("#holdings")).to_contain_text("1 case")
    assert library.cases.list()[0].rests_on == (RANKED[0],)
