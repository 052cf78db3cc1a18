"""Adding by id and updating, on invented acts."""

import json
import time
from datetime import date, timedelta

import pytest

from hereunder import download
from hereunder.errors import InputError

KITES, BOATS = (f"www.legislation.gov.uk/ukpga/2020/{n}/data.xml" for n in (1, 2))
CELLAR = "publications.europa.eu/resource/celex"
SIGN_IN = (
    "<!DOCTYPE html><html><head><title>Sign in</title></head><body><p>Sign in.</p></body></html>"
)


def uk_act(day="2020-06-01", height=30, title="Kites Act 2020", metadata=""):
    rules = f"A kite must not fly above {height} metres.", "A kite must bear its owner's name."
    sections = "".join(
        f"<P1group><Title>Rule</Title><P1><Pnumber>{n}</Pnumber><P1para><Text>{rule}</Text>"
        "</P1para></P1></P1group>"
        for n, rule in enumerate(rules, 1)
    )
    return (
        f'<Legislation RestrictStartDate="{day}"><Metadata><title>{title}</title>{metadata}'
        f"</Metadata><Primary><Body>{sections}</Body></Primary></Legislation>"
    )


def plain_act(height):
    return (
        f"Kites Act\n\nSection 1. Height\nA kite must not fly above {height} metres.\n\n"
        "Section 2. Name\nA kite must bear its owner's name.\n"
    )


def eu_act(height, reference=""):
    recitals = (
        "<p>Whereas:</p><p>(1) Kites endanger aircraft.</p><p>(2) Rules should be uniform.</p>"
    )
    return (
        f"<html><body><p>{reference}</p><p>REGULATION (EU) 2020/7 OF THE COUNCIL</p>"
        f"{'' if reference else recitals + '<p>HAS ADOPTED THIS REGULATION:</p>'}"
        f"<p>Article 1</p><p>Height</p><p>A kite shall not fly above {height} metres.</p>"
        "<p>Article 2</p><p>Name</p><p>A kite shall bear its owner's name.</p></body></html>"
    )


def advise(library, *citations):
    return [
        library.cases.retain(f"What of {c}?", "It applies.", rests_on=[c]).id for c in citations
    ]


def test_update_keeps_the_earlier_text_and_flags_only_what_changed(library, mirror, cli):
    mirror.pages[KITES] = uk_act()
    library.add("uk:ukpga/2020/1")
    on_height, _ = advise(library, "s 1 Kites Act 2020", "s 2 Kites Act 2020")
    assert cli("update")[1].startswith("Unchanged Kites Act 2020")
    mirror.pages[KITES] = uk_act("2024-01-01", 60)
    status, out, _ = cli("update", "UK:ukpga/2020/1")
    assert status == 0
    assert all(words in out for words in ("Changed Kites Act 2020, s 1", on_height, "1 stale case"))
    assert "60" in library.show("s 1").text
    assert "30" in library.show("s 1", as_of=date(2023, 1, 1)).text
    again = json.loads(cli("update", "--json")[1])
    assert (again["laws"][0]["outcome"], again["stale"]) == ("unchanged", [])


def test_only_add_and_update_ask_and_they_send_only_the_id(library, mirror):
    mirror.pages[KITES] = uk_act()
    library.add("uk:ukpga/2020/1")
    advise(library, "s 1 Kites Act 2020")
    library.ask("How high may a kite fly?"), library.show("s 1"), library.verify_text("s 1")
    library.update()
    assert [path for path, _ in mirror.requests] == [KITES, KITES]
    sent = {name for _, headers in mirror.requests for name in headers}
    assert sent == {"Host", "Accept", "Accept-Encoding", "Connection", "User-Agent"}


def test_a_correction_of_the_same_day_is_a_later_version(library, mirror):
    mirror.pages[KITES] = uk_act()
    library.add("uk:ukpga/2020/1")
    earlier = advise(library, "s 1 Kites Act 2020")
    mirror.pages[KITES] = uk_act(height=31)
    assert library.add("uk:ukpga/2020/1").documents[0].outcome == "added"
    advise(library, "section 1 of the Kites Act 2020")
    assert len(library.list()) == 2 and "31" in library.show("s 1").text
    assert [case.id for case in library.cases.stale()] == earlier
    assert library.update().laws[0].outcome == "unchanged"


def test_a_url_with_no_dates_loses_no_text(library, mirror):
    for height in (30, 40, 50):
        mirror.pages["법령/kite act.txt"] = plain_act(height)
        if height == 30:
            library.add(f"{mirror.url}/법령/kite act.txt", title="Our Kite Rules")
            cases = advise(library, "s 1 Our Kite Rules")
            continue
        report = library.update()
        assert [case.id for case in report.stale] == cases
        assert f"dated {date.today()}" in report.warnings[0]
        assert str(height) in library.show("s 1 Our Kite Rules").text
    assert [d.title for d in library.list()] == ["Our Kite Rules"] * 3
    mirror.pages["법령/kite act.txt"] = (
        "Tax Act\n\nSection 1. Rate\nIncome is taxed at one fifth.\n"
    )
    with pytest.raises(InputError, match="little in common"):
        library.update()


def test_a_file_gains_an_origin_and_another_act_of_its_title_stays_apart(library, mirror, tmp_path):
    (tmp_path / "kites.xml").write_text(uk_act())
    library.add("kites.xml")
    assert "1 of 1 laws came from files" in library.update().warnings[0]
    with pytest.raises(InputError, match="came from a file"):
        library.update("Kites Act 2020")
    mirror.pages |= {KITES: uk_act(), BOATS: uk_act("2021-01-01", 5)}
    library.add("uk:ukpga/2020/1")
    library.add("uk:ukpga/2020/2")
    assert [(d.title, d.origin) for d in library.list()] == [
        ("Kites Act 2020", "uk:ukpga/2020/1"),
        ("Kites Act 2020 (uk:ukpga/2020/2)", "uk:ukpga/2020/2"),
    ]


def test_an_act_held_under_two_titles_is_updated_under_both(library, mirror):
    mirror.pages[KITES] = uk_act()
    library.add("uk:ukpga/2020/1")
    library.add("uk:ukpga/2020/1", title="Our Copy")
    mirror.pages[KITES] = uk_act("2024-01-01", 60)
    assert [law.outcome for law in library.update().laws] == ["updated", "updated"]
    assert library.show("s 1 Our Copy").citation == "Our Copy, s 1"


def test_only_add_takes_a_name(cli, mirror):
    status, _, errors = cli("ask", "Who is a controller?", "--from", "GDPR")
    assert (status, mirror.requests) == (2, []) and "no such file" in errors


def test_a_file_wins_over_a_name(library, mirror, tmp_path):
    (tmp_path / "GDPR").write_text(plain_act(30))
    assert library.add("GDPR").documents[0].document.title == "Kites Act"
    assert mirror.requests == []


FAILURES = {
    "still being prepared": (202, {}, ""),
    "no such text": (404, {}, SIGN_IN),
    "HTTP 503": (503, {}, uk_act()),
    "a page headed “Sign in”": SIGN_IN,
    "not what was asked for": "",
    "cut short": uk_act()[:-30],
    "complete message body": (200, {"Content-Length": 9999}, uk_act()),
    "larger than 512 MB": (200, {"Content-Length": 1 << 30}, ""),
    "again and again": (302, {"Location": "data.xml"}, ""),
}


@pytest.mark.parametrize(("message", "reply"), FAILURES.items(), ids=list(FAILURES))
def test_a_failure_halfway_changes_nothing(library, mirror, message, reply):
    mirror.pages |= {KITES: uk_act(), BOATS: uk_act(title="Boats Act 2020")}
    library.add("uk:ukpga/2020/1", "uk:ukpga/2020/2")
    before = library.list()
    mirror.pages |= {BOATS: uk_act("2024-01-01", 60, "Boats Act 2020"), KITES: reply}
    with pytest.raises(InputError, match=f"{message}.*Nothing was updated"):
        library.update()
    with pytest.raises(InputError, match=message):
        library.add("uk:ukpga/2020/2", "uk:ukpga/2020/1")
    assert library.list() == before


def test_a_publisher_s_redirect_to_another_site_is_not_followed(library, mirror):
    elsewhere = f"http://localhost:{mirror.server_port}/sign-in"
    mirror.pages |= {KITES: (302, {"Location": elsewhere}, ""), "sign-in": uk_act()}
    with pytest.raises(InputError, match="another site, localhost"):
        library.add("uk:ukpga/2020/1")
    assert len(mirror.requests) == 1 and not library.exists()


@pytest.mark.parametrize(
    ("limit", "value", "message"),
    [("MAX_BYTES", 100, "larger than"), ("MAX_SECONDS", 0, "took more than")],
)
def test_an_endless_reply_is_given_up(library, mirror, monkeypatch, limit, value, message):
    def endless(handler):
        handler.send_response(200)
        handler.end_headers()
        while handler.wfile.write(b" " * 64):
            time.sleep(0.01)

    mirror.pages[KITES] = endless
    monkeypatch.setattr(download, limit, value)
    with pytest.raises(InputError, match=message):
        library.add("uk:ukpga/2020/1")


def test_a_consolidated_eu_text_keeps_the_recitals(library, mirror, consolidations):
    mirror.pages[f"{CELLAR}/32020R0007"] = eu_act(30)
    (added,) = library.add("eu:2020/7").documents
    assert "Only the act as adopted" in added.gaps[0] and added.document.fetched is None
    with pytest.raises(InputError, match=r"sparql.*Nothing was updated"):
        library.update()
    consolidations("02020R0007-20230101", "02020R0007-20220101", "02020R0007-29990101")
    mirror.pages[f"{CELLAR}/02020R0007-20230101"] = eu_act(60, "02020R0007 — EN — 01.01.2023")
    (law,) = library.update().laws
    assert [change.citation.split()[1] for change in law.diff.changes] == ["1"]
    recital = library.show("Recital 1")
    assert recital.document == law.document and "endanger" in recital.text


def test_the_api_takes_ids_and_never_an_address(serve, mirror, tmp_path):
    client = serve(encoder="none").client
    assert {"eu:32016R0679"} < {act["id"] for act in client.get("/official").json()}
    (path := tmp_path / "kites.txt").write_text(plain_act(30))
    for source in (f"{mirror.url}/{KITES}", str(path), "uk:ukpga/2020/1?x"):
        assert client.post("/official", json={"ids": [source]}).status_code == 400
        assert client.post("/update", json={"laws": [source]}).status_code in (400, 404)
    assert mirror.requests == []
    mirror.pages[KITES] = uk_act()
    client.post("/official", json={"ids": ["uk:ukpga/2020/1"]}).raise_for_status()
    mirror.pages[KITES] = uk_act("2024-01-01", 60)
    (law,) = client.post("/update").json()["laws"]
    assert (law["outcome"], len(law["diff"]["changes"])) == ("updated", 1)


def test_an_old_text_says_so_until_its_publisher_confirms_it(library, mirror, tmp_path):
    def warnings(**options):
        question = "How high may a kite fly?"
        results = library.show("s 1", **options), library.search(question, **options)
        return [" ".join(r.warnings) for r in (*results, library.ask(question, **options))]

    (tmp_path / "kites.xml").write_text(uk_act())
    library.add("kites.xml")
    assert all("2020-06-01" in said for said in warnings())
    assert not any("library's text" in said for said in warnings(as_of=date(2020, 9, 1)))
    mirror.pages[KITES] = uk_act()
    library.add("uk:ukpga/2020/1")
    assert not any("library's text" in said for said in warnings())
    later = date.today() + timedelta(days=400)
    assert all(f"current only to {date.today()}" in said for said in warnings(as_of=later))


def test_amendments_not_yet_applied_are_named_for_their_section(library, mirror):
    mirror.pages[KITES] = uk_act()
    library.add("uk:ukpga/2020/1")
    mirror.pages[KITES] = uk_act(
        metadata='<UnappliedEffect RequiresApplied="true"><AffectingTitle>Air Act 2024'
        '</AffectingTitle><AffectedProvisions><Section Ref="section-1"/></AffectedProvisions>'
        '<InForceDates><InForce Date="2025-03-01"/></InForceDates></UnappliedEffect>'
    )
    assert library.update().laws[0].outcome == "unchanged" and len(library.list()) == 1
    (warning,) = library.show("s 1").warnings
    assert "Air Act 2024" in warning and "2025-03-01" in warning
    assert library.show("s 2").warnings == ()
