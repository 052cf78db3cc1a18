"""An import says when it doubts its result, and refuses what is no legal text."""

from pathlib import Path

import pytest

from hereunder.errors import InputError
from hereunder.readers import NotLawError, read_laws


def articles(numbers, text="The keeper must keep the kite on a line of sound cord."):
    return "".join(f"Article {n}\nDuty {n}\n{text}\n" for n in numbers)


def contents(numbers):
    return "Contents\n" + "".join(f"Article {n} Duty ........ {n}\n" for n in numbers)


WHOLE = articles(range(1, 7))
REFERRING = "Fines are set by Article 20. Appeals follow Article 21. Costs follow Article 30."


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (contents(range(1, 10)) + WHOLE, "lists sections that were not found (7, 8, 9)"),
        (WHOLE + articles([7], REFERRING), "refers to later sections (20, 21, 30)"),
        (WHOLE + articles([7], "The keeper must, " * 5 + "and"), "stops in mid-sentence"),
        (articles([1, 2, 3, 3, 4]), "printed twice or out of order (3)"),
        (WHOLE + ("FINAL RULES\n" + "It must be so. " * 200 + "\n") * 2, "closing provisions"),
    ],
    ids=range(5),
)
def test_the_sources_own_evidence_raises_a_doubt(read, text, doubt):
    (raised,) = read("k.txt", f"Kite Act\n{text}").gaps
    assert doubt in raised


def test_a_gap_that_the_source_confirms_is_no_doubt(read):
    numbers = [1, 2, 3, 7, 8]
    assert read("k.txt", articles(numbers)).gaps
    assert not read("k.txt", contents(numbers) + articles(numbers)).gaps
    assert not read("k.txt", articles([1, 2]) + "▼M1 —————\n" + articles([4, 5])).gaps


def test_half_a_page_is_refused_wherever_it_is_cut(read):
    page = "<html><body><div>" + "".join(f"<p>{line}</p>" for line in WHOLE.splitlines())
    for end in range(200, 260):
        with pytest.raises(InputError, match="cut short"):
            read("k.html", page[:end])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("list.txt", "Shopping list\nmilk\n2 lemons\nbread (no seeds)\n", "not one sentence"),
        ("list.md", "# Saturday\n1. Milk\n2. Eggs\n3. Tea\n", "not one sentence"),
        ("act.html", "<title>404 Not Found</title><p>The page was not found.</p>", "error page"),
        ("kite-act.html", "<h1>Sorry</h1><p>This page could not be found.</p>", "error page"),
        ("a.html", "<h1>Sign in</h1><p>You must have an account. See our terms.</p>", "sign-in"),
        ("a.html", "<h1>Log in</h1><p>Terms of use</p><p>All rights reserved.</p>", "sign-in"),
        ("act.txt", "Your document is being generated. Please wait.", "to wait"),
        ("desktop.ini", "[.ShellClassInfo]\nIconResource=a.dll,4\n", "settings"),
        ("Kite Act.url", "[InternetShortcut]\nURL=https://example.org/act\n", "shortcut"),
        ("a.js.download", "function a(b){if(!b){return 1;}var no={c:2};return no;}", "script"),
        ("feed.xml", "<feed><title>Acts of 2031</title></feed>", "feed"),
        ("story.txt", "We walked along the shore and ate our lunch there.\n\n" * 30, "no rule"),
    ],
    ids=range(12),
)
def test_what_is_no_legal_text_is_refused_unless_the_user_insists(read, name, content, cause):
    with pytest.raises(NotLawError, match=cause):
        read(name, content)
    assert read(name, content, insist=True).provisions


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "House rules\nNo pets\nQuiet after ten\n"),
        ("a.txt", "No pets\nNo smoking\nBins out on Monday\n"),
        ("a.txt", "Quiet hours: 10 pm to 7 am\nShoes off at the door\nGuests leave by midnight\n"),
        ("a.txt", "员工守则\n上班时间为九点至十八点\n禁止在办公室吸烟\n请假须提前三天申请\n"),
        ("a.txt", "พนักงานต้องมาทำงานก่อนเวลาเก้านาฬิกา ห้ามสูบบุหรี่ในสำนักงาน"),
        ("a.md", "# Costs\n\n| Step | Cost |\n|---|---|\n| Filing | $40 |\n| Appeal | $120 |\n"),
        ("a.md", "# Travel\n\n" + "Staff hand in their receipts when they come back.\n\n" * 30),
        ("a.md", "# Services Agreement\n\n{{client}} shall pay {{fee}} by {{date}}.\n"),
        ("a.html", "<h1>Password Policy</h1><p>If you forgot your password, you must call.</p>"),
        (
            "a.html",
            "<p>Sign in</p><h1>Refunds</h1><p>You may return goods, and we shall refund you. "
            "You must pay the postage, and are liable for damage.</p>",
        ),
        ("a.txt", "Rent is paid on the first of the month."),
        ("a.txt", "임차인은 월세를 낸다."),
        ("a.html", "<h1>Access Policy</h1><p>Log in with your own name. Do not share it.</p>"),
        ("a.html", "<p>Sign in</p><p>Article 1</p><p>Be red.</p><p>Article 2</p><p>Be tied.</p>"),
    ],
)
def test_short_real_texts_pass(read, name, content):
    assert read(name, content).provisions


def test_the_examples_raise_no_doubt():
    paths = list((Path(__file__).parents[2] / "examples/laws").iterdir())
    assert {(law.document.kind, law.gaps) for p in paths for law in read_laws(p)} == {
        ("legislation", ())
    }
