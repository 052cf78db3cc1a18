"""The page by keyboard, on a narrow screen, and when the server refuses or is gone."""

from playwright.sync_api import expect
from server_fixtures import serving

QUESTION = "How soon must my landlord return my deposit?"


def tab_to(page, target):
    """Presses Tab until the target has the focus."""
    target.wait_for()
    for _ in range(80):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard does not reach {target}")


def test_it_works_by_keyboard_alone(serve, browse, averland, always_sure):
    server = serve(averland)
    tab = browse(server)
    page, keys = tab.page, tab.page.keyboard

    def use(target):
        tab_to(page, target)
        keys.press("Enter")

    tab_to(page, page.get_by_label("Question", exact=True))
    keys.type(QUESTION)
    keys.press("Control+Enter")
    expect(page.get_by_role("heading", name=QUESTION, level=1)).to_be_focused()
    expect(page.locator("#announcer")).to_have_text("Done, with 1 issue.")

    citation = tab.issue(1).get_by_role("link", name="s 5(1)").first
    use(citation)
    expect(tab.reader.locator(".cited")).to_be_focused()
    keys.press("Escape")
    expect(tab.reader).to_be_hidden()
    expect(citation).to_be_focused()

    use(tab.issue(1).get_by_text("not authority"))
    use(tab.button("Use this:").first)
    expect(tab.issue(1)).to_contain_text("Your choice")
    expect(tab.issue(1)).to_be_focused()

    use(tab.button("Approve as a case"))
    tab_to(page, tab.dialog.get_by_label("Matter"))
    keys.type("Keyboard")
    keys.press("Enter")
    expect(tab.dialog).to_have_count(0)
    expect(tab.button("Approve as a case")).to_be_focused()
    assert len(server.library.cases.list(matter="Keyboard")) == 1

    use(tab.button("Download memo"))
    with page.expect_download() as download:
        use(tab.button("Download", tab.dialog))
    assert download.value.suggested_filename.endswith(".docx")


def test_a_narrow_screen_never_scrolls_sideways(serve, browse, averland, always_sure):
    tab = browse(serve(averland), width=320)
    page = tab.page

    def fits():
        scrollers = page.locator("html, dialog, .act")
        assert not any(scrollers.evaluate_all("all => all.map(e => e.scrollWidth > e.clientWidth)"))

    page.get_by_text("All laws").click()
    fits()
    tab.ask(f"{QUESTION} {'x' * 90}")
    for fold in page.locator(".fold > summary").all():
        fold.click()
    fits()
    tab.button("Approve as a case").click()
    fits()
    tab.button("Cancel").click()
    tab.issue(1).get_by_role("link").first.click()
    expect(tab.reader.locator("mark").first).to_be_in_viewport()
    fits()
    tab.button("Close").click()
    for view, sign in (("Laws", "4 laws"), ("Cases", "20 cases"), ("Verify", "Verify a text")):
        tab.go(view)
        expect(page.get_by_role("main").get_by_text(sign, exact=True)).to_be_visible()
        fits()
    tab.go("Import")
    tab.choose("Choose a file of cases", f"{'long' * 20}.csv", "Question,Answer\nWhy?,Because.\n")
    expect(page.get_by_text("The first cases")).to_be_visible()
    fits()


def test_a_token_is_asked_for_or_taken_from_the_link(serve, browse):
    token = "a-token-of-some-length"
    server = serve(settings={"token": token}, encoder="none")
    tab = browse(server, refusals=True)
    tab.page.get_by_label("Access token").fill("wrong")
    tab.button("Continue").click()
    expect(tab.dialog).to_contain_text("did not accept that token")
    tab.page.get_by_label("Access token").fill(token)
    tab.button("Continue").click()
    expect(tab.page.get_by_text("Your library is empty")).to_be_visible()

    tab = browse(server, f"#token={token}")
    expect(tab.page.get_by_text("Your library is empty")).to_be_visible()
    assert token not in tab.page.url


def test_failures_are_readable_and_lose_nothing(browse, averland, always_sure):
    with serving(averland, {"max_upload_mb": 1}) as server:
        tab = browse(server, "#import", refusals=True)
        page, alert = tab.page, tab.page.get_by_role("alert")
        tab.choose("Choose files of law", "big.txt", "x" * 2**21)
        expect(alert).to_contain_text("at most 1 MB")

        tab.go("Ask")
        question = page.get_by_label("Question", exact=True)
        question.fill(QUESTION)
        for status, words in ((413, "larger than the server accepts"), (429, "busy")):
            # As a proxy in front of the server refuses: with no JSON.
            page.route("**/api/ask", lambda route, _, s=status: route.fulfill(status=s), times=1)
            question.press("Control+Enter")
            expect(alert).to_contain_text(words)

        tab.ask(QUESTION)
        tab.issue(1).get_by_text("not authority").click()
        page.get_by_label("Or cite the provision").fill("s 99 RTA")
        tab.button("Use this citation").click()
        expect(alert).to_contain_text("99")
        expect(alert).to_be_in_viewport()
        expect(tab.issue(1)).to_contain_text("within 14 days")
        tab.button("Change question").click()

    question.press("Control+Enter")
    expect(alert).to_contain_text("cannot be reached")
    expect(question).to_have_value(QUESTION)
