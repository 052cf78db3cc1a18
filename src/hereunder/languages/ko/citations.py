"""Korean citations, such as 「민법」 제43조의2 제1항 제3호 가목, and the names of acts."""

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
    Style,
)
from hereunder.languages.ko.places import PLACES
from hereunder.types.law import Part

_LETTERS = "가나다라마바사아자차카타파하"
# These follow in a long list. They also open ordinary words, so they count only after a 호.
_LATER_LETTERS = (
    "거너더러머버서어저처커터퍼허고노도로모보소오조초코토포호구누두루무부수우주추쿠투푸후"
)
_AFTER_NUMBER = "|".join(
    rf"(?<={mark}\d{{{digits}}}{space})"
    for mark in ("의", "§", "§ ")
    for digits in (1, 2, 3, 4)
    for space in ("", " ")
)
_COUNTERS = Counters(
    hint="[조항호목①-⑳]|별표|[법령칙」] ?§",
    # It opens with a quick first test.
    pattern=rf"(?=[제§\d①-⑳이본같동전부\[별단후각{_LETTERS}{_LATER_LETTERS}])(?:"
    r"(?:(?<!별지 )(?<!법률 (?=제\d{3,5}호))(?<!령 (?=제\d{4}))제\s?|(?<![\d.,제]))"
    r"(?P<number>\d{1,4})\s?(?P<counter>조(?!\s?(?:원|\d+[억천]))|항|호(?!(?:의\d+)?\s?서식))"
    r"(?:의\s?(?P<inserted>\d{1,3})(?![\d배분년개일항호%]"
    r"|(?:주|시간|명|세|회|[만천억] ?원|퍼센트)))?"
    rf"|(?<![가-힣](?<![호의]))"
    rf"(?P<letter>[{_LETTERS}]|(?:(?<=호)|(?<=호 ))[{_LATER_LETTERS}])"
    r"\s?(?P<letter_counter>목)(?![적록표])"
    r"|(?:(?<=[법령칙」])|(?<=[법령칙」] )|(?=§ ?[\d의]{1,7} ?[①-⑳]))"
    r"§ ?(?P<signed>\d{1,4}(?:의\d{1,2})?)(?![\d(]|\.\d)"
    rf"|(?:(?<=조)|(?<=조 )|{_AFTER_NUMBER})(?P<circled>[①-⑳])항?"
    r"|(?<![가-힣])(?P<pointer>이 |본|같은 ?|동|전(?P<count>[2-5])?)(?P<pointed>[조항호])"
    r"(?=[^가-힣]|$|제\d|[의에와과을를은는이가도])"
    r"|(?P<addendum>부칙(?:\s?[(<〈][^()<>〈〉]{1,60}[)>〉])?)"
    r"|\[?(?P<schedule_word>별표)\s?(?P<schedule>\d{1,3}(?:의\d{1,2})?)\]?"
    r"|(?P<piece>본문|단서|전단|후단|각 [호목](?: 외의 부분)?))",
    levels={"조": Level.SECTION, "항": Level.PARAGRAPH, "호": Level.POINT, "목": Level.POINT},
    pointers={"이": THIS, "본": THIS, "같은": SAME, "동": SAME, "전": PREVIOUS},
)

CITATIONS = CitationWords(
    styles={
        "kr": Style(
            "{name} {unit}",
            "제{}조",
            " 제{}항",
            (" 제{}호", " {}목"),
            "의{}",
            item=" 제{}조",
            jurisdiction="kr",
        )
    },
    alphabets=(_LETTERS + _LATER_LETTERS,),
    inserted_mark="의",
    counters=(_COUNTERS,),
    counted_label=r"제?\s*(\d{1,9})\s*[조항호]?(?:\s*의\s*(\d{1,9}))?조?",
    counted_section=r"제\s?[\d일이삼사오육칠팔구십백]{1,6}\s?조",
    counter_and="및|또는|[와과]|이나|[ㆍ·]",
    counter_through="부터|에서|내지|[~∼]",
    range_end="까지",
    series="ㆍ|및|또는|[와과]|까지",
    range_link=r"조(?:의\d+)?\s?(?:부터|내지)\s?제",
    range_hints=("부터 제", "내지"),
    preceding_hints=("전조", "전2조"),
    fillers=("및",),
    law_reports=r"(?<!\d)\d{2,4}(?:[다도두누나노]|가[합단소]|구합|헌[가-마바])\d{1,6}(?!\d)",
    repeal_notices=r"삭\s?제\s*(?:$|[<〈＜\[])",
)

ACTS = ActWords(
    statute_titles="(?:법|법률|시행령|시행규칙|조례)$",
    places=PLACES,
    jurisdictions={
        "cn": "중국",
        "de": "독일",
        "eu": "유럽연합",
        "gb": "영국",
        "kr": "대한민국|한국",
        "us": "미국",
        "fr": "프랑스",
        "jp": "일본",
    },
    country_endings="국",
    endings="법|법률|(?<=관한) 법률|령|규칙|규정|조례|약관|정관|계약서|협약|조약|협정|고시|지침",
    not_after_ending="[률원인정적령]",
    sure_endings=("법", "시행령", "시행규칙"),
    not_names=(
        *"방법 불법 위법 적법 합법 편법 입법 사법 용법 기법 수법 해법 요법".split(),
        *"탈법 촉법 범법 준법 대법 고법 지법 현행법 관련법 관계법 국내법 계산법 본법 동법".split(),
    ),
    former=("구",),
    possessive="(?<=[」』》법령칙典法例])(?:상의|상|의)",
    pointers={
        "this": "이 ?(?:법|영|규칙)|본법",
        "same": "(?:같은 ?|동 ?|위 )(?:법률|법|영|규칙)",
        "parent": "법|영|시행령|시행규칙",
    },
    nickname_openers="이하",
    nickname_closers="이?라고? (?:한다|함|합니다)",
    decree_endings=("시행령", "시행규칙"),
    short_for={"법": "", "영": "시행령"},
)


def _cited_number(section: str, part: Part) -> str:
    number, _, inserted = section.partition("-")
    return f"제{number}조" + f"의{inserted}" * bool(inserted) if part == "body" else ""


# No rule gives these: 근기법 takes first syllables, and 부가세법 does not. A title's first word
# is often another act's name, as in 국민연금과 직역연금의 연계에 관한 법률.
_CUSTOMARY_NAMES = {
    "근로기준법": "근기법",
    "근로자퇴직급여보장법": "퇴직급여법 근퇴법",
    "노동조합및노동관계조정법": "노동조합법 노조법",
    "산업안전보건법": "산안법",
    "산업재해보상보험법": "산재보험법 산재법",
    "개인정보보호법": "개보법",
    "주택임대차보호법": "주임법",
    "상가건물임대차보호법": "상가임대차법 상임법",
    "민사소송법": "민소법",
    "형사소송법": "형소법",
    "국세기본법": "국기법",
    "부가가치세법": "부가세법",
    "상속세및증여세법": "상증세법 상증법",
    "조세특례제한법": "조특법",
    "도로교통법": "도교법",
    "독점규제및공정거래에관한법률": "공정거래법",
    "남녀고용평등과일가정양립지원에관한법률": "남녀고용평등법 고평법",
    "기간제및단시간근로자보호등에관한법률": "기간제법",
    "중대재해처벌등에관한법률": "중대재해처벌법 중처법",
    "가맹사업거래의공정화에관한법률": "가맹사업법",
    "하도급거래공정화에관한법률": "하도급법",
    "전자상거래등에서의소비자보호에관한법률": "전자상거래법",
    "방문판매등에관한법률": "방문판매법 방판법",
    "할부거래에관한법률": "할부거래법",
    "표시광고의공정화에관한법률": "표시광고법",
    "정보통신망이용촉진및정보보호등에관한법률": "정보통신망법",
    "신용정보의이용및보호에관한법률": "신용정보법",
    "부정경쟁방지및영업비밀보호에관한법률": "부정경쟁방지법",
    "채무자회생및파산에관한법률": "채무자회생법",
    "부동산실권리자명의등기에관한법률": "부동산실명법",
    "가족관계의등록등에관한법률": "가족관계등록법",
    "행정심판법": "행심법",
    "행정소송법": "행소법",
    "민사집행법": "민집법",
    "국가공무원법": "국공법",
    "국민건강보험법": "건강보험법 건보법",
    "집합건물의소유및관리에관한법률": "집합건물법",
    "공공기관의정보공개에관한법률": "정보공개법",
    "약관의규제에관한법률": "약관규제법 약관법",
    "자본시장과금융투자업에관한법률": "자본시장법",
    "파견근로자보호등에관한법률": "파견법",
    "국토의계획및이용에관한법률": "국토계획법",
    "부정청탁및금품등수수의금지에관한법률": "청탁금지법",
    "특정범죄가중처벌등에관한법률": "특정범죄가중법 특가법",
    "특정경제범죄가중처벌등에관한법률": "특정경제범죄법 특경법",
}


def _customary_names(name: str) -> list[str]:
    return _CUSTOMARY_NAMES.get(re.sub("[ ㆍ·]", "", name), "").split()


CONVENTIONS = Conventions(
    inflections=_customary_names,
    has_letter_case=False,
    exact_levels=True,
    paragraph_labels=("circled",),
    cited_number=_cited_number,
)
