"""A library that has no stored vectors is still searched by meaning."""

import pytest

from hereunder import Library, embedding
from hereunder.types.law import Upload

TITLES = {
    "en": "# Sundry Act 2031\n\n{}",
    "de": "# Gesetz über Verschiedenes\n\n{}",
}
RULES = {
    "en": (
        "## {n} Harbours\nThe master of a vessel shall moor it at berth {n} of the harbour.",
        "## 90 Notice\nAn employer shall not terminate the employment of an employee "
        "without giving written notice of dismissal.",
        "Can my boss sack me on the spot?",
    ),
    "de": (
        "## § {n} Häfen\nDer Führer eines Schiffes hat es am Liegeplatz {n} festzumachen.",
        "## § 90 Fristen\nDie Kündigung eines Arbeitsverhältnisses durch den Arbeitgeber bedarf "
        "der Einhaltung einer Frist.",
        "Darf mein Chef mich einfach so rauswerfen?",
    ),
}


@pytest.mark.parametrize("language", RULES)
def test_a_question_that_shares_no_word_finds_its_provision(language, tmp_path, monkeypatch):
    monkeypatch.setattr(embedding, "MOST_UNASKED", 0)
    other, wanted, question = RULES[language]
    sections = [*(other.format(n=n) for n in range(1, 90)), wanted]
    with Library(tmp_path / "library") as library:
        library.add(Upload("act.md", TITLES[language].format("\n\n".join(sections)).encode()))
        assert not library.search(question, mode="words").hits
        found = library.search(question)
    assert found.hits[0].provision.section == "90"
    assert any("no vector" in warning for warning in found.warnings)
