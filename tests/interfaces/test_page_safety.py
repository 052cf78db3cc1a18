"""Markup from any source shows as text. And with a model: progress, drafts and their review."""

import json
import re
import threading
from importlib.resources import files

import pytest
from model_fixtures import verdict
from playwright.sync_api import expect

QUESTION = "Must the keeper of a kennel give each dog clean water?"


def markup(source):
    return f"<img src=x onerror=alert(this) class=injected><script>alert(this)</script>{source}"


def reply_with(words):
    """A model that fills whichever form it is given."""

    def reply(request):
        wanted = request.schema["properties"]
        if "issues" in wanted:
            return {"issues": [{"question": QUESTION, "rule": "clean water for each dog"}]}
        if "sentences" in wanted:
            keys = wanted["sentences"]["items"]["properties"]["source"]["enum"]
            return {"sentences": [{"source": keys[0], "text": words}]}
        known = {"choices": [1], "entities": [], "question": QUESTION, "answer": words}
        return {name: known.get(name, words) for name in wanted}

    return reply


@pytest.fixture
def act():
    return (
        "Kennels Act\n\nSection 1. Water\n\nThe keeper of a kennel must give each dog clean water "
        f"in a bowl that is washed daily {markup('statute')}.\n\n"
        "Section 2. Fees\n\nA keeper pays the fee despite section 1.\n"
    )


def test_markup_from_any_source_shows_as_text(serve, browse, model_server, act, always_sure):
    sentence = f"The keeper must give each dog clean water {markup('model')}."
    model_server.script(reply_with(sentence))
    tab = browse(serve(encoder="none", **model_server.settings), "#import")
    page = tab.page

    def shows(place, *texts):
        for text in texts:
            expect(place).to_contain_text(text)
        assert page.locator(".injected, body script").count() == 0

    name = "<img src=x onerror=alert(this) class=injected>.txt"
    tab.choose("Choose files of law", name, act)
    page.get_by_label("Title").fill(markup("title"))
    tab.button("Import").click()
    shows(page.locator(".job"), "Imported", name, markup("title"))
    fields = {key: markup(key) for key in ("answer", "support", "matter", "source", markup("key"))}
    row = {"question": f"{QUESTION} {markup('question')}", "url": "javascript:alert(1)", **fields}
    shows(tab.import_file("Choose a file of cases", "cases.jsonl", json.dumps(row)), "Added")

    tab.go("Ask")
    tab.ask(QUESTION)
    shows(page.locator(".drafted"), markup("model"))
    shows(tab.issue(1), markup("statute"), markup("title"), markup("question"), markup("answer"))
    tab.issue(1).get_by_role("link").first.click()
    shows(tab.reader, markup("statute"), markup("title"))
    tab.go("Cases")
    shows(page.locator("li.case:visible"), *fields.values())
    assert page.locator("a[href^=javascript]").count() == 0
    tab.go("Verify")
    page.get_by_label("Text", exact=True).fill(f"See section 2. {markup('memo')}")
    page.get_by_role("button", name="Verify", exact=True).click()
    shows(page.locator("p.law:visible").first, markup("memo"))


def test_no_script_of_the_page_parses_markup():
    scripts = files("hereunder.interfaces.http").joinpath("page").rglob("*.js")
    sources = {script: script.read_text(encoding="utf-8") for script in scripts}
    parsing = re.compile(r"(inner|outer|Adjacent)HTML|setHTML|DOMParser|document\.write|srcdoc")
    assert sources
    assert [script for script, source in sources.items() if parsing.search(source)] == []


def test_issues_show_before_the_draft_and_a_fallback_is_told(serve, browse, model_server, averland):
    drafting = threading.Event()

    def reply(request):
        if "sentences" in request.schema["properties"]:
            drafting.wait(60)
            return "not what was asked for"
        return reply_with("")(request)

    model_server.script(reply)
    tab = browse(serve(averland, cache=False, **model_server.settings))
    tab.page.get_by_label("Question", exact=True).fill("When must a landlord return the deposit?")
    tab.page.get_by_role("button", name="Ask", exact=True).click()
    expect(tab.page.get_by_role("region", name="Issue")).to_contain_text("within 14 days")
    expect(tab.button("Stop")).to_be_focused()
    drafting.set()
    expect(tab.page.locator(".answer")).to_contain_text("The model drafted no answer")


def test_stop_returns_to_the_question(serve, browse, model_server, averland):
    release = threading.Event()
    model_server.script(lambda request: release.wait(60) and reply_with("")(request))
    server = serve(averland, encoder="none", **model_server.settings)
    tab = browse(server)
    question = tab.page.get_by_label("Question", exact=True)
    question.fill(QUESTION)
    question.press("Control+Enter")
    try:
        expect(tab.button("Stop")).to_be_visible()
        with tab.page.expect_event("requestfailed"):
            tab.button("Stop").click()
        expect(question).to_be_focused()
        expect(question).to_have_value(QUESTION)
        expect(tab.page.get_by_role("alert")).to_have_count(0)
    finally:
        release.set()


def test_a_models_reasoning_is_marked_and_revising_one_issue_leaves_the_others(
    serve, browse, model_server, averland, always_sure
):
    """The model's query finds the law on notice. Its lay words alone, asked again, find none."""
    lay = "Can my boss sack me on the spot?"
    rule = "An employer must not dismiss an employee without giving written notice."
    applied = {"rule": [], "application": ["You were given no notice."], "gaps": ["Why you left."]}

    def reply(request):
        issues = request.schema["properties"]["issues"]
        if "short_answer" in request.schema["properties"]:
            return {"issues": [applied] * issues["minItems"], "short_answer": "Probably not."}
        if "queries" in issues["items"]["properties"]:
            return {"issues": [{"question": lay, "queries": [rule], "sections": []}]}
        wanted = re.search(r"\[(\d+)\] [^\n]*(2021, s 9|2019, s 10)\(1\) ", request.prompt)
        return {"issues": [verdict(int(wanted[1]))] * issues["minItems"]}

    model_server.trusted = True
    model_server.script(reply)
    tab = browse(serve(averland, encoder="none", **model_server.settings))
    tab.ask(lay)
    expect(tab.page.locator(".drafted")).to_contain_text("Probably not.The model’s reasoning")
    expect(tab.issue(1)).to_contain_text("You were given no notice.The model’s reasoning")
    memo = tab.memo()
    assert "(the model's reasoning)\n\nProbably not." in memo and "Why you left." in memo
    tab.button("Change question").click()
    tab.ask(lay)  # from the cache, whose replies are not counted twice
    expect(tab.page.locator(".answer > footer")).to_contain_text(
        f"{len(model_server.requests)} calls"
    )

    tab.add_issue("May the tenant keep a pet?")
    expect(tab.issue(2)).to_contain_text("s 10(1)")
    expect(tab.issue(1).get_by_role("link").first).to_contain_text("Standards Act 2021, s 9(1)")
    expect(tab.issue(1).locator("header .badge")).to_have_text(["Answered"])


def test_a_drafted_case_waits_for_approval(serve, browse, model_server, act):
    model_server.script(reply_with("The keeper of a kennel must give each dog clean water."))
    server = serve(encoder="none", **model_server.settings)
    tab = browse(server, "#import")
    tab.import_file("Choose files of law", "kennels.txt", act)
    tab.go("Cases")
    tab.button("Draft from a document").click()
    tab.button("Draft", tab.dialog).click()
    expect(tab.page.locator("li.case")).to_contain_text([QUESTION])
    assert server.library.cases.list(status="approved") == []
    tab.button("Approve:").click()
    tab.button("Approve", tab.dialog).click()
    expect(tab.page.get_by_text("No draft waits for review")).to_be_visible()
    assert [case.question for case in server.library.cases.list(status="approved")] == [QUESTION]
