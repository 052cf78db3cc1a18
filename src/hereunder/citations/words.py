"""The words that citations are made of, by language. A new form is an entry here, and a test."""

from enum import IntEnum
from typing import NamedTuple

from hereunder.types.law import Part


class Level(IntEnum):
    """Outermost first."""

    PART = 0  # a schedule, or the addenda
    DIVISION = 1  # a chapter: it does not change which section is meant
    SECTION = 2
    PARAGRAPH = 3
    POINT = 4
    SENTENCE = 5


class Word(NamedTuple):
    name: str
    level: Level
    singular: str  # patterns, matched in any letter case
    plural: str = ""
    part: Part = "body"


# Labels that stand for a number which only the context can give.
THIS, SAME, PREVIOUS = "<this>", "<same>", "<previous>"

# Languages that put the word before the number. A full stop may follow any of them.
WORDS = (
    Word("article", Level.SECTION, "article|artikel|art", "articles|artikeln|artt|arts"),
    Word("section", Level.SECTION, "section|sect|sec|s", "sections|secs|ss"),
    Word("section", Level.SECTION, "§|paragraf", r"§\s?§|paragrafen"),
    Word("rule", Level.SECTION, "rule|r", "rules|rr"),
    Word("regulation", Level.SECTION, "regulation|reg", "regulations|regs"),
    Word("clause", Level.SECTION, "clause|cl|ziffer", "clauses|cll"),
    Word("recital", Level.SECTION, "recital|rec|erwägungsgrund|erwg", "recitals", "recital"),
    Word("schedule", Level.PART, "schedule|sched|sch", "schedules", "schedule"),
    Word("annex", Level.PART, "annex|appendix|anlage|anhang", "annexes", "schedule"),
    Word("division", Level.DIVISION, "part|pt|chapter|division|subdivision"),
    Word("subsection", Level.PARAGRAPH, "sub-?(?:section|rule|clause|regulation)|sub-?s|subsec"),
    Word("subsection", Level.PARAGRAPH, "", "sub-?(?:sections|rules|clauses|regulations)"),
    Word("paragraph", Level.PARAGRAPH, "paragraph|para|par|¶|rn", "paragraphs|paras|¶¶"),
    Word("absatz", Level.PARAGRAPH, "absatz(?:es)?|abs", "absätzen?"),
    Word("subparagraph", Level.POINT, "sub-?para(?:graph)?", "sub-?para(?:graph)?s"),
    Word("point", Level.POINT, "point|item|letter|lit|buchstabe|buchst", "points|buchstaben"),
    Word("number", Level.POINT, "nummer|nr", "nummern"),
    Word("no", Level.POINT, "no"),
    Word("sentence", Level.SENTENCE, "sentence|satz(?:es)?", "sätzen?"),
)
POINTERS = {"this": THIS, "that": SAME, "the same": SAME, "the preceding": PREVIOUS}
POINTERS |= {"the previous": PREVIOUS, "dieser": THIS, "dieses": THIS}

# These narrow a citation to a piece that has no label, so the unit around it is what resolves.
UNLABELLED = (
    r"(?:the\s+)?(?:first|second|third|fourth|fifth|last)\s+(?:sub-?)?"
    r"(?:paragraph|sentence|indent|limb)s?"
    r"|(?:unterabsatz|uabs|halbsatz|hs|alt|var)\.?\s?\d|(?<=\d\s)ff?\.|et\s+seq\b\.?"
)
AND = r"and/or|and|or|und|oder|sowie|&"
THROUGH = r"to|through|bis"
# "Article 33 and 72 hours" is not a list of articles.
MEASURES = (
    r"%|[.,]\d{3}\b|(?:per\s?cent|hours?|days?|weeks?|months?|years?|million|billion|euros?"
    r"|dollars|other|more|people|persons|employees|working|business|calendar|tagen?|wochen"
    r"|monaten?|jahren?|stunden|january|february|march|april|may \d+|june|july|august|september"
    r"|october|november|december|u\.?s\.?c|c\.?f\.?r)\b"
)
# The citations in a provision that says this are of the act that it amends.
AMENDING = (
    r"(?:insert|substitute|add)(?:ed)?(?:\s?[—:]| [“‘])|is (?:amended|replaced) (?:as|by the)"
    r" follow|omit (?:the words|[“‘])"
)

# Languages that put the word after the number.
COUNTERS = {
    "조": Level.SECTION,
    "항": Level.PARAGRAPH,
    "호": Level.POINT,
    "목": Level.POINT,
    "条": Level.SECTION,
    "款": Level.PARAGRAPH,
    "项": Level.POINT,
    "目": Level.POINT,
}
COUNTER_POINTERS = {"이": THIS, "본": THIS, "같은": SAME, "동": SAME, "전": PREVIOUS}
COUNTER_POINTERS |= {"本": THIS, "该": SAME, "前": PREVIOUS}
COUNTER_AND = r"및|또는|[와과]|이나|[ㆍ·、，]|以及|或者|[和与及或]"
COUNTER_THROUGH = r"부터|에서|내지|[~∼～至到]"
