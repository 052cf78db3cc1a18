"""The German words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues

POLARITY = PolarityCues(
    negation=r"\b(?:nicht|kein\w*|nie|niemals|weder)\b",
    idiom=r"\bnicht\s(?:später|mehr|weniger)\sals\b",
    negative_sense=r"\b(?:verb[oi]|untersag|nur\b|unwirksam)",
    exception=r"\b(?:außer|ohne)\b",
    condition=r"\b(?:wenn|sofern)\b",
    excludes_next="ohne|außer",
    permission=r"\b(?:kann|können|darf|dürfen)\b",
    duty=r"\b(?:muss|müssen)\b",
    negative_prefix="un",
    opposite_prefix="un",
    negation_before=r"\b(?:nicht|kein\w*)\s+",
)

QUOTATIONS = QuotationCues(
    double_marks={"„": '“”"', "«": "»", "»": "«"},
    single_marks={"‚": "‘’'"},
    before_short_name="im Folgenden",
    so_called=r"sogenannte\w?",
    introduces_block="(?:lautet|bestimmt)(?:,? wie folgt)?",
)

CLAIMS = ClaimCues(
    signal=r"\b(?:siehe|vgl|quelle|und)\b",
    refers_back=r"(?:\w+,\s)?(?:dort|danach|(?:die|diese) (?:vorschrift|frist))\b",
    conjunction="und|während|aber",
    before_citation=r"(?:nach|gemäß)\s?",
    citation_joiner="und",
    before_limit="innerhalb(?: von)?|binnen|bis zu|mindestens|höchstens",
    obligation=r"\b(?:muss|müssen)\b",
    facts_heading="sachverhalt|frage",
    generic_words="der die das und ist nicht",
)
