"""The page never drops a person's work: not on a change, a failure, Escape or Back."""

import pytest
from playwright.sync_api import expect

from hereunder.types.law import Upload

ACT = "Residential Tenancies Act 2019"
DEPOSIT, PETS = "How soon must my landlord return my deposit?", "May the tenant keep a pet?"
OWN_TEXT = "Ask for an itemised statement."
STORED = "localStorage.length + sessionStorage.length + document.cookie + (history.state ?? '')"


@pytest.fixture
def server(serve, averland, always_sure):
    return serve(averland, encoder="none")


@pytest.fixture
def tab(server, browse):
    return browse(server, refusals=True)


def cite(tab, citation, number=1):
    tab.issue(number).locator("> .fold > summary").click()
    tab.issue(number).get_by_label("Or cite the provision").fill(citation)
    tab.button("Use this citation", tab.issue(number)).click()
    expect(tab.issue(number)).to_contain_text("Your choice")


def write_text(tab):
    tab.button("Edit the text").click()
    tab.dialog.get_by_label("Text of the answer").fill(OWN_TEXT)
    tab.button("Save").click()
    expect(tab.page.locator(".drafted")).to_contain_text(OWN_TEXT)


def first_citation(tab, number=1):
    return tab.issue(number).get_by_role("link").first


def test_choices_and_text_outlast_a_changed_issue_and_question_and_can_be_redone(tab):
    text = tab.page.locator(".drafted")
    tab.ask(DEPOSIT)
    assert not tab.asks_before_leaving()
    cite(tab, "s 4(2) RTA")
    write_text(tab)
    tab.add_issue(PETS)
    expect(first_citation(tab, 2)).to_have_text(f"{ACT}, s 10(1)")
    expect(text).to_contain_text(OWN_TEXT)
    expect(text).to_contain_text("Check that it still fits")

    tab.button("Change question").click()
    tab.page.get_by_label("As of").fill("2025-01-01")
    tab.ask(f"{DEPOSIT} May the landlord enter the flat without notice?")
    issues = tab.page.locator(".issue")
    expect(issues).to_contain_text(["s 4(2)", "s 9(1)", "s 10(1)"])
    expect(text).to_contain_text(OWN_TEXT)

    for button, count in (("Undo", 2), ("Undo", 1), ("Redo", 2), ("Redo", 3)):
        tab.button(button).click()
        expect(issues).to_have_count(count)
    expect(tab.button("Redo")).to_have_count(0)

    tab.button("Remove: issue 2").click()
    expect(issues).to_have_count(2)
    tab.button("Change question").click()
    tab.page.get_by_label("Facts").fill("I paid 900 crowns.")
    tab.page.get_by_role("button", name="Ask", exact=True).click()
    expect(tab.page.locator(".answer > header")).to_contain_text("900 crowns")
    expect(issues).to_have_count(2)
    assert tab.asks_before_leaving()


def test_a_choice_that_no_longer_holds_is_reported_and_undo_brings_it_back(tab):
    tab.ask(DEPOSIT)
    cite(tab, "s 4(2) RTA")
    tab.button("Change question").click()
    tab.page.get_by_label("As of").fill("2001-01-01")
    tab.ask(DEPOSIT)
    expect(tab.page.locator(".answer")).to_contain_text("could not be kept")
    tab.button("Undo").click()
    expect(first_citation(tab)).to_have_text(f"{ACT}, s 4(2)")


def test_typing_outlasts_escape_back_and_a_failed_request_and_is_never_stored(tab):
    tab.go("Laws")
    tab.go("Ask")
    tab.ask(DEPOSIT)
    typed = tab.dialog.get_by_label("Issue", exact=True)
    tab.button("Add an issue").click()
    typed.fill(PETS)
    tab.page.keyboard.press("Escape")
    expect(tab.dialog).to_have_count(0)
    assert tab.asks_before_leaving() and tab.page.evaluate(STORED) == "0"

    tab.button("Add an issue").click()
    expect(typed).to_have_value(PETS)
    tab.page.go_back()
    expect(tab.dialog).to_have_count(0)
    tab.go("Ask")
    tab.button("Add an issue").click()
    tab.page.route("**/api/ask", lambda route: route.abort(), times=1)
    tab.button("Answer again").click()
    expect(tab.dialog.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(typed).to_have_value(PETS)
    tab.button("Answer again").click()
    expect(first_citation(tab, 2)).to_have_text(f"{ACT}, s 10(1)")

    tab.button("Add an issue").click()
    expect(typed).to_have_value("")
    tab.button("Cancel").click()
    tab.button("Approve as a case").click()
    tab.dialog.get_by_label("Matter").fill("Flat 4")
    tab.dialog.get_by_role("checkbox").first.uncheck()
    tab.page.keyboard.press("Escape")
    tab.button("Approve as a case").click()
    expect(tab.dialog.get_by_role("checkbox").first).not_to_be_checked()
    tab.button("Discard it").click()
    expect(tab.dialog.get_by_label("Matter")).to_have_value("")


def test_a_contract_reaches_a_memo_only_once_it_is_chosen(server, tab):
    lease = "# Zebedee Lease\n\n## 1 Piano\nThe tenant may play the piano for 2 hours a day.\n"
    server.library.add(Upload("lease.md", lease.encode()), kind="contract")
    tab.page.reload()
    tab.ask("How long may I play the piano?")
    tab.add_issue(PETS)
    expect(first_citation(tab, 2)).to_have_text(f"{ACT}, s 10(1)")
    tab.button("Download memo").click()
    tab.button("Download", tab.dialog).click()
    expect(tab.dialog.get_by_role("alert")).to_contain_text("may be another client")
    tab.button("Cancel").click()
    cite(tab, first_citation(tab).inner_text())
    tab.button("Download memo").click()
    with tab.page.expect_download():
        tab.button("Download", tab.dialog).click()


def test_back_closes_the_act_and_leaves_the_answer(tab):
    tab.go("Laws")
    tab.go("Ask")
    tab.ask(DEPOSIT)
    for close in (tab.page.go_back, tab.button("Close").click):
        first_citation(tab).click()
        expect(tab.reader.locator(".cited")).to_be_visible()
        close()
        expect(tab.reader).to_be_hidden()
        expect(tab.page.locator(".answer")).to_be_visible()
    tab.page.wait_for_function("() => navigation.canGoForward")
    tab.page.go_back()
    expect(tab.page.get_by_label("Search the laws")).to_be_visible()


def test_a_new_question_starts_afresh_and_one_not_yet_asked_is_kept(tab):
    page = tab.page

    def limit():
        page.get_by_label("As of").fill("2024-06-01")
        page.get_by_text("All laws").click()
        page.get_by_label(ACT).check()

    limit()
    tab.ask(DEPOSIT)
    tab.button("New question").click()
    expect(page.get_by_label("As of")).to_have_value("")
    limit()
    page.get_by_label("Question", exact=True).fill(PETS)
    page.get_by_role("link", name=DEPOSIT).click()
    tab.button("New question").click()
    expect(page.get_by_label("Question", exact=True)).to_have_value(PETS)
    expect(page.locator("#within")).to_have_text(ACT)


def test_a_point_can_be_cited_and_an_issue_marked_as_not_covered(tab):
    tab.ask(DEPOSIT)
    cite(tab, "s 5(2)(b) RTA")
    expect(first_citation(tab)).to_have_text(f"{ACT}, s 5(2)(b)")
    expect(tab.issue(1).locator(".rule")).not_to_contain_text("unpaid rent")
    tab.issue(1).locator("> .fold > summary").click()
    tab.button("No provision governs this").click()
    expect(tab.issue(1).locator("header .badge")).to_have_text(["Not covered", "Your choice"])
    tab.add_issue(PETS)
    expect(tab.issue(2)).to_be_visible()
    assert "No provision of the texts searched governs this." in tab.memo()
