"""Citations and the names of acts, in the jurisdictions that legislate in English."""

import re

from hereunder.languages.citations import (
    PREVIOUS,
    SAME,
    THIS,
    ActWords,
    CitationWords,
    Conventions,
    Level,
    Style,
    UnitWord,
)
from hereunder.languages.en.places import PLACES
from hereunder.languages.en.structure import STRUCTURE

_STYLES = {
    "eu": Style(
        "{unit} {name}",
        "Article {}",
        item=", point {}",
        recital="Recital {}",
        short=True,
        dot_is_paragraph=True,
    ),
    "article": Style("{name}, {unit}", "Article {}", dot_is_paragraph=True),
    "section": Style("{name}, {unit}", "s {}", common_law=True),
    "au": Style("{name} {unit}", "s {}", item=" item {}", common_law=True),
    "us": Style("{name} {unit}", "§ {}", short=True, common_law=True),
    "regulation": Style("{name}, {unit}", "reg {}"),
    "rule": Style("{name}, {unit}", "rule {}"),
    "clause": Style("{name}, {unit}", "clause {}", dot_is_paragraph=True),
    "paragraph": Style("{name}, {unit}", "para {}"),
    "judgment": Style("{name} {unit}", "at [{}]"),
    "eu-judgment": Style("{name}, {unit}", "paragraph {}", short=True),
    "eu-opinion": Style("{name}, {unit}", "point {}"),
    "guidance": Style("{name}, {unit}", "para {}", short=True),
    "number": Style("{name} {unit}", "{}"),
    # For text with no numbering, where the section is a heading or a page.
    "heading": Style("{name}, {unit}", "“{}”", ", para {}"),
    "page": Style("{name}, {unit}", "page {}", ", para {}"),
}


def _section(name: str, singular: str, plural: str, heading: str, style: str = "") -> UnitWord:
    return UnitWord(name, Level.SECTION, singular, plural, heading=heading, style=style or name)


_UNITS = (
    _section("article", "article|art", "articles|artt|arts", r"Article|ARTICLE|Art\.?"),
    _section("section", "§", r"§\s?§", "§§?", style="us"),
    _section(
        "section", "section|sect|sec|u/s|s", "sections|secs|u/ss|ss", r"Section|SECTION|Sec\.|SEC\."
    ),
    _section("regulation", "regulation|reg", "regulations|regs", "Regulation|REGULATION"),
    _section("rule", "rule", "rules", "Rule|RULE"),
    UnitWord("rule", Level.SECTION, "r", "rr", may_open_number=True),
    _section("clause", "clause|cl", "clauses|cll", "Clause|CLAUSE"),
    UnitWord("recital", Level.SECTION, "recital|rec", "recitals", "recital", "Recital"),
    UnitWord("schedule", Level.PART, "schedule|sched|sch", "schedules", "schedule", "Schedule"),
    UnitWord("annex", Level.PART, "annex|appendix", "annexes", "schedule", "Annex"),
    UnitWord(
        "division",
        Level.DIVISION,
        r"part|pt|chapter|division|subdivision(?=\s[^(])",
        heading="Chapter",
    ),
    UnitWord(
        "subsection",
        Level.PARAGRAPH,
        r"sub-?(?:section|rule|clause|regulation)|sub-?s|subsec|subdivision(?!\s[^(])|subd",
        "sub-?(?:sections|rules|clauses|regulations)",
    ),
    UnitWord("paragraph", Level.PARAGRAPH, "paragraph|para|par|¶", "paragraphs|paras|¶¶"),
    UnitWord("subparagraph", Level.POINT, "sub-?para(?:graph)?", "sub-?para(?:graph)?s"),
    UnitWord("point", Level.POINT, "point|item|letter|lit", "points"),
    UnitWord("no", Level.POINT, "no"),
    UnitWord("sentence", Level.SENTENCE, "sentence", carries_over=True),
)

CITATIONS = CitationWords(
    styles=_STYLES,
    spelled_numbers=r"(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|een)(?:-\w+)?"
    "|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
    ordinals=tuple("first second third fourth fifth sixth seventh eighth ninth tenth".split()),
    ordinal_mark=r"\.?[º°]|er\b",
    inserted_suffix="bis|ter|quater|quinquies|sexies|septies|octies|novies|decies",
    after_inserted_suffix="of|du|de|del|della|van",
    units=_UNITS,
    pointers={THIS: "this", SAME: "that|the same", PREVIOUS: "the preceding|the previous"},
    unlabelled=r"(?:the\s+)?(?:first|second|third|fourth|fifth|last)\s+(?:sub-?)?"
    r"(?:paragraph|sentence|indent|limb)s?|et\s+seq\b\.?",
    outward="of|to|in",
    and_words="and",
    or_words="and/or|or|&",
    through="to|through",
    measures=r"per\s?cent|hours?|days?|weeks?|months?|years?|million|billion|euros?|dollars|other"
    r"|more|people|persons|employees|working|business|calendar|january|february|march|april"
    r"|may \d+|june|july|august|september|october|november|december|u\.?s\.?c|c\.?f\.?r",
    series="and|or",
    range_hints=(" to ", " through ", "–"),
    preceding_hints=("preceding ",),
    amending=r"(?:insert|substitute|add)(?:ed)?(?:\s?[—:]| [“‘])"
    r"|is (?:amended|replaced) (?:as|by the) follow|omit (?:the words|[“‘])",
    fillers=("the", "and", "of"),
    ibid=r"[Ii]bid\b\.?|Id\.",
    neutral_citations=r"\[\d{4}\]\s[A-Z][A-Za-z\d]{1,12}(?:\s[A-Z][A-Za-z]{1,5})?\s\d{1,5}"
    r"|\b(?:19|20)\d\d (?:SCC|FCA?|CHRT|INSC|[A-Z]{2}(?:CA|SC|QB|KB)) \d{1,8}",
    law_reports=r"[\[(](?:1[6-9]|20)\d\d[\])] (?:\d{1,4} )?[A-Z][A-Za-z.]{1,11}"
    r"(?: [A-Z][A-Za-z.]{1,5})? \d{1,5}"
    r"|\b\d{1,4} (?:U\. ?S\.|S\. ?Ct\.|F\. ?(?:Supp\. ?)?(?:\d(?:d|th))?"
    r"|[NS]\.[EW]\. ?\dd|[AP]\.\dd) \d{1,5}|\b(?:19|20)\d\d WL \d{1,8}"
    r"|\b(?:Case )?[CT][-‑]\d{1,4}/\d\d\b|\bECLI:[\w:.]{8,40}\w",
    repeal_words=r"repealed|omitted|revoked|deleted|reserved|rep\.",
)

_NOUNS = (
    "act|code|regulations?|directive|charter|treaty|convention|constitution|rules|rulebook"
    "|ordinance|law|statutes?|stat|decree|order|bill|protocol|covenant|decision|recommendation"
)
_OTHER_DOCUMENTS = (
    "agreement|contract|lease|policy|terms|guidance|guidelines|report|judgment|judgement|opinion"
    "|memo|memorandum|deed|handbook|standard|letter|affidavit|licen[cs]e|will|by-?laws"
)
_OPENERS = (
    "a according after also an and applying are as at because before both but by can cf cite "
    "compare consider could describe did do does explain for from further given has how however i "
    "if in is it list may moreover must neither no note of on or per please pursuant quote re read "
    "see should show since so source state summarise summarize that the then therefore this thus "
    "to under unless unlike was what when where whether which while who why will with would yes"
)
_WELL_KNOWN = "echr tfeu teu gdpr ec ccpa hipaa dpa dsa dma iccpr udhr cisg ucc pecr pipeda popia"
_STATES = (
    r"Ala|Ariz|Ark|Cal|Colo|Conn|Del|Fla|Ga|Haw|Ill|Ind|Kan|Ky|La|Md|Mass|Mich|Minn|Miss|Mo|Mont"
    r"|Neb|Nev|Okla|Or|Pa|Tenn|Tex|Va|Vt|Wash|Wis|Wyo|[NS]\.[CDHJMY]|D\.C|R\.I"
)

ACTS = ActWords(
    statute_titles=r"\b(?:Act|ACT|Ordinance|Constitution|Regulation)(?:,? (?:of )?\d{4}|$)"
    r"|\b(?:Regulations|Order),? \d{4}$|\b(?:Regulation|Directive) (?:\(E|\d+/)"
    r"|\b(?:Civil|Criminal|Penal|Labou?r|States) Code\b|\d (?:U\.?S\.?C|C\.?F\.?R)",
    places=PLACES,
    jurisdictions={
        "au": "australia|australian|cth|commonwealth",
        "ca": "canada|canadian",
        "cn": "china|chinese|prc",
        "de": "germany|german",
        "eu": "eu|european union|european",
        "gb": "uk|united kingdom|british|england|english",
        "kr": "korea|south korea|republic of korea|korean",
        "us": "us|usa|united states|american",
        "za": "south africa|south african",
        "ae": "uae|united arab emirates",
        "at": "austria|austrian",
        "br": "brazil|brazilian",
        "ch": "switzerland|swiss",
        "es": "spain|spanish",
        "fr": "france|french",
        "ie": "ireland|irish",
        "in": "india|indian",
        "it": "italy|italian",
        "jp": "japan|japanese",
        "ke": "kenya|kenyan",
        "nl": "netherlands|dutch",
        "nz": "nz|new zealand",
        "sg": "singapore",
    },
    nouns=_NOUNS,
    not_after_one_word=" rights?\\b",
    numbered_names=rf"(?-i:(?:{_STATES})\.(?: [A-Z][a-z]{{1,7}}\.?| &){{0,5}}"
    r" (?:Code|Stat|Laws?)(?:\.? Ann)?\b)",
    sure_nouns="act|code|charter|directive|convention|constitution|treaty|ordinance",
    other_documents=_OTHER_DOCUMENTS,
    code_titles={
        "9": "Federal Arbitration Act|FAA",
        "11": "Bankruptcy Code",
        "17": "Copyright Act of 1976",
        "26": "Internal Revenue Code|IRC",
        "35": "Patent Act",
    },
    eu_titles={
        "910/2014": "eIDAS|eIDAS Regulation",
        "596/2014": "MAR|Market Abuse Regulation",
        "600/2014": "MiFIR",
        "575/2013": "CRR|Capital Requirements Regulation",
        "648/2012": "EMIR",
        "1907/2006": "REACH|REACH Regulation",
        "593/2008": "Rome I|Rome I Regulation",
        "864/2007": "Rome II|Rome II Regulation",
        "2002/58": "ePrivacy Directive",
        "2000/31": "E-Commerce Directive",
        "2003/88": "Working Time Directive",
        "2011/83": "Consumer Rights Directive",
        "2014/65": "MiFID II",
        "2015/2120": "Open Internet Regulation",
        "2015/2366": "PSD2",
        "2016/679": "GDPR",
        "2016/680": "Law Enforcement Directive",
        "2017/745": "MDR|Medical Devices Regulation",
        "2019/1937": "Whistleblowing Directive",
        "2019/2088": "SFDR",
        "2022/2464": "CSRD",
        "2022/2554": "DORA|Digital Operational Resilience Act",
        "2022/2555": "NIS2|NIS2 Directive",
        "2023/1114": "MiCA|MiCAR|MiCA Regulation|Markets in Crypto-Assets Regulation",
        "2024/1689": "AI Act",
    },
    one_word_names=("Charter", "Constitution", "Treaty", "Convention"),
    well_known=tuple(_WELL_KNOWN.split()),
    minor_words=tuple("a an and for in of on the to".split()),
    eu_kinds="regulation|directive|decision",
    eu_bodies="EU|EC|EEC",
    openers=tuple(_OPENERS.split()),
    former=("former", "old"),
    before_country=r"of\s(?:the\s)?",
    versus="v",
    possessive="['’]s",
    pointers={
        "this": rf"this (?:{_NOUNS}|{_OTHER_DOCUMENTS}|title|part|chapter|division)"
        "|these (?:regulations|rules)",
        "same": rf"(?:that|(?:the )?(?:same|said)) (?:{_NOUNS})|those regulations|thereof|ibid",
        "parent": "the (?:principal )?(?:act|regulations?|code|directive|law|statute|rules"
        "|judgment)",
    },
    nickname_openers="hereinafter|hereafter|the",
)


def _state_code_names(name: str) -> list[str]:
    """Within its state, "Cal. Civ. Code" is "Civ. Code" or "Civil Code"."""
    found = re.fullmatch(rf"({_STATES})\. (.+) Code", name)
    if not found:
        return []
    subjects = [full for full, short in STRUCTURE.code_subjects.items() if short == found[2]]
    states = [full for full, short in STRUCTURE.code_states.items() if short == f"{found[1]}."]
    return [
        f"{state} {subject} Code".strip()
        for state in ("", found[1], *states)
        for subject in (found[2], *subjects)
    ]


CONVENTIONS = Conventions(inflections=_state_code_names)
