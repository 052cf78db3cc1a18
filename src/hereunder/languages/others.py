"""Words of French, Italian, Japanese and Spanish, which have no folder yet.

They turn up in bilingual laws and in tables. A language takes its words along when it gets one.
"""

from hereunder.languages.base import Language
from hereunder.languages.citations import CitationWords, Level, UnitWord
from hereunder.languages.dates import DateWords, numbered
from hereunder.languages.structure import StructureWords

OTHERS = Language(
    code="mul",
    citations=CitationWords(
        units=(
            UnitWord(
                "article",
                Level.SECTION,
                "art[ií]culo|articolo",
                heading="Art[ií]culo|Articolo",
                style="article",
            ),
        ),
        repeal_words="abrogée?",
    ),
    structure=StructureWords(
        ordinal_numbers="1er",
        number_rewrites=(("(?<=^1)er", ""),),
        division_words="livre|titre|partie|chapitre",
        list_formats={"japaneseCounting": "一"},
        marks=(("^Note marginale ?:", ""),),
    ),
    dates=DateWords(
        months=numbered(
            "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"
        ),
        ordinal_endings="er",
    ),
)
