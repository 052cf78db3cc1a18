"""German numerals, and the words of amounts and periods."""

from hereunder.languages.figures import FigureWords, NumberWords, counted

NUMBERS = NumberWords(
    small={
        **counted("ein|eine|einem|einen|einer|eines zwei drei vier fünf sechs sieben acht neun", 1),
        **counted("zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn", 10),
        **counted("achtzehn neunzehn", 18),
        **counted("zwanzig dreißig|dreissig vierzig fünfzig sechzig siebzig", 20, 10),
        **counted("achtzig neunzig", 80, 10),
    },
    scales={"hundert": 100},
    large_scales={
        "tausend": 10**3,
        **counted("million|millionen|mio", 10**6),
        **counted("milliarde|milliarden|mrd", 10**9),
    },
    abbreviated_scale="mio|mrd",
    joiner="und",
    denominators={"drittel": 3, "viertel": 4, "fünftel": 5, "zehntel": 10},
)

FIGURES = FigureWords(
    units={
        "percent": r"prozent|vom hundert|v\. ?h\.",
        "working day": "(?:werk|arbeits)tag(?:en?|s)?",
        "minute": "minuten",
        "hour": r"stunden?(?:frist)?|stündig\w*",
        "week": r"wochen?(?:frist)?|wöchig\w*",
        "day": r"(?:kalender)?tag(?:e[ns]?|s)?|tägig\w*",
        "month": r"(?:kalender)?monat(?:e[ns]?|s|ig\w*)?|monatsverdienste[ns]?|monatsfrist",
        "year": r"(?:kalender|lebens)?jahr(?:e[ns]?|s)?|jährig\w*",
        "times": "fachen?",
    },
    before_unit=r"\.(?= lebensj)",
    qualifier_words="weitere weiteren",
    whole_figures=(
        ("halben? jahr(?:es)?", "1/2", "year"),
        ("hälfte", "50", "percent"),
        ("doppelten?", "2", "times"),
    ),
    range_joiner="bis|oder",
    label_words="nr kapitel teil abschnitt seite frage rn",
    not_noun_words="und der",
)
