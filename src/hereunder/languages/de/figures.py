"""German numerals, and the words of amounts and periods."""

from hereunder.languages.figures import FigureWords, NumberWords, counted

NUMBERS = NumberWords(
    small={
        **counted("ein|eine|einem|einen|einer|eines zwei|zweier drei|dreier", 1),
        **counted("vier fünf sechs sieben acht neun", 4),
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
    and_half="(?:und)?einhalb",
    denominators={
        f"{name}{ending}": value
        for name, value in (
            counted("drittel viertel fünftel", 3) | {"zehntel": 10, "zwölftel": 12}
        ).items()
        for ending in ("", "n", "s")
    },
)

FIGURES = FigureWords(
    units={
        "percent": r"prozent|vom hundert|v\. ?h\.",
        "working day": "(?:werk|arbeits)tag(?:en?|s)?",
        "minute": "minuten",
        "hour": r"(?:wochen|arbeits|zeit)?stunden?(?:frist)?|stündig\w*",
        "week": r"wochen?(?:frist)?|wöchig\w*",
        "day": r"(?:kalender)?tag(?:e[ns]?|s)?|tägig\w*",
        "month": r"(?:kalender|lebens)?monat(?:e[ns]?|s|ig\w*)?|monatsfrist"
        r"|(?:brutto)?monats(?:verdienst(?:e[ns]?)?|geh[aä]lt(?:ern?)?)",
        "year": r"(?:kalender|lebens)?jahr(?:e[ns]?|s)?|jährig\w*|geburtstage?s?",
        "times": "(?<!ein)fachen?",
    },
    before_unit=r"(?:\.|s?te[ns]?)(?= lebensj| geburtst)",
    qualifier_words="weitere weiteren volle vollen ununterbrochene ununterbrochenen"
    " aufeinanderfolgende aufeinanderfolgenden zusammenhängende zusammenhängenden"
    " abgerechneten vorangegangenen folgenden",
    whole_figures=(
        (r"(?:ein\w{0,2} )?halbe[ns]? jahr(?:es)?|halbjährlich\w*", "1/2", "year"),
        (r"(?:ein\w{0,2} )?halbe[nrms]? (?:brutto)?monat\w*", "1/2", "month"),
        (r"(?:ein\w{0,2} )?halbe[nr] tag", "1/2", "day"),
        (r"(?:eine[r]? )?halben? stunde", "1/2", "hour"),
        ("hälfte", "50", "percent"),
        ("doppelten?", "2", "times"),
    ),
    range_joiner="bis(?: zu)?|oder",
    label_words="nr kapitel teil abschnitt seite frage rn",
    not_noun_words="und der die das nach nur sind ist sein bis oder dürfen müssen können gilt",
    before_figure=r"\b(?:innerhalb(?: von)?|binnen|in|nach|vor|bis(?: zu[mr]?)?|ab|um|alle|für|je"
    r"|(?:spät|früh|höch|mind|wenig|läng)e?stens|(?:nicht )?(?:mehr|weniger|länger|höher) als"
    r"|über|unter|ablauf(?: von)?|vollendung|vollendeten?|d(?:as|e[mnrs])|(?:einer )?frist von"
    r"|freiheitsstrafe(?: von)?|geldbuße(?: von)?|von(?= (?:bis|mindestens|höchstens) )) ",
    after_figure=r"(?: (?:nach|vor|seit|ab) (?:(?:de[mnrs]|eine[mr]|dessen|ihre[mr]|seine[mr]) )?"
    r"(?-i:[A-ZÄÖÜ])\w+(?: de[rs] (?-i:[A-ZÄÖÜ])\w+)?| de[rs] (?:[a-zäöüß]+ )?(?-i:[A-ZÄÖÜ])\w+"
    r"| vollendet| oder (?:mit )?geldstrafe)?",
    counted_noun=r"(?: [a-zäöüß]+)? (?-i:[A-ZÄÖÜ])\w+",
    senses={
        "title": r"(?:rates|gesetz\w*|verordnung|fassung|bekanntmachung|\d) vom <<",
        "age": r"lebensjahr\w*>>|>> alt(?:e[mnrs]?)?\b|alter von <<",
        "prison": r"freiheitsstrafe[^.;]{0,40}<<",
        "period": r">> (?:[a-zäöüß]+ )?(?:\w*(?:tage|stunden|monate|wochen|jahre)|monats)",
    },
    condition=r"\b(?:wenn|soweit|sofern|falls|bei einer?) [^,;.]{0,80}<<",
    loose_figures={
        "age": r"(?:\d+\.|\w+te[ns]?) (?:lebens|alters)(?:jahr|monat)\w*",
        "period": r"\b(?:\d+\.|(?:ers|zwei|drit|vier|fünf|sechs|sieb|ach|neun|\w*zehn|zwölf)ten?) "
        r"(?:kalender|werk|arbeits)?(?:tag|woche|monat|jahr)(?:e?s)?\b",
        "date": r"(?:letzten|ersten) \w*tag(?: de[sr] \w+)?|ende des (?:\w+ ){0,5}\w*(?:jahres"
        r"|monats)",
        "clock": r"(?:(?:von|zwischen) )?(?:\d[\d.:]* (?:uhr )?(?:bis|und) )?\d[\d.:]* uhr\b",
        "measure": r"\b\d+(?:,\d+)?\s?(?:[kcm]?m|k?g|t|(?:kilo|zenti)?metern?|(?:kilo)?gramm"
        r"|tonnen?"
        r"|litern?)\b(?!/)",
        "speed": r"\b\d+\s?km/h",
        "frequency": r"\b(?:einmal )?(?:halb|viertel)?(?:jährlich|monatlich|wöchentlich)\b",
        "percent": r"\b(?:ein(?:em)?|zwei|drei) (?:drit|\w*(?:vier|fünf|zehn|zwölf))teln?\b"
        r"|\b(?:stimmen)?mehrheit\b|\beinstimmig",
        "times": r"\b(?:ein|zwei|drei|vier|fünf|zehn)(?:einhalb)?(?:fachen?|mal)\b",
        "prison": r"lebenslanger? freiheitsstrafe",
        "promptly": r"unverzüglich|\bsofort\b",
    },
)
