"""Chinese numerals, and the words of amounts and periods."""

from hereunder.languages.figures import FigureWords, NumberWords, counted

_NUMERAL = "[零〇一二两兩三四五六七八九十百千万萬亿億]"

NUMBERS = NumberWords(
    small=counted("零|〇 一 二|两|兩 三 四 五 六 七 八 九", 0),
    scales={"十": 10, "百": 100, "千": 1000},
    large_scales={**counted("万|萬", 10**4), **counted("亿|億", 10**8)},
    unspaced=f"{_NUMERAL}{{1,12}}",
    fraction_mark="分之",
    fraction_denominator=f"{_NUMERAL}{{1,4}}",
    fraction_numerator=f"{_NUMERAL}{{1,6}}",
)

FIGURES = FigureWords(
    units={
        "working day": "[个個]?工作日",
        "minute": "分钟",
        "hour": "[个個]?小[时時]",
        "week": "[个個]?(?:星期|周(?![岁年]))",
        "day": "[日天]",
        "month": "[个個]月",
        "year": "周?[年岁歲]",
        "times": "倍",
        "count": "[人名次]",
        "euro": "欧元",
        "dollar": "美元",
        "yuan": "元",
    },
    currency_mark="元",
    whole_figures=(
        ("半年", "1/2", "year"),
        ("半[个個]月", "1/2", "month"),
        ("半[个個]?小时", "1/2", "hour"),
        ("一半|半数", "50", "percent"),
        ("双倍", "2", "times"),
    ),
    range_joiner="[至到]",
    ordinal_prefix="[第同]",  # 同一天 is "the same day"
    not_count_words="一",  # 一次性 is "one-off"
    before_figure=r"(?:不得?(?:超过|少于|低于|高于)|超过|提前|至少|最[长多高低少]|[年已未不]?满"
    r"|未逾|每"
    r"|自[^，。；\0]{1,24}起)",
    after_figure=r"(?:[以之]?[内前后]|以[上下外])?(?:的?(?:有期徒刑|拘役|拘留|罚款|罚金))?",
    senses={"age": "[岁歲]>>", "prison": ">>[^，。；]{0,9}(?:有期徒刑|拘役|拘留|管制)"},
    condition=">>[^，。；]{0,12}的，",
    loose_figures={
        "measure": rf"(?:{_NUMERAL}|\d){{1,9}}(?:(?:平方|[厘毫])?米|公[里斤]|毫?克|吨)",
        "count": rf"(?:{_NUMERAL}|\d){{1,9}}个(?=以[上下])",
        "clock": rf"(?:(?:{_NUMERAL}|\d){{1,3}}时至(?:次日)?)?(?:{_NUMERAL}|\d){{1,3}}时",
        "frequency": r"每[年月周]",
        "percent": r"过半数|\d+/\d+|一致同意",
        "times": r"双倍",
        "prison": r"无期徒刑|死刑",
        "promptly": r"立即|及时",
    },
)
