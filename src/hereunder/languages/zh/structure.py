"""How Chinese laws are laid out, and what they say about themselves."""

import re

from hereunder.languages.structure import PartForm, SectionForm, StructureWords
from hereunder.languages.zh.citations import NUMBER


def _continues(lines: list[str], text: str) -> bool | None:
    opens = re.match(r"[一二三四五六七八九十]{1,3}、|（[一二三四五六七八九十]{1,3}）|\d\d? ", text)
    return False if opens and lines[-1].endswith(("。", "：", "；")) else None


STRUCTURE = StructureWords(
    section_forms=tuple(
        SectionForm(
            style,
            rf"第 ?{NUMBER}(?:-\d+)? ?{word}(?:[之の]{NUMBER})?",
            r"(?![第的、，至和]|[规規]定)\s*",
        )
        for style, word in (("cn", "条"), ("tw", "條"))
    ),
    number_rewrites=((r"-(\d+) ?條", r"條之\1"),),  # as Taiwan writes 第 2-1 條
    division_forms=(
        rf"第 ?{NUMBER} ?(?P<word>分编|[编編章节節])\s*",
        r"[一二三四五六七八九十]{1,3}(?P<word>、)(?=[^，。；：]{1,30}$)",
    ),
    part_forms=(PartForm("schedule", rf"(?P<name>附[件表录錄](?:{NUMBER})?)(?:[:：]|\s|$)"),),
    contents_headings=r"目\s*[录錄]",
    list_formats={
        "decimalEnclosedCircleChinese": "①",
        **dict.fromkeys(("chineseCounting", "chineseCountingThousand"), "一"),
        **dict.fromkeys(("taiwaneseCounting", "taiwaneseCountingThousand"), "一"),
    },
    sentence_ends=("。",),
    line_rules=(_continues,),
    marks=(("^法規名稱：", ""),),
    note_lines="[（(]?责任编辑[：:]",
    title_words="(?:法|典|条例|规定|办法|细则|解释|條例|規定|辦法|細則|規則)(?=(?:（.{1,3}）)?$)",
    applies_from=r"^本(?:法|条例|规定|办法|解释)自(?=\d)",
    revised=r"\d{4}年\d+月\d+日[^\d]{0,120}?(?:修正|修订)",
    current_to="修正日期",
    eras={"民國": 1911},
    kind_words={
        "guidance": "(?:指南|指引)$",
        "contract": "(?:合同|契約)[书書]?$|(?:协议|協議)[书書]?$",
    },
    judgment_lines=".{0,30}(?:判 ?决 ?书|[民刑]事判決)",
    page_faults={"error": "页面不存在|找不到(?:网页|網頁)", "sign-in": "^(?:登录|登入)$"},
    statuses={
        "waiting": "尚未(?:生效|施行)|未生效",
        "repealed": "已?(?:废止|廢止|失效|删除|刪除)",
        "live": "(?:现行|現行)?有效|已修改",
    },
    jurisdiction_signs={
        "cn": "中华人民共和国|全国人民代表大会|国务院",
        "tw": r"(?:修正|公布|發布)日期：民國|中華民國",
    },
    columns={"act": "法律名称", "section": "条|条款", "text": "内容", "status": "时效性|状态"},
    front_matter={"title": "标题"},
    record_titles={
        "cn": rf"(?P<act>.*?)\s*(?P<number>第{NUMBER}[条條](?:之{NUMBER})?)\s*(?P<heading>.*)",
    },
)
