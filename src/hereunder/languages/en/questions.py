"""English questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind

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
)

RULE_KINDS = {
    "period": RuleKind(
        r"how (?:long|soon|quickly|fast|often|many (?:days|weeks|months|years|hours))|by when"
        r"|deadline|time ?(?:limit|frame)|^when (?:must|do|does)|what age|how old",
        r"hours?\b|days?\b|weeks?\b|months?\b|years?\b|undue delay",
    ),
    "penalty": RuleKind(
        r"penalt|punish|\bfine[sd]?\b|sanction|offen[cs]e|prison",
        r"fine(?<!\wfine)s?\b|penalt|imprison|offen[cs]e",
    ),
    "amount": RuleKind(r"how much|maximum|minimum|amount|\brate\b|percent", r"per ?cent"),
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
