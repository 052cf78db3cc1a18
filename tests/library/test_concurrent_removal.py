"""A question that is under way when a law is removed."""

import pytest

from hereunder import Library
from hereunder.search.finder import Finder
from hereunder.types.law import Upload


def act(animal):
    text = f"# {animal} Act 2031\n\n## 1 Water\nA keeper must give each {animal} clean water.\n"
    return Upload(f"{animal}.md", text.encode())


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path / "library", encoder="none") as library:
        library.add(act("Dog"), act("Cat"))
        yield library


def fail_once(monkeypatch, before=lambda: None):
    def rank(*_):
        monkeypatch.undo()
        before()
        raise IndexError

    monkeypatch.setattr(Finder, "rank", rank)


def test_a_step_that_trips_on_the_missing_text_is_run_again(library, monkeypatch):
    fail_once(monkeypatch, lambda: library.remove("Dog Act 2031"))
    hits = library.search("clean water").hits
    assert ["Cat" in hit.provision.text for hit in hits] == [True]


def test_a_fault_of_another_cause_is_not_hidden(library, monkeypatch):
    fail_once(monkeypatch)
    with pytest.raises(IndexError):
        library.search("clean water")
