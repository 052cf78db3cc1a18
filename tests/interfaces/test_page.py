"""What a lawyer does on the page, in a real browser against a real server."""

import pytest
from playwright.sync_api import expect

DEPOSIT = "How soon must my landlord return my deposit"
TWO_ISSUES = f"{DEPOSIT}, and can the landlord enter the flat without notice?"
ACT = "Residential Tenancies Act 2019"
WORDS_ONLY = {"encoder": "none"}
DRAGGED_FILE = """text => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "note.txt"));
    return dragged;
}"""


def kennels_act(day, fee):
    return (
        f"---\ntitle: Kennels Act\nin_force_from: {day}\n---\n\n"
        f"### 1. Licence fee\n\nThe keeper of a kennel must pay a fee of {fee} crowns.\n\n"
        "### 2. Water\n\nThe keeper of a kennel must give each dog clean water.\n"
    )


def test_from_an_empty_library_to_the_memo(serve, browse, examples, builtin, always_sure):
    server = serve()
    tab = browse(server)
    page = tab.page
    expect(page.get_by_role("heading", name="Your library is empty")).to_be_visible()
    page.get_by_role("link", name="Add your files").click()

    act = examples / "laws" / "residential-tenancies-act-2019.md"
    tab.choose("Choose files of law", act.name, act.read_text(encoding="utf-8"))
    expect(page.get_by_text("Would be added")).to_be_visible()
    assert server.library.list() == []
    tab.button("Import").click()
    page.get_by_role("link", name="Ask a question").click()

    tab.ask(TWO_ISSUES)
    expect(tab.issue(2).get_by_role("link").first).to_have_text(f"{ACT}, s 9(1)")
    tab.issue(1).get_by_role("link", name="s 5(2)").click()
    marked = tab.reader.locator("mark").last
    expect(marked).to_contain_text("other than fair wear and tear")
    expect(marked).to_be_in_viewport()
    tab.reader.locator(".cited").get_by_role("link", name="Subsection (1)").click()
    expect(tab.reader.locator(".cited")).to_contain_text("within 14 days")
    tab.button("Back").click()
    expect(marked).to_be_in_viewport()

    tab.issue(1).get_by_text("not authority").click()
    candidate = tab.issue(1).locator(".candidate").first
    swapped = candidate.get_by_role("link").inner_text()
    tab.button("Use this", candidate).click()
    expect(tab.issue(1)).to_contain_text("Your choice")
    expect(tab.issue(1).get_by_role("link").first).to_have_text(swapped)

    tab.button("Edit the text").click()
    edit = f"Ask for an itemised statement under {swapped}."
    tab.dialog.get_by_label("Text of the answer").fill(edit)
    tab.button("Save").click()
    expect(page.locator(".drafted .checked a")).to_have_text(swapped)

    assert server.library.cases.list() == []
    tab.button("Approve as a case").click()
    tab.dialog.get_by_label("Tags").fill("deposit, entry")
    tab.dialog.get_by_label("Matter").fill("Flat 4")
    tab.button("Approve", tab.dialog).click()
    expect(page.locator("#holdings")).to_contain_text("1 case")
    (case,) = server.library.cases.list()
    assert (case.answer, case.tags, case.matter) == (edit, ("deposit", "entry"), "Flat 4")
    assert {link.citation for link in case.links} == {swapped, f"{ACT}, s 9(1)"}

    memo = tab.memo(To="Ms Park", conclusion="Write today.")
    assert "Ask for an itemised statement" in memo
    assert "24 hours" in memo and "**To:** Ms Park" in memo and "Write today." in memo
    assert tab.memo("File note").startswith("**Internal.")

    assert not any("landlord" in url for url in [page.url, page.title(), *tab.requests])
    assert page.evaluate("localStorage.length + sessionStorage.length + document.cookie") == "0"


def test_the_examples_are_offered_and_issues_can_be_changed(serve, browse, builtin, always_sure):
    tab = browse(serve())
    tab.button("Load the examples").click()
    tab.page.get_by_role("link", name=DEPOSIT).click()
    expect(tab.issue(1).get_by_label("Similarity, by field").first).to_contain_text("Question")

    tab.button("Remove: issue 1").click()
    expect(tab.issue(1)).to_contain_text("s 9(1)")
    expect(tab.issue(2)).to_have_count(0)

    tab.add_issue("May the tenant keep a pet?")
    expect(tab.issue(2)).to_contain_text("s 10(1)")

    tab.button("Edit: issue 2").click()
    tab.dialog.get_by_label("Governing provision").fill("s 4(2) RTA")
    tab.button("Answer again").click()
    expect(tab.issue(2).get_by_role("link").first).to_have_text(f"{ACT}, s 4(2)")
    tab.button("Undo").click()
    expect(tab.issue(2).get_by_role("link").first).to_have_text(f"{ACT}, s 10(1)")

    tab.page.once("dialog", lambda leaving: leaving.dismiss())
    with tab.page.expect_event("dialog"):
        tab.page.evaluate("setTimeout(() => location.reload())")
    tab.button("New question").click()
    expect(tab.page.get_by_text("holds the fictional examples")).to_be_visible()
    tab.button("Remove the examples").click()
    tab.button("Remove", tab.dialog).click()
    expect(tab.page.get_by_role("heading", name="Your library is empty")).to_be_visible()


def test_a_dropped_folder_is_imported_whole(serve, browse, tmp_path):
    for client, fee in (("north", 50), ("south", 80)):
        (folder := tmp_path / "clients" / client).mkdir(parents=True)
        (folder / "terms.md").write_text(kennels_act("", fee).replace("in_force_from: \n", ""))
        (folder / ".hidden").write_text("Not law.")
    server = serve(**WORDS_ONLY)
    tab = browse(server, "#import")
    tab.drop(tab.page.locator(".drop").first, tmp_path / "clients")
    job = tab.page.locator(".job")
    expect(job.get_by_text("Would be added")).to_have_count(2)
    tab.button("Import", job).click()
    expect(job.get_by_text("Imported", exact=True)).to_be_visible()
    sources = {document.source for document in server.library.list()}
    assert sources == {"clients/north/terms.md", "clients/south/terms.md"}

    (tmp_path / "clients/north/terms.md").write_text((folder / "terms.md").read_text() + "More.")
    tab.drop(tab.page.locator(".drop").first, tmp_path / "clients")
    expect(job.first).to_contain_text("Needs your choice")

    tab.go("Verify")
    tab.drop(tab.page.locator(".drop:visible"), tmp_path / "clients")
    expect(tab.page.get_by_role("alert")).to_contain_text("one file at a time")


def test_the_date_and_the_chosen_laws_limit_the_search(serve, browse, averland):
    tab = browse(serve(averland))
    tab.page.get_by_label("As of").fill("2019-06-01")
    tab.ask(f"{DEPOSIT}?")
    expect(tab.page.locator(".answer")).to_contain_text("1 June 2019")
    expect(tab.issue(1).get_by_role("link", name=f"{ACT}, s 5(1)")).to_have_count(0)

    tab.button("Change question").click()
    tab.page.get_by_label("As of").fill("")
    tab.page.get_by_text("All laws").click()
    tab.page.get_by_label("Small Claims Act 2020").check()
    tab.ask(f"{DEPOSIT} to me?")
    expect(tab.issue(1).get_by_role("link", name=f"{ACT}, s 5(1)")).to_have_count(0)

    tab.button("New question").click()
    tab.page.get_by_role("link", name=f"{DEPOSIT} to me?").click()
    tab.button("Undo").click()
    tab.button("Change question").click()
    expect(tab.page.get_by_label("As of")).to_have_value("2019-06-01")
    expect(tab.page.get_by_text("All laws")).to_be_visible()


def test_an_issue_with_no_provision_is_searched_for_again(serve, browse, averland):
    server = serve(averland)
    tab = browse(server)
    tab.ask("What is the speed limit for aircraft near volcanoes?")
    expect(tab.issue(1).locator("header .badge")).to_have_text("None found")
    expect(tab.issue(1).get_by_role("link")).to_have_count(0)

    rule = "The speed limit for aircraft near volcanoes is 90 knots."
    act = f"Flying Act\n\n1. Speed\n{rule}\n\n2. Fees\nNone is due.\n"
    server.client.post("/documents", files={"files": ("flying.txt", act)}).raise_for_status()
    tab.add_issue("May the tenant keep a pet?")
    expect(tab.issue(1)).to_contain_text("Before your change it had no provision")


def test_laws_and_cases_are_searched_and_lead_to_the_act(serve, browse, averland):
    tab = browse(serve(averland), "#laws")
    page = tab.page
    page.get_by_label("Search the laws").fill("notice of a rent increase")
    tab.button("Search").click()
    page.get_by_role("link", name=f"{ACT}, s 6(1)").click()
    expect(tab.reader.locator(".cited")).to_contain_text("60 days")
    tab.reader.get_by_label("Contents").select_option(label="Part 1 Preliminary")
    expect(tab.reader.get_by_text("Short title and commencement")).to_be_in_viewport()

    tab.go("Cases")
    page.get_by_label("Find cases").fill("worn carpet")
    tab.button("Find similar").click()
    best = page.locator("li.case:has(.similarities)").first
    best.get_by_text("The whole case").click()
    best.get_by_role("link", name="s 5(2)").click()
    expect(tab.reader.locator(".cited")).to_contain_text("fair wear and tear")


def test_cases_are_mapped_flagged_edited_exported_and_deleted(serve, browse):
    server = serve(**WORDS_ONLY)
    tab = browse(server, "#import", refusals=True)
    page = tab.page
    tab.import_file("Choose files of law", "old.md", kennels_act("2020-01-01", 50))
    rows = (
        "Wanted,Told,Rests on,Tags,Date\n"
        "What is the fee?,Fifty crowns.,s 1 Kennels Act,fees,2021-05-01\n"
        "Must dogs have water?,Yes.,s 2 Kennels Act,care,2021-05-01\n"
        "Is this unanswered?,,,,\n"
    )
    tab.choose("Choose a file of cases", "advice.csv", rows)
    job = page.locator(".job").first
    job.get_by_label("Question").select_option("Wanted")
    job.get_by_label("Answer").select_option("Told")
    expect(job).to_contain_text("1 row rejected")
    tab.button("Import", job).click()
    expect(job).to_contain_text("2 Added")
    tab.import_file("Choose files of law", "new.md", kennels_act("2024-01-01", 80))

    tab.go("Laws")
    page.get_by_role("link", name="Kennels Act").click()
    expect(tab.reader).to_contain_text("80 crowns")
    tab.reader.get_by_label("Version").select_option(index=1)
    expect(tab.reader).to_contain_text("50 crowns")
    tab.button("What changed").click()
    expect(page.locator("del:visible")).to_have_text("50")
    expect(page.locator("ins:visible")).to_have_text("80")

    tab.go("Cases")
    cards = page.locator("li.case:visible")
    tab.button("Stale").click()
    expect(cards.get_by_role("heading")).to_have_text(["What is the fee?"])
    expect(cards.locator("ins")).to_have_text("80")
    tab.button("Still holds").click()
    tab.button("Confirm").click()
    expect(page.get_by_text("No case rests on law that has changed")).to_be_visible()

    page.get_by_role("button", name="All", exact=True).click()
    page.get_by_label("Tag", exact=True).select_option("care")
    expect(cards.get_by_role("heading")).to_have_text(["Must dogs have water?"])
    tab.button("Edit:").click()
    tab.dialog.get_by_label("Answer").fill("Yes, clean water.")
    tab.button("Save").click()
    expect(cards).to_contain_text("Yes, clean water.")
    assert "Yes, clean water." in tab.download("Export", "CSV")
    tab.button("Delete:").click()
    tab.button("Delete", tab.dialog).click()
    expect(cards).to_have_count(0)
    assert [case.question for case in server.library.cases.list()] == ["What is the fee?"]

    tab.go("Laws")
    tab.button("Remove:").last.click()
    tab.button("Remove", tab.dialog).click()
    expect(tab.button("Remove:")).to_have_count(1)
    assert [document.in_force_from.year for document in server.library.list()] == [2024]


def test_citations_are_marked_in_place_after_letters_beyond_16_bits(serve, browse, averland):
    tab = browse(serve(averland), "#verify")
    good, bad = f"section 9(1) of the {ACT}", f"section 5(1) of the {ACT}"
    text = f"𠮷田 😀 wrote. Under {good}, 24 hours is due. Under {bad}, it is 30 days."
    tab.page.get_by_label("Text", exact=True).fill(text)
    tab.page.get_by_role("button", name="Verify", exact=True).click()
    expect(tab.page.locator(".checked.good a")).to_have_text(good)
    expect(tab.page.locator(".checked.bad a")).to_have_text(bad)
    expect(tab.page.locator(".findings")).to_contain_text("within 14 days")

    dropped = tab.page.evaluate_handle(DRAGGED_FILE, f"See section 77 of the {ACT}.")
    tab.page.locator(".drop").dispatch_event("drop", {"dataTransfer": dropped})
    expect(tab.page.locator(".checked.bad")).to_contain_text("No such provision")
    expect(tab.page.get_by_role("heading", name="note.txt")).to_be_visible()


def test_a_long_act_opens_at_the_place_and_loads_the_rest_as_it_is_read(serve, browse, tmp_path):
    sections = (
        f"### {n}. Pen {n}\n\nThe 𠮷 keeper of pen {n} must obey section {3001 - n}.\n"
        for n in range(1, 3001)
    )
    (tmp_path / "long.md").write_text("# Pens Act\n\n" + "\n".join(sections), encoding="utf-8")
    server = serve(**WORDS_ONLY)
    server.library.add(tmp_path / "long.md")
    tab = browse(server, "#laws")
    tab.button("Read").click()
    tab.reader.get_by_role("link", name="section 2999", exact=True).click()
    expect(tab.reader.locator(".cited")).to_contain_text("pen 2999 ")
    expect(tab.reader.locator(".cited")).to_be_in_viewport()
    rows = tab.reader.locator(".provision")
    loaded = rows.count()
    assert loaded < 300

    first = tab.reader.get_by_text(rows.first.locator(".law").inner_text())
    tab.reader.get_by_role("document").evaluate("act => { act.scrollTop = 0 }")
    expect(rows).to_have_count(2 * loaded)
    expect(first).to_be_in_viewport()
    numbers = [int(unit.split()[-1]) for unit in tab.reader.locator(".unit").all_inner_texts()]
    assert numbers == list(range(3001 - 2 * loaded, 3001))


@pytest.mark.parametrize(
    ("name", "question", "language", "breaking"),
    [
        ("kr_labor_standards_act_2024-10-22.md", "해고의 예고는 언제 하나요?", "ko", "keep-all"),
        ("docx_cn_labour-contract-law-2012.docx", "试用期最长多久？", "zh", "normal"),
    ],
)
def test_korean_and_chinese_are_set_as_such(
    serve, browse, shared, name, question, language, breaking, always_sure
):
    server = serve(**WORDS_ONLY)
    server.library.add(shared / "files" / name)
    tab = browse(server)
    tab.ask(question)
    tab.issue(1).get_by_role("link").first.click()
    for words in (tab.issue(1).locator(".rule"), tab.reader.locator("mark").first):
        expect(words).to_have_css("word-break", breaking)
        assert words.evaluate("words => words.closest('[lang]').lang") == language
