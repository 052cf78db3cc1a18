"""The five publishers, from recordings of their replies."""

import gzip
import json
from datetime import date

import pytest

from hereunder.errors import InputError

DPA = "www.legislation.gov.uk/ukpga/2018/12"
CELLAR = "publications.europa.eu/resource/celex"
CANADA = "raw.githubusercontent.com/justicecanada/laws-lois-xml/main"
ECFR = "www.ecfr.gov/api/versioner/v1"


@pytest.fixture
def recorded(shared, mirror, zipped):
    """Serves the earlier texts as the latest, and gives a reader of the other recordings."""

    def read(name):
        folder = "statute-book" if name.startswith(("de_", "en_", "fr_")) else "publishers"
        return gzip.decompress((shared / folder / f"{name}.gz").read_bytes())

    title = {"number": 1, "latest_amended_on": "2022-12-29", "up_to_date_as_of": "2024-05-17"}
    cellar = "publications.europa.eu/resource/cellar/1/DOC_1"
    mirror.pages |= {
        f"{DPA}/data.xml": read("uk_ukpga-2018-12_2023.xml"),
        f"{DPA}/enacted/data.xml": read("uk_ukpga-2018-12_enacted.xml"),
        f"{CELLAR}/32014R0596": (303, {"Location": f"http://{cellar}"}, ""),
        cellar: read("eu_32014R0596_v1.xhtml"),
        f"{CELLAR}/02014R0596-20210101": read("eu_32014R0596_v3.xhtml"),
        f"{CELLAR}/02014R0596-20241204": read("eu_32014R0596_v5.xhtml"),
        "publications.europa.eu/webapi/rdf/sparql": read("eu_32014R0596_metadata.json"),
        "www.gesetze-im-internet.de/burlg/xml.zip": zipped({"BJNR.xml": read("de_burlg.xml")}),
        f"{CANADA}/eng/acts/P-8.6.xml": read("en_ca_pipeda.xml"),
        f"{CANADA}/fra/lois/P-8.6.xml": read("fr_ca_pipeda.xml"),
        f"{ECFR}/titles.json": json.dumps({"titles": [title]}),
        f"{ECFR}/full/2024-05-17/title-1.xml": read("us_ecfr_title-1-part-51-2024-05-17.xml"),
    }
    return read


def test_add_from_all_five_and_update(library, mirror, recorded, consolidations):
    consolidations("02014R0596-20210101")
    library.add(
        "uk:ukpga/2018/12", "eu:596/2014", "de:burlg", "PIPEDA", "ca:P-8.6/fr", "us:cfr/1/51"
    )
    for citation, words in {
        "s 157(5) DPA 2018": "higher maximum amount",
        "Article 17(1) MAR": "inside information",
        "Recital 2 MAR": "market integrity",
        "§ 3 Abs. 1 BUrlG": "24 Werktage",
        "s 10.1(1) PIPEDA": "breach of security safeguards",
        "1 CFR 51.1(b)": "The Director will interpret",
    }.items():
        assert words in library.show(citation).text
    changed = ["s 45(4) DPA 2018", "Article 19(8) MAR"]
    same = ["s 45(3) DPA 2018", "Article 17(1) MAR", "Recital 2 MAR", "§ 3 Abs. 1 BUrlG"]
    for citation in changed + same:
        assert library.cases.retain(citation, "It applies.", rests_on=[citation]).links
    before = library.list()

    mirror.pages[f"{DPA}/data.xml"] = recorded("uk_ukpga-2018-12_latest.xml")
    consolidations("02014R0596-20210101", "02014R0596-20241204")
    later = mirror.pages[f"{CELLAR}/02014R0596-20241204"]
    mirror.pages[f"{CELLAR}/02014R0596-20241204"] = (500, {}, "")
    with pytest.raises(InputError, match="Nothing was updated"):
        library.update()
    assert library.list() == before and library.cases.stale() == []

    mirror.pages[f"{CELLAR}/02014R0596-20241204"] = later
    report = library.update()
    updated = {law.document.in_force_from: law.diff for law in report.laws if law.diff}
    assert list(updated) == [date(2026, 4, 7), date(2024, 12, 4)]
    assert not any("Recital" in change.citation for change in updated[date(2024, 12, 4)].changes)
    assert sorted(case.question for case in report.stale) == sorted(changed)
    assert set(before) < set(library.list()) and len(library.list()) == len(before) + 2
    assert "Data (Use and Access) Act 2025" in " ".join(library.show("s 165 DPA 2018").warnings)
    assert {law.outcome for law in library.update().laws} == {"unchanged"}


def test_a_text_as_enacted_says_so(library, recorded):
    library.add("uk:ukpga/2018/12/enacted", "https://eur-lex.europa.eu/eli/reg/2014/596/oj")
    for citation in ("s 1 DPA 2018", "Article 1 MAR"):
        assert "as first enacted" in " ".join(library.show(citation).warnings)
    outcomes = {law.document.origin: law.outcome for law in library.update().laws}
    assert outcomes == {"uk:ukpga/2018/12": "updated", "eu:32014R0596": "unchanged"}
    assert "as first enacted" not in " ".join(library.show("s 1 DPA 2018").warnings)


def test_a_german_act_changes_with_no_date(library, mirror, recorded, zipped):
    library.add("de:burlg")
    library.cases.retain("Urlaub?", "24 Tage.", rests_on=["§ 3 Abs. 1 BUrlG"])
    amended = recorded("de_burlg.xml").replace(b"mindestens 24 Werktage", b"mindestens 30 Werktage")
    mirror.pages["www.gesetze-im-internet.de/burlg/xml.zip"] = zipped({"BJNR.xml": amended})
    report = library.update()
    assert len(report.laws[0].diff.changes) == len(report.stale) == 1
    assert "30 Werktage" in library.show("§ 3 BUrlG").text and len(library.list()) == 2


def test_the_diff_has_the_later_wording_of_an_article_printed_twice(library, shared):
    name = "kr_labor_standards_act_"
    library.add(
        shared / "files" / f"{name}2021-05-18.md", shared / "files" / f"{name}2024-10-22.pdf"
    )
    starts = {c.citation.split()[1]: c.in_force_from for c in library.diff("근로기준법").changes}
    assert {starts[a] for a in ("제37조", "제43조의2", "제43조의3", "제109조")} == {
        date(2025, 10, 23)
    }
    assert starts["제60조"] is None
