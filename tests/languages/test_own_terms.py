"""Each language is indexed and searched with its own stems and stop words."""

from contextlib import closing
from datetime import date

import pytest
from cluster_fixtures import law
from laws import act, found

from hereunder import Library
from hereunder.catalog import Catalog
from hereunder.stores.embedded import EmbeddedStore
from hereunder.text.cues import subject_of
from hereunder.text.language import language_of
from hereunder.text.tokens import terms

LEAVE = "Der Urlaubsanspruch entsteht nach sechs Monaten und ist nicht übertragbar."
NOTICE = "Die Kündigung bedarf der Schriftform."
FORM = "Hiermit habe ich mich mit dem Vertrag einverstanden erklärt."
BARGE = "The owner of a barge must moor it when the engines die."
TEXTS = {"de": NOTICE, "en": BARGE, "ko": "해고의 예고", "it": "Il termine per la disdetta"}


@pytest.fixture
def mixed(tmp_path):
    with Library(tmp_path, encoder="none") as library:
        library.add(act("Arbeitsgesetz", LEAVE, NOTICE, FORM))
        library.add(act("Harbour Act", BARGE))
        yield library


def test_german_has_its_own_stems_and_keeps_negations_and_modal_verbs():
    assert terms("Ich habe die Kündigungen", "de") == terms("Kündigung", "de") == ["kundig"]
    assert len(terms("nicht kein ohne muss darf kann soll Waren Würde", "de")) == 9


@pytest.mark.parametrize("code", ["ko", "zh", "ja"])
def test_latin_words_amid_another_script_are_read_as_english(code):
    assert terms("the owner's licences 면허", code) == ["owner", "licenc", "면허"]


def test_an_unknown_language_has_no_stems_and_no_stop_words():
    assert terms("The licences", "xx") == ["the", "licences"]


def test_asking_words_are_those_of_the_language():
    assert subject_of("Wann darf man kündigen?", "de") == terms("kündigen", "de")
    assert subject_of("Can a man marry?", "en") == ["man", "marri"]
    assert subject_of("Who", "de") == ["who"]


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("Gibt es Elterngeld auch bei Adoption?", "de"),
        ("Kann ich meinen Urlaub verschieben?", "de"),
        ("Was my licence from MIT valid?", "en"),
        ("Hat allowance", "en"),
    ],
)
def test_short_questions_are_detected(question, code):
    assert language_of(question) == code


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        ("Urlaubsanspruch", [LEAVE]),
        ("Urlaubsansprüche", [LEAVE]),
        ("mooring", [BARGE]),
        ("Habe ich mich an die Kündigungen zu halten?", [NOTICE]),
    ],
)
def test_a_word_search_in_a_mixed_library(mixed, words, texts):
    assert found(mixed, words) == texts


def test_a_word_in_doubt_is_sought_in_every_language(mixed):
    assert set(found(mixed, "Kündigungen engine")) == {NOTICE, BARGE}


@pytest.mark.parametrize("words", ["Kündigungen", "Habe ich mich an Kündigungen zu halten?"])
def test_cases_are_found_in_their_own_language(mixed, words):
    mixed.cases.retain("Gilt eine Kündigung auch mündlich?", "Nein.")
    mixed.cases.retain("Wie habe ich mich zu melden?", "Beim Amt.")
    mixed.cases.retain("May the barge moor?", "Yes.")
    assert mixed.cases.search(words, method="words").hits[0].case.answer == "Nein."
    assert mixed.cases.search("mooring", method="words").hits[0].case.answer == "Yes."


@pytest.mark.parametrize(
    ("held", "text", "code"),
    [
        ("de", "Urlaubsanspruch", "de"),
        ("de", "What is the notice that I must give?", "en"),
        ("de", "해고의 예고", "ko"),
        ("ko", "deposit", "en"),
        ("de en", "Wie lang ist die Frist?", "de"),
        ("de en", "Kündigungen", "de"),
        ("de en", "engines", "en"),
        ("de en", "zebra", "en"),
        ("it", "Qual è la durata del preavviso per una disdetta?", "it"),
    ],
)
def test_the_language_for_a_question(tmp_path, held, text, code):
    with closing(EmbeddedStore(tmp_path, create=True)) as store:
        store.put_documents(law(each, TEXTS[each], language=each) for each in held.split())
        assert Catalog(store, date.today()).language_for(text) == code
