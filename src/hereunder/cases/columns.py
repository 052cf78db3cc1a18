"""Which column of a file fills which field of a case."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache

from hereunder.errors import InputError

# The likeliest name comes first. Letter case, spaces and punctuation do not count.
_NAMES = {
    "id": "id case_id case_no case_number no nr number # ref 번호 연번 순번 사례번호 编号 序号 "
    "案例编号 nummer lfd_nr fall_id fallnummer",
    "question": "question questions query legal_question client_question question_text issue "
    "legal_issue enquiry inquiry q 질문 질의 질의내용 질문내용 질의요지 문의 문의내용 상담내용 "
    "쟁점 问题 問題 咨询问题 咨询内容 提问 frage rechtsfrage anfrage fragestellung",
    "answer": "answer answers response advice our_advice advice_given legal_advice answer_text "
    "reply opinion a 답변 답변내용 회신 회신내용 회답 검토의견 자문의견 回答 答案 答复 解答 回复 "
    "法律意见 antwort auskunft stellungnahme",
    "facts": "facts background 사실관계 배경 案情 事实 背景 sachverhalt",
    "support": "support source.text support_text supporting_text context snippet passage excerpt "
    "evidence reasoning 근거자료 근거문구 발췌 이유 原文 摘录 理由 beleg auszug begründung",
    "rests_on": "rests_on provisions provision provision_ids legal_basis basis citations "
    "authorities authority statutes statute articles law 근거조문 근거법령 관련법령 관련조문 "
    "참조조문 법적근거 근거 조문 法律依据 法条 相关法条 依据 rechtsgrundlage rechtsgrundlagen "
    "normen norm vorschriften",
    "date": "date advice_date date_of_advice date_advised date_answered answered_on dated "
    "created created_at 날짜 일자 회신일 회신일자 답변일 작성일 작성일자 日期 答复日期 时间 datum",
    "author": "author lawyer adviser advisor attorney fee_earner answered_by 작성자 담당자 담당 "
    "변호사 답변자 作者 律师 承办人 autor verfasser bearbeiter anwalt",
    "matter": "matter matter_no matter_number matter_id matter_ref matter_name client_matter "
    "file_no 사건 사건번호 사건명 안건 案件 案号 事项 akte aktenzeichen az mandat",
    "tags": "tags tag keywords labels topics topic category categories practice_area 태그 키워드 "
    "분류 분야 标签 关键词 分类 类别 schlagworte schlagwörter stichworte kategorie rechtsgebiet",
    "source": "source.citation source.title source citation 출처 来源 出处 quelle fundstelle",
    "url": "url source.url link 링크 链接 网址",
    "entities": "entities",
    "status": "approval approved approval_status 승인 승인여부 freigabe",
    "confirmed": "confirmed_on",
}
FIELDS = tuple(_NAMES)
# What an export calls each field. Few tables have a column of their own with these two names.
HEADERS = {field: field for field in FIELDS} | {"status": "approval", "confirmed": "confirmed_on"}
STALE_HEADER = "stale_law"  # written by an export, and worked out afresh after an import
EXTRA = "extra."  # before the name of a column that is never one of the fields
_LONGEST = 200  # characters of a header
_ASIDE = re.compile(r"\s*[(\[/][^()]*\)?$")  # "Question (as asked)", "질문/Question"


class ColumnsError(InputError):
    """The columns that a case needs were not found among these."""

    def __init__(self, message: str, columns: Sequence[str]) -> None:
        super().__init__(message)
        self.columns = tuple(columns)


def check_choices(chosen: Mapping[str, str]) -> None:
    if unknown := [field for field in chosen if field not in FIELDS]:
        raise InputError(f"A case has no field {unknown[0]!r}. Choose from {', '.join(FIELDS)}.")


def fields_of(headers: Sequence[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """The header of each field. `chosen` comes first, where "" means that a field has none."""
    written = [(header_key(header), header) for header in reversed(headers)]
    plain = [
        (header_key(_ASIDE.sub("", header[:_LONGEST])), header) for header in reversed(headers)
    ]
    by_key = dict(plain + written)
    found = {
        field: header if header in headers else by_key[header_key(header)]
        for field, header in chosen.items()
        if header and header_key(header) in by_key
    }
    for field, names in _KEYS.items():
        free = (by_key[name] for name in names if name in by_key)
        header = next((h for h in free if h not in found.values()), None)
        if header and field not in chosen:
            found[field] = header
    return found


def is_header(cells: Sequence[str], chosen: Mapping[str, str]) -> bool:
    return {"question", "answer"} <= fields_of(
        [c for c in cells if len(c) < _LONGEST], chosen
    ).keys()


def is_field_name(header: str) -> bool:
    """Whether an export must mark a column of this name as none of its own."""
    own = (*HEADERS.values(), STALE_HEADER, "source.citation", "source.title", "links")
    return header_key(header) in map(header_key, own) or header.startswith(EXTRA)


@lru_cache(1024)
def header_key(header: str) -> str:
    plain = unicodedata.normalize("NFKC", header).casefold().strip()
    return re.sub(r"[\W_]+", "", plain) or plain


_KEYS = {field: [header_key(name) for name in names.split()] for field, names in _NAMES.items()}
