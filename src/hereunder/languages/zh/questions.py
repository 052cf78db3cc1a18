"""Chinese questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind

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
)

RULE_KINDS = {
    "period": RuleKind(
        "多久|多长|期限|时效|几[年天个岁]|什么时候|何时",
        "[一二三四五六七八九十两](?:日|年|个月|小时|周岁)",
    ),
    "penalty": RuleKind("处罚|判刑|量刑|罚款|犯罪|刑事|判几", "徒刑|罚款|罚金|拘役"),
    "amount": RuleKind("多少|金额|比例", "[万千百]元|百分之"),
    "definition": RuleKind("什么是|是什么意思|是指|定义", "是指|所称"),
    "exception": RuleKind("例外|除外", "不适用"),
    "delegation": RuleKind("授权", "另行(?:规定|制定)"),
    "borrowing": RuleKind("参照", "参照"),
}
