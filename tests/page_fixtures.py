"""The page in a real Chromium. Every test also fails on a console error or a foreign request."""

import shutil
from dataclasses import dataclass, field
from typing import Any

import pytest
from needs import skip_unless

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@dataclass
class Tab:
    page: Any
    requests: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name)

    def go(self, view):
        """The view changes on `hashchange`, which may fire after the click has returned."""
        link = self.page.get_by_role("navigation").get_by_role("link", name=view)
        link.click()
        link.and_(self.page.locator("[aria-current=page]")).wait_for()

    def ask(self, question):
        self.page.get_by_label("Question", exact=True).fill(question)
        self.page.get_by_role("button", name="Ask", exact=True).click()
        self.page.locator(".answer").wait_for()

    def issue(self, number):
        return self.page.get_by_role("region", name=f"Issue {number}")

    def add_issue(self, question):
        self.button("Add an issue").click()
        self.dialog.get_by_label("Issue", exact=True).fill(question)
        self.button("Answer again").click()

    def choose(self, button, name, content, **others):
        """`others` are more files, by name."""
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        given = {name: content, **others}.items()
        files = [(name, data.encode() if isinstance(data, str) else data) for name, data in given]
        chooser.value.set_files([{"name": n, "mimeType": "", "buffer": data} for n, data in files])

    def drop(self, target, path):
        """From the disk, as a user's drag is: a scripted one cannot hold a folder."""
        target.evaluate("target => target.scrollIntoView()")
        box, browser = target.bounding_box(), self.page.context.new_cdp_session(self.page)
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        drag = {"x": box["x"] + 10, "y": box["y"] + 10, "data": data}
        for step in ("dragEnter", "dragOver", "drop"):
            browser.send("Input.dispatchDragEvent", {"type": step, **drag})

    def import_file(self, button, name, text):
        self.choose(button, name, text)
        job = self.page.locator(".job").first
        job.get_by_text("nothing is stored yet").wait_for()
        job.get_by_role("button", name="Import", exact=True).click()
        job.get_by_text("Imported", exact=True).wait_for()
        return job

    def download(self, menu, choice):
        self.page.get_by_text(menu, exact=True).click()
        with self.page.expect_download() as download:
            self.button(choice).click()
        return download.value.path().read_text(encoding="utf-8")

    def memo(self, button="Download memo", **fields):
        self.button(button).click()
        for label, text in fields.items():
            self.dialog.get_by_label(label).first.fill(text)
        self.dialog.get_by_label("Format").select_option("md")
        with self.page.expect_download() as download:
            self.button("Download", self.dialog).click()
        self.dialog.wait_for(state="detached")
        return download.value.path().read_text(encoding="utf-8")

    def asks_before_leaving(self):
        leaving = "() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))"
        return self.page.evaluate(leaving)

    @property
    def reader(self):
        return self.page.get_by_role("complementary")

    @property
    def dialog(self):
        return self.page.get_by_role("dialog")


# Not for the whole session, since Playwright keeps an event loop running on this thread.
@pytest.fixture(scope="module")
def chromium():
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    skip_unless(path, "chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)


@pytest.fixture
def browse(chromium):
    """Opens a server's page. `refusals` allows the console's notes of requests that failed."""
    opened = []

    def open_tab(server, fragment="", *, width=1400, refusals=False):
        tab = Tab(chromium.new_page(viewport={"width": width, "height": 800}))

        def note(message):
            is_refusal = message.text.startswith("Failed to load resource")
            if message.type in ("error", "warning") and not (refusals and is_refusal):
                tab.errors.append(message.text)

        tab.page.on("console", note)
        tab.page.on("pageerror", lambda error: tab.errors.append(str(error)))
        tab.page.on("request", lambda request: tab.requests.append(request.url))
        opened.append((tab, server.url))
        tab.page.goto(f"{server.url}/{fragment}")
        return tab

    yield open_tab
    for tab, origin in opened:
        tab.page.close()
        assert tab.errors == []
        assert {url for url in tab.requests if not url.startswith(f"{origin}/")} == set()
