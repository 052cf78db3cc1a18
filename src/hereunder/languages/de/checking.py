"""The German words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues, RoleCues

POLARITY = PolarityCues(
    negation=r"\b(?:nicht|kein\w*|nie|niemals|weder)\b",
    idiom=r"\bnicht\s(?:später|mehr|weniger)\sals\b",
    negative_sense=r"\b(?:verb[oi]|untersag|nur\b|erst\b|\w*unwirksam|unzulässig|nichtig|ausge"
    r"|ausschl|entf[aä]ll|verfäll|erlisch|unabhängig|unberührt|scheidet|verspätet|versäum"
    r"|\w*frei\b|kostenlos|unentgeltlich|verlier|verwirk)",
    exception=r"\b(?:außer|ohne)\b",
    condition=r"\b(?:wenn|sofern)\b",
    met_condition=r"\b(?:mit|wenn|sofern|soweit)\b",
    excludes_next="ohne|außer",
    permission=r"\b(?:kann|können|darf|dürfen)\b",
    duty=r"\b(?:muss|müssen)\b",
    negative_prefix="un",
    opposite_prefix="un",
    negation_before=r"\b(?:nicht|kein\w*)\s+",
    refusal=r"\b(?:verboten|verbietet|untersagt|unzulässig|ausgeschlossen|entfallen|entfällt"
    r"|entbehrlich|befreit|freiwillig|unerheblich|ausgenommen|außer betracht)\b",
    lacking=r"\bohne\b(?! weiteres)",
    rather=r"(?<=, )nicht(?= (?:aber|de[mnrs]|die|das|erst|schon))"
    r"|\bnicht(?=[^,;.]{1,50}, sondern)",
    carve_out=r"\b(?:gilt|gelten) nicht\b|\b(?:findet|finden) keine anwendung",
    subordinate=r"\b(?:wenn|sofern|soweit|falls|solange|weil|obwohl|wer|da(?= kein| d| e| s)"
    r"|nachdem)\b[^,;:.\n]*"
    r"|, (?:die|der|das|deren|dessen|denen) [^,;:.\n]*"
    r"|(?:^|(?<=[.:)] ))(?:ist|sind|hat|haben|wird|werden|kann|können|will|wollen|liegt|erfolgt"
    r"|kommt|besteht|bestehen|fehlt|macht) [^,;:.\n]*,",
    breach=r"\b(?:entgegen|verst[oöi]e?ß\w* (?:\w+ ){0,4}gegen|verletz\w*(?: \w+)?) \0"
    r"|\0 (?:verstoßen|verletzt)\b|\b(?:hat(?:te)?|wurden?) [^,;.]{0,120}\b(?:nicht|kein)",
    content_clause=r"\b(?:dass|daß|ob)\b[^,;:.\n]*",
    alternative=r"\boder\b",
    cumulative=r"\b(?:zusätzlich|zuzüglich|außerdem|und zudem)\b",
    clause_joint=r", (?:und|aber|denn|weil|da|so ?dass|sondern)\b",
    proviso=r"\b(?:es sei denn|sofern nicht|gilt nicht|soweit)\b",
    concession=r"\b(?:auch|selbst)(?: dann)?,? wenn\b[^,;:.\0]*",
    consent=r"zustimm|zugestimmt|genehmig|einverst|einwillig|erlaub|vereinbar|zulass|bewillig",
    needs_consent=r"\b(?:nur|erst|bedarf|braucht)\b[^.;]{0,50}?(?:zustimm|genehmig|einverst)\w+",
    freedom=r"\b(?:steht (?:es )?\w+ frei|nach (?:belieben|freiem ermessen)|unverbindlich"
    r"|(?:nur|bloß|lediglich) eine empfehlung|beliebig)",
    absolute=r"\b(?:ausnahmslos|ohne ausnahme|in jedem fall|stets|immer|unbegrenzt"
    r"|auch(?: dann)?,? wenn"
    r"|unabhängig (?:da)?von|selbst wenn|uneingeschränkt)\b",
    parties=(
        (r"arbeitgeber", r"arbeitnehmer|mitarbeiter|frau(?:en)?\b"),
        (r"vermieter", r"mieter"),
    ),
    bodies=(
        r"\w*gericht(?!lich)",
        "betriebsrat|personalrat",
        r"agentur für arbeit|arbeitsagentur|bundesagentur|arbeitsamt",
        r"\w*behörde|gewerbeaufsicht|zuständigen? stelle",
        r"\w*ministeri?|bundesregierung",
        "bundestag",
        "bundesrat",
        "bundespräsident",
        r"bundesbeauftragt",
        "krankenkasse",
        "finanzamt",
        "polizei",
        "gewerkschaft",
    ),
    no_duty=r"\b(?:(?:muss|müssen|braucht)[^,.;]{0,60} (?:nicht|kein)|keine? \w*pflicht|entbehrlich"
    r"|nicht (?:verpflichtet|erforderlich|nötig)|freiwillig)",
    closing_verbs=r"\b[a-zäöüß]+ (?:werden|wird)\.$",
    allowed=r"\b(?:erlaubt|zulässig|gestattet|genügt)\b",
    remedy=r"verlang|forder|klag|beantrag|geltend|wehren|berufen|widersprech|anfecht",
    only_if=r"\bnur(?: dann)?,? (?:wenn|sofern|soweit|falls)\b",
    restrictive=r"\b(?:nur|erst)\b",
    contrasts=(
        (r"zugang|zugeg|zugeh|erhalt\b|erhalten|empfang", r"absend|ausspruch|versand|ausstell"),
        (r"schriftlich|schriftform", "mündlich|formlos|formfrei", "textform|e-mail"),
        (r"werktag", r"arbeitstag", r"kalendertag"),
        (r"brutto", "netto"),
        (r"monatsverdienst|monatsgeh|monatsl", "jahresverdienst|jahresgeh", "wochenverdienst"),
        (r"(?:rechts)?wirksam\b", r"(?:rechts)?unwirksam"),
        (r"ordentlich", r"außerordentlich|fristlos"),
        ("arbeitsgericht", "amtsgericht", "landgericht", "sozialgericht", "verwaltungsgericht"),
        (r"nur(?: dann)?,? wenn", r"auch(?: dann)?,? wenn"),
        (r"zusammen(?:zu|ge)(?:rechn|zähl)|addiert", r"getrennt|gesondert"),
    ),
)

QUOTATIONS = QuotationCues(
    double_marks={"„": '“”"', "«": "»", "»": "«"},
    single_marks={"‚": "‘’'"},
    before_short_name="im Folgenden|nachfolgend|nachstehend|die|der|das",
    other_speaker=r"\b(?:schrieb|schreibt(?! vor)|sagte|erklärte|meint|behauptet|teilte|antwortete"
    r"|e-mail|\w*schreiben|nachricht|\w*klausel|ziffer|bezeichnete?|aushang|formular|bescheid"
    r"|(?:im|laut|ihr) \w*vertrag)\b",
    law_speaker=r"\b(?:gesetz\w*|vorschrift|norm|wortlaut|regelung|absatz|satz)\b",
    determiner=r"(?:d(?:ie|as|e[mnrs])|ein\w*|ihr\w*|sein\w*)\b",
    so_called=r"sogenannte\w?",
    introduces_block=r"(?:lautet|bestimmt|heißt es|regelt)"
    r"(?: [^:,.\n]{0,12}(?:§|Art)[^:\n]{1,40}?)?"
    r"(?:,? wie folgt)?"
    "|[Ww]ortlaut|wörtlich",
)

_NOT = r"\b(?:nicht(?: \w+){0,3}?|kein\w*(?: \w+){0,7}?)"
_MORE = "(?:(?:mehr|länger|höher) als|über)"
_LESS = "(?:(?:weniger|kürzer|niedriger) als|unter)"
_NOUN = r"(?:[a-zäöüß]+ ){0,2}?(?-i:[A-ZÄÖÜ])\w+"
_EVENT = (
    rf"(?:Ihre\w )?{_NOUN}(?: (?:de[rs]|Ihre[rs]|eine[rs]) {_NOUN})?(?:, (?:in|an) dem [^,;.(]+)?"
)

_ROLES = RoleCues(
    bound_before={
        "latest": rf"\bspätestens|{_NOT} später als",
        "earliest": rf"\bfrühestens|{_NOT} vor ablauf|\berst(?:malig|mals)? nach",
        "most": rf"{_NOT} {_MORE}|\b(?:innerhalb|binnen|bis zu[mr]?(?! ablauf)|höchstens|längstens"
        r"|maximal|max\.|bis auf)",
        "least": rf"{_NOT} {_LESS}|\b(?:mindestens|wenigstens|zumindest|mind\.|ab)",
        "over": rf"\b(?:{_MORE}|nach)",
        "under": rf"\b(?:{_LESS}|noch (?:nicht|keine?)(?: das)?)",
        "exactly": r"\b(?:genau|exakt|pauschal)",
    },
    bound_after={
        "most": r"(?: \w+){0,5} nicht (?:überschr|überst)|(?: \w+)? oder weniger",
        "least": r"(?: \w+){0,5} nicht unterschr|(?: \w+)? (?:oder|und) mehr",
    },
    bound_nouns={
        "most": r"\b(?:höchst(?!ens)|maximal|obergrenze|begrenzt|gedeckelt)",
        "least": r"\b(?:mindest(?!ens|lohn)|untergrenze)",
    },
    ceiling=r"\bnicht (?:überschreit|übersteig)",
    limit_word=r"\b(?:mindestens|wenigstens|höchstens|maximal|spätestens|frühestens)\b",
    filler=r"\b(?:von|nach|eine[mnr]?|de[mnrs]|frist|dauer|ablauf|höhe|betrag|weitere[n]?"
    r"|insgesamt|aber|jedoch)\b",
    direction={
        "back": r">> (?:vor|vorher|im voraus|zuvor)\b",
        "on": r">>,? (?:nach|ab|seit|nachdem)\b",
    },
    event=r">>(?: lang)?(?: (?:nach|ab|seit|vor) (?![\0\d])|,? (?:\w+, )?(?=nachdem))"
    rf"(nachdem [^,;.(\0]{{2,120}}|{_EVENT})",
    starting_point=rf"\b(?:ab|seit|(?:beginnt|läuft)(?: \w+)? mit) (?![\0\d])({_EVENT})"
    rf"|\bvo[nm] ({_EVENT}) an\b",
    event_kinds={
        "receipt": r"zugang|zugeg|zugeh|erhalt|eingang|eingeg|eingeht|zustell|zugestellt|empfang"
        r"|bekanntgabe|bekomm|an(?:ge)?komm|mitteil|unterrichtung",
        "sending": r"absend|versand|abgeschickt",
        "knowledge": r"kenntnis|erfahr",
        "occurrence": r"entsteh|entstand|begeh|begangen",
        "application": r"antragstellung|beantrag|einreich",
        "decision": r"verkünd|erlass|ergeht|\bdatum|ausspruch|ausstell",
        "finality": r"rechtskr|bestandskr|unanfechtbar",
        "start": r"beginn|aufnahme|antritt|anfang|start|eintritt|bestehen|bestanden",
        "end": r"ende[ts]?\b|\bablauf\b|beendig|wegfall|behebung|schließung|ausscheid|feierabend",
        "birth": r"geburt|entbindung|zur welt",
        "death": r"\btod",
        "publication": r"veröffentlich|bekanntmach",
        "agreement": r"vertragss?chluss|unterzeichn|unterschr",
        "approval": r"genehmig|zustimm|zugestimmt|erteil|bewillig",
        "payment": r"zahlung",
        "hearing": r"verhandlung|anhörung",
        "month end": r"(?:ablauf|ende|schluss) des \w*monats",
        "year end": r"(?:ablauf|ende|schluss) des \w*jahre?s",
    },
    time_words=r"\b(?:(?:ablauf|beginn|ende|schluss) des \w*(?:jahre?s|monats)"
    r"|\w*(?:tag|monat)[es]?|zeitpunkt|nachdem|ihre\w?|de[mn])\b",
    that_time=r"\b(?:diese[mnr]|dessen|deren)\b",
    extension=r"\b(?:verläng\w*[^,;.<]{0,40}|weitere[n]? |zusätzlich\w* )<<|<<[^>]*weitere"
    r"|>>[^,;.<]{0,30}verläng|\bverläng[^,;.<]* von \w+ auf <<",
    deadline=r"(?:\bbis(?: zum| spätestens)?|(?:endet|läuft)[^.<]{0,30}) <<",
    period_referred=r"frist\w*[^.;@]{0,30}@|@[^.;]{0,20}frist",
    total=r"\b(?:insgesamt|zusammen|summe)\b",
    result=r"\b(?:also|daher|damit|somit|mithin|folglich|ergibt|ergeben|entspricht"
    r"|umgerechnet|das sind)\b",
    rule=r"\b(?:muss|müssen|darf|dürfen|kann|können|soll|beträgt|betragen|gilt|gelten|verlangt"
    r"|erlaubt|gewährt|sieht|setzt|schreibt|anspruch|\w*frist|(?:ist|sind|hat)(?= [^,;.]*\bzu "
    r"\w+en\b))\b",
    consequence=r"bußgeld|geldbuße|strafe|zinsen|zuschlag|frist\b|grenze|schwelle|gesetzlich",
    estimate=r"\b(?:etwa|rund|ca\.|circa|ungefähr|knapp|fast)",
    rejected=r"\b(?:nicht|statt|anstatt)(?: nur| erst| d\w\w)? <<",
    narrative=r"\b(?:war|waren|wurden?|hatten?|erhielt|verdient|beschäftigt|arbeitet|fordert|seit"
    r"|(?:hat|haben) [^,;]{0,80}\b(?:\w{0,5}ge\w{3,}(?:t|en)|\w+iert|erhalten)|herrn?"
    r"|frau(?= (?-i:[A-Z]))"
    r"|(?-i:(?:haben|sind) Sie|Sie (?:haben|sind))|bislang|bisher|bereits|derzeit|hier|wir"
    r"|unsere?\w?|(?-i:Ihre?\w?)|mandant\w*|kläger\w*|beklagte\w?|betrug)\b",
    own_matter=r"\b(?:empfehl|raten|bitte|vorsorglich|intern|laut (?:arbeits)?vertrag"
    r"|\w*entwurf|(?:ziffer|klausel) \d|schätzen|geplant|vertraglich|vereinbarten"
    r"|(?:der|ihr) \w*vertrag (?:sieht|regelt|bestimmt))",
)

CLAIMS = ClaimCues(
    signal=r"\b(?:siehe|vgl|quellen?|und|(?:rechts)?grundlagen?|norm(?:en)?|fundstelle|auch"
    r"|gesetzliche|vorschrift)\b",
    refers_back=r"(?:\w+,\s)?(?:dort|danach|demnach|hiernach|(?:die|diese) (?:vorschrift|frist"
    r"|norm))\b",
    restatement=r"\b(?:mit anderen worten|das (?:heißt|bedeutet)|im klartext)\b",
    inference=r"\b(?:so ?dass|folglich)\b",
    sequel=r"\b(?:also|daher|deshalb|somit|demnach)\b|^\W*davon\b",
    reservation=r"\b(?:aber|jedoch|allerdings|dennoch|trotzdem|obwohl)\b",
    conjunction="und|während|aber",
    before_citation=r"(?:nach|gemäß)\s?",
    citation_joiner="und",
    each=r"\b(?:jeweils|beide)\b",
    publication=r"(?:in der Fassung (?:der Bekanntmachung )?|(?<=[Gg]esetz )"
    r"|(?<=[Gg]esetzes )|(?<=G )|geändert [^()\n]{0,60}?)"
    r"vom \d\d?\. ?\w+\.? ?\d{4}|BGBl\. ?(?:\d{4} )?I+,? (?:S\.|Nr\.) ?\d+",
    own_document=r"@.{0,12}\b(?:des|dieses|dieser|der|ihres|unseres) (?:\w*vertrage?s|vermerks"
    r"|gutachtens|schreibens|stellungnahme|\w*vereinbarung)\b|@ (?:oben|unten)\b"
    r"|\b(?:oben|unten) (?:unter )?@",
    place_of_law=r"(?:^|[,;:] )(?:in|für) (?:der |den )?@|\b@ (?:\w*recht|\w*gesetz)",
    capitalises_nouns=True,
    roles=_ROLES,
    facts_heading="sachverhalt|frage(?:stellung)?|hintergrund|ausgangslage|tatbestand",
    facts_heading_prefix="(?:zum|der) ",
    analysis_heading="würdigung|rechtliche|bewertung|ergebnis|antwort|rechtslage|einschätzung",
    generic_words="der die das und ist nicht kann muss darf nach bis oder auch nur abs satz "
    "gemäß laut siehe punkt unten oben zitiert",
)
