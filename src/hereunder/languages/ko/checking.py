"""The Korean words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues

POLARITY = PolarityCues(
    negation=r"아니|아닌|아닐|아님|않|못[하한할합함했해]|없(?!이)|안\s?(?:된|됩|되)",
    idiom=r"아니라|뿐만\s아니",
    negative_sense=r"금지|제외|배제|무효|위법|불가|면제|만\s",
    exception="다만",
    condition="경우|[으하되]면",
    permission=r"할?\s?수\s?있[가-힣]*",
    duty=r"(?:하여|해|[어아여])?야\s?(?:한다|합니다|하[며고되는나]|할|함)",
    denial=r"(?:하?지|(?:하여|해)?서는|할?\s?수)\s?"
    r"(?:아니\s?[가-힣]*|(?:못|않|없)[가-힣]*|안\s?[된됩되][가-힣]*)",
    negation_after=r"[가-힣]{0,4}\s?(?:수\s?)?(?:아니\s?[된하한]|않|못[하한]|없[다으])",
    is_verb_last=True,
)

QUOTATIONS = QuotationCues(
    double_marks={"「": "」", "『": "』", "＂": "＂"},
    title_marks=("「」", "『』"),
    title_ending="법|법률|령|규칙|규정|조례|협약|기준",
    before_short_name="이하",
    after_short_name="[이라]",
    so_called="이른바|소위",
    introduces_block=r"같이 규정\w{0,4}(?: 있\w{1,3})?",
    quotative="[라고]",
    omission="중략|생략",
)

CLAIMS = ClaimCues(
    signal="출처|근거|참조|및",
    refers_back="(?:이|그|위|해당|같은) ?(?:조|규정|항|기간)|동조|그 문언",
    conjunctive_ending="[고며나]",
    citation_joiner="및|와|과",
    before_limit="최대|최소",
    after_limit="이내|이하|이상|내에|전에",
    obligation="[어여해]야 ?[한합]",
    facts_heading=r"사실\s?관계|질문|질의|배경",
    generic_words="한다 하여 여야 있다 니다 경우",
)
