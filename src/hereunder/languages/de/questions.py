"""German questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, either

_FIGURE = {
    "age": r"wie (?:alt|jung)|welche[ms] (?:\w+)?alter|mindestalter|altersgrenze",
    "clock": r"wie ?viel uhr|uhrzeit",
    "prison": r"wie (?:lange?|viele?)\b[^.?]{0,50}(?:gefängnis|knast|\bhaft\b)|höchststrafe",
    "fine": r"(?:wie (?:hoch|viel)|welche[ms]?)\b[^.?]{0,40}(?:bußgeld|geldbuße)|wie teuer",
    "penalty": r"(?:wie (?:hoch|viel)|welche)\b[^.?]{0,30}strafe|was (?:droht|blüht|riskier)",
    "frequency": r"wie (?:oft|häufig)|welche[mn] (?:abständen|rhythmus|turnus)",
    "period": r"wie (?:lange?|früh|spät|bald|kurzfristig|rasch|weit (?:zurück|im voraus))\b"
    r"|bis wann"
    r"|wie ?viele?n? (?:\w+ )?\w*(?:tage|wochen|monate|jahre|stunden|minuten|zeit|urlaub|pause"
    r"|vorlauf)"
    r"|welche[mnrs]? \w*(?:frist|zeitraum|monate|stichtag)",
    "speed": r"wie schnell|welches tempo",
    "share": r"wie ?viel prozent|welche[mnrs]? \w*(?:anteil|mehrheit|quote|satz)\b",
    "count": r"wie ?viele|wie wenige",
    "amount": r"wie ?viel|wie (?:hoch|groß|weit|schwer|breit|nah)|was (?:kostet|zahl)"
    r"|(?:ab|bis zu) welche|welche[mnrs]? \w*(?:betrag|limit|grenze|abstand|summe|höhe)",
    "date": r"\bwann\b",
}

QUESTIONS = QuestionCues(
    asks=r"\?",
    joint=r",? und (?=(?:wann|wer|wie|was|wo|welche[mnrs]?|kann|darf|muss|ist|sind|habe|hat)\b)",
    repeats_question_mark=True,
    asking_words="was wer wen wem wessen wann wo wie warum wieso weshalb welche wofür womit wozu "
    "woran worauf wohin viel kann können könnte darf dürfen muss müssen müsste soll sollte möchte "
    "man du dir dich bitte eigentlich überhaupt denn doch ja jetzt schon auch also "
    "gibt bekomme passiert",
    look_up_words="sagt regelt steht",
    generic_words="absatz artikel vorschrift gesetz regelt",
    asked_term=r"\bwas (?:bedeutet|ist eine?) ([^?]{2,60}?)(?: (?:im sinne|nach) [^?]*)?\?",
    meaning="bedeutet",
    figure_asked=_FIGURE,
)

RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "clock", "frequency", "period")
        + r"|frist(?!los|et|ung)|wie schnell|zu spät|verjähr|verfäll|ab wann"
        r"|wann (?:muss|müssen|endet)"
        r"|(?:spät|früh)estens|noch rechtzeitig",
        "|".join(
            rf"{number}\.? (?:\w+ )?\w*(?:stunde|tag|woche|monat|jahr)(?:e|en|n|es|s)?\b"
            for number in r"\d zwei drei vier fünf sechs sieben acht neun zehn elf zwölf zig ßig".split()
        )
        + "|eines monats|einem monat|einen monat|eines jahres|einem jahr|ein jahr|einer woche"
        "|eine woche|lebensjahr|unverzüglich",
    ),
    "penalty": RuleKind(
        r"straf(?:e|bar|t)|bußgeld|geldbuße|\bdroh(?:t|en)\b|was (?:blüht|riskier)|gefängnis|knast"
        r"|\bhaft\b|ordnungswidrig|sanktion|was kostet es|wie teuer|belangt|knöllchen",
        "strafe|bestraft|geldbuße|ordnungswidrig handelt",
    ),
    "amount": RuleKind(
        r"wie ?viel\b(?! (?:zeit|uhr))|wie (?:hoch|teuer)|was (?:kostet|zahl)|betrag|prozent"
        r"|obergrenze|" + either(_FIGURE, "share", "fine"),
        r"euro\b|prozent|vom hundert|franken|hälfte|drittel|viertel\b|zwölftel",
    ),
    "definition": RuleKind("bedeutet", "im sinne"),
    "exception": RuleKind("ausnahme", "gilt nicht"),
    "borrowing": RuleKind(stated="entsprechend"),
}
