"""How Chinese laws are laid out, and what they say about themselves."""

from hereunder.languages.structure import PartForm, SectionForm, StructureWords
from hereunder.languages.zh.citations import NUMBER

STRUCTURE = StructureWords(
    section_forms=(
        SectionForm(
            "cn",
            rf"第 ?{NUMBER}(?:-\d+)? ?[条條](?:[之の]{NUMBER})?",
            r"(?![第的、，至和]|规定)\s*",
        ),
    ),
    number_rewrites=((r"-(\d+) ?條", r"條之\1"),),  # as Taiwan writes 第 2-1 條
    division_forms=(
        rf"第 ?{NUMBER} ?(?P<word>分编|[编編章节節])\s*",
        r"[一二三四五六七八九十]{1,3}(?P<word>、)(?=[^，。；：]{1,30}$)",
    ),
    part_forms=(PartForm("schedule", rf"(?P<name>附[件表录](?:{NUMBER})?)(?:[:：]|\s|$)"),),
    contents_headings=r"目\s*录",
    list_formats={
        "decimalEnclosedCircleChinese": "①",
        **dict.fromkeys(("chineseCounting", "chineseCountingThousand"), "一"),
        **dict.fromkeys(("taiwaneseCounting", "taiwaneseCountingThousand"), "一"),
    },
    sentence_ends=("。",),
    marks=(("^法規名稱：", ""),),
    note_lines="[（(]?责任编辑[：:]",
    title_words="(?:法|典|条例|规定|办法|细则|解释)(?=(?:（.{1,3}）)?$)",
    applies_from=r"^本(?:法|条例|规定|办法|解释)自(?=\d)",
    revised=r"\d{4}年\d+月\d+日[^\d]{0,120}?(?:修正|修订)",
    jurisdiction_signs={"cn": "中华人民共和国|全国人民代表大会|国务院"},
    columns={"act": "法律名称", "section": "条|条款", "text": "内容"},
    front_matter={"title": "标题"},
    record_titles={
        "cn": rf"(?P<act>.*?)\s*(?P<number>第{NUMBER}[条條](?:之{NUMBER})?)\s*(?P<heading>.*)",
    },
)
