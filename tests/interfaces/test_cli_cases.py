from pathlib import Path

import pytest

DEPOSIT = "When must a landlord return the deposit?"


@pytest.fixture(autouse=True)
def _by_words(_clean_environment, monkeypatch):
    monkeypatch.setenv("HEREUNDER_ENCODER", "none")


def test_import_preview_filter_and_export(cli):
    Path("a.csv").write_text(
        "id,Asked,Advice,Tags,Fee\n1,Why?,So.,pay,9\n2,How?,,,\n3,Who?,Me.,,\n"
    )
    assert "--column question=HEADER" in cli("cases", "add", "a.csv").err
    add = ("cases", "add", "a.csv", "--column", "question=Asked")
    preview = cli(*add, "--dry-run").out
    assert "Asked" in preview and "Fee" in preview and not Path(".hereunder").exists()
    run = cli(*add)
    assert run.status == 2 and "a.csv, line 3: the case has no answer" in run.err
    assert "2 added, 0 replaced, 0 unchanged, 1 rejected, of 3 rows" in run.out
    assert cli("cases", "list").out == "1  Why?\n3  Who?\n"
    assert cli("cases", "edit", "3", "--tag", "pay", "--date", "2 May 2020").status == 0
    assert "2020-05-02" in cli("cases", "show", "3").out
    assert cli("cases", "export", "b.xlsx", "--tag", "pay", "--json").json["exported"] == 2
    assert cli("cases", "add", "b.xlsx", "--json").json["unchanged"] == 2
    assert cli("cases", "export", "b.pdf").status == cli("cases", "edit", "3").status == 2


def test_approve_an_answer_and_see_it_go_stale(cli, examples):
    act = Path("act.md")
    act.write_text((examples / "laws/residential-tenancies-act-2019.md").read_text())
    cli("add", act)
    Path("a.json").write_text(cli("ask", DEPOSIT, "--json").out)
    assert "s 99" in cli("cases", "approve", "a.json", "--swap", "1=s 99").err
    Path("b.json").write_text('{"question": "Why?"}')
    assert "not one answer" in cli("cases", "approve", "b.json").err
    approve = ("cases", "approve", "a.json", "--answer", "In two weeks.", "--swap", "1=s 5(1)")
    case = cli(*approve, "--json").json
    assert case["links"][0]["citation"] == "Residential Tenancies Act 2019, s 5(1)"

    act.write_text(act.read_text().replace("14 days", "21 days"))
    cli("add", act)
    assert "[-14-] {+21+}" in cli("cases", "stale").out
    for command in (["list"], ["show", case["id"]], ["search", DEPOSIT]):
        assert "stale" in cli("cases", *command).out.lower()
    assert "has since been amended" in cli("ask", DEPOSIT).out
    cli("cases", "confirm", case["id"])
    assert cli("cases", "stale", "--json").json == []
