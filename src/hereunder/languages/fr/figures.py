"""French numerals, and the words of amounts and periods."""

from hereunder.languages.figures import FigureWords, NumberWords, counted

NUMBERS = NumberWords(
    small={
        **counted("un|une deux trois quatre cinq six sept huit neuf", 1),
        **counted("dix onze douze treize quatorze quinze seize", 10),
        **counted("vingt trente quarante cinquante soixante septante", 20, 10),
        **counted("quatre-vingt|quatre-vingts|huitante nonante", 80, 10),
    },
    scales=counted("cent|cents", 100),
    large_scales={
        "mille": 10**3,
        **counted("million|millions", 10**6),
        **counted("milliard|milliards", 10**9),
    },
    joiner=r"[ -]et[ -](?=une?\b|onze)",
    denominators={"tiers": 3, "quart": 4, "quarts": 4, "cinquièmes": 5, "dixièmes": 10},
    # "Un tiers" is mostly a third party, and English has tiers and quarts of its own.
    not_fraction=r"(?<=tiers)(?<!deux.tiers)(?! d(?:es|u) )|(?<=quarts)(?<!trois.quarts)"
    r"|(?<=quart)(?<!un.quart)",
)

_ORDINAL = r"(?:\d+(?:er|e|ème)|premi[eè]re?|[\w-]+ième)"

FIGURES = FigureWords(
    units={
        "percent": "pour cent",
        "working day": "jours? (?:ouvrable|ouvré)s?",
        "hour": "heures?",
        "week": "semaines?",
        "day": "jours?",
        "month": "mois",
        "year": r"ans|années?|(?:^|(?<=\bun\s)|(?<=\b1\s))an",  # not "15 an hour"
        "times": "fois",
    },
    before_unit=r"(?:(?<=on)|(?<=ons)|(?<=ard)|(?<=ards)) d(?:e |['’])",
    qualifier_words="autres premiers premières derniers dernières",
    whole_figures=(
        ("moitié", "50", "percent"),
        ("demi-journée|demi-jour", "1/2", "day"),
        ("demi-heure", "1/2", "hour"),
        ("quinzaine", "15", "day"),
    ),
    range_joiner="à|ou|et",
    not_count_words="cent cents Cent Cents seize Seize Sept",  # these are also English
    label_words="chapitre partie titre livre tableau numéro ch",
    not_noun_words="les des est sont dans pour par qui que aux sur sous",
    after_count=r"ou\s(?:plus|moins)",
    before_figure=r"\b(?:dans(?: les)?|(?:un |le )?délai(?: m\w+al)? de|au (?:plus|moins)"
    r"(?: tard| tôt)?|pendant|depuis|après|avant|jusqu['’]à|tous les|(?:plus|moins) de"
    r"|au cours des|à l['’]expiration d(?:e|es)|âgée?s? de|l['’]âge de"
    r"|(?:une? )?(?:amende|emprisonnement|peine|période|durée)(?: m\w+ale?)? de"
    r"|(?:maximum|minimum) de) ",
    after_figure=r"(?: (?:ou (?:plus|moins)|au (?:plus|moins)|révolus|francs|consécuti\w+"
    r"|d['’](?:emprisonnement|amende)))?"
    r"(?: (?:après|avant|suivant|précédant|qui (?:suiv|précèd)ent|à (?:compter|partir) d\w+) "
    r"[^,;.:(—|\n\0]{2,80}?(?=\s?[,;.:(—|\n\0]|$| (?:si|sauf|et|ou|mais)\b))?",
    counted_noun=r" [^\W\d]{3,}",
    senses={
        "title": r"(?:loi|décret|arrêté|ordonnance|conseil|\d) du <<",
        "age": r"(?:âgée?s?|âge(?: \w+)?) d[e'’] ?(?:(?:plus|moins) de |au moins )?<<"
        r"|ans>> (?:ou plus|révolus)",
        "prison": r"(?:emprisonnement|réclusion)[^$€.;]{0,40}<<|>> d['’]emprisonnement",
        "period": r">> (?:\w+ )?(?:jours|semaines|mois|années)\b",
    },
    condition=r"\b(?:si|lorsque|sauf|dans le cas où) [^,;.:\n]{0,80}<<",
    loose_figures={
        "age": rf"\b{_ORDINAL} anniversaire",
        "period": rf"\b{_ORDINAL} (?:jour|semaine|mois|année)\b",
        "date": r"\b(?:fin|dernier jour) d(?:e l['’]|u )(?:\w+ )?(?:année|mois|exercice)",
        "clock": r"\b\d\d? ?h ?\d\d\b",
        "measure": r"\b(?:\d+(?:,\d+)?\s?(?:[kcm]m|[km]?g|ml)|[\w,-]+ (?:(?:kilo|centi|milli)?"
        r"(?:mètre|gramme|litre)s?|tonnes|hectares))\b(?!/)",
        "speed": r"\b\d+\s?km/h",
        "frequency": r"\b(?:(?:annuel|mensuel|trimestriel)lement|chaque (?:année|mois|semaine)"
        r"|une fois (?:par|l['’]) ?(?:an|mois|semaine))\b",
        "percent": r"\bmajorité (?:absolue|simple|des \w+)|\bunanimité",
        "times": r"\b(?:le|au) (?:double|triple)\b",
        "prison": r"(?:emprisonnement|réclusion(?: criminelle)?) à perpétuité",
        "promptly": r"sans (?:délai|retard)|immédiatement|dès que possible"
        r"|dans (?:les meilleurs délais|un délai raisonnable)",
    },
)
