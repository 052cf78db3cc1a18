"""The Chinese words by which a text is checked against its sources."""

from hereunder.languages.checking import ClaimCues, PolarityCues, QuotationCues, RoleCues

POLARITY = PolarityCues(
    negation="不(?![动動])|未(?!成年)|没有|无|無|禁止|并非",
    idiom="不(?:少于|低于|超过|满|足|同)|无固定",
    negative_sense="违法|除外|只有|只能|仅|免|(?<!双)方可(?!以)|才|限于|违反|赔偿|责令|继续|仍",
    exception="但",
    condition="的，",
    permission="可以",
    duty="应当|應當|必须",
    denial="不得",
    negation_before="不得?|未|无",
    refusal="豁免|免除|免于|排除|严禁",
    subordinate=r"(?=[一-鿿])[^，。；：\n]{0,120}(?:的|时|的情况下)，"
    r"|(?:如果|若|即使|除非|只要|但)[^，。；\n]*"
    r"|未[^，。；\n]*",
    breach=r"(?:违反|违背|不符合|有违)了?\0|未(?:按|依|在|能|与|向|予|提前)",
    clause_joint="，",
    proviso="但是?|除外",
    absolute="一律|任何情况下|无论|不论|无条件|没有例外|不受限制",
    parties=(
        ("用人单位|公司|单位", "劳动者|员工|职工"),
        ("出租人", "承租人"),
    ),
    no_duty="无需|无须|不必|不需要|没有义务|不用",
    restrictive="只有|只能|仅|(?<!双)方可(?!以)|才|限于",
    content_clause="不影响",
    contrasts=(
        ("书面", "口头"),
        ("用工之日|入职", "签订之日|订立之日|签约", "试用期满|转正"),
        ("平均工资", "最低工资", "基本工资"),
        ("有效", "无效"),
        ("税前", "税后"),
    ),
)

QUOTATIONS = QuotationCues(
    double_marks={"「": "」", "『": "』", "＂": "＂"},
    title_marks=("《》",),
    title_ending="法|法典|条例|條例|办法|规定",
    before_short_name="以下|简称|下称|称",
    so_called="所谓的?",
    other_speaker="[声辩诉主宣]称|主张|表示|回复|答复|邮件|微信|短信|通知书|载明|写道|写着|手册|写明|注明"
    "|(?:合同|协议)书?(?:第.{1,4}条|中|里|约定)|为由|名义|(?:司|告|人|方)所称",
    law_speaker="[该本]法|[该本][条款]|法律|法条|条文|规定",
    introduces_block="规定(?:如下)?|(?:原文|条文)(?:如下|为|是)?",
    omission="略",
)

_NOT = "不(?:得|能|可以?|应当?|宜)?"
_OF = "[^，。；：、]{0,28}?"  # what the figure is a share of

_ROLES = RoleCues(
    bound_before={
        "latest": f"最迟|至迟|{_NOT}[迟晚]于",
        "most": f"{_NOT}(?:超过|超出|高于|多于){_OF}|最[长多高]|至多|上限|封顶",
        "least": f"{_NOT}(?:[低少短]于){_OF}|至少|最[低少短](?!工资|档)|下限|(?<![不未每])满|达到",
        "under": "不满|未满|不足|不到|[低少]于",
        "over": "超过|超出|[高多]于",
        "exactly": "固定为",
    },
    bound_after={"most": "[以之]?内|以下|为限|封顶", "least": "及?以上"},
    bound_nouns={"most": "上限|最[长多高]", "least": "下限|最[低少短](?!工资|档)"},
    limit_word="至少|最多|不得[超低少高]",
    filler="人民币|[为是可达应在：]",
    direction={"back": "提前<<|>>[以之]?前|前<<", "on": "[起后][^，。；<]{0,3}<<|>>[以之]?后"},
    event="(?:自|从|在)([^，。；<]{2,16}?)[起后][^，。；<]{0,3}<<",
    extension="(?:延长|再|另加)[^，。；<]{0,4}<<",
    deadline=">>[之以]?前|(?:截至|最迟|届满)[^。<]{0,6}<<",
    period_referred="@[^。]{0,8}期[限间]",
    total="合计|共计|总计|一共",
    result="故|因此|所以|折合|折算|即(?!可|使|时)|得出",
    rule="应当?|必须|须|不得|可以|有权|规定|允许|即可|要求|标准",
    narrative="贵司|贵公司|我司|本案|该员工|申请人|原告|被告|目前|现已|已经?|了|实际|仍未|月薪",
    own_matter="建议|请|内部|合同约定为|手册规定",
)

CLAIMS = ClaimCues(
    signal="参见|依据|来源|见|法律|法条|相关|出处|根据",
    refers_back="该条|本条|其中|该款|据此",
    restatement="换言之|也就是说|这意味着",
    inference="因此|所以",
    before_citation=r"(?:根据|依照|而)\s?",
    citation_joiner="和",
    each="均|都",
    publication=r"\d{4}年(?:\d\d?月\d\d?日)?修[正订]|主席令第\w{1,5}号",
    unread=r"[のノ][\d一二三四五六七八九十]+",
    own_document=r"(?:合同书?|协议书?|手册|章程|制度|意见书|备忘录)》?@",
    place_of_law="(?:^|，)在@(?:地区)?，|@(?:地区)?的?法律",
    roles=_ROLES,
    facts_heading="(?:基本|案件)?(?:案情|事实)(?:背景|概要)?|问题|背景",
    heading_number="[一二三四]、",
    analysis_heading="分析|结论|意见|答复|法律",
    generic_words="应当 可以 规定 根据 依照 或者 以及 本法 参见 争点 下文",
    word_ending="[的了和与及或在]",
)
