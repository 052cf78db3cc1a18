"""How auto works with a model that has earned trust. The model is scripted."""

import re
import shutil

import pytest
from model_fixtures import refused, verdict

from hereunder import Library, PlannedIssue, Question
from hereunder.answering.excerpts import excerpt
from hereunder.errors import ModelUnavailableError

ACT = "Residential Tenancies Act 2019"
LAY, FACTS = (
    "Is it late for my money to come back?",
    "I moved out on 3 May 2024 and waited 40 days.",
)
ISSUE = "When must a landlord return a deposit?"
RULE = "A landlord must return the deposit within 14 days after the tenancy ends."
SHORT = "Yes, it was due by 17 May 2024."


def plan(*issues):
    return {"issues": [{"question": q, "queries": [r], "sections": list(s)} for q, r, *s in issues]}


def choosing(*sections, **rest):
    """Chooses the same on each issue."""

    def reply(request):
        found = (
            re.search(rf"\[(\d+)\] {ACT}, s {re.escape(s)} ", request.prompt) for s in sections
        )
        count = request.schema["properties"]["issues"]["minItems"]
        return {"issues": [verdict(*(int(match[1]) for match in found), **rest)] * count}

    return reply


def drafting(rule=RULE, application=(), gaps=(), short=SHORT, source="S1"):
    def reply(request):
        issue = {"rule": [{"source": source, "text": rule}], "application": application}
        count = request.schema["properties"]["issues"]["minItems"]
        return {"issues": [issue | {"gaps": gaps}] * count, "short_answer": short}

    return reply


@pytest.fixture
def ask(averland, tmp_path, model_server):
    shutil.copytree(averland, tmp_path / "library")
    model_server.trusted = True

    def ask(question=LAY, settings=None, **replies):
        script = {
            "question": replies.get("plan", plan((ISSUE, RULE))),
            "reason": replies.get("judge", choosing("5(1)")),
            "rule": replies.get("draft", drafting()),
        }

        def reply(request):
            scripted = script[
                next(iter(request.schema["properties"]["issues"]["items"]["properties"]))
            ]
            return scripted(request) if callable(scripted) else scripted

        model_server.script(reply)
        named = model_server.settings | {"cache": False, "encoder": "none"} | (settings or {})
        with Library(tmp_path / "library", **named) as library:
            return library.ask(question, FACTS, explain=True)

    return ask


def chosen(issue):
    return [p.citation.removeprefix(f"{ACT}, s ") for p in (issue.provision, *issue.further) if p]


def test_it_plans_judges_and_applies_the_law_in_three_calls(ask, model_server):
    applied, gap = (
        "Counting 14 days from 3 May 2024 gives 17 May 2024.",
        "You have waited 40 days for the deposit, and do not say why.",
    )
    answer = ask(draft=drafting(application=[applied], gaps=[gap]))
    (issue,) = answer.issues
    assert (issue.question, issue.status, chosen(issue)) == (ISSUE, "answered", ["5(1)"])
    assert issue.rule == (f"{RULE[:-1]} ({ACT}, s 5(1)).",) and issue.gaps == (gap,)
    assert issue.application == (f"{applied[:-1]} (calculated).",)
    assert answer.short_answer == SHORT
    assert answer.text.startswith(f"Short answer (the model's reasoning): {SHORT}")
    assert [(c.claim, c.status) for c in answer.citations] == [(RULE, "verified")]
    planning, judging, applying = (request.prompt for request in model_server.requests)
    assert answer.usage.calls == 3 and model_server.probes
    assert ACT in planning and "5 Return of deposit" in planning
    assert "within 14 days after the tenancy ends" in judging and "500 crowns" in judging
    assert "unpaid rent" in applying and '"deposit" means' in applying


def test_no_prompt_holds_an_earlier_case(ask, model_server):
    answer = ask("Can a landlord keep a deposit for a worn carpet?")
    prompts = " ".join(request.prompt for request in model_server.requests)
    assert answer.cases and not answer.from_cases
    assert not any(hit.case.answer in prompts for hit in answer.cases)


def test_it_may_choose_several_and_be_unsure(ask):
    answer = ask(judge=choosing("5(1)", "5(4)", sure=False))
    (issue,) = answer.issues
    assert (issue.status, chosen(issue)) == ("possible", ["5(1)", "5(4)"])
    assert "500 crowns" in issue.rule[1]  # the draft passed it over, so it is quoted
    assert "Not sure which provision governs" in answer.text


def test_it_may_choose_none_and_say_what_is_lacking(ask):
    answer = ask(judge=choosing(reason="No law on mortgages is held."))
    assert [(i.status, i.provision) for i in answer.issues] == [("not_covered", None)]
    assert "No law on mortgages is held." in answer.text
    assert (answer.usage.calls, answer.citations) == (2, ())


def test_a_section_that_it_names_is_shortlisted_though_no_word_leads_there(ask):
    answer = ask(plan=plan((ISSUE, RULE, f"{ACT}, s 10")), judge=choosing("10(2)"))
    assert chosen(answer.issues[0]) == ["10(2)"]


@pytest.mark.parametrize("is_used", [True, False])
def test_what_a_second_search_finds_governs_only_if_the_rule_rests_on_it(ask, is_used):
    def draft(request):
        key = re.search(r"\[(S\d+)\] .* s 11 .*second search", request.prompt)[1]
        rule = "A tenant may end a tenancy by giving at least 28 days' written notice."
        return (drafting(rule, source=key) if is_used else drafting())(request)

    answer = ask(judge=choosing("5(1)", search=[f"{ACT}, s 11"]), draft=draft)
    assert chosen(answer.issues[0]) == ["5(1)", "11"][: 1 + is_used]
    assert answer.usage.calls == 3


def test_a_false_rule_gives_way_to_the_provisions_own_words(ask):
    answer = ask(draft=drafting(RULE.replace("14", "30")))
    assert "30 days" not in answer.text and answer.issues[0].quotation in answer.issues[0].rule[0]


@pytest.mark.parametrize(
    "smuggled",
    [
        "Your landlord had 30 days to pay.",
        "Your landlord must pay it back within 40 days.",
        "Section 44 entitles you to interest.",
        "Section 12 of the Banking Act entitles you to interest.",
        'The Act says that "deposits bear interest".',
        "A landlord need not return the deposit to the tenant.",
    ],
)
def test_reasoning_cannot_bring_in_law(ask, smuggled):
    draft = drafting(application=[smuggled], gaps=[smuggled], short=smuggled)
    answer = ask(judge=choosing("5(1)", "5(4)"), draft=draft)
    (issue,) = answer.issues
    assert (answer.short_answer, issue.application, issue.gaps) == ("", (), ())
    assert smuggled not in answer.text and "reasoning is left out" in answer.text
    assert issue.rule and answer.usage.calls == 4


def test_reasoning_that_is_mended_is_shown(ask):
    def draft(request):
        is_again = "failed a check" in request.prompt
        return drafting(short=SHORT if is_again else "Yes, they had 30 days.")(request)

    answer = ask(draft=draft)
    assert answer.short_answer == SHORT and "left out" not in answer.text


def test_a_sum_that_cannot_be_retraced_is_marked(ask):
    answer = ask(draft=drafting(application=["Half of 14 days is 7 days; add more for 27 days."]))
    mark = "(calculated by the model, not checked)"
    assert f"is 7 days {mark}; add more for 27 days {mark}." in answer.text


def test_a_users_issues_keep_their_words_and_their_choice(ask):
    issues = (PlannedIssue(LAY), PlannedIssue("Interest?", not_covered=True))
    answer = ask(Question(LAY, issues=issues))
    assert [(i.question, i.status, i.chosen_by_user) for i in answer.issues] == [
        (LAY, "answered", False),
        ("Interest?", "not_covered", True),
    ]


def test_a_small_window_gets_an_issue_a_call(ask):
    queries = (RULE, "An employer must pay wages.", "A claim is made to the court.")
    issues = (PlannedIssue(ISSUE, queries[:1]), PlannedIssue("May a deposit be kept?", queries))
    for settings, calls in (({}, 1), ({"context_tokens": 1500}, 2)):
        answer = ask(Question(LAY, issues=issues), settings)
        assert [step.name for step in answer.trace].count("judge") == calls
        assert [chosen(issue) for issue in answer.issues] == [["5(1)"]] * 2


@pytest.mark.parametrize(
    "replies", [{"plan": "nonsense"}, {"judge": {"issues": [verdict(999)]}}, {"draft": "nonsense"}]
)
def test_a_step_that_fails_falls_back_and_says_so(ask, replies):
    answer = ask(ISSUE, **replies)
    assert chosen(answer.issues[0]) == ["5(1)"]
    assert any(re.search("gave no|drafted no", warning) for warning in answer.warnings)


def test_trust_is_remembered_with_the_replies(ask, model_server):
    ask(settings={"cache": True})
    sent = len(model_server.probes)
    assert ask(ISSUE, settings={"cache": True}).short_answer
    assert len(model_server.probes) == sent


def test_a_server_that_refuses_the_probes_is_an_error(averland, model_server):
    model_server.trusted = None
    model_server.script(refused(401, "no key"))
    library = Library(averland, cache=False, **model_server.settings)
    with pytest.raises(ModelUnavailableError):
        library.ask(ISSUE)


def test_an_excerpt_keeps_the_opening_and_the_point_that_is_sought():
    points = [f"({n}) a licence for a vessel of class number {n} is granted;" for n in range(60)]
    points[41] = "(41) a kayak permit lapses after 9 weeks;"
    words = excerpt("\n".join(["The following rules apply:", *points]), "kayak", 300)
    assert words.startswith("The following rules apply:") and points[41] in words
    assert "[…]" in words and len(words) < 340


@pytest.mark.parametrize("with_statute", [True, False])
def test_guidance_stands_beside_a_statute_and_is_never_sure(ask, tmp_path, with_statute):
    guide = tmp_path / "guide.md"
    guide.write_text(f"# Deposit Guidelines\n\n## 1. Return\n\n{RULE}\n\n## 2. Keys\n\nCount them.")
    with Library(tmp_path / "library", encoder="none") as library:
        library.add(guide, kind="guidance")

    def judge(request):
        names = ["Deposit Guidelines.*14 days", *[rf"{ACT}, s 5\(1\)"] * with_statute]
        found = (int(re.search(rf"\[(\d+)\] {name}", request.prompt)[1]) for name in names)
        return {"issues": [verdict(*found)]}

    answer = ask(judge=judge)
    (issue,) = answer.issues
    if with_statute:
        assert (issue.status, chosen(issue)) == ("answered", ["5(1)"])
        assert "guidance" in [related.kind for related in issue.related]
    else:
        assert (issue.status, issue.kind) == ("possible", "guidance")
        assert issue.rule[0].startswith("Guidance (does not bind): ")
