"""Patterns are compiled late, so a mistake in one would otherwise show only when it is needed."""

import pkgutil
import re
from importlib import import_module

import pytest

from hereunder.citations.editorial import without_notes
from hereunder.patterns import lazy_pattern
from hereunder.text.cues import KINDS, kinds_stated_in, states


def test_every_lazy_pattern_compiles():
    lazy = type(lazy_pattern(""))
    for module in pkgutil.walk_packages(import_module("hereunder").__path__, "hereunder."):
        if module.name.endswith(("__main__", "decoding")):  # one runs, the other needs PyTorch
            continue
        for value in vars(import_module(module.name)).values():
            if isinstance(value, lazy):
                assert value.groups == re.compile(value.pattern, value.flags).groups


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("A Fine of EUR 500 is payable within three months.", {"period", "penalty", "amount"}),
        ("This section does not apply to a refined product.", {"exception"}),
        (
            "30일 안에 내지 않으면 5천만원 이하의 벌금(罰金)에 처한다.",
            {"period", "penalty", "amount"},
        ),
        ("本法所称船舶，参照前条的规定。", {"definition", "borrowing"}),
        ("비율은 5%로 한다.", {"amount"}),
        ("Satz 1 gilt entsprechend.", {"borrowing"}),
    ],
)
def test_kinds_stated_in_each_script(text, kinds):
    before, own, after = kinds_stated_in(["제1", text, "일부 means"])
    assert {kind for kind, stated in zip(KINDS, own, strict=True) if stated} == kinds
    assert {kind for kind in KINDS if states(kind, text)} == kinds
    assert (before.sum(), after.sum()) == (0, 1)


def test_a_commencement_note_takes_its_article_numbers_but_not_the_next_sentence():
    assert without_notes("준다. [시행일: 2031. 1. 1.] 제5조의2제1항, 제6조").strip() == "준다."
    assert without_notes("[시행일: 2031. 1. 1.] 제5조에 따른다.").strip() == "제5조에 따른다."
