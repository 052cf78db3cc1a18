"""The Chinese words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues

POLARITY = PolarityCues(
    negation="不(?![动動])|未(?!成年)|没有|无|無|禁止|非(?!全日)",
    idiom="不(?:少于|低于|超过|满|足|同)|无固定",
    negative_sense="违法|除外|只有|免",
    exception="但",
    condition="的，",
    permission="可以",
    duty="应当|應當|必须",
    denial="不得",
    negation_before="不得?|未|无",
)

QUOTATIONS = QuotationCues(
    double_marks={"「": "」", "『": "』", "＂": "＂"},
    title_marks=("《》",),
    title_ending="法|法典|条例|條例|办法|规定",
    before_short_name="以下|简称",
    so_called="所谓的?",
    introduces_block="规定",
    omission="略",
)

CLAIMS = ClaimCues(
    signal="参见|依据|来源|见",
    refers_back="该条|本条|其中",
    before_citation=r"(?:根据|依照|而)\s?",
    citation_joiner="和",
    before_limit="不得超过|不少于",
    after_limit="以?内|以[上下]",
    obligation="应当",
    facts_heading="案情|事实|问题",
    heading_number="[一二三四]、",
)
