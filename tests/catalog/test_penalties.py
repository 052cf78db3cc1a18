"""The penalty for breaching a rule."""

from datetime import date

import pytest

from hereunder.catalog import Catalog

LAWS = {
    "ponds.txt": """\
Ponds Act 2020

Section 1. Meaning
A pond is still water.

Section 2. Lights
A boat shall carry a light.

Section 3. Nets
No person shall cast a net.

Section 4. Noise
No person shall sound a horn.

Section 5. Litter
No person shall drop litter.

Section 6. Dogs
A dog must be kept on a lead.

Section 7. Offences
(1) Every person who contravenes any of sections 2 to 4 is guilty of an offence.
(2) A person who commits an offence under subsection (1) is liable to a fine of $500.

Section 8. Poaching
Every person who contravenes section 3 is liable to imprisonment for one year.

Section 9. Other offences
A person who contravenes a provision of this Act, other than section 6, is liable to a fine of $50.
""",
    "teich.md": """\
# Teichgesetz (TeichG)

## § 1 Licht
Das Boot muss ein Licht führen.

## § 2 Netze
(1) Die Netze sind zu melden.

(2) Das Fischen mit dem Netz ist verboten.

## § 3 Bußgeldvorschriften
(1) Ordnungswidrig handelt, wer
1. entgegen §§ 1, 2 Abs. 1 ein Licht nicht führt oder ein Netz nicht meldet oder
2. entgegen § 2 Abs. 2 fischt.

(2) Die Ordnungswidrigkeit kann mit einer Geldbuße bis zu tausend Euro geahndet werden.

## § 4 Strafvorschriften
Wer eine in § 3 Abs. 1 Nr. 2 bezeichnete Handlung wiederholt, wird mit Geldstrafe bestraft.
""",
    "pond-ko.txt": """\
연못법

제1조(등화) 선박은 등화를 켜야 한다.
제2조(그물) ① 그물은 신고하여야 한다.
② 그물을 던져서는 아니 된다.
제3조(벌칙) 제2조제2항을 위반한 자는 1년 이하의 징역에 처한다.
제4조(과태료) 제1조부터 제2조까지를 위반한 자에게는 100만원 이하의 과태료를 부과한다.
""",
    "pond-zh.txt": """\
池塘法

第一条 船舶应当点灯。
第二条 禁止撒网。
第三条 违反本法第二条规定的，处五百元以下罚款。
""",
}


@pytest.fixture(scope="module")
def ponds(store_of):
    return Catalog(store_of(LAWS), date(2025, 1, 1))


def place(provision):
    return f"{provision.section} {provision.paragraph}".strip()


@pytest.mark.parametrize(
    ("citation", "penalties"),
    [
        ("s 1 Ponds Act", []),
        ("s 2 Ponds Act", ["7 1", "7 2"]),
        ("s 3 Ponds Act", ["8", "7 1", "7 2"]),
        ("s 5 Ponds Act", ["9"]),
        ("s 6 Ponds Act", []),
        ("s 7(1) Ponds Act", ["7 2"]),
        ("§ 1 TeichG", ["3 1", "3 2"]),
        ("연못법 제1조", ["4"]),
        ("연못법 제2조 제2항", ["3", "4"]),
        ("池塘法第一条", []),
        ("池塘法第二条", ["3"]),
        ("§ 2 Abs. 2 TeichG", ["3 1", "3 2", "4"]),
    ],
)
def test_the_most_specific_comes_first_and_an_offence_brings_its_sum(ponds, citation, penalties):
    [rule] = ponds.show(citation).provisions
    assert list(map(place, ponds.penalties_for(rule))) == penalties


@pytest.mark.parametrize(
    ("citation", "question", "kind", "places"),
    [
        ("s 2 Ponds Act", "What is the fine for having no light?", "penalty", ["7 1", "7 2"]),
        ("s 2 Ponds Act", "What happens if I have no light?", "penalty", ["7 1", "7 2"]),
        ("s 2 Ponds Act", "Do I need a light?", "penalty", []),
        ("s 8 Ponds Act", "What is the penalty for poaching?", "penalty", []),
        ("연못법 제1조", "등화를 안 켜면 과태료가 얼마인가요?", "penalty", ["4"]),
        ("s 7(2) Ponds Act", "What is the fine?", "reference", ["7 1"]),
        ("§ 3 Abs. 2 TeichG", "Wie hoch ist das Bußgeld?", "reference", ["3 1"]),
    ],
)
def test_a_penalty_and_its_rule_come_together(ponds, citation, question, kind, places):
    [rule] = ponds.show(citation).provisions
    assert [place(r.provision) for r in ponds.related(rule, question) if r.kind == kind] == places


def test_the_paragraph_after_a_list_of_sections_is_of_the_last_only(ponds):
    cited = ponds.cited_in("§§ 1, 2 Abs. 1 TeichG")
    assert [r.citation for r in cited] == ["§ 1 TeichG", "§ 2 Abs. 1 TeichG"]
