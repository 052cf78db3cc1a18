"""Patterns are compiled late, so a mistake in one would otherwise show only when it is needed."""

import pkgutil
import re
from importlib import import_module

import pytest

from hereunder.text.cues import KINDS, kinds_stated
from hereunder.text.patterns import lazy_pattern


@pytest.mark.parametrize("package", ["text", "catalog", "checking", "readers"])
def test_every_lazy_pattern_compiles(package):
    lazy = type(lazy_pattern(""))
    for module in pkgutil.iter_modules(import_module(f"hereunder.{package}").__path__):
        for value in vars(import_module(f"hereunder.{package}.{module.name}")).values():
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
    assert {kind for kind, stated in zip(KINDS, kinds_stated(text), strict=True) if stated} == kinds
