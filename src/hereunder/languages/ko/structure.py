"""How Korean laws are laid out, and what they say about themselves."""

import re

from hereunder.languages.structure import CommencementNote, PartForm, SectionForm, StructureWords


def _addendum_name(printed: str) -> str:
    number = re.search(r"\d+", printed)
    return f"부칙(제{number[0]}호)" if number else "부칙"


def _continues(lines: list[str], text: str) -> bool | None:
    if not re.search("[가-힣]", lines[-1]):
        return None
    if re.search(r"[<\[][^>\]]*$", lines[-1][-200:]):  # inside a publisher's note
        return True
    if text.startswith("다."):  # it both ends a sentence and labels the point after 나.
        is_ending = text == "다." or text.startswith(("다. 다만", "다. <"))
        return is_ending or not lines[0].startswith("나.")
    return None


STRUCTURE = StructureWords(
    section_forms=(
        SectionForm(
            "kr",
            r"제\s?\d+\s?조(?:의\s?\d+)?",
            r"(?:\s*(?=[(\[（【①]|삭\s?제|$)|\s+(?!제\d|및|또는|내지))",
            repeats=True,
        ),
    ),
    division_forms=(r"제\s?\d+\s?(?P<word>[편장절관])(?:의\d+)?(?:\s+|$)",),
    part_forms=(
        PartForm("schedule", r"\[(?P<name>별[표지]\s?[^\]]{0,12})\]\s*"),
        PartForm(
            "addendum",
            r"(?P<name>부\s*칙(?:\s?\([^\d<]{1,80}\))?"
            r"(?:\s*[<(〈]\s*(?:[가-힣]+ )?제\s?\d+호)?)(?=$|\s*[<(〈,])",
            _addendum_name,
        ),
    ),
    contents_headings=r"목\s*차",
    list_formats={"ganada": "가"},
    sentence_ends=("다.",),
    number_prefixes=("제",),
    line_rules=(_continues,),
    # The buttons and notes of law.go.kr
    marks=(
        (r"^(?>[가-힣]{2,12}?버튼|연혁|판례|펼침|접기| ){1,12}(?=제\d+조|부 ?칙)", ""),
        ("부칙보기$", ""),
    ),
    commencement_notes=(
        CommencementNote(
            r"\[시행일\s?:\s?([^\]]{1,30})\]\s*(.*)", "[항호]|부분", r"제(\d+)항(?=,|$)"
        ),
    ),
    title_words="(?:법|법률|령|규칙|규정|조례)(?=(?:（.{1,3}）)?$)",
    short_name_labels="약칭",
    short_names="[가-힣]+법",
    kind_words={
        "guidance": "(?:지침|가이드라인|안내서|해설서|매뉴얼)$",
        "contract": "(?:계약서|약관|합의서)$",
    },
    judgment_lines="판 ?결",
    page_faults={"error": "페이지를 찾을 수 없", "sign-in": "^로그인$", "waiting": "잠시만 기다"},
    in_force=r"\[시행",
    columns={
        "act": "법령명",
        "section": "조|조문번호",
        "paragraph": "항",
        "heading": "조문제목",
        "text": "내용|조문내용",
        "from": "시행일자",
        "until": "폐지일자|폐지일",
        "status": "상태",
    },
    front_matter={"title": "제목", "short": "약칭", "from": "시행일자", "status": "상태"},
    statuses={
        "waiting": "시행 ?예정|미시행",
        "repealed": "폐지|삭제|실효|위헌",
        "live": "현행|시행|개정",
    },
    record_titles={
        "kr": r"(?P<act>.*?)\s*(?P<number>제\d+조(?:의\d+)?)\s*\(?(?P<heading>.*?)\)?",
    },
)
