"""Languages that have no folder yet. One that gets a folder takes its words along."""

from hereunder.languages.base import Language
from hereunder.languages.citations import (
    ActWords,
    CitationWords,
    Conventions,
    Level,
    Style,
    UnitWord,
)
from hereunder.languages.dates import DateWords, numbered
from hereunder.languages.scripts import KANA
from hereunder.languages.structure import PartForm, StructureWords

# By code: the Snowball stemmer, and common words that are not also English or German.
_STEMMED = {
    "es": ("spanish", "el los las y del una por que para con se"),
    "pt": ("portuguese", "o os não uma pelo pela ao aos da dos em com ou que para se por"),
    "it": ("italian", "il di che della delle dei è gli sono nel alla degli del una con"),
    "nl": ("dutch", "het een van voor niet wordt zijn worden bij aan op dat"),
    "ca": ("catalan", "els amb dels és aquest aquesta pel els les que del una"),
    "ro": ("romanian", "și şi în cu să sau pentru este sunt prin"),
    "sv": ("swedish", "och att är för inte ska som på till av enligt"),
    "da": ("danish", "og af ikke skal som på til efter ved eller stk"),
    "no": ("norwegian", "og av ikke skal som på til etter ved eller å"),
    "fi": ("finnish", "ei että tai mukaan joka sekä jos tämän ovat kanssa"),
    "et": ("estonian", "või ning kui käesoleva kohta mis peab seaduse"),
    "pl": ("polish", "się nie lub jest oraz przez w z że który"),
    "cs": ("czech", "nebo podle jsou který které při být není této"),
    "hu": ("hungarian", "az és hogy nem vagy egy szerint kell által"),
    "lt": ("lithuanian", "ir yra arba kad pagal šio turi būti"),
    "tr": ("turkish", "ve bir bu ile için veya olarak göre"),
    "id": ("indonesian", "yang dan dengan untuk dalam atau pada tidak dari"),
    "ga": ("irish", "agus nó ar bheith chun faoi ina leis"),
    "eu": ("basque", "eta edo dira ez izango duten dute"),
    "ru": ("russian", "что или если быть настоящего который является также это"),
    "sr": ("serbian", "је који која овог које ће"),
    "el": ("greek", "και του της των το να για από"),
    "hy": ("armenian", "և է կամ են համար սույն"),
    "ar": ("arabic", "في من على أن إلى أو التي هذا"),
    "fa": ("persian", "در به از که است را این"),
    "hi": ("hindi", "के है की में और से या"),
    "ne": ("nepali", "र छ वा गर्न भएको बमोजिम"),
    "ta": ("tamil", "மற்றும் அல்லது ஒரு இந்த வேண்டும்"),
}
_OWN_STYLE = {code: Conventions(styles={"article": code}) for code in ("es", "nl")}

# They are detected and stemmed, and their laws are read with the words of `OTHERS`.
WITHOUT_FOLDER = (
    Language(
        code="ja",
        script=KANA,
        conventions=Conventions(
            has_letter_case=False,
            exact_levels=True,
            point_among_unnumbered="[(（]|[一二三四五六七八九十イロハニホヘト]+ ",
            styles={"cn": "jp", "tw": "jp"},
        ),
    ),
    *(
        Language(
            code=code,
            stemmer=stemmer,
            common_words=words,
            conventions=_OWN_STYLE.get(code, Conventions()),
        )
        for code, (stemmer, words) in _STEMMED.items()
    ),
)

_LATIN = "bis ter quater quinquies sexies septies octies novies nonies decies undecies duodecies"

OTHERS = Language(
    code="mul",
    citations=CitationWords(
        styles={
            "es": Style("{name}, {unit}", "art. {}", ".{}", (".{}",), dot_is_paragraph=True),
            "nl": Style("{unit} {name}", "artikel {}", " lid {}", (" onder {}",)),
            "jp": Style("{name}{unit}", "第{}条", "第{}項", ("第{}号",), "の{}", item="第{}条"),
        },
        units=(
            UnitWord(
                "article",
                Level.SECTION,
                "art[ií]culo|articolo|artigo",
                heading="Art[ií]culo|ART[IÍ]CULO|Articolo|Artigo",
                style="article",
            ),
            UnitWord("absatz", Level.PARAGRAPH, "lid"),
            UnitWord("point", Level.POINT, "onder"),
        ),
        repeal_words="abrogat[oa]|derogad[oa]|revogad[oa]|vetado|vervallen",
        repeal_notices="削除$",
    ),
    acts=ActWords(genitive_articles="de la|del|della|d[ao]|van de"),
    structure=StructureWords(
        ordinal_numbers=r"\d{1,2}\.?[º°]|\do\b",
        inserted_words=tuple(_LATIN.split()),
        number_rewrites=((r"(?<=\d)(?:\.?[º°]|o)$", ""),),
        division_words="t[ií]tulo|cap[ií]tulo|secci[oó]n|seção"
        "|titolo|capo|sezione|hoofdstuk|afdeling",
        division_numbers="preliminar|primer[oa]|segund[oa]|tercer[oa]|cuart[oa]|quint[oa]",
        schedule_words="anexo|allegato|bijlage",
        part_forms=(
            PartForm(
                "addendum",
                r"(?=D)(?P<name>(?i:disposici[oó]n(?:es)? "
                r"(?:adicional|transitoria|derogatoria|final)(?:e?s)?(?: \w+){0,2}))(?:$|\.\s*)",
                str.capitalize,
            ),
            PartForm("addendum", r"(?P<name>附 則(?: ?（[^）]{1,60}）)?)(?: ?抄)?$", str.strip),
        ),
        closing_formulas="Brasília, \\d|Dado en [A-Z]|POR TANTO,",
        contents_headings="[íi]ndice|sumário|inhoudsopgave",
        list_formats={"japaneseCounting": "一"},
        title_words=r"\b(?:ley|constituci[oó]n|código|decreto|lei|constituição|legge"
        r"|costituzione|codice)\b|wet\b",
        current_to="última modificación",
        revised="TEXTO CONSOLIDADO|Texto compilado",
        eras={"令和": 2018, "平成": 1988, "昭和": 1925},
    ),
    dates=DateWords(
        months=numbered(
            "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
            "diciembre"
        ),
        after_day=" de",
        after_month=" de",
    ),
)
