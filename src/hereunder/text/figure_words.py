"""The words that figures are written with. A new language adds to these tables."""

from fractions import Fraction


def _counted(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {w: start + i * step for i, row in enumerate(words.split()) for w in row.split("|")}


SMALL_NUMBERS = {
    **_counted("one two three four five six seven eight nine ten eleven twelve thirteen", 1),
    **_counted("fourteen fifteen sixteen seventeen eighteen nineteen", 14),
    **_counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    **_counted("ein|eine|einem|einen|einer|eines zwei drei vier fünf sechs sieben acht neun", 1),
    **_counted("zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn", 10),
    **_counted("zwanzig dreißig|dreissig vierzig fünfzig sechzig siebzig achtzig neunzig", 20, 10),
    **_counted("일|一 이|二|两|兩 삼|三 사|四 오|五 육|六 칠|七 팔|八 구|九", 1),
    **_counted("한 두 세|석 네|넉 다섯 여섯 일곱 여덟 아홉 열", 1),
    "零": 0,
    "〇": 0,
}
SCALES = {
    **dict.fromkeys(("십", "十"), 10),
    **dict.fromkeys(("hundred", "hundert", "백", "百"), 100),
    **dict.fromkeys(("천", "千"), 1000),
}
# These multiply all that is written before them; SCALES multiply only the last digit.
LARGE_SCALES = {
    **dict.fromkeys(("thousand", "tausend", "k"), 10**3),
    **dict.fromkeys(("만", "万", "萬"), 10**4),
    **dict.fromkeys(("million", "millions", "millionen", "mio", "mn", "m"), 10**6),
    **dict.fromkeys(("억", "亿", "億"), 10**8),
    **dict.fromkeys(("billion", "milliarde", "milliarden", "mrd", "bn"), 10**9),
}
DENOMINATORS = {
    **_counted("half|halves third|thirds|drittel quarter|quarters|fourth|fourths|viertel", 2),
    **_counted("fifth|fifths|fünftel tenth|tenths|zehntel", 5, 5),
}

CURRENCIES = {
    "euro": r"€|eur(?:os?)?|유로|欧元",
    "dollar": r"(?:us|au?|ca?|nz)?\$|[ua][su]d|cad|nzd|(?:us )?dollars?|달러|美元",
    "pound": r"£|gbp|pounds?",
    "won": r"₩|krw|(?:korean )?won|원(?![칙인본고])",
    "yuan": r"[¥￥]|cny|rmb|yuan|元",
}
# Tried in order, after a number.
UNITS = {
    "percent": r"%|％|per ?cent(?:um)?|prozent|vom hundert|v\. ?h\.|퍼센트",
    "working day": r"(?:working|business)[ -]days?|(?:werk|arbeits)tag(?:en?|s)?|영업일|근무일"
    r"|[个個]?工作日",
    "minute": r"minutes?|minuten|분(?![의기야])|分钟",
    "hour": r"hours?|hrs?|h|stunden?(?:frist)?|stündig\w*|시간|[个個]?小[时時]",
    "week": r"weeks?|wochen?(?:frist)?|wöchig\w*|주일?(?![주요])|[个個]?(?:星期|周(?![岁年]))",
    "day": r"days?|(?:kalender)?tag(?:e[ns]?|s)?|tägig\w*|일|[日天]",
    "month": r"months?|(?:kalender)?monat(?:e[ns]?|s|ig\w*)?|monatsverdienste[ns]?|monatsfrist"
    r"|개월|달(?!러)|월(?![에부까말분요급])|[个個]月",
    "year": r"years?|(?:kalender|lebens)?jahr(?:e[ns]?|s)?|jährig\w*"
    r"|년|세(?![대기])|살|周?[年岁歲]",
    "times": r"times|fachen?|배(?![상우])|倍",
    "count": r"명|인(?![가정])|회(?![사계])|[人名次]",
    **CURRENCIES,
}
UNIT_QUALIFIERS = "further more additional calendar clear consecutive full whole weitere weiteren"

# Elsewhere "a week" is a rate, as in "40 hours a week".
_ALLOWED = r"(?:(?<=within )|(?<=up to )|(?<![\ds] )(?=an? \w+ to ))"
# Words that are a whole figure.
WHOLE_FIGURES: dict[str, tuple[Fraction, str]] = {
    pattern: (Fraction(value), unit)
    for pattern, value, unit in (
        (r"half an? year|半年|반년|halben? jahr(?:es)?", "1/2", "year"),
        (r"half a month|半[个個]月", "1/2", "month"),
        (r"half an hour|半[个個]?小时", "1/2", "hour"),
        (r"half(?!-)|hälfte|절반|一半|半数", "50", "percent"),
        (r"twice|double(?![ -](?:jeopardy|tax))|doppelten?", "2", "times"),
        (rf"{_ALLOWED}an hour", "1", "hour"),
        (rf"{_ALLOWED}a day|하루", "1", "day"),
        (rf"{_ALLOWED}a week|일주일", "1", "week"),
        (rf"{_ALLOWED}a month", "1", "month"),
        (rf"{_ALLOWED}a year", "1", "year"),
        (r"fortnight", "2", "week"),
        (r"이틀", "2", "day"),
        (r"사흘", "3", "day"),
        (r"나흘", "4", "day"),
        (r"열흘", "10", "day"),
        (r"보름", "15", "day"),
    )
}

# Units that are fixed multiples of one another. A month is no fixed number of days.
MEASURES = {
    "minute": ("day", Fraction(1, 1440)),
    "hour": ("day", Fraction(1, 24)),
    "week": ("day", Fraction(7)),
    "year": ("month", Fraction(12)),
}
PERIODS = frozenset(("minute", "hour", "day", "working day", "week", "month", "year"))

# A number before one of these counts nothing.
NOT_NOUNS = (
    r"(?:was|were|has|had|are|can|cannot|may|must|will|who|and|the|that|for|with|above|below|und"
    r"|der|[a-z]{2,}ed)\b"
)
# A number after one of these names something, and counts nothing.
LABELS = (
    "at no nr number chapter part title division book page pages p pp line item note footnote "
    "issue question case step table figure level class tier type version form act regulation "
    "directive kapitel teil abschnitt seite frage rn"
)
# After one of these, a number with no noun has a unit that goes without saying.
BEFORE_BARE_NUMBER = r"\b(?:is|are|be|to|aged|age of|under|over|least|most|than)\s$"
AFTER_BARE_NUMBER = r"이다|입니다|이며|이고"
