"""French questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after_number, either

_OPENS = (
    r"(?:(?:à|de|dans|pour|sous|sur|en|avec|depuis|pendant|à partir de) |jusqu['’]à )?"
    r"(?:quand|comment|combien|pourquoi|quel(?:le)?s?|quoi|qu['’]est-ce|est-ce qu\w?)\b"
)
_INVERTED = r"(?:(?:[msyl]['’]|me |se |y |en )?\w+(?:-t)?-(?:je|on|ils?|elles?|nous|vous|ce))\b"
_WHICH = r"\bquel(?:le)?s? (?:(?:est|sont|serait|sera) (?:l[ae] |les |l['’]|mon |ma ))?"
_SIZE = rf"(?:combien|{_WHICH})[^.?]{{0,50}}"
_FIGURE = {
    "age": rf"{_WHICH}[âa]ge\b|[âa]ge (?:minim|maxim|légal|limite|requis)",
    "clock": r"\bquelle heure",
    "prison": rf"{_SIZE}\b(?:prison|emprisonnement)",
    "fine": rf"{_SIZE}\bamendes?\b|amende maxim",
    "penalty": rf"{_WHICH}(?:peine|sanction)|peine maxim|\bque risqu"
    r"|qu['’]est-ce qu[^.?]{{1,30}}risqu",
    "frequency": r"\bquelle fréquence|tous les combien|combien de fois",
    "deadline": r"jusqu['’]à quand|\bquelle date|date (?:limite|butoir)",
    "period": r"combien (?:de |d['’])(?:temps|jours|semaines|mois|ann[ée]es|heures|préavis|congé)"
    rf"|{_WHICH}(?:d[ée]lai|dur[ée]e|p[ée]riode|préavis)",
    "speed": r"\bquelle vitesse",
    "share": rf"{_WHICH}(?:pourcentage|taux|part\b|proportion|majorité|quorum)",
    "count": rf"combien (?:de |d['’])(?!argent)|{_WHICH}nombre",
    "distance": rf"{_WHICH}(?:distance|hauteur|largeur|poids|quantité)",
    "amount": rf"\bcombien\b|{_WHICH}(?:montant|somme|plafond|seuil|prix|coût|limite|maximum)",
    "date": r"(?:^|[.,?:] |et |de |depuis )quand "
    r"(?:est-ce|[\w'’ ]{1,40}-(?:je|on|ils?|elles?|nous))",
}
_NUMBERS = (
    "une deux trois quatre cinq six sept huit neuf dix onze douze quinze seize vingt vingts trente "
    "quarante cent cents"
)

QUESTIONS = QuestionCues(
    asks=r"\?|^(?:expliqu|indiqu|précis|dites|dis-moi)|\b(?:voudrais|aimerais|veux) savoir\b",
    joint=rf",? (?:et|mais|ainsi que)(?: aussi| sinon)?,? (?={_OPENS}|{_INVERTED})"
    rf"|, et (?=(?:qui|que|où|si) )|\s?; (?={_OPENS}|{_INVERTED})",
    weak_joint=r", et (?=[^?]{1,200}\?)| et (?=(?:qui|où) )| et (?:aussi|en plus) ",
    direct_question=rf"^(?:{_OPENS}|(?:qui|que|où)\b|[^,]*{_INVERTED})",
    min_clause_terms=2,
    repeats_question_mark=True,
    connective="Et|Aussi|Par ailleurs|Enfin",
    fragment=r"(?:si oui,? )?(?:(?:dans|sous) quel délai|jusqu['’]à quand|(?:pendant )?combien"
    r"(?: de temps)?|à quelles conditions|lesquel(?:le)?s)\s?\?"
    r"|(?:est-ce(?: que c['’]est)?|c['’]est)(?: vraiment| bien)? "
    r"(?:légal|permis|autorisé|normal|possible|vrai|correct|valable)\s?\?"
    r"|(?:en )?(?:a-t-(?:il|elle|on)|ai-je|ont-ils) le droit\s?\?|quels sont (?:mes|nos) "
    r"(?:droits|recours)\s?\?|que (?:(?:puis|dois)-je |(?:pouvons|devons)-nous )?faire\s?\?",
    statement_joint=r", (?:et|mais) (?!al\b|seq\b)|(?:,| et) (?:en plus|de plus|en outre),? "
    r"| (?:et|mais) (?=(?:je|nous|il|elle|ils|maintenant)\b|j['’])",
    asking_words="je me moi mon ma mes nous notre nos tu vous votre vos qui quoi quel quelle quels "
    "quelles quand comment combien pourquoi où peut peux puis peuvent pouvons pourrais dois doit "
    "doivent devons faut ai avons suis voudrais aimerais savoir ça cela vraiment aussi déjà svp",
    look_up_words="dit prévoit dispose énonce que l la le de du",
    generic_words="alinéa paragraphe loi prévoit présente",
    before_incidental_citation=r"(?:hormis|à part|outre) (?:l['’]|le)"
    r"|(?:amendes?|peines?) [^.?]{0,40}(?:violation|infraction|manquement) "
    r"(?:(?:de|à) l['’]|[ad]u)",
    document_asked={
        "judgment": r"\b(?:la|de) jurisprudence\b|\b(?:cour|tribunal|cjue|juges?)\b[^?]*"
        r"\b(?:jugé|décidé|statué|interprété)",
        "guidance": r"\blignes directrices\b|\bque recommande\b",
        "opinion": r"\bavocate? général",
    },
    asked_term=r"\b(?:qu['’]entend-on par|que (?:signifie|veut dire)|définition d(?:e|u|['’])"
    r"|qu['’]est-ce qu(?:e|['’]))\s?(?:une? |l[ae] |l['’])?«?\s?((?:[\w'’-]+ ){0,3}?[\w'’-]+)\s?»?"
    r"(?: (?:au sens|selon|dans|en vertu) [^?]*)?\s?\?",
    meaning="défini|signifie|veut dire|entend-on",
    figure_asked=_FIGURE,
    highest=r"\b(?:au plus|au pire|plafond)\b|maximale?\b",
    lowest=r"\bau moins\b|\bminimale\b",
)

RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "clock", "frequency", "deadline", "period")
        + r"|\bd[ée]lais?\b|trop tard|\bprescrite?\b|à partir de quand|quand (?:doi|faut)|échéance",
        after_number(_NUMBERS, "jour heure semaine mois ans")
        + r"|jours ouvr|an(?<=\bun an)\b|sans délai|meilleurs délais|ième (?:jour|année|anniv)",
    ),
    "penalty": RuleKind(
        r"\bamendes?\b|\bpeines?\b|\brisqu(?:e|ons|ent)\b|\b(?:en|de|la) prison|emprisonnement"
        r"|\bpuni[est]?\b|passible|\bencour[ste]\b|une infraction|un délit|pénalité|poursuivi",
        r"amendes?\b|emprisonnement|réclusion|commet une infraction",
    ),
    "amount": RuleKind(
        r"\bcombien\b(?! (?:de |d['’])(?:temps|jours|semaines|mois|ann|heures|fois))"
        r"|montant|plafond|\bseuil|\btaux\b|pourcentage|" + either(_FIGURE, "share", "fine"),
        r"pour cent|euros(?<=['’]euros)|francs\b|moitié|deux tiers",
    ),
    "definition": RuleKind(
        r"défini|signifie|veut dire|entend-on|qu['’]est-ce qu['’]une? [\w'’ -]{2,40}\?",
        r"entend(?<=['’]entend)|entend par|définitions qui suivent",
    ),
    "exception": RuleKind(
        r"\bsauf\b|dérog|toujours|dispens[ée]\b", r"appliquen?t? pas|dérogation|pas applicable"
    ),
    "delegation": RuleKind(r"par (?:règlement|décret)", r"par règlement|par décret|actes délégués"),
    "borrowing": RuleKind(stated="adaptations nécessaires|par analogie"),
}
