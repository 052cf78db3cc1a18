"""Chinese questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after, either

_FIGURE = {
    "age": r"几周?岁|多少周?岁|多大(?!比例|面积|的?责任)|年龄(?:是|限制|要求)",
    "prison": r"[判关坐蹲](?:刑|牢)?(?:多久|几年|多少年|多重|几天|几个月)|怎么判刑|量刑",
    "fine": r"罚(?:款|金)?[^，。？]{0,3}多少|罚几",
    "penalty": r"(?:怎么|如何|什么)处?罚|什么(?:刑罚|处罚)",
    "frequency": r"多久[^，。？]{0,4}一次|多长时间[^，。？]{0,4}一次",
    "period": r"多久|多长|(?<![好这那前十了])(?:几|多少)个?(?:年|天|月|日|小时|周|工作日)"
    r"|(?:期限|时效)(?:是|有|为)|最[晚迟](?:什么时候|何时|哪天)",
    "share": r"几成|几倍|多少倍|百分之[几多]|(?:多大|多少|什么)比例|几分之几|比例是",
    "count": r"(?:多少|(?<![好这那前十了])几)[个人名次户位]",
    "amount": r"多少|多[远高重快]|上限是|最[多高低少][^，。？]{0,6}几",
    "date": r"什么时候|何时|哪天",
}

QUESTIONS = QuestionCues(
    asks=r"[?？吗呢]|是否|如何|怎[么样]|什么|哪|多少|能否",
    joint=r"(?<=[吗呢])[，,]|[；;]|，(?:以及|另外|还有)",
    asking_words="什么 怎么 如何 哪些 吗 呢",
    look_up_words="规定了什么 的内容是什么 的规定是什么",
    generic_words="本条 规定 内容 应当",
    before_incidental_citation="违反",
    after_incidental_citation="以外",
    asked_term=r"什么[是叫]([^？?，,]{2,20})[？?]?\Z"
    r"|\A([^？?，,]{2,20}?)(?:的定义|是指什么|是什么意思)",
    meaning="定义|意思|是指",
    figure_asked=_FIGURE,
)

RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "period", "date")
        + "|期限|时效|来得及|来不及|[太过]晚|晚不晚|过期了?吗",
        after(r"[\d一二三四五六七八九十百两半]", "日 天 年 个月 小时 周岁 个工作日"),
    ),
    "penalty": RuleKind(
        either(_FIGURE, "prison") + "|罚|判刑|犯罪|刑事|坐牢|拘留|[么啥]罪|罪吗|怎么判|被抓|吊销",
        "徒刑|罚款|罚金|拘役|日以下拘留|死刑",
    ),
    "amount": RuleKind(
        "多少(?!个?[年天月日岁人]|小时)|金额|比例|上限|封顶|" + either(_FIGURE, "share"),
        "分之|过半数|" + after(r"[\d万千百十]", "元") + "|" + after(r"[\d一二三四五十两双]", "倍"),
    ),
    "definition": RuleKind("什么是|是什么意思|是指|定义", "是指|所称"),
    "exception": RuleKind("例外|除外", "不适用"),
    "delegation": RuleKind("授权", "另行(?:规定|制定)"),
    "borrowing": RuleKind("参照", "参照"),
}
