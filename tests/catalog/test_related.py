"""The exceptions, definitions and references that come with a rule."""

from datetime import date

import pytest

from hereunder.catalog import Catalog


def related(catalog, citation, question=""):
    [rule] = catalog.show(citation).provisions
    found = catalog.related(rule, question)
    assert all(r.quotation and r.quotation in r.provision.text and r.reason for r in found)
    return found


def of_kind(found, kind):
    return [(r.provision.section, r.provision.paragraph) for r in found if r.kind == kind]


@pytest.mark.parametrize(
    ("citation", "exceptions"),
    [
        ("Article 3(1) GRPR", [("3", "3"), ("4", "")]),
        ("Article 2(2) GRPR", [("5", ""), ("4", "")]),
        ("s 3(1) CFHA", [("3", "2")]),
        ("s 2 CFHA", []),  # only mentioned by an exception to something else
        ("바다노동법 제3조 제1항", [("3", "2"), ("4", "")]),
        ("租船法第二条第一款", [("2", "2")]),
        ("租船法第三条", [("4", "")]),
        ("§ 1 Abs. 2 HafSchG", [("1a", "")]),
        ("§ 1 Abs. 1 HafSchG", []),
        ("clause 2.1 lease", [("2", "2.2")]),
    ],
)
def test_exceptions_nearest_first(catalog, citation, exceptions):
    assert of_kind(related(catalog, citation), "exception") == exceptions


@pytest.mark.parametrize(
    ("citation", "quotation", "reason"),
    [
        (
            "Article 3(1) GRPR",
            "(3) ‘record loss’ means an event in which a record is destroyed or disclosed;",
            "Defines “record loss”.",
        ),
        (
            "s 3(1) CFHA",
            "probation period means the first three months of work.",
            "Defines “probation period”.",
        ),
        (
            "바다노동법 시행령 제2조",
            '2. "항해수당"이란 다음 각 목의 금품을 말한다. 가. 식비 나. 위험수당',
            "“항해수당”의 뜻을 정합니다.",
        ),
        (
            "租船法第二条第一款",
            "本法所称租船合同，是指出租人提供船舶的合同。",
            "规定了“租船合同”的含义。",
        ),
    ],
)
def test_quotes_just_the_most_specific_definition(catalog, citation, quotation, reason):
    first = next(r for r in related(catalog, citation) if r.kind == "definition")
    assert (first.quotation, first.reason) == (quotation, reason)


def test_a_reference_to_a_point_quotes_that_point(catalog):
    found = related(catalog, "Article 3(2) GRPR")
    assert "(a) the person has agreed;" in [r.quotation for r in found if r.kind == "reference"]


def test_a_rule_brings_the_decree_that_fills_it_in(catalog):
    [decree] = related(catalog, "바다노동법 제3조의2 제2항")
    assert decree.provision.citation == "바다노동법 시행령 제2조"


PARK = """\
Parks Act 2020

PART 1 - GENERAL
Section 1. Definitions
In this Act,
bicycle means a cycle with two wheels;
kite means a toy that flies;
warden has the meaning given by section 6;
stall means a table for selling goods.

Section 2. Application
This Act does not apply to a private garden behind a house.

PART 2 - CONDUCT
Section 3. Limits
This Part does not apply to the police.

Section 4. Banned things
No person shall bring a bicycle, a kite, a stall or a boat into a park.

PART 3 - PONDS
Section 5. Ponds
(1) In this section, boat means anything that floats.
(2) A boat must carry a light.
(3) A warden may close a pond.

Section 6. Wardens
A warden is an officer who wears the badge.
"""


@pytest.fixture(scope="module")
def parks(store_of):
    return Catalog(store_of({"parks.txt": PARK}), date(2025, 1, 1))


def test_the_question_decides_which_definitions_are_shown(parks):
    for term in ("bicycle", "kite", "stall"):
        found = related(parks, "s 4", f"May I bring my {term}?")
        terms = [r.quotation.split()[0] for r in found if r.kind == "definition"]
        assert terms[0] == term
        assert len(terms) == 2


def test_a_definition_holds_only_where_it_says(parks):
    assert ("5", "1") in of_kind(related(parks, "s 5(2)"), "definition")
    assert ("5", "1") not in of_kind(related(parks, "s 4", "a boat"), "definition")


def test_a_limit_on_a_part_stays_in_that_part(parks):
    assert of_kind(related(parks, "s 4"), "exception") == [("3", "")]
    assert of_kind(related(parks, "s 5(2)"), "exception") == []


def test_a_limit_on_the_whole_act_is_shown_when_the_question_touches_it(parks):
    found = related(parks, "s 5(2)", "Does a boat in my private garden need a light?")
    assert of_kind(found, "exception") == [("2", "")]


def test_a_definition_that_only_points_elsewhere_is_followed(parks):
    [definition] = related(parks, "s 5(3)")
    assert definition.quotation == "A warden is an officer who wears the badge."


def test_a_long_list_of_references_still_brings_the_sibling(store_of):
    others = "".join(f"Section {n}. Duty\nA keeper shall do duty {n}.\n\n" for n in range(1, 7))
    late = (
        "Section 7. Notice\n(1) Notice is due within ten days.\n"
        "(2) Sections 1 to 6 bind a keeper once the period in subsection (1) has ended.\n"
    )
    catalog = Catalog(store_of({"dues.txt": f"Dues Act 2020\n\n{others}{late}"}), date(2025, 1, 1))
    assert of_kind(related(catalog, "s 7(2)", "When am I bound?"), "reference") == [("7", "1")]
