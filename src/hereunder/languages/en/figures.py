"""English numerals, and the words of amounts and periods."""

from hereunder.languages.figures import FigureWords, NumberWords, counted

NUMBERS = NumberWords(
    small={
        **counted("one two three four five six seven eight nine ten eleven twelve thirteen", 1),
        **counted("fourteen fifteen sixteen seventeen eighteen nineteen", 14),
        **counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    },
    scales={"hundred": 100},
    large_scales={
        **counted("thousand|k", 10**3),
        **counted("lakh|lakhs", 10**5),
        **counted("crore|crores", 10**7),
        **counted("million|millions|mn|m", 10**6),
        **counted("billion|bn", 10**9),
    },
    joiner=r"(?<=[ne]d)\sand\s",
    and_half=r"[\s-]and[\s-](?:a|one)[\s-]half",
    denominators={
        **counted("half|halves third|thirds quarter|quarters|fourth|fourths", 2),
        **counted("fifth|fifths tenth|tenths", 5, 5),
    },
    ordinals={
        **counted("first second third fourth fifth sixth seventh eighth ninth tenth eleventh", 1),
        **counted("twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth", 12),
        **counted("nineteenth", 19),
        **counted("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth", 20, 10),
        **counted("ninetieth", 90),
    },
    ordinal_suffix="st|nd|rd|th",
    not_fraction=r"[\s-](?:part|countr)",
)

# Elsewhere "a week" is a rate, as in "40 hours a week".
_ALLOWED = (
    r"(?:(?<=within )|(?<=up to )|(?<=least )|(?<=than )|(?<=for )|(?<=after )"
    r"|(?<=reach )|(?<=have )|(?<=has )|(?<![\ds] )(?=an? \w+ to ))"
)

FIGURES = FigureWords(
    units={
        "percent": r"per ?cent(?:um)?",
        "working day": r"(?:working|business)[ -]days?",
        "minute": "minutes?",
        "hour": "hours?|hrs?|h",
        "week": "weeks?",
        "day": "days?",
        "month": "months?",
        "year": "years?",
        "times": "times",
        "dollar": "(?:us )?dollars?",
        "pound": "pounds?",
        "won": "(?:korean )?won",
        "yuan": "yuan",
        "rupee": "rupees?",
    },
    qualifier_words="further more additional extra calendar clear consecutive full whole"
    " preceding previous following successive continuous uninterrupted",
    whole_figures=(
        ("half an? year", "1/2", "year"),
        ("half a month", "1/2", "month"),
        ("half an hour", "1/2", "hour"),
        ("half a decade", "5", "year"),
        ("(?<!and.a.)(?<!one.)half(?!-)", "50", "percent"),
        ("twice|double(?![ -](?:jeopardy|tax))", "2", "times"),
        (f"{_ALLOWED}an hour", "1", "hour"),
        (f"{_ALLOWED}a day", "1", "day"),
        (f"{_ALLOWED}a week", "1", "week"),
        (f"{_ALLOWED}a month", "1", "month"),
        (f"{_ALLOWED}a year", "1", "year"),
        ("a (?:full )?decade", "10", "year"),
        ("fortnight", "2", "week"),
    ),
    range_joiner="to|or|and",
    label_words="at no number chapter part title division book page pages p pp line item note "
    "footnote issue question case step table figure level class tier type version form act "
    "regulation directive",
    not_noun_words="was were has had are needs? requires? can cannot may must will who "
    "and the that for with above but when while because since which until unless under over "
    "below [a-z]{2,}ed",
    after_count=r"or\s(?:more|fewer)",
    before_bare_number=r"\b(?:is|are|be|to|at|aged|age of|under|over|below|above"
    r"|least|most|than)\s",
    before_figure=r"\b(?:(?:with)?in|for|after|before|by|until|from|every|up to|at (?:least|most)"
    r"|(?:not? (?:be )?)?(?:(?:later|earlier|more|less|fewer|longer|greater) than|exceed(?:s|ing)?)"
    r"|under|over|(?:an?|the) (?:maximum|minimum|fine|penalty|term|period|end|expiry)(?: of)?"
    r"|the(?: first| last)?|imprisonment|age of|aged|in the aggregate) ",
    after_figure=r"(?:[’']s?)?(?: (?:period|notice|old|of age|imprisonment|less a day))?"
    r"(?: or (?:more|less|fewer|over|older))?"
    r"(?:(?:(?<=times)|(?: immediately)? (?:after|before|of|from|following|preceding|prior to"
    r"|beginning|per|for each|in any)) [^,;.:(—|\n\0]{2,80}?"
    r"(?=\s?[,;.:(—|\n\0]|$| (?:unless|if|and|but|shall|must|may|or (?:within|to))\b))?",
    counted_noun=r"(?: or (?:more|fewer))?(?:(?: \w+){0,2}? \w{2,}s\b| \w{4,})",
    senses={
        "title": r"(?:council|commission|/\w+) of <<",
        "age": r"(?:age of|aged?) <<|>>[ -](?:of age|old)",
        "prison": r"(?:imprison|jail)[^$£€.;]{0,70}<<|>>\W{1,3}imprison",
        "period": r">>(?: or more)?(?: \w+)? (?:day|week|month|year)s\b",
    },
    condition=r"\b(?:if|where|unless|except) [^,;.:\n]{0,80}<<",
    loose_figures={
        "period": r"\b(?:(?:\w+ty-)?(?:first|second|third|(?:four|fif|six|seven|eigh|nin)th)"
        r"|(?:ten|twelf|\w+teen|\w+tie)th|\d+(?:st|nd|rd|th)) (?:(?:working|business|calendar) )?"
        r"(?:day|week|month|year|anniversary|birthday)\b",
        "frequency": r"\b(?:annually|quarterly|monthly|weekly|on an annual basis"
        r"|(?:once (?:in |during )?)?(?:every|each) (?:\w+ )?(?:year|month|week)"
        r"|once a (?:year|month|week))\b",
        "percent": r"\b(?:an? |the )(?:simple |absolute )?majority\b"
        r"|\bunanimous(?:ly)?|\bone[ -]\w+(?:tie|lf)th\b|\b\w+ and one-half per ?cent",
        "times": r"\b\w+ and (?:one|a)[ -]half times",
        "measure": r"\b(?:\d+(?:[.,]\d+)?\s?(?:[kcm]m|[km]?g|ml)|[\w.]+ (?:(?:kilo|centi|milli)?"
        r"(?:met(?:re|er)|gram|lit(?:re|er))s|(?:nautical )?miles|tonnes|feet|inches|hectares))\b",
        "prison": r"imprisonment for life|life imprisonment",
        "money": r"level \d on the standard scale|the statutory maximum",
        "count": r"(?:(?<=than )|(?<=least ))one(?= (?!year|month|week|day|hour|hundred|thousand"
        r"|million|per|half|third|quarter|working|business|clear|calendar|of|and))",
        "promptly": r"without (?:\w+ )?delay|immediately(?! (?:before|preced|follow))"
        r"|as soon as (?:is )?(?:reasonably )?(?:possible|practicable|feasible)|forthwith|promptly"
        r"|within a reasonable (?:time|period)|as long as (?:is )?necessary",
    },
)
