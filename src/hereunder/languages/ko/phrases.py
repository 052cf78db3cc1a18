"""The fixed wording of answers and memos in Korean.

Only a particle with one form follows a placeholder, since the others depend on its last sound.
"""

PHRASES = {
    "quotation_notice": "이 답변은 법령의 문언을 그대로 인용하며, 그로부터 결론을 내리지 않습니다.",
    "not_covered": "검색에서 이에 답하는 조문을 찾지 못했습니다.",
    "possible": "어느 조문이 적용되는지 확실하지 않으며, 적용되는 조문이 없을 수도 있습니다. "
    "다음은 가능성이 높은 순서로 나열한 후보입니다. 직접 읽고 판단하십시오.",
    "possible_draft": "어느 조문이 적용되는지 확실하지 않으며, 적용되는 조문이 없을 수도 "
    "있습니다. 이 쟁점의 초안은 끝에 나열한 후보 중 첫 조문에 근거합니다. 원용하기 전에 직접 "
    "확인하십시오.",
    "candidate": "후보",
    "if_first": "첫 후보가 적용되는 경우",
    "key_phrase": "핵심 문구",
    "absent_law": "질문에 언급된 다음 법령은 라이브러리에 없습니다: {names}.",
    "failed": "오류로 인하여 이 쟁점에 답하지 못했습니다.",
    "own_words": "작성된 문장이 검증을 통과하지 못하여 조문의 문언으로 대체했습니다.",
    "listed_in": "{citation}의 각 호입니다.",
    "calculated": "(계산값)",
    "no_similar_cases": "라이브러리에 유사한 사례가 없습니다.",
    "from_model_alone": "이 답변은 모델만으로 작성되었으며 라이브러리에 근거하지 않습니다.",
    "short_answer": "결론(모델의 추론)",
    "rule": "법령",
    "application": "적용(모델의 추론)",
    "gaps": "부족한 사항(모델의 판단)",
    "reasoning_withheld": "모델의 추론 중 일부는 법령 및 사실관계와의 대조를 통과하지 못하여 "
    "제외했습니다.",
    "untrusted_model": "모델이 법령 독해 시험을 통과하지 못하여, 모델 없이 조문을 선택했고 결론은 "
    "내리지 않습니다.",
    "text_undated": "라이브러리에 있는 {title} 본문은 날짜를 알 수 없어 {as_of} 당시 시행 중인 "
    "본문이 아닐 수 있습니다.",
    "text_as_enacted": "라이브러리에 있는 {title} 본문은 제정 당시의 것으로, 이후의 개정이 "
    "반영되어 있지 않습니다.",
    "text_current_to": "라이브러리에 있는 {title} 본문에는 {day}까지의 개정만 반영되어 있습니다.",
    "text_old": "라이브러리에 있는 {title} 본문은 {day} 기준이며, 이후의 개정이 빠져 있을 수 "
    "있습니다.",
    "unapplied": "발행 기관에 따르면 {acts}에 의한 개정이 {citation} 본문에 아직 반영되지 "
    "않았습니다.",
    "unapplied_from": "가장 이른 시행일은 {day}입니다.",
    "exception": "예외",
    "definition": "정의",
    "reference": "참조",
    "penalty": "벌칙",
    "recital": "전문 (해설이며 구속력 없음)",
    "near_misses": "근접 조문 (근거 아님)",
    "memo": "검토 메모",
    "as_of": "기준일: {day}",
    "question": "질문",
    "facts": "사실관계",
    "answer": "답변",
    "issues_and_law": "쟁점과 법령",
    "from_cases": "이 답변은 조문이 아니라 이전 사례에 근거합니다.",
    "similar_cases": "유사 사례",
    "warnings": "주의 사항",
    "versions": "사용한 법령 버전",
    "version_of": "{day} 시행",
    "undated": "시행일 미상",
    "production": "작성 방법",
    "method": "방법",
    "model": "언어 모델",
    "no_model": "사용하지 않음",
    "citations": "답변의 인용",
    "tally": "{total}건 중 {verified}건 확인됨",
    "what_verified_means": "확인됨이란 출처가 라이브러리에 있고 시행 중이며 인용된 문언과 수치를 "
    "담고 있다는 뜻입니다. 법적 결론이 옳다는 뜻은 아닙니다.",
    "stale": "주의: ",
    "stale_amended": "{citation}의 내용이 그 후 개정되었습니다.",
    "stale_repealed": "{citation}의 규정이 그 후 폐지되었습니다.",
    "stale_removed": "{citation}의 규정이 라이브러리의 법령에 더 이상 없습니다.",
}
