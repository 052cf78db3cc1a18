"""Korean headers and status words in a table of cases."""

from hereunder.languages.cases import CaseColumns

CASE_COLUMNS = CaseColumns(
    headers={
        "id": "번호 연번 순번 사례번호",
        "question": "질문 질의 질의내용 질문내용 질의요지 문의 문의내용 상담내용 쟁점",
        "answer": "답변 답변내용 회신 회신내용 회답 검토의견 자문의견",
        "facts": "사실관계 배경",
        "support": "근거자료 근거문구 발췌 이유",
        "rests_on": "근거조문 근거법령 관련법령 관련조문 참조조문 법적근거 근거 조문",
        "date": "날짜 일자 회신일 회신일자 답변일 작성일 작성일자",
        "author": "작성자 담당자 담당 변호사 답변자",
        "matter": "사건 사건번호 사건명 안건",
        "tags": "태그 키워드 분류 분야",
        "source": "출처",
        "url": "링크",
        "status": "승인 승인여부",
    },
    status_words="상태",
    approved="(?:승인|회신|답변|검토|처리)? ?완료|승인됨?|확정|최종|종결|유효|예|네",
    not_for_use="^초안$|미승인|검토 ?(?:중|필요)|재검토|반려|폐기|철회|무효|변경|보류|금지",
)
