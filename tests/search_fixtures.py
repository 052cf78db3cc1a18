"""Ways to fix what the search finds, for tests of what is done with its findings."""

from dataclasses import replace

import pytest

from hereunder.search.finder import Finder
from hereunder.search.selection import Finding
from hereunder.text.clauses import with_issues
from hereunder.types.law import Hit


@pytest.fixture
def always_sure(monkeypatch):
    """The real search, but sure of whatever it finds."""
    real = Finder.find

    def find(self, question):
        findings, warnings = real(self, question)
        return [replace(finding, sure=finding.covered) for finding in findings], warnings

    monkeypatch.setattr(Finder, "find", find)


@pytest.fixture
def search_finds(monkeypatch):
    """Every issue gets these citations. `issues` maps the planned questions to those found."""

    def script(*citations, sure, covered=True, issues=list):
        def find(self, question):
            named = (self.named(citation)[0] for citation in citations)
            hits = tuple(Hit(provision, 0.3 - n / 100) for n, provision in enumerate(named))
            asked = issues([issue.question for issue in with_issues(question).issues])
            return [Finding(q, hits, covered, sure=sure, confidence=0.42) for q in asked], []

        monkeypatch.setattr(Finder, "find", find)

    return script
