"""English questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after_number, either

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
_START = rf"(?:^|[.?:] )(?!(?:{_AUXILIARY}|who|why)\b)"  # of a question with no verb
_WHAT_IS = rf"(?:what(?:'s| is| are| was)? (?:the |our |my )?|{_START})"
_EXTREME = r"(?:max\w*|minimum|top|biggest|highest|largest|longest|lowest|worst(?:.case)?)"
_SIZE = rf"(?:how (?:much|big|large|high|steep)|{_WHAT_IS}(?:\w+ )?{_EXTREME})\b"
_FIGURE = {
    "age": r"how (?:old|young)|(?:what|which|minimum|maximum|legal) age|age (?:limit|of consent)",
    "prison": rf"(?:{_SIZE}|how (?:long|many years)|the most)[^.?]{{0,30}}"
    rf"\b(?:jail(?:ed)?|prison|behind bars|locked up|sentence for)\b"
    rf"|{_WHAT_IS}(?:{_EXTREME} sentence|(?:jail|prison) (?:time|term|sentence))",
    "fine": rf"{_SIZE}[^.?]{{0,60}}\bfine[sd]?\b|what (?:can|could) [^.?]{{1,40}} be fined"
    rf"|{_START}(?:\w+ )?fines? (?:for|if|on|do)\b"
    r"|what(?:'s| is| are)? (?:the )?(?:\S+ ){0,2}fines?\b",
    "penalty": rf"{_SIZE}[^.?]{{0,30}}(?:penalt|punishment)|{_WHAT_IS}(?:\S+ )?(?:penalt"
    rf"|punishment)"
    rf"|{_WHAT_IS}worst\b|what (?:do|would|could) (?:i|we|they|he|she) (?:risk|face)\b",
    "frequency": r"how (?:often|frequently|regularly)",
    "deadline": r"(?:by|until|till) when|(?:what|which) (?:date|day|year)\b"
    rf"|(?:{_WHAT_IS}|is there an? )(?:\S+ ){{0,2}}(?:deadline|cut-?off|due date)"
    r"|what(?:'s| is) the (?:latest|earliest|last (?:day|chance)|(?:\S+ ){1,2}date)\b",
    "period": r"how (?:long|soon|quick|fast|early|late|promptly|recent|stale|far (?:back|ahead"
    r"|in adv))"
    rf"|(?:how many|number of|fewest|{_START}what) (?:\w+ ){{0,2}}{_SPAN}"
    r"|(?:how much|the most) (?:\w+ ){0,2}(?:time|notice|warning|heads.up|leave|vacation|holiday"
    r"|rest)\b"
    rf"|(?:{_WHAT_IS}|is there an? )(?:\S+ ){{0,2}}(?:time ?(?:limit|frame)|window|look-?back|clock"
    r"|(?:limitation|notice|waiting|retention|grace) period|statute of limitations)\b"
    rf"|{_WHAT_IS}(?:longest|shortest|soonest|furthest)\b|(?:what|which) period",
    "share": r"what (?:\w+ ){0,2}(?:percent|share\b|fraction|proportion|majority|rate\b|stake"
    r"|multiple)"
    r"|what(?:'s| is) the (?:\S+ ){0,2}(?:rate|percentage|quorum)\b|what (?:cut|interest) do",
    "count": r"how (?:many|few)|(?:what|minimum|maximum) number\b|what headcount",
    "amount": r"(?<!know )(?<!tell )how (?:much|big|large|high|low|small|far|close|heavy|little)"
    rf"|{_WHAT_IS}(?:\S+ ){{0,2}}(?:{_EXTREME}|cap|ceiling|limit|threshold|fee|amount|total)\b"
    rf"|{_WHAT_IS}(?:most|least|smallest)\b|is there a (?:cap|ceiling|maximum|minimum)\b"
    r"|what (?:\w+ ){0,2}(?:size|value|price|level|sum|weight|volume|premium|surcharge)\b"
    r"|what (?:can|could|will|would|does) [^.?]{1,60} cost\b",
    "date": rf"(?:^|[.,?:] |and |from |since )when(?:'s| {_AUXILIARY})\b",
}

QUESTIONS = QuestionCues(
    asks=rf"\?|^(?:please |also,? )?(?!(?:when|where|what) {_SUBJECT})"
    rf"(?:{_WH}|{_AUXILIARY}|explain|tell|describe|advise|list|give)\b"
    r"|\b(?:want|need|like) to know\b",
    joint=rf"[,;] (?:and|but|also|plus)(?: also| then| separately)?,? "
    rf"(?={_OPENS}|{_AUXILIARY}(?:n't)? |if\b)"
    # Not "who we are and why we ask", where the second is part of what is told.
    rf"| and(?: also)? (?!(?:have|do) (?!(?:i|we|you|they)\b))"
    rf"(?={_OPENS}(?! {_SUBJECT})|{_AUXILIARY} {_SUBJECT})"
    rf"|; (?={_OPENS}|{_AUXILIARY} )"
    rf"|,? as well as (?={_OPENS})| and (?=(?:does|did|is|can) \w+ing\b)",
    weak_joint=rf", (?=(?:{_OPENS}|{_AUXILIARY} )[^?]{{1,200}}, and [^?]{{1,200}}\?)"
    r"|, and (?:also |then )?(?=[^?]{1,200}\?)| and also ",
    # With no comma, or the "and" may end a list.
    direct_question=rf"^(?:(?!when|where|should){_OPENS}|(?:when|where) {_AUXILIARY}|{_AUXILIARY})"
    r"\b[^,]*$",
    min_clause_terms=2,
    repeats_question_mark=True,
    connective="And|Also|Separately|Finally",
    fragment=rf"(?:if so,? )?(?:(?:{_PREPOSITION} )?how (?:many|much|soon|long|quickly|often)"
    rf"|{_PREPOSITION} {_WH})(?: \w+)?\?"
    r"|(?:is|was|isn't) (?:that|this|it)(?: even| really| actually| all)? "
    r"(?:allowed|legal|lawful|ok|okay|right|true|correct|normal|fair|permitted|possible"
    r"|a problem)\?"
    r"|(?:can|may|are|is) (?:i|we|he|she|they)(?: really| even| just)?(?: allowed to)? "
    r"do (?:that|this)\?|what are (?:my|our) (?:rights|options)\?|where do (?:i|we) stand\?"
    r"|what (?:can|should|do) (?:i|we) do(?: now| next| about (?:it|this|that))?\?",
    statement_joint=r"[,;] (?:and|but|or|while|plus) "
    r"|(?:,| and) (?:also|on top of (?:that|this)|in addition|besides that|separately),? "
    r"| (?:and|but) (?=(?:I|we|he|she|they|then|now)\b)",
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
    document_asked={
        "judgment": r"\bcase.?law\b|\baccording to the (?:\w+ )?(?:court|cjeu|ecj|judgment)\b"
        r"|\b(?:did|has|have|does) (?:the |any )?(?:\w+ )?(?:courts?|cjeu|ecj|judgments?|judges)"
        r"(?: of \w+)? (?:say|said|hold|held|rule|decide|find|found|interpret)",
        "guidance": r"\b(?:the|any|official|regulator's|edpb|ico) (?:\w+ )?guid(?:ance|elines)\b"
        r"|\bdoes the (?:regulator|edpb|ico) (?:say|recommend|advise|expect)",
        "opinion": r"\badvocate.general\b",
    },
    asked_term=rf"(?:\b(?:definition|meaning) of|\bdefine|\bis meant by|\bcounts as) {_TERM}{_END}"
    rf"|\A(?:what|who) (?:is|are) (?!.*(?:definition of|meaning of|meant by)){_TERM}{_END}"
    rf"|\bwhat does {_TERM} mean\b"
    rf"|\bhow (?:is|are) {_TERM} defined\b",
    meaning="defin|mean",
    acronym=r"(?![aeiouy]|.[aeiouyhlrw]|s[ckmnpqt][aeiouylr]|kn|ps)[a-z]{3,5}?",
    non_acronym_words="a an and by for in of on or the to with",
    figure_asked=_FIGURE,
    highest=r"\b(?:max\w*|top|biggest|highest|largest|longest|worst|most|cap|furthest)\b",
    lowest=r"\b(?:minimum|lowest|least|shortest|smallest|fewest)\b",
)

_NUMBERS = (
    "one two three four five six seven eight nine ten twelve thirteen twenty thirty forty fifty "
    "sixty eighty ninety hundred first second third fourth fifth sixth tenth twentieth "
    "working business calendar clear"
)

RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "frequency", "deadline", "period")
        + r"|deadline|time ?(?:limit|frame)|cut-?off|too (?:late|old|young)"
        r"|(?:out of|still in) time"
        r"|time.barred|still (?:sue|claim|appeal|file|challenge)|old enough"
        r"|(?:^|[.,] )when (?:must|do|did|is|are|were)|expire|run out\b|\bdue\?",
        after_number(_NUMBERS, "hour day week month year") + r"|undue delay|age of (?:\d|\w+teen)",
    ),
    "penalty": RuleKind(
        either(_FIGURE, "prison", "fine", "penalty")
        + r"|penalt|punish|\bfine[sd]\b|\b(?:a|the) fine\b|\bfine (?:me|us|them)\b|sanction"
        r"|an? (?:criminal )?(?:offen[cs]e|crime)\b|(?:to|in|face|risk|means?) (?:prison|jail)"
        r"|jailed"
        r"|imprison|criminal\?|prosecuted|behind bars|in trouble|(?:our|my) exposure"
        r"|(?:am i|are we) (?:facing|risking)",
        r"fine(?<!\wfine)s?\b|penalt|imprison|offen[cs]e(?<=(?:of|ts|is) an offen.e)",
    ),
    "amount": RuleKind(
        either(_FIGURE, "share", "fine")
        + r"|how much(?! (?:\w+ )?(?:time|notice|warning|jail|prison))|how (?:big|large|high)"
        r"|amount"
        r"|\b(?:max|highest|lowest|maximum|minimum|rate|cap|ceiling|threshold)\b|percent"
        r"|\bcost (?:me|us)\b"
        r"|what(?:'s| is) the (?:most|least|fee)",
        r"per ?cent(?!age)|dollars|thirds|half(?<=one.half)|standard scale",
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
