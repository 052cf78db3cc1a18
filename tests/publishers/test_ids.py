"""What an argument names, and that an id can name nothing else."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hereunder.errors import InputError
from hereunder.publishers.ids import official_id, parse_id
from hereunder.publishers.well_known import WELL_KNOWN

LEX = "https://eur-lex.europa.eu"
SPELLINGS = {
    "UK:UKPGA/2018/12": "uk:ukpga/2018/12",
    "uk:uksi/2014/333/made": "uk:uksi/2014/333/enacted",
    "uk:ukpga/Eliz2/5-6/11/2020-01-01": "uk:ukpga/Eliz2/5-6/11/2020-01-01",
    "eu:2016/679": "eu:32016R0679",
    "eu:596/2014": "eu:32014R0596",
    "eu:1907/2006": "eu:32006R1907",
    "eu:2006/2004": "eu:32004R2006",
    "eu:2022/2065": "eu:32022R2065",
    "eu:2019/2020": "eu:32019R2020",
    "eu:dir/95/46": "eu:31995L0046",
    "eu:2016/679/en": "eu:32016R0679",
    "eu:02014r0596-20210101/de": "eu:32014R0596/de/2021-01-01",
    "de:BUrlG": "de:burlg",
    "ca:p-8.6/fr": "ca:P-8.6/fr",
    "us:CFR/45/164": "us:cfr/45/164",
    "gdpr": "eu:32016R0679",
    "the Equality Act 2010": "uk:ukpga/2010/15",
    f"{LEX}/legal-content/EN/TXT/?uri=CELEX%3A32016R0679&qid=17": "eu:32016R0679",
    f"{LEX}/legal-content/FR/TXT/?uri=celex:02014R0596-20210101": "eu:32014R0596/fr/2021-01-01",
    f"{LEX}/eli/reg/2016/679/oj/deu": "eu:32016R0679/de",
    f"{LEX}/eli/dir/2019/1937/2023-05-02": "eu:32019L1937/2023-05-02",
}


@pytest.mark.parametrize(("written", "standard"), SPELLINGS.items())
def test_spellings(written, standard):
    assert str(official_id(written)) == standard
    assert parse_id(standard) == official_id(written)


@pytest.mark.parametrize(
    "written",
    [
        *("uk:ukpga/2018/12/../13", "uk:ukpga/2018/12?x=1", "uk://example.test/a", "de:../x"),
        *(
            "de:a/b",
            "de:a%2Fb",
            "de:a#b",
            "de:a\nb",
            "de:",
            "ca:L-2@example.test",
            "eu:３２０１６R0679",
        ),
        *("us:cfr/45/164&x=1", 'eu:32016R0679" }', "uk:ukpga/2018/12/2023-02-30", "eu:12/34"),
        f"{LEX}/legal-content/EN/TXT/?uri=OJ:L_202401689",
        f"{LEX}/legal-content/EN/TXT/?uri=CELEX:32016R0679R(02)",
    ],
)
def test_what_is_not_an_id_is_refused(written):
    with pytest.raises(InputError, match=r"not a valid id|does not give the CELEX"):
        official_id(written)


@pytest.mark.parametrize(
    "source", ["gdpr.pdf", "laws/GDPR", r"C:\laws", "Human Rights Act", f"{LEX}.example.test/eli/"]
)
def test_other_arguments_name_no_id(source):
    assert official_id(source) is None


@given(st.sampled_from(list(SPELLINGS.values())), st.integers(3, 30), st.text("/.?#@%&:\\ a1-"))
def test_no_accepted_id_holds_more_than_path_segments(id, at, inserted):
    try:
        work = parse_id(id[:at] + inserted + id[at:]).work
    except InputError:
        return
    assert re.fullmatch(r"[\w-]+(?:[/.][\w-]+)*", work, re.ASCII)


def test_each_well_known_name_means_its_own_act():
    for act in WELL_KNOWN:
        assert {str(parse_id(n)) for n in (act.name, act.title, *act.other_names)} == {act.id}
