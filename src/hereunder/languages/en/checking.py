"""The English words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues

POLARITY = PolarityCues(
    negation=r"\b(?:not|no|never|neither|nor|none|nothing|nobody|cannot)\b|n['’]t\b",
    negative_suffix=r"n['’]t\b",
    idiom=r"\bnot?\s(?:later|earlier|sooner|less|fewer|more|longer)\sthan\b"
    r"|\bnot\s(?:exceeding|only|limited\sto)\b|\bor\snot\b|\bno\.?\s?(?=\d)",
    negative_sense=r"\b(?:prohibit|forbid|bar(?:s|red)?\b|ban(?:s|ned)?\b|exempt|exclu|prevent"
    r"|preclu|void|free|refrain|fail|lack|only|unlawful|illegal|invalid|against)",
    exception=r"\b(?:unless|except|without|un(?!der|due|i)\w{4,})\b",
    condition=r"\b(?:if|where|when|unless)\b",
    negative_condition=r"\b(?:unless|except)\b",
    excludes_next="without|unless|except|other than",
    permission=r"\b(?:shall\s)?(?:ha(?:s|ve)\sthe\s(?:right|power)|(?:be|is|are)\sentitled)\sto\b"
    r"|\b(?:(?-i:may)|can)\b",
    duty=r"\b(?:shall|must|(?:is|are)\s(?:required|obliged)\sto|ha(?:s|ve)\sto)\b",
    negative_prefix="un|in|im|il|ir|non-?|dis",
    opposite_prefix="un",
    filler_words="a an the be is are was were been do does did will should need to",
    negation_before=r"\b(?:not|no|never|nor|neither)\s+",
)

_REPORTING_VERB = "(?:provides|states|reads|says)"

QUOTATIONS = QuotationCues(
    double_marks={'"': '"”', "“": '”"', "”": "”"},
    single_marks={"'": "'’", "‘": "’'"},
    before_short_name="the|an?|each|together|hereinafter",
    so_called="so-called",
    reporting_verb=_REPORTING_VERB,
    introduces_block=rf"{_REPORTING_VERB}(?:,? (?:that|as follows|in \w+ part))?",
    remark=r"sic|emphasis \w+|\w+ omitted",
)

CLAIMS = ClaimCues(
    signal=r"\b(?:see|also|cf|e\.g|and|source|sources|per|from|under|authority|citation|emphasis"
    r"|added)\b",
    refers_back=r"(?:\w+,\s)?(?:it|(?:(?:under|in) )?(?:this|that|the(?: same)?) (?:\w+ )?"
    r"(?:provision|article|section|subsection|paragraph|rule|text|wording|deadline|limit|period"
    r"|words)|(?:its|the) (?:exact )?wording)\b",
    conjunction="and|but|while|whereas|whilst|or",
    before_citation=r"(?:(?:under|by|in|per)\s?)?(?:the )?",
    citation_joiner=r"and|or|see also|cf\.",
    before_pinpoint=(" at ", "para "),
    before_limit="within|later than|up to|at least|at most"
    "|(?:maximum|minimum|limit|deadline) (?:of|is)",
    obligation=r"\b(?:must|shall|is required|are required|(?:is|are) entitled)\b",
    time_allowed=(r"\b(?:has|have) (?:only )?", " to "),
    facts_heading="facts?|background|questions?(?: presented)?",
    facts_heading_prefix="(?:the|relevant|statement of|factual) ",
    generic_words="shall must may can not no any have has been which who from under yes you your "
    "we our article section paragraph law act",
)
