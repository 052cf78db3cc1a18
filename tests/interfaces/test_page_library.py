"""Keeping a library from the page: nothing leaks, is replaced unasked, or ends in a dead end."""

import io
import threading

import pytest
import xlsxwriter
from kite_case import JUDGMENT
from playwright.sync_api import expect

from hereunder.interfaces.http.work import report_progress
from hereunder.types.law import Upload

FEE = "What is the fee?"


def act(fee, title="Kennels Act", day="2020-01-01"):
    return (
        f"---\ntitle: {title}\nin_force_from: {day}\n---\n\n"
        f"### 1. Licence fee\n\nThe keeper of a kennel must pay a fee of {fee} crowns.\n\n"
        "### 2. Water\n\nThe keeper of a kennel must give each dog clean water.\n"
    )


@pytest.fixture
def server(serve):
    return serve(encoder="none")


@pytest.fixture
def library(server):
    return server.library


def hold(library, *arguments, **named):
    library.add(Upload("held.md", act(*arguments, **named).encode()))


def store(tab):
    tab.page.get_by_role("button", name="Import", exact=True).click()


def test_filters_hold_for_the_search_and_the_export_and_an_edit_moves_nothing(
    server, library, browse
):
    rows = "".join(
        f"What is the fee for pen {n}?,Advice {n} to {matter}.,{matter},{author},2021-05-{n:02}\n"
        for n in range(1, 31)
        for matter, author in [("North", "Ada") if n % 3 else ("South", "Bo")]
    )
    library.cases.add(Upload("advice.csv", f"Question,Answer,Matter,Author,Date\n{rows}".encode()))
    tab = browse(server, "#cases")
    page, cards = tab.page, tab.page.locator("li.case")
    tab.button("Edit:").first.click()
    tab.dialog.get_by_label("Answer").fill("Revised.")
    tab.button("Save").click()
    expect(cards.first).to_contain_text("Revised.")

    page.get_by_label("Sort by").select_option(label="Newest first")
    expect(cards.first).to_contain_text("pen 30?")
    page.get_by_label("Author").select_option("Bo")
    expect(cards).to_have_count(10)
    page.get_by_label("Author").select_option("")
    page.get_by_label("Find cases").fill("north")
    page.get_by_label("Find cases").press("Enter")
    expect(cards).to_have_count(20)
    assert "South" not in tab.download("Export", "CSV")

    page.get_by_label("Matter").select_option("South")
    page.get_by_label("Find cases").fill("What is the fee for pen 2?")
    tab.button("Find similar").click()
    expect(cards.first.locator(".similarities")).to_be_visible()
    assert all("South" in text for text in cards.all_inner_texts())
    exported = tab.download("Export", "CSV")
    assert "South" in exported and "North" not in exported


def test_a_conflict_shows_the_newer_case_and_keeps_the_typing(server, library, browse):
    case = library.cases.retain(question=FEE, answer="Fifty.")
    tab = browse(server, "#cases", refusals=True)
    answer = tab.dialog.get_by_label("Answer")
    tab.button("Edit:").click()
    answer.fill("Mine.")
    tab.page.keyboard.press("Escape")
    library.cases.edit(case.id, answer="Theirs.", matter="North")
    tab.go("Laws")
    tab.go("Cases")
    expect(tab.page.locator("li.case")).to_contain_text("Theirs.")

    tab.button("Edit:").click()  # the typing is still based on the earlier version
    tab.button("Save").click()
    expect(tab.dialog.locator(".conflict")).to_contain_text("Theirs.")
    expect(answer).to_have_value("Mine.")
    assert library.cases.get(case.id).answer == "Theirs."
    tab.dialog.get_by_label("Status").select_option("draft")
    tab.button("Save").click()
    expect(tab.dialog).to_have_count(0)
    saved = library.cases.get(case.id)
    assert (saved.answer, saved.matter, saved.status) == ("Mine.", "North", "draft")


def test_still_holds_confirms_only_a_change_that_was_seen(server, library, browse):
    hold(library, 50)
    library.cases.retain(question=FEE, answer="Fifty.", rests_on=["s 1 Kennels Act"])
    hold(library, 80, day="2022-01-01")
    tab = browse(server, "#cases", refusals=True)
    tab.button("Still holds").click()
    expect(tab.dialog.locator("ins")).to_have_text("80")
    hold(library, 95, day="2024-01-01")
    tab.button("Confirm").click()
    expect(tab.dialog.locator("ins")).to_have_text("95")
    assert library.cases.stale()
    tab.button("Confirm").click()
    expect(tab.dialog).to_have_count(0)
    assert not library.cases.stale()


def test_a_law_is_corrected_in_place_and_labelled_by_its_kind(server, library, browse, always_sure):
    hold(library, 50)
    tab = browse(server, "#laws")
    tab.button("Correct:").click()
    tab.dialog.get_by_label("Title").fill("Kennel Guide")
    tab.dialog.get_by_label("Short names").fill("KG; The Guide")
    tab.dialog.get_by_label("Kind").select_option("guidance")
    tab.dialog.get_by_label("In force from").fill("0024-01-01")
    tab.button("Save").click()
    expect(tab.dialog.locator("input:invalid")).to_have_count(1)
    tab.dialog.get_by_label("In force from").fill("2024-01-01")
    tab.button("Save").click()
    expect(tab.page.get_by_role("link", name="Kennel Guide")).to_be_visible()
    (held,) = library.list()
    assert (held.in_force_from.year, held.kind) == (2024, "guidance")
    assert {"KG", "The Guide"} <= set(held.short_names)

    tab.go("Ask")
    tab.ask("What fee must the keeper of a kennel pay?")
    expect(tab.issue(1)).to_contain_text("Guidance (does not bind)")
    expect(tab.page.locator(".answer > header")).not_to_contain_text("Quotes the law")


def test_a_citation_without_its_act_is_found_in_every_act(server, library, browse):
    hold(library, 50)
    library.add(Upload("pens.md", act(80, "Pens Act").encode()))
    tab = browse(server, "#laws")
    tab.page.get_by_label("Search the laws").fill("section 2")
    tab.button("Search").click()
    for title in ("Kennels Act", "Pens Act"):
        expect(tab.page.get_by_role("link", name=f"{title}, s 2")).to_be_visible()


def test_each_file_of_a_batch_can_be_left_out_retitled_or_kept_beside_a_rival(
    server, library, browse
):
    hold(library, 50)
    tab = browse(server, "#import", refusals=True)
    others = {"b.md": act(1, "Pens Act"), "c.md": act(2, "Sheds Act")}
    tab.choose("Choose files of law", "a.md", act(80), **others)
    a, b, c = (tab.page.get_by_role("listitem", name=f"{name}.md") for name in "abc")
    expect(a).to_contain_text("Another text claims the same act and date")
    store(tab)
    expect(tab.page.get_by_role("alert")).to_contain_text("needs your choice")

    b.get_by_label("b.md").uncheck()
    c.get_by_text("Title, date and kind").click()
    c.get_by_label("Title").fill("Barns Act")
    a.get_by_label("What to do").select_option("keep_both")
    expect(c.get_by_role("heading")).to_have_text("Barns Act")
    expect(a).to_contain_text("Would be added")
    assert tab.asks_before_leaving()
    store(tab)
    expect(tab.page.get_by_text("Imported", exact=True)).to_be_visible()
    titles = sorted(document.title for document in library.list())
    assert [title.split()[0] for title in titles] == ["Barns", "Kennels", "Kennels"]


def test_what_seems_no_legal_text_is_imported_only_if_the_box_is_ticked(server, library, browse):
    tab = browse(server, "#import", refusals=True)
    tab.choose("Choose files of law", "list.txt", "Shopping list\n\nmilk\neggs\nbread\n")
    box = tab.page.get_by_label("Import it even if it seems to be no legal text")
    expect(tab.page.get_by_role("alert")).to_contain_text("Import it even if")
    assert not library.list()
    box.check()
    expect(tab.page.get_by_text("Would be added")).to_be_visible()
    store(tab)
    expect(tab.page.get_by_text("Imported", exact=True)).to_be_visible()
    assert len(library.list()) == 1


def test_a_partys_argument_is_labelled_where_it_is_found_and_read(server, library, browse):
    library.add(Upload("case.txt", JUDGMENT.encode()))
    tab = browse(server, "#laws")
    tab.page.get_by_label("Search the laws").fill("blue is a shade")
    tab.button("Search").click()
    labels = tab.page.get_by_text("A party’s argument, not the court’s view")
    expect(labels).to_have_count(1)
    tab.page.get_by_role("link", name="Case C-9/31, paragraph 2").click()
    expect(labels).to_have_count(2)


def test_an_import_is_refused_if_its_preview_no_longer_holds(server, library, browse):
    tab = browse(server, "#import", refusals=True)
    tab.choose("Choose files of law", "held.md", act(80))
    expect(tab.page.get_by_text("Would be added")).to_be_visible()
    hold(library, 50)
    store(tab)
    expect(tab.page.get_by_role("alert")).to_contain_text("has changed since the preview")
    assert "50 crowns" in library.show("s 1").text
    tab.page.get_by_label("What to do").select_option("replace")
    expect(tab.page.get_by_text("That text will be lost")).to_be_visible()
    store(tab)
    expect(tab.page.get_by_text("Imported", exact=True)).to_be_visible()
    assert "80 crowns" in library.show("s 1").text


def test_the_sheet_header_row_and_columns_are_chosen_and_remembered(server, library, browse):
    with xlsxwriter.Workbook(saved := io.BytesIO(), {"in_memory": True}) as book:
        book.add_worksheet("Notes").write_row(0, 0, ["Read me", "first"])
        sheet = book.add_worksheet("Register")
        rows = [["Firm", "Acme"], ["Wanted", "Told", "When"], [FEE, "Fifty.", "03/04/2021"]]
        for number, cells in enumerate(rows):
            sheet.write_row(number, 0, cells)
    tab = browse(server, "#import", refusals=True)
    tab.choose("Choose a file of cases", "advice.xlsx", saved.getvalue())
    job = tab.page.locator(".job").first
    expect(job.get_by_role("alert")).to_be_visible()
    job.get_by_label("Sheet").select_option("Register")
    job.get_by_label("Header row").select_option("2")
    for label, column in (("Question", "Wanted"), ("Answer", "Told"), ("Date", "When")):
        job.get_by_label(label, exact=True).select_option(column)
    job.get_by_label("Order of dates").select_option("dmy")
    expect(job).to_contain_text("1 To be added")
    store(tab)
    expect(job).to_contain_text("1 Added")
    assert [(case.answer, case.date.month) for case in library.cases.list()] == [("Fifty.", 4)]

    tab.choose("Choose a file of cases", "advice.xlsx", saved.getvalue())
    expect(job).to_contain_text("as you chose them")
    expect(job.get_by_label("Answer")).to_have_value("Told")


@pytest.fixture
def slow_import(library, monkeypatch):
    """Holds every import of laws but a preview until the event is set."""
    release, real = threading.Event(), library.add

    def add(*sources, dry_run=False, **options):
        report_progress("Reading")
        assert dry_run or release.wait(60)
        return real(*sources, dry_run=dry_run, **options)

    monkeypatch.setattr(library, "add", add)
    yield release
    release.set()


def test_an_import_can_be_cancelled_and_shows_again_after_a_reload(
    server, library, browse, slow_import
):
    tab = browse(server, "#import", refusals=True)
    page = tab.page
    tab.choose("Choose files of law", "kennels.md", act(50))
    expect(page.get_by_text("Would be added")).to_be_visible()
    store(tab)
    with page.expect_response("**/api/job?*"):
        tab.button("Cancel the import").click()
    slow_import.set()
    expect(page.get_by_text("Cancelled: nothing was stored")).to_be_visible()
    assert library.list() == []

    slow_import.clear()
    with page.expect_response("**/api/documents"):
        store(tab)
    page.reload()
    tab.go("Laws")
    panel = page.locator("#background section", has=tab.button("Cancel:"))
    expect(panel).to_contain_text("kennels.md")
    slow_import.set()
    expect(page.get_by_role("link", name="Kennels Act")).to_be_visible()
    expect(page.locator("#background")).to_contain_text("Added")


def test_a_cancelled_drafting_run_stores_no_draft(serve, browse, model_server):
    release, asked = threading.Event(), threading.Event()
    words = "The keeper of a kennel must give each dog clean water."

    def reply(request):
        asked.set()
        release.wait(60)
        known = {"entities": [], "question": "Must dogs have water?"}
        return {name: known.get(name, words) for name in request.schema["properties"]}

    model_server.script(reply)
    server = serve(encoder="none", **model_server.settings)
    hold(server.library, 50)
    tab = browse(server, "#cases", refusals=True)
    tab.button("Draft from a document").click()
    ended = []
    for event in "requestfinished", "requestfailed":  # the page may drop a stream that has ended
        tab.page.on(event, lambda request: ended.append(request.url))
    tab.button("Draft", tab.dialog).click()
    assert asked.wait(60)
    with tab.page.expect_response("**/api/job?*"):
        tab.button("Cancel").click()
    release.set()
    for _ in range(300):
        if any("cases/draft" in url for url in ended):
            break
        tab.page.wait_for_timeout(100)
    else:
        pytest.fail("The drafting run did not end.")
    assert server.library.cases.list(status=None) == []


def test_an_act_is_added_by_name_and_updated_with_the_advice_made_stale(
    server, library, browse, mirror
):
    def publish(day, days):
        section = f"<Pnumber>1</Pnumber><P1para><Text>Reply within {days} days.</Text></P1para>"
        mirror.pages["www.legislation.gov.uk/ukpga/2018/12/data.xml"] = (
            f'<Legislation RestrictStartDate="{day}"><Metadata><title>Data Protection Act 2018'
            f"</title></Metadata><Primary><Body><P1group><Title>Replies</Title><P1>{section}</P1>"
            "</P1group></Body></Primary></Legislation>"
        )

    publish("2020-01-01", 30)
    tab = browse(server, refusals=True)
    page = tab.page
    page.get_by_label("Name or official id").fill("laws/act.md")
    tab.button("Add the act").click()
    expect(page.get_by_role("alert")).to_contain_text("official id")
    page.get_by_title("Data Protection Act 2018").click()
    expect(page.locator("#background")).to_contain_text("Added")
    expect(page.get_by_role("heading", name="Ask a question")).to_be_visible()
    tab.button("Dismiss").click()

    library.cases.retain(question="When must we reply?", answer="In 30 days.", rests_on=["s 1"])
    publish("2024-01-01", 20)
    tab.go("Laws")
    tab.button("Update from the publishers").click()
    update = page.get_by_role("region", name="The update")
    expect(update).to_contain_text("1 case made stale")
    expect(update.get_by_role("heading", name="When must we reply?")).to_be_visible()
    update.get_by_text("1 change").click()
    expect(update.locator("ins:visible")).to_have_text("20")
    expect(tab.button("Read:")).to_have_count(2)
