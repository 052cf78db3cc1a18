"""Chinese questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after, either

_WH = (
    r"(?:是否|能否|如何|(?<![没不])(?:怎[么样]|什么|啥|谁|多[少久长大])(?![^，。]{0,3}[都也])"
    r"|哪(?![知怕])|(?<![好这那十了没])几[天年个岁成倍]|有没有|能不能|要不要|是不是|算不算"
    r"|可不可以|会不会"
    r"|用不用|该不该|收不收|行不行)"
)
_FIGURE = {
    "age": r"几周?岁|多少周?岁|多大(?!比例|面积|的?责任)|年龄(?:是|限制|要求)",
    "clock": r"几点",
    "prison": r"[判关坐蹲](?:刑|牢)?(?:多久|几年|多少年|多重|几天|几个月)|怎么判刑|量刑",
    "fine": r"罚(?:款|金)?[^，。？]{0,3}多少|罚几",
    "penalty": r"(?:怎么|如何|什么)处?罚|什么(?:刑罚|处罚)",
    "frequency": r"多久[^，。？]{0,4}一次|多长时间[^，。？]{0,4}一次",
    "period": r"多久|多长|(?:(?<![好这那前十没])几|提前几|多少)个?(?:年|天|月|日|小时|周|工作日)"
    r"|(?:期限|时效)(?:是|有|为)|最[晚迟](?:什么时候|何时|哪天)",
    "share": r"几成|几倍|多少倍|百分之[几多]|(?:多大|多少|什么)比例|几分之几|比例是",
    "count": r"(?:多少|(?<=[^好这那前十了，。])几)[个人名次户位]",
    "amount": r"多少|多[远高重快]|上限是|(?:金|费|息)怎么算|最[多高低少][^，。？]{0,6}几",
    "date": r"什么时候|何时|哪天",
}

QUESTIONS = QuestionCues(
    # A sentence that ends in a full stop tells, even with a question word: 什么都没签。
    asks=rf"[?？]|[吗呢]。?$|请问|想(?:知道|问)|{_WH}[^。！]{{0,200}}$",
    joint=r"(?<=[吗呢])[，,](?!还是|要不要)|[；;]|，(?:以及|另外|还有(?!没有))",
    weak_joint=rf"[，,](?!还是)(?=[^。]{{0,80}}?(?:{_WH}|吗))",
    # Not a question that is only reported: 合同没写怎么赔。
    direct_question=rf"(?:^|[，,])(?!几个)(?:(?!没[写说约定]|不知|不清|再怎)[^，,])*{_WH}[^，,]*$",
    fragment=r"(?:这样?做?|那)(?:合法|合理|对|可以|行|违法)吗[？?]?|我们?[该能]?怎么办[？?]?",
    statement_joint=r"，(?:另外|此外|而且|并且|再加上|同时)，?"
    r"|，(?=[^，。]{0,5}(?:还(?![没是款钱清])|又|也))",
    asking_words="什么 怎么 如何 哪些 吗 呢",
    look_up_words="规定了什么 的内容是什么 的规定是什么",
    generic_words="本条 规定 内容 应当",
    before_incidental_citation="违反",
    after_incidental_citation="以外",
    document_asked={
        "judgment": r"判例|指导性?案例|法院(?:是)?(?:如何|怎么)(?:认定|判决)的",
        "guidance": r"指南|指引",
    },
    asked_term=r"什么[是叫]([^？?，,]{2,20})[？?]?\Z"
    r"|\A([^？?，,]{2,20}?)(?:的定义|是指什么|是什么意思)",
    meaning="定义|意思|是指",
    figure_asked=_FIGURE,
    highest="最[多高长重]|顶格",
    lowest="最[少低短轻]|至少",
)

RULE_KINDS = {
    "period": RuleKind(
        either(_FIGURE, "age", "clock", "period", "date")
        + "|期限|时效|来得及|来不及|[太过]晚|晚不晚|过期了?吗",
        after(r"[\d一二三四五六七八九十百两半]", "日 天 年 个月 小时 周岁 个工作日"),
    ),
    "penalty": RuleKind(
        either(_FIGURE, "prison")
        + "|罚(?![款金]的)|判刑|犯罪|刑事|坐牢|拘留|[么啥]罪|罪吗|怎么判|被抓|吊销",
        "徒刑|罚款|罚金|拘役|日以下拘留|死刑",
    ),
    "amount": RuleKind(
        "多少(?!个?[年天月日岁人]|小时)|金额|比例|上限|封顶|[金费息]怎么算|"
        + either(_FIGURE, "share"),
        "分之|过半数|" + after(r"[\d万千百十]", "元") + "|" + after(r"[\d一二三四五十两双]", "倍"),
    ),
    "definition": RuleKind("什么是|是什么意思|是指|定义", "是指|所称"),
    "exception": RuleKind("例外|除外", "不适用"),
    "delegation": RuleKind("授权", "另行(?:规定|制定)"),
    "borrowing": RuleKind("参照", "参照"),
}
