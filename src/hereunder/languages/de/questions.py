"""German questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after_number, either

_OPENS = (
    r"(?:(?:ab|bis|seit|an|auf|bei|für|gegen|in|mit|nach|unter|von|zu) )?"
    r"(?:wann|we[rmn]|wie|was|warum|wo(?:für|hin|her|mit|von)?|welche[mnrs]?)\b"
)
_VERB = (
    r"(?:kann|können|darf|dürfen|muss|müssen|soll|sollen|ist|sind|habe|hat|haben|wird|werden"
    r"|gibt|gilt|droht|steht|zählt|zählen|brauchen)"
)
_FIGURE = {
    "age": r"wie (?:alt|jung)|welche[ms] (?:\w+)?alter|mindestalter|altersgrenze",
    "clock": r"wie ?viel uhr|uhrzeit",
    "prison": r"(?:wie (?:lange?|viele?)|welche)\b[^.?]{0,50}(?:gefängnis|knast|\bhaft\b)"
    r"|höchststrafe",
    "fine": r"(?:wie (?:hoch|viel)|welche[ms]?)\b[^.?]{0,40}(?:bußgeld|geldbuße)|wie teuer",
    "penalty": r"(?:wie (?:hoch|viel)|welcher?)\b[^.?]{0,30}strafe|was (?:droht|blüht|riskier)",
    "frequency": r"wie (?:oft|häufig)|welche[mn] (?:abständen|rhythmus|turnus)",
    "deadline": r"bis wann|welche[mnrs]? (?:stichtag|datum)",
    "period": r"wie (?:lange?|früh|spät|bald|kurzfristig|rasch|weit (?:zurück|im voraus))\b"
    r"|wie ?(?:viel|wenig)e?n? (?:\w+ )?\w*(?:tage|wochen|monate|jahre|stunden|minuten|zeit|pause"
    r"|vorlauf|länger)|welche[mnrs]? \w*(?:frist|zeitraum|monate|vorlauf)",
    "speed": r"wie (?:schnell|flott)|welches? (?:tempo|\w*geschwindigkeit)",
    "share": r"wie ?viel prozent|welche[mnrs]? \w*(?:anteil|mehrheit|quote|satz|[uf]schlag)\b",
    "count": r"wie ?viele|wie wenige",
    "distance": r"wie (?:weit|breit|nah|schwer)|wie ?viel (?:abstand|platz)"
    r"|welche[mnr]? \w*abstand",
    "amount": r"wie ?viel|wie (?:hoch|groß)|was (?:koste[nt]|zahl|bekomm|krieg|verdien)"
    r"|(?:ab|bis zu) welche"
    r"|welche[mnrs]? \w*(?:betrag|limit|grenze|summe|höhe|pauschale)"
    r"|\b(?:was|wo)\b[^.?]{0,60}(?:maximal|höchstens|mindestens|wenigstens|gedeckelt)",
    "date": r"\bwann\b",
}
_NUMBERS = (
    "ein eine einem einen einer eines zwei drei vier fünf sechs sieben acht neun zehn elf zwölf "
    "zwanzig dreißig"
)

QUESTIONS = QuestionCues(
    asks=r"\?",
    joint=rf",? (?:und|sowie)(?: außerdem)? (?={_OPENS}|(?:kann|darf|muss|ist|sind|habe|hat) "
    rf"|(?:{_VERB}|\w+e) (?:ich|wir|man|es)\b)"
    r"|; |, außerdem:? ",
    # A verb opens a question, but any word may be one.
    weak_joint=r", und (?=[^?]{1,200}\?)| und (?:\w+ )?(?:außerdem|zusätzlich) ",
    direct_question=rf"^(?:{_OPENS}|{_VERB}\b|\w+ (?:ich|wir|man|es)\b)",
    min_clause_terms=2,
    connective="Und|Außerdem",
    fragment=r"(?:wenn ja,? )?(?:bis wann|ab wann|wie (?:lange|viel|oft|schnell))\?"
    r"|(?:ist|war) das(?: so| überhaupt| denn| wirklich)* "
    r"(?:erlaubt|zulässig|rechtens|legal|in ordnung|normal|richtig|korrekt|wirksam)\?"
    r"|(?:geht|stimmt|(?:darf|dürfen|kann|können) \w+) das(?: so| überhaupt| einfach)*\?"
    r"|was (?:kann|können|soll|sollen) (?:ich|wir)(?: jetzt| da| dagegen)? (?:tun|machen)\?",
    statement_joint=r", (?:und|aber|doch) |(?:,| und) (?:außerdem|zudem|obendrein|zusätzlich|dazu) "
    r"| (?:und|aber) (?=(?:ich|wir|er|jetzt|nun|dann|danach)\b)",
    repeats_question_mark=True,
    asking_words="was wer wen wem wessen wann wo wie warum wieso weshalb welche wofür womit wozu "
    "woran worauf wohin viel kann können könnte darf dürfen muss müssen müsste soll sollte möchte "
    "man du dir dich bitte eigentlich überhaupt denn doch ja jetzt schon auch also "
    "gibt bekomme passiert",
    look_up_words="sagt regelt steht",
    generic_words="absatz artikel vorschrift gesetz regelt",
    document_asked={
        "judgment": r"\brechtsprechung\b|\b(?:hat|haben) (?:der|das|die) (?:\w*gericht\w*|eugh|bgh"
        r"|bag)\b[^?]*\b(?:entschieden|geurteilt|ausgelegt)",
        "guidance": r"\b(?:leitlinien|orientierungshilfe|leitfaden)\b",
        "opinion": r"\bgeneralanw[aä]lt|\bschlussanträge",
    },
    asked_term=r"\bwas (?:bedeutet|ist eine?) ([^?]{2,60}?)(?: (?:im sinne|nach) [^?]*)?\?",
    meaning="bedeutet",
    figure_asked=_FIGURE,
    highest="maximal|höchst|schlimmst|längstens",
    lowest="mindest|wenigstens|minimum",
)

RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "clock", "frequency", "deadline", "period")
        + r"|frist(?!los|et|ung)|wie schnell|zu spät|verjähr|verfäll|ab wann|(?:spät|früh)estens"
        r"|wann (?:muss|müssen|endet|läuft)|noch rechtzeitig",
        after_number(_NUMBERS, "stunde tag woche monat jahr")
        + r"|werktage|arbeitstage|kalender(?:tag|monat)e|lebensjahr|unverzüglich",
    ),
    "penalty": RuleKind(
        r"straf(?:e|bar|t)|bußgeld|geldbuße|\bdroh(?:t|en)\b|was (?:blüht|riskier)|gefängnis|knast"
        r"|\bhaft\b|ordnungswidrig|sanktion|was kostet es|wie teuer|belangt|knöllchen",
        r"straf[et]\b|geldbuße|ordnungswidrig handelt",
    ),
    "amount": RuleKind(
        r"wie ?viel\b(?! (?:zeit|uhr))|wie (?:hoch|teuer)|was (?:koste[nt]|zahl|bekomm|krieg)"
        r"|gedeckelt|welche[mr]? \w*(?:pauschale|gehalt|summe)|betrag|prozent"
        r"|obergrenze|" + either(_FIGURE, "share", "fine"),
        r"euro\b|prozent|vom hundert|franken|hälfte|tel(?<=(?:drit|vier|wölf)tel)",
    ),
    "definition": RuleKind("bedeutet", "im sinne"),
    "exception": RuleKind("ausnahme", "gilt nicht"),
    "borrowing": RuleKind(stated="entsprechend"),
}
