"""What is not the court's view, or no longer law, is never shown as if it were."""

import pytest

from hereunder import Library
from hereunder.errors import HereunderError

MAJORITY = "Ash v Birch [2031] UKSC 4\n\nJUDGMENT\n\n[1] Kites are craft.\n\n[2] They are red.\n\n"


def parts(law):
    return [p.part for p in law.provisions if p.part != "front"]


@pytest.mark.parametrize(
    ("dissent", "next_judge"),
    [
        ("LORD KERR (dissenting):\n\n[3] ", "LADY ROSE:\n\n[5] "),
        ("Lord Kerr (with whom Lady Hale agrees) (dissenting)\n\n[3] ", "LORD REED\n\n[5] "),
        ("[3] Côté and Brown JJ. (dissenting) — ", "[5] Rowe J. — "),
        ("Ponnan JA (dissenting):\n\n[3] ", "Wallis JA (Mbha JA concurring):\n\n[5] "),
        ("DISSENTING OPINION OF JUDGE OAK\n\n[3] ", "PER CURIAM\n\n[5] "),
    ],
)
def test_a_dissent_runs_to_the_next_judge(read, dissent, next_judge):
    text = f"{dissent}In my view they are blue.\n\nDiscussion\n\n[4] Blue is enough.\n\n"
    law = read("j.txt", f"{MAJORITY}{text}{next_judge}Red is needed.\n")
    assert parts(law) == ["body", "body", "dissent", "dissent", "body"]
    assert law.provisions[2].text == "They are red."


def test_a_dissent_with_no_numbers_is_not_part_of_the_last_paragraph(read):
    law = read("j.txt", f"{MAJORITY}DISSENTING OPINION OF JUDGE OAK\n\nBlue is enough.\n")
    assert parts(law) == ["body", "body", "note"]
    assert "DISSENTING" in law.provisions[-1].citation


def test_an_opinion_with_no_numbers_at_all(read):
    law = read(
        "j.txt",
        "ASH v. BIRCH\n\nJUSTICE OAK delivered the opinion of the Court.\n\nKites are red.\n\n"
        "JUSTICE ELM, with whom JUSTICE YEW joins, dissenting.\n\nBlue is enough.\n",
    )
    assert (law.document.kind, parts(law)[-3:]) == ("judgment", ["body", "dissent", "dissent"])


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("For the appellant it was contended that blue is enough.", "submission"),
        ("Counsel for Ash submits that the finding cannot be sustained.", "submission"),
        ("Ash submits that blue is enough. We disagree.", "body"),
        ("The trial judge held that blue is enough.", "background"),
        ("Lord Kerr, dissenting, thought otherwise in that case.", "body"),
        ("The dissent is mistaken.", "body"),
    ],
)
def test_whose_view_a_paragraph_gives(read, text, part):
    assert parts(read("j.txt", f"{MAJORITY}[3] {text}\n\n[4] So be it.\n"))[2:] == [part, "body"]


@pytest.fixture
def holding(tmp_path):
    with Library(tmp_path / "library", encoder="none") as library:

        def add(text):
            (path := tmp_path / "law.md").write_text(text, encoding="utf-8")
            library.add(path)
            return library

        yield add


def test_show_says_that_a_paragraph_is_from_a_dissent(holding):
    library = holding(f"{MAJORITY}LORD KERR (dissenting):\n\n[3] They are blue.\n")
    assert "dissent" in library.show("[2031] UKSC 4 at [3]").warnings[0]
    assert "court's view" not in " ".join(library.show("[2031] UKSC 4 at [2]").warnings)


def test_show_gives_the_note_that_a_section_was_struck_down(holding):
    library = holding(
        "# Kite Act\n\nSection 1. Be red.\n\nSection 2. Be tied.\n\nSection 3. [Repealed]\n\n"
        "[^1]: Section 2 has been struck down by the Court.\n"
    )
    with pytest.raises(HereunderError, match="Section 2 has been struck down by the Court"):
        library.show("s 2")
    with pytest.raises(HereunderError, match="has been repealed"):
        library.show("s 3")


def test_paragraphs_and_points_between_commas(holding):
    library = holding(
        "Lei das Pipas (LP)\n\nArt. 1º A pipa deve ser:\n\nI - vermelha;\n\nII - leve.\n\n"
        "§ 1º A linha é:\n\nI - curta;\n\nII - fina.\n\n"
        "§ 2º A cauda é longa.\n\nArt. 2º A multa é de dez reais.\n\n"
        "Art. 3º Esta Lei entra em vigor hoje.\n"
    )
    assert library.show("art. 1º, II, da LP").text.endswith("ser:\nII - leve.")
    assert library.show("art. 1º, § 2º, da LP").text == "§ 2º A cauda é longa."


def test_a_section_inserted_with_a_hyphen_and_a_small_letter(holding):
    library = holding(
        "Kite Law\n\n§ 1. Kites shall be red.\n\n§ 1-a. Tails shall be long.\n\n"
        "§ 2. Lines shall be short.\n"
    )
    assert library.show("§ 1-a").text == "Tails shall be long."
