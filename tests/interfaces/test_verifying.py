"""A Word document checked on the page."""

import docx
from playwright.sync_api import expect

TEXT = "Under section 5(1) of the Residential Tenancies Act 2019, it is 30 days."


def written(tmp_path):
    document = docx.Document()
    document.add_paragraph(TEXT)
    document.save(path := tmp_path / "memo.docx")
    return path


def test_the_page_returns_the_document_and_checks_again_for_a_new_date(
    serve, browse, averland, tmp_path
):
    tab = browse(serve(averland), "#verify")
    tab.page.locator("input[type=file]").last.set_input_files(written(tmp_path))
    expect(tab.page.locator(".checked.bad")).to_contain_text("Figure differs")
    expect(tab.page.get_by_text("Contradicted: 1")).to_be_visible()
    with tab.page.expect_download() as saved:
        tab.button("Download with comments").click()
    with open(saved.value.path(), "rb") as file:
        copy = docx.Document(file)
    assert [paragraph.text for paragraph in copy.paragraphs] == [TEXT]
    assert any("within 14 days" in comment.text for comment in copy.comments)

    tab.page.get_by_label("As of (today if empty)").last.fill("1990-01-01")
    expect(tab.page.locator(".checked.bad")).to_contain_text("Not in force")


def test_a_citation_that_only_exists_is_not_green(serve, browse, averland):
    tab = browse(serve(averland), "#verify")
    tab.page.get_by_label("Text", exact=True).fill(TEXT.replace("it is 30 days", "we must act"))
    tab.page.get_by_role("button", name="Verify", exact=True).click()
    expect(tab.page.locator(".checked.plain")).to_contain_text("Exists, not confirmed")
    expect(tab.page.locator(".findings")).to_contain_text("0 of 1 citation verified")
