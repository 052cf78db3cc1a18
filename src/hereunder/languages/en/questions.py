"""English questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after, either

_WH = r"(?:what|when|where|which|who|whom|whose|why|how|whether)"
_AUXILIARY = (
    r"(?:can|could|may|might|must|shall|should|will|would|do|does|did|is|are|am|was|were|has|have)"
)
_SUBJECT = (
    r"(?:i|we|you|he|she|it|they|there|the|a|an|my|our|his|her|its|their|this|that|these|those"
    r"|any|anyone|someone|such|each|every)\b"
)
_PREPOSITION = r"(?:in|on|to|for|by|under|within|from|at|with|against|after)"
_OPENS = rf"(?:{_PREPOSITION} )?{_WH}\b"
_TERM = r"(?:the (?:term|word|expression) |an? |the )?([^?.,;]{2,60}?)"
_END = r"(?: (?:under|in|according to|as defined in|for the purposes of) [^?]*)?[?.]?\Z"

_SPAN = r"(?:hours|days|weeks|months|years)"
_FIGURE = {
    "age": r"how (?:old|young)|(?:what|which|minimum|maximum|legal) age|age limit|old enough",
    "prison": r"(?:how (?:much|long|many)|max\w*|longest|top|what)\b[^.?]{0,40}"
    r"\b(?:jail|prison|behind bars|locked up)|(?:max\w*|longest|top|what(?:'s"
    r"| is)?(?: the)?) sentence",
    "fine": r"(?:how (?:much|big|large|high)|max\w*|minimum|top|biggest|highest"
    r"|largest)\b[^.?]{0,60}"
    r"\bfine[sd]?\b|what(?:'s| is| are)? (?:the )?(?:\S+ ){0,2}fines?\b|^fines? for",
    "penalty": r"(?:how (?:much|big|large|high)|max\w*|minimum|top|biggest|highest|largest|worst)\b"
    r"[^.?]{0,30}(?:penalt|punishment)|what(?:'s| is| are)? (?:the )?(?:\S+ )?(?:penalt|punishment)"
    r"|^penalt\w+ for",
    "frequency": r"how (?:often|frequently|regularly)",
    "period": rf"how (?:long|soon|quick|fast|early|late|promptly|recent|far (?:back|ahead"
    rf"|in advance))"
    rf"|how many (?:\w+ ){{0,2}}{_SPAN}|(?:by|until|till) when|(?:by )?what (?:date|day)\b"
    r"|how much (?:\w+ ){0,2}(?:time|notice|warning|heads.up|leave|vacation|holiday|rest)\b"
    r"|(?:what(?:'s| is| are)?|is there|^)(?: ?(?:the|an?|our|my) )?(?:\S+ ){0,2}"
    r"(?:deadline|cut-?off|time ?(?:limit|frame)|(?:limitation|notice|waiting) period)"
    r"|what(?:'s| is) the (?:longest|shortest|latest|earliest|soonest|furthest|window)"
    r"|^(?:longest|shortest|latest|earliest)\b|(?:what|which) (?:period|window)",
    "share": r"what (?:\w+ )?(?:percent|share|fraction|proportion|majority|rate)"
    r"|what(?:'s| is) the (?:\S+ ){0,2}(?:rate|percentage|quorum)\b",
    "count": r"how (?:many|few)|(?:what|minimum|maximum) number",
    "amount": r"(?<!know )(?<!tell )how (?:much|big|large|high|low|small|far|close|heavy|little)"
    r"|what(?:'s| is| are) (?:the|our|my) (?:\S+ )?(?:max\w*|minimum|most|least|cap|ceiling|limit"
    r"|threshold|top|highest|lowest|biggest|smallest|fee|amount)\b"
    r"|^(?:max\w*|minimum|most|top)\b|what (?:amount|size|value|price|level|threshold|sum)",
    "date": rf"(?:^|[.,?:] |and |from |since )when(?:'s| {_AUXILIARY})\b",
}

QUESTIONS = QuestionCues(
    asks=rf"\?|^(?:please |also,? )?(?:{_WH}|{_AUXILIARY}|explain|tell|describe|advise|list|give)\b"
    r"|\b(?:want|need|like) to know\b",
    joint=rf"[,;] (?:and|but|also|plus)(?: also| then| separately)?,? "
    rf"(?={_OPENS}|{_AUXILIARY}(?:n't)? |if\b)"
    # Not "who we are and why we ask", where the second is part of what is told.
    rf"| and(?: also)? (?={_OPENS}(?! {_SUBJECT})|{_AUXILIARY} {_SUBJECT})"
    rf"|; (?={_OPENS}|{_AUXILIARY} )"
    rf"|,? as well as (?={_OPENS})| and (?=(?:does|did|is|can) \w+ing\b)"
    rf"|, (?=(?:{_OPENS}|{_AUXILIARY} )[^?]{{1,200}}, and )",
    min_clause_terms=2,
    repeats_question_mark=True,
    connective="And|Also|Separately|Finally",
    direct_question=rf"(?:(?!when|where|should){_WH}|(?:when|where) {_AUXILIARY}|{_AUXILIARY}) ",
    fragment=rf"(?:if so,? )?(?:(?:{_PREPOSITION} )?how (?:many|much|soon|long)"
    rf"|{_PREPOSITION} {_WH})(?: \w+)?\?",
    statement_joint=r"[,;] (?:and|but|or|while) ",
    asking_words="i me my mine we us our you your he him his she her them what whats when where "
    "which who whom why how can could would should do does did am were been being get got please "
    "about just actually really also so some tell explain dont im t",
    look_up_words="say says said state provide require mean cover allow show read quote text "
    "summarise summarize give according under law act regulation",
    generic_words="section article paragraph subsection provision passage text rule law act "
    "regulation say provide require state mean apply under must shall may not person any done "
    "main point purpose",
    before_incidental_citation=r"apart from|aside from|other than|besides"
    r"|(?:fines?|penalt\w+|sanctions?|punish\w+) "
    r"[^.?]{0,40}(?:breach|infring|violat|contraven)\w*(?: of)?",
    asked_term=rf"(?:\b(?:definition|meaning) of|\bdefine|\bis meant by|\bcounts as) {_TERM}{_END}"
    rf"|\A(?:what|who) (?:is|are) (?!.*(?:definition of|meaning of|meant by)){_TERM}{_END}"
    rf"|\bwhat does {_TERM} mean\b"
    rf"|\bhow (?:is|are) {_TERM} defined\b",
    meaning="defin|mean",
    acronym=r"(?![aeiouy]|.[aeiouyhlrw]|s[ckmnpqt][aeiouylr]|kn|ps)[a-z]{3,5}?",
    non_acronym_words="a an and by for in of on or the to with",
    figure_asked=_FIGURE,
)


def _counted(unit: str) -> str:
    """The unit in the plural, or after a number. It comes first, and so is found quickly."""
    numbers = (r"\d ", "-", "one ", "th ", "first ", "second ", "third ")
    return "|".join((rf"{unit}s\b(?<![a-z]{unit}s)", *(after(n, unit) for n in numbers)))


RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "frequency", "period")
        + r"|deadline|time ?(?:limit|frame)|cut-?off|too (?:late|old|young)"
        r"|(?:out of|still in) time"
        r"|time.barred|still (?:sue|claim|appeal|file|challenge)|(?:^|[.,] )when (?:must|do|did|is"
        r"|are)"
        r"|expire|run out\b|\bdue\?",
        "|".join(map(_counted, ("hour", "day", "week", "month", "year")))
        + "|undue delay|anniversary",
    ),
    "penalty": RuleKind(
        r"penalt|punish|\bfine[sd]\b|(?:\b(?:a|the|what|top)|max\w*|est|^) ?\bfine\b"
        r"|\bfine (?:for|me|us)"
        r"|sanction|offen[cs]e|prison|jail|\bcrime\b|criminal\?|prosecut|behind bars|locked up"
        r"|(?:i|we|they|he|she) (?:risk|face)\b|in trouble|(?:our|my) exposure"
        r"|(?:max\w*|what) sentence"
        r"|(?:be|get) charged (?:with|for)",
        r"fine(?<!\wfine)s?\b|penalt|imprison|guilty of|commits an offen|is an offen",
    ),
    "amount": RuleKind(
        r"how much(?! (?:\w+ )?(?:time|notice|warning|jail|prison))|how (?:big|large|high)|amount"
        r"|\b(?:max|maximum|minimum|rate|cap|ceiling|threshold)\b|percent"
        r"|what(?:'s| is) the (?:most|fee)|" + either(_FIGURE, "share", "fine"),
        r"per ?cent|dollars|pounds|-thirds?\b|-half\b|-quarters?\b|standard scale",
    ),
    "definition": RuleKind(
        r"defin|\bmean(?:s|ing|t)?\b|counts? as"
        r"|^what (?:is|are) (?:an? )?[\w-]+(?: [\w-]+){0,2}\?",
        r"means(?<!\wmeans)\b",
    ),
    "exception": RuleKind(
        "except|exempt|unless|always",
        "shall not apply|does not apply|do not apply|not be required|derogation",
    ),
    "delegation": RuleKind(
        "regulations|delegated|implementing",
        "delegated acts|implementing acts|may (?:make|prescribe)",
    ),
    "borrowing": RuleKind("mutatis", "mutatis mutandis"),
}
