"""French laws are read, cited, searched and checked, and no other language is the worse for it."""

import pytest
from laws import found

from hereunder import Library
from hereunder.citations.references import references_in
from hereunder.errors import HereunderError
from hereunder.text.clauses import issues_in
from hereunder.text.figures import figures_in
from hereunder.text.language import language_of
from hereunder.text.tokens import terms
from hereunder.types.law import Upload

HIVES = """<Statute xml:lang="fr"><Identification><ShortTitle>Loi sur les ruches</ShortTitle>
</Identification><Body>
<Section><MarginalNote>Définitions</MarginalNote><Label>1</Label>
<Text>Les définitions qui suivent s’appliquent à la présente loi.</Text>
<Definition><Text>essaim Colonie d’abeilles qui a quitté sa ruche. (swarm)</Text></Definition>
</Section>
<Section><MarginalNote>Déclaration</MarginalNote><Label>2</Label>
<Subsection><Label>(1)</Label><Text>Le gardien doit déclarer tout essaim au ministre dans les
trente jours suivant sa capture.</Text></Subsection>
<Subsection><Label>(2)</Label><Text>La déclaration indique :</Text>
<Paragraph><Label>a)</Label><Text>le lieu;</Text></Paragraph>
<Paragraph><Label>b)</Label><Text>selon le cas :</Text>
<Subparagraph><Label>(i)</Label><Text>le poids,</Text></Subparagraph>
<Subparagraph><Label>(ii)</Label><Text>la race;</Text></Subparagraph></Paragraph>
<Paragraph><Label>b.1)</Label><Text>la date.</Text></Paragraph></Subsection>
<Subsection><Label>(2.1)</Label><Text>Le paragraphe (1) ne s’applique pas aux écoles.</Text>
</Subsection></Section>
<Section><MarginalNote>Peine</MarginalNote><Label>3</Label><Text>Quiconque contrevient au
paragraphe 2(1) commet une infraction et encourt :</Text>
<Paragraph><Label>a)</Label><Text>une amende maximale de cinq mille dollars;</Text></Paragraph>
<Paragraph><Label>b)</Label><Text>la confiscation.</Text></Paragraph></Section>
</Body></Statute>"""
BOATS = """Code des péniches

Article L. 1234-4
Le batelier est tenu de tenir un journal qui est conservé dans la cabine.

Article L. 1234-5
Toute péniche porte un feu.
Sont dispensés du feu :
1° Les bacs ;
2° Les barques.
Le préfet peut accorder une dispense pour une durée d'un an.

Article L. 1234-6
La péniche ne peut pas stationner sous un pont.
"""
KITES = """Loi sur les cerfs-volants
Moniteur belge

Art. 21. Le vol est libre dans les parcs et sur les plages.

Art. 22. § 1er. Le fil est en coton.
§ 2. Le fil ne dépasse pas cent mètres.

Art. 22bis. Chaque enfant a droit à un cerf-volant.
"""


@pytest.fixture(scope="module")
def french(tmp_path_factory):
    with Library(tmp_path_factory.mktemp("fr"), encoder="none") as library:
        for name, text in (("a.xml", HIVES), ("b.txt", BOATS), ("c.txt", KITES)):
            library.add(Upload(name, text.encode()))
        yield library


@pytest.mark.parametrize(
    ("written", "unit", "words"),
    [
        ("paragraphe 2(1) de la Loi sur les ruches", "art. 2(1)", "capture."),
        ("l'alinéa 2(2)a) de la Loi sur les ruches du Canada", "art. 2(2)a)", "le lieu;"),
        ("sous-alinéa 2(2)b)(ii) de la loi sur les ruches", "art. 2(2)b)(ii)", "la race;"),
        ("Loi sur les ruches, L.R.C. 1985, ch. R-9, al. 2(2)b.1)", "art. 2(2)b.1)", "la date."),
        ("Loi sur les ruches, par. 2(2.1)", "art. 2(2.1)", "écoles."),
        ("alinéa 3b) de la Loi sur les ruches", "art. 3b)", "confiscation."),
        ("l’article L. 1234-6 du Code des péniches", "art. L1234-6", "pont."),
        ("article L1234-5, alinéa 3, du code des peniches", "art. L1234-5, al. 3", "d'un an."),
        ("article L. 1234-5, 2°, du Code des péniches", "art. L1234-5, 2°", "barques."),
        ("art. 22bis de la loi sur les cerfs-volants", "art. 22bis", "cerf-volant."),
        ("article 22, § 1er, de la Loi sur les cerfs-volants", "art. 22, § 1", "coton."),
        ("Loi sur les cerfs-volants belge, art. 22, § 2, alinéa 1", "art. 22, § 2", "mètres."),
    ],
)
def test_a_citation_is_read_and_so_is_the_one_written_for_it(french, written, unit, words):
    passage = french.show(written)
    assert passage.citation.endswith(f", {unit}")
    assert passage.text.endswith(words)
    assert french.show(passage.citation).text == passage.text


@pytest.mark.parametrize(
    "written",
    [
        "article 2 de la Loi sur les pêches",
        "Loi sur l'accès à l'information, art. 2",
        "article 2 de la Loi sur les ruches canadienne",
        "article 2 de la Loi sur les ruches du Québec",
        "Loi sur les cerfs-volants suisse, art. 21",
        "alinéa 2(2)c) de la Loi sur les ruches",
        "article L. 1234-5, alinéa 4, du Code des péniches",
    ],
)
def test_a_near_miss_is_not_accepted(french, written):
    with pytest.raises(HereunderError):
        french.show(written)


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("l’article 6, paragraphe 1, point a), du RGPD", ["6 1 a"]),
        ("art. 8 al. 2 let. b CO", ["8 2 b"]),
        ("art. 8 al. 2 ch. 3 CO", ["8 2 3"]),
        ("de l’alinéa 3(1)b), du paragraphe 4(2) et de l’article 5", ["3 1 b", "4 2", "5"]),
        ("aux alinéas (1)g) ou h)", ["1 g", "1 h"]),
        ("l’article précédent", ["<previous>"]),
        ("l'article 5 et 10 jours", ["5"]),
        ("(see Article 7b)", ["7b"]),
        ("Smith et al. 12", []),
        ("Art. 3, § 5 BGB", ["3", "5"]),
    ],
)
def test_the_places_that_a_text_cites(text, places):
    targets = [first for reference in references_in(text) for first, _ in reference.targets]
    assert [" ".join(filter(None, (*t[:2], *t.points))) for t in targets] == places


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("mille quatre-vingt-quinze jours", [(1095, "day")]),
        ("vingt et un jours ou un an", [(21, "day"), (1, "year")]),
        ("soixante-dix-sept heures", [(77, "hour")]),
        ("deux cent cinquante mille dollars", [(250_000, "dollar")]),
        ("six cents euros, puis 25\xa0000\xa0$", [(600, "euro"), (25_000, "dollar")]),
        ("un million de dollars", [(10**6, "dollar")]),
        ("de dix pour cent à vingt pour cent", [(10, "percent"), (20, "percent")]),
        ("cinq jours ouvrables", [(5, "working day")]),
        ("le 1er août 2031", [(20310801, "date")]),
        ("remis à un tiers", []),
        ("5 per cent to 10 per cent", [(5, "percent"), (10, "percent")]),
        ("may seize goods in two tiers", [(2, "count")]),
        ("In 2019 an employer had two unions", [(20190000, "date"), (2, "count")]),
        ("fifty cents or 2 dollars", [(50, "count"), (2, "dollar")]),
        ("einundzwanzig Tage", [(21, "day")]),
    ],
)
def test_figures(text, figures):
    assert [(figure.value, figure.unit) for figure in figures_in(text)] == figures


def test_terms_drop_elisions_and_accents_and_keep_negations():
    assert terms("qu’à l'œuvre d’une citoyenneté", "fr") == terms("oeuvres citoyennete", "fr")
    assert len(terms("pas sans aucun doit peut", "fr")) == 5


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("Combien de plants puis-je cultiver ?", "fr"),
        ("Qu'est-ce qu'une œuvre ?", "fr"),
        ("Is the par value set in § 5 et seq.?", "en"),
        ("Public comment period", "en"),
        ("Wie viel Urlaub hast du je Monat des Jahres?", "de"),
        ("¿Cuál es la pena de un robo en la calle, según el código?", "es"),
        ("Qual è la durata della prova?", "it"),
    ],
)
def test_detection(question, code):
    assert language_of(question) == code


def test_a_question_is_split_into_its_issues():
    question = "J'ai un rucher. Dois-je déclarer un essaim et quelle est l'amende prévue ?"
    assert issues_in(question) == ["Dois-je déclarer un essaim?", "Quelle est l'amende prévue ?"]
    assert len(issues_in("Dois-je déclarer un essaim ? Si oui, dans quel délai ?")) == 1


def test_an_answer_has_the_period_the_exception_and_the_definition(french):
    assert found(french, "l'ecole") == ["(2.1) Le paragraphe (1) ne s’applique pas aux écoles."]
    answer = french.ask("Dans quel délai le gardien doit-il déclarer un essaim au ministre ?")
    for words in ("art. 2(1)", "Termes clés", "dans les trente jours", "aux écoles"):
        assert words in answer.text
    related = answer.issues[0].related
    assert {"Définit «\xa0essaim\xa0».", "Prévoit une exception à cette règle."} <= {
        each.reason for each in related
    }


@pytest.mark.parametrize(
    ("claim", "passes"),
    [
        ("le gardien doit déclarer tout essaim dans les 30 jours suivant sa capture", True),
        ("le gardien doit déclarer tout essaim dans les soixante jours suivant sa capture", False),
        ("le gardien doit « déclarer tout essaim au ministre »", True),
        ("le gardien doit «\xa0déclarer tout essaim au préfet\xa0»", False),
        ("le gardien ne doit pas déclarer tout essaim au ministre", False),
    ],
)
def test_a_memo_is_checked(french, claim, passes):
    text = f"Selon le paragraphe 2(1) de la Loi sur les ruches, {claim}."
    (citation,) = french.verify_text(text).citations
    assert (citation.status == "verified") is passes
