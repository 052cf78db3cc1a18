"""German questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind

QUESTIONS = QuestionCues(
    asks=r"\?",
    joint=r",? und (?=(?:wann|wer|wie|was|wo|welche[mnrs]?|kann|darf|muss|ist|sind|habe|hat)\b)",
    repeats_question_mark=True,
    look_up_words="sagt regelt steht",
    generic_words="absatz artikel vorschrift gesetz regelt",
    asked_term=r"\bwas (?:bedeutet|ist eine?) ([^?]{2,60}?)(?: (?:im sinne|nach) [^?]*)?\?",
    meaning="bedeutet",
)

RULE_KINDS = {
    "period": RuleKind("wie lange|frist|bis wann", "tage|wochen|monat|jahre"),
    "penalty": RuleKind("strafe|bußgeld", "strafe|buße"),
    "amount": RuleKind("wie (?:viel|hoch)", "euro|prozent"),
    "definition": RuleKind("bedeutet", "im sinne"),
    "exception": RuleKind("ausnahme", "gilt nicht"),
    "borrowing": RuleKind(stated="entsprechend"),
}
