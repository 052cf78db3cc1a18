"""The French words by which a text is checked against its sources.

They apply to every text, so none may be an English or German word: "sans" is here, "plus" is not.
"""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues, RoleCues

# "Ne ... pas" is one negation, so only its first word counts. "Ne ... que" means "only".
_NE = r"\b(?:ne\s|n['’](?=[aeéêiouyh]))"
_ONLY = r"(?:(?!pas\b|aucun|jamais|plus\b|rien\b|ni\b)[\w'’]+\s){1,4}qu(?:e\b|['’])"

POLARITY = PolarityCues(
    negation=rf"{_NE}(?!{_ONLY}|bis\b|exeat)",
    idiom=rf"{_NE}(?:dépassant|excédant)\spas\b|(?<=moins qu['’]il )ne\b|\bnon\sseulement\b",
    negative_sense=r"\b(?:interdi[tcrs]|défendu|exclu[est]|dispensé|exempté|nul(?:le)?s?\b|aucun"
    r"|seul|uniquement|empêch|illicite|illégal|irrecevable|caduc|cesse\b|perd\b|privé)"
    rf"|{_NE}{_ONLY}",
    exception=r"\b(?:sauf|sans|hormis|à moins)\b",
    condition=r"\b(?:(?-i:[Ss]i)|s['’]ils?|lorsqu\w?|quand|à moins)\b",
    negative_condition=r"\b(?:sauf|à moins)\b",
    excludes_next="sans|sauf|hormis",
    permission=r"\b(?:peut|peuvent|pourra|(?:a|ont)\sle\sdroit\sd[e'’])(?![\w-])",
    duty=r"\b(?:doit|doivent|devra|(?:est|sont)\s(?:tenu|obligé)e?s?\sde?)\b",
    filler_words="pas le la les l un une est sont être",
    negation_before=r"\b(?:pas|jamais|aucune?)\s+",
    refusal=r"\b(?:interdi(?:te?s?|sent)|(?:défendu|exclu|dispensé|exempté|exonéré|prohibé)e?s?"
    r"|facultati(?:f|ve)s?|irrecevables?)\b",
    subordinate=r"\b(?:(?-i:[Ss]i)|s['’]ils?|lorsqu\w?|quand|qui|dont(?= l)|parce qu\w?|bien qu\w?"
    r"|à moins qu\w?|dans le cas où)\b[^,;:.\n]*",
    breach=r"\b(?:contrairement|en violation|contrev(?:ient|enu)|enfreint|violé|au mépris) "
    r"(?:(?:à |de )?l['’]|(?:au|du|le) )\0|\bn['’](?:a|ont|avait) (?:pas|jamais) (?!à |le droit)",
    content_clause=r"\bqu(?:e\b|['’])[^,;:.\n]*",
    alternative=r"\bou\b",
    cumulative=r"\b(?:ainsi qu|en plus|en outre)",
    clause_joint=r", (?:et(?! (?:al|seq)\b)|mais|donc|tandis qu\w?)\b| (?:parce qu|puisqu)\w?\b",
    proviso=r"\b(?:sous réserve|à condition|pourvu qu\w?|toutefois|dans la mesure)\b",
    absolute=r"\b(?:sans (?:aucune )?exception|dans tous les cas|en toutes? circonstances?|toujours"
    r"|même (?:si|lorsque)|quel(?:le)? que soit|sans limite)\b",
    parties=(
        (r"employeurs?\b", r"salariée?s?\b|employée?s?\b|travailleurs?\b"),
        (r"bailleur|locateur", r"locataire|preneur\b"),
        (r"responsables? du traitement", r"sous-traitant"),
        (r"demandeur|demanderesse", r"défendeur|défenderesse"),
    ),
    no_duty=r"\b(?:pas (?:tenu|obligé|obligatoire|nécessaire|requis|besoin)|aucune obligation"
    r"|facultati(?:f|ve)|n['’](?:exige|impose|oblige) pas)",
    restrictive=rf"\b(?:seul|uniquement)|{_NE}{_ONLY}",
    contrasts=(
        (r"réception|reçue?\b", r"envoi\b|envoyé|expédi"),
        (r"par écrit|écrite", r"oralement|verbalement"),
        (r"jours? ouvrable", r"jours? ouvré", r"jours? (?:calendaire|civil)"),
        (r"plus élevé", r"moins élevé"),
        (r"chiffre d['’]affaires", r"bénéfices?\b"),
        (r"procédure sommaire", r"mise en accusation"),
        (r"temps plein", r"temps partiel"),
    ),
)

_REPORTING_VERB = "(?:dispose|prévoit|énonce|précise|stipule)"

QUOTATIONS = QuotationCues(
    double_marks={"«": "»"},
    before_short_name=r"ci-après|dénommée?|les?|la|l['’]|\xa0",
    so_called=r"\b(?:dite?s?|soi-disant)",
    reporting_verb=_REPORTING_VERB,
    other_speaker=r"\b(?:a (?:écrit|dit|déclaré|répondu)|courriel|courrier|lettre|qualifié)\b",
    determiner=r"(?:l['’]|(?:les?|la|une?|cette|ces?|ses|leurs?)\b)",
    introduces_block=rf"(?:{_REPORTING_VERB}(?: que| ce qui suit| ceci)?"
    r"|se lit (?:ainsi|comme suit)|ainsi (?:rédigé|libellé)e?|en ces termes)\s?",
    remark=r"nous soulignons|je souligne|soulignement ajouté",
)

_NOT = rf"{_NE}(?:[\w'’]+ ){{0,4}}?"
_OF = r"d(?:e|['’])"
_MORE = rf"(?:plus {_OF}|supérieure?s? à|au-delà {_OF}|dépass(?:er?|ant)|exc[éè]d(?:er?|ant))"
_LESS = rf"(?:moins {_OF}|inférieure?s? à)"

_ROLES = RoleCues(
    bound_before={
        "latest": r"\bau plus tard",
        "earliest": rf"\bau plus tôt|{_NOT}(?:avant|qu['’]après)",
        "most": rf"{_NOT}{_MORE}(?: pas)?|\b(?:dans (?:les|un délai {_OF})|au plus|au maximum"
        rf"|jusqu['’]à(?: concurrence {_OF})?|(?:maximale?|maximum) {_OF}"
        r"|(?:plafonné|limité)e?s? à)",
        "least": rf"{_NOT}{_LESS}|\b(?:au moins|au minimum|(?:minimale?|minimum) {_OF})",
        "over": rf"\b(?:{_MORE}|après)",
        "under": rf"\b{_LESS}",
        "exactly": rf"\b(?:exactement|(?:fixe|forfaitaire) {_OF})",
    },
    bound_after={
        "most": r"(?: \w+)? (?:ou moins|au plus(?! t)|au maximum)\b",
        "latest": " au plus tard",
        "earliest": " au plus tôt",
        "least": r"(?: \w+)? (?:(?:ou|et) plus|au moins|au minimum)\b",
    },
    bound_nouns={"most": r"\b(?:maximale|plafond)\b", "least": r"\b(?:minimale|plancher)\b"},
    limit_word=r"\b(?:au (?:plus|moins|maximum|minimum)|(?:plus|moins) de|m(?:ax|in)imale)\b",
    filler=r"\b(?:de|une?|les?|la|délai|durée|période|montant|somme|amende|est)\b|\b[dl]['’]",
    direction={
        "back": r">> (?:avant|précédant|qui (?:précèdent|ont précédé)|à l['’]avance|auparavant)\b"
        r"|préavis d[e'’] ?(?:au moins )?<<",
        "on": r">> (?:après|suivant|qui suivent|à (?:compter|partir))\b",
    },
    event=r">> (?:après|suivant|avant|qui suivent|à (?:compter|partir) d\w+) "
    r"((?:(?!\b(?:et|ou|si|sauf|mais|selon|pour)\b)[^,;.:()|\n\0]){2,70})",
    starting_point=r"\b(?:cour[ts]|courent|commence\w*|calculée?s?) à (?:compter|partir) d\w+ "
    r"([^,;.:()|\n\0]{2,70})",
    event_kinds={
        "receipt": r"réception|\breçue?\b|signifi|notifi",
        "sending": r"\benvo[iy]|expédi",
        "knowledge": r"connaissance|découver",
        "occurrence": r"surven|perpétr",
        "application": r"dépôt|déposée?\b",
        "decision": r"prononcé",
        "start": r"début|entrée en vigueur",
        "end": r"\bfin de|expiration|cessation",
        "birth": r"\bnaissance",
        "death": r"décès",
        "month end": "fin du mois",
        "year end": "fin de l['’]année",
    },
    time_words=r"\b(?:fin (?:de l['’]année|du mois)|jour|où)\b",
    extension=r"\b(?:prolongé|prorog|renouvel)\w*[^,;.<]{0,40}<<|>> (?:supplémentaires?|de plus)\b",
    deadline=r"\b(?:au plus tard|avant|jusqu['’]au|d['’]ici|expire|prend fin)(?: le)? <<",
    period_referred=r"\bdélais?\b[^.;@]{0,40}@",
    total=r"\b(?:au total|en tout|cumulée?s?)\b",
    rule=r"\b(?:doi(?:t|vent)|peu(?:t|vent)|faut|exige|prévoit|permet|fixe|accorde|encourt"
    r"|interdit|passible|délai|(?:a|ont) droit|dispose(?:nt)? d"
    r"|(?:est|sont) (?:tenue?s?|de)|s['’]applique)\b",
    narrative=r"\b(?:était|étaient|avait|avaient|(?:a|ont|avez|avons) (?:été|reçu|\w+é)|depuis"
    r"|déjà|actuellement|en l['’]espèce|notre|votre|vos|cliente|réclame|travaille|gagne)\b",
    own_matter=r"\b(?:recommand|conseillons|suggérons|proposons|veuillez"
    r"|par (?:prudence|précaution)|(?:le|votre|son) (?:contrat|bail) (?:prévoit|stipule|fixe))",
)

_OWN_DOCUMENT = "(?:contrat|bail|avis|note|mémoire|lettre|rapport|entente|avenant)"

CLAIMS = ClaimCues(
    signal=r"\b(?:voir|aussi|également|et|fondement|base légale|juridique|selon|en vertu d[eu]"
    r"|les?|la)\b|\bl['’]",
    refers_back=r"(?:\w+,\s)?(?:(?:selon )?(?:cet|ce|cette) (?:article|paragraphe|alinéa|texte"
    r"|disposition|règle|délai))\b",
    conjunction="et|mais|tandis que|alors que",
    before_citation=r"(?:(?:selon|en vertu d[eu]|aux termes d[eu])\s?)(?:l['’]|l[ae] )?",
    citation_joiner="et|ou|voir aussi",
    each=r"\b(?:chacune?|tous deux|toutes deux)\b",
    publication=r"du Parlement européen et du Conseil(?: du \d\d?(?:er)? \w+ \d{4})?"
    r"|\bL\.?R?\.?[CQ]?\.? \(?\d{4}\)?, ch?\.? ?[\w.-]*\w(?: \(\de suppl?\.?\))?"
    r"|(?:(?<=[Ll]oi )|(?<=écret )|(?<=\d ))du \d\d?(?:er)? \w+ \d{4}|\bJO [LC] ?\d+",
    own_document=rf"@.{{0,12}}\b(?:du|de (?:la|ce|cet|cette|votre|notre)) (?:présente? )?"
    rf"{_OWN_DOCUMENT}\b|@ ci-(?:dessus|dessous|après)\b",
    place_of_law=r"(?:^|[,;:] )(?:en|aux?) @,|\b(?:droit|loi|législation) (?:d[eu] )?@",
    roles=_ROLES,
    facts_heading="faits|contexte|questions? posées?|chronologie",
    facts_heading_prefix="(?:les|le|(?:exposé|rappel|résumé) des) ",
    analysis_heading="analyse|réponse|avis|en droit|droit applicable",
    generic_words="le la les une des du est sont ne pas peut doit selon loi alinéa paragraphe "
    "dans pour par qui que vertu présente",
)
