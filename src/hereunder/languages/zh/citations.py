"""Chinese citations, such as 《民法典》第十条第二款, their numerals, and the names of acts."""

import re

from hereunder.languages.citations import (
    PREVIOUS,
    SAME,
    THIS,
    ActWords,
    CitationWords,
    Conventions,
    Counters,
    Level,
    Numerals,
    Style,
)
from hereunder.languages.zh.places import PLACES
from hereunder.types.law import Part

_CHARACTERS = "零〇一二两三四五六七八九十百千"
_DIGIT = {**{c: n for n, c in enumerate("零一二三四五六七八九")}, "〇": 0, "两": 2}
_POWER = {"千": 1000, "百": 100, "十": 10}
NUMBER = rf"[{_CHARACTERS}\d]{{1,9}}"


def from_chinese(numeral: str) -> int:
    total = digits = 0
    for character in numeral:
        if character in _POWER:
            total, digits = total + (digits or 1) * _POWER[character], 0
        else:
            digits = digits * 10 + (_DIGIT[character] if character in _DIGIT else int(character))
    return total + digits


def to_chinese(number: int) -> str:
    if not 0 < number < 10_000:
        return str(number)
    written = "".join(
        "零一二三四五六七八九"[int(digit)] + (power if digit != "0" else "")
        for digit, power in zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    )
    return re.sub("零+", "零", written).strip("零").removeprefix("一" if 9 < number < 20 else "")


_COUNTERS = Counters(
    hint="[条款项]",
    pattern=r"(?=[第\d本该前])(?:"  # a quick first test
    r"(?:第\s?|(?<![\d.])(?=\d+条))"
    rf"(?P<number>[(（]?{NUMBER}[)）]?(?:[、至和][(（]?{NUMBER}[)）]?){{0,12}})"
    rf"\s?(?P<counter>[条款项目])(?:[之の](?P<inserted>{NUMBER}))?"
    r"|(?P<pointer>[本该]|前(?P<count>[两二三四])?)(?P<pointed>[条款])(?![例件约款项]))",
    levels={"条": Level.SECTION, "款": Level.PARAGRAPH, "项": Level.POINT, "目": Level.POINT},
    pointers={"本": THIS, "该": SAME, "前": PREVIOUS},
)

# In traditional characters 項 is the paragraph, and a 款 after it is a point. Japanese laws are
# numbered alike, with の for 之 and 号 for a point.
_TRADITIONAL = Counters(
    hint="[條項号]",
    pattern=rf"第\s?(?P<number>{NUMBER})\s?(?P<counter>[條項]|号(?<=[条條項]第.号)|号(?<=[条條項]第..号))"
    rf"(?:[之の](?P<inserted>{NUMBER}))?",
    levels={"條": Level.SECTION, "項": Level.PARAGRAPH, "号": Level.POINT},
    pointers={},
    points_after={"項": ("款",), "條": ("款",)},
)

CITATIONS = CitationWords(
    styles={
        "cn": Style(
            "《{name}》{unit}",
            "第{}条",
            "第{}款",
            ("第{}项", "第{}目"),
            "之{}",
            to_chinese,
            item="第{}条",
        ),
        "tw": Style(
            "{name}{unit}", "第{}條", "第{}項", ("第{}款", "第{}目"), "之{}", item="第{}條"
        ),
    },
    numerals=(Numerals(_CHARACTERS, from_chinese, to_chinese),),
    counters=(_COUNTERS, _TRADITIONAL),
    # Japanese laws are numbered alike, with の for 之.
    counted_label=rf"第?\s*({NUMBER})\s*[条條款项]?(?:\s*[之の]\s*({NUMBER}))?[条條]?",
    counted_section=rf"第{NUMBER}[条條]",
    inward="[的中]",
    counter_and="[、，]|以及|或者|[和与及或]",
    counter_through="[～至到]",
    series="[，、和及]",
    numeral_range_hints=("条至",),
    preceding_hints=("前条", "前两条"),
    fillers=("和",),
    law_reports=r"[(（]\d{4}[)）][\u3400-\u9fff\d]{2,16}号",
    repeal_notices=r"[删刪][除去]\W*$",
)

_OPENERS = (
    "据 照 依 按 反 用 的 和 与 及 或 了 在 是 问 于 对 我国 释 解 见 合 背 犯 看 查 下 "
    "说 从 以 而 但 那 么 现行 新 "
    "有 为 除 到 出 足 备 成 担 使 将 把 被 由 向 过 循 守 就 因 若 如 并 则 即 该 "
    "入 受 称 引 指 属 考 援 触 须 需 且 其 此 这 凭 跟 比 还 也 又 故 虽 然 否 非"
)

ACTS = ActWords(
    statute_titles="^中华人民共和国|(?:(?<![办辦方])法|法典)$",
    places=PLACES,
    jurisdictions={
        "cn": "中国|中华人民共和国",
        "de": "德国",
        "eu": "欧盟",
        "gb": "英国",
        "kr": "韩国",
        "us": "美国",
        "fr": "法国",
        "jp": "日本",
    },
    country_endings="国",
    title_prefixes=("中华人民共和国",),
    endings="法|法典|条例|规定|解释|细则|规则|决定|通则|总则|意见|纪要|公约|合同|章程|协议",
    not_after_ending="[典律院庭官人定]|规[^定]",
    sure_endings=("法", "法典", "条例"),
    not_names=(
        *"方法 办法 违法 合法 依法 非法 无法 没法 想法 做法 说法 看法 用法 司法 立法 执法".split(),
        *"守法 手法 犯法 不法 算法 本法 该法 本条例 该条例".split(),
    ),
    code_endings=("法典",),
    unspaced_openers=tuple(_OPENERS.split()),
    former=("旧",),
    possessive="(?<=[」』》典法例])(?:中的|的|中)",
    pointers={
        "this": "本(?:法|法典|条例|办法|规定|解释|细则|规则|章|编|节)",
        "same": "[该同](?:法|条例|办法|规定|解释)",
    },
    nickname_openers="以下简称|简称|下称",
    decree_endings=("实施条例", "实施细则"),
)


def _cited_number(section: str, part: Part) -> str:
    number = re.split("[-(]", section)[0]
    return f"{to_chinese(int(number))}条" if number.isdecimal() else ""


# No rule gives these: 劳动法 is an act of its own, and not short for 劳动合同法.
_CUSTOMARY_NAMES = {
    "消费者权益保护法": "消保法 消法",
    "民事诉讼法": "民诉法",
    "刑事诉讼法": "刑诉法",
    "行政诉讼法": "行诉法",
    "个人信息保护法": "个保法",
    "电子商务法": "电商法",
    "社会保险法": "社保法",
    "环境保护法": "环保法",
    "道路交通安全法": "道交法",
    "食品安全法": "食安法",
    "网络安全法": "网安法",
    "个人所得税法": "个税法",
    "税收征收管理法": "税收征管法 征管法",
    "未成年人保护法": "未保法",
    "劳动争议调解仲裁法": "调解仲裁法",
    "企业破产法": "破产法",
}


def _customary_names(name: str) -> list[str]:
    return _CUSTOMARY_NAMES.get(name.removeprefix(ACTS.title_prefixes[0]), "").split()


CONVENTIONS = Conventions(
    inflections=_customary_names,
    has_letter_case=False,
    exact_levels=True,
    point_among_unnumbered=r"[(（]|\d+[.、．]|[一二三四五六七八九十]+、",
    brackets_belong_to_title=True,
    cited_number=_cited_number,
)
