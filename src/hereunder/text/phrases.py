"""The fixed wording of answers and memos, in each language that has it."""

LANGUAGES = ("en", "ko", "zh", "de")

# Each row follows the order of LANGUAGES.
PHRASES: dict[str, tuple[str, str, str, str]] = {
    "quotation_notice": (
        "This answer quotes the law's own words and draws no conclusion from them.",
        "이 답변은 법령의 문언을 그대로 인용하며, 그로부터 결론을 내리지 않습니다.",
        "本答复仅引用法律原文，不据此作出结论。",
        "Diese Antwort gibt den Wortlaut des Gesetzes wieder und zieht daraus keine Schlüsse.",
    ),
    "not_covered": (
        "The library holds no provision that answers this.",
        "라이브러리에 이에 답하는 조문이 없습니다.",
        "资料库中没有可以回答此问题的条文。",
        "Die Bibliothek enthält keine Vorschrift, die dies beantwortet.",
    ),
    "weak_match": (
        "This is a weak match. Check that the provision governs before you rely on it.",
        "일치도가 낮습니다. 이 조문이 적용되는지 확인한 뒤 원용하십시오.",
        "匹配度较低。援引前请确认该条文是否适用。",
        "Schwache Übereinstimmung. Prüfen Sie, ob die Vorschrift einschlägig ist.",
    ),
    "absent_law": (
        "The question names {names}, and the library holds nothing of that name.",
        "질문에 언급된 {names}은(는) 라이브러리에 없습니다.",
        "问题提到的{names}不在资料库中。",
        "Die Frage nennt {names}; die Bibliothek enthält nichts unter diesem Namen.",
    ),
    "failed": (
        "This issue could not be answered because of an error.",
        "오류로 인하여 이 쟁점에 답하지 못했습니다.",
        "因发生错误，未能回答此问题。",
        "Diese Frage konnte wegen eines Fehlers nicht beantwortet werden.",
    ),
    "own_words": (
        "A drafted sentence failed the check, so the provision's own words stand in its place.",
        "작성된 문장이 검증을 통과하지 못하여 조문의 문언으로 대체했습니다.",
        "起草的语句未通过核验，已改用条文原文。",
        "Ein entworfener Satz bestand die Prüfung nicht; an seiner Stelle steht der Wortlaut.",
    ),
    "listed_in": (
        "Listed in {citation}.",
        "{citation}의 각 호입니다.",
        "{citation}所列事项。",
        "In {citation} aufgezählt.",
    ),
    "calculated": ("(calculated)", "(계산값)", "（计算所得）", "(berechnet)"),
    "no_similar_cases": (
        "The library holds no similar case.",
        "라이브러리에 유사한 사례가 없습니다.",
        "资料库中没有类似案例。",
        "Die Bibliothek enthält keinen ähnlichen Fall.",
    ),
    "from_model_alone": (
        "This answer comes from the model alone and is not based on the library.",
        "이 답변은 모델만으로 작성되었으며 라이브러리에 근거하지 않습니다.",
        "本答复仅由模型生成，并非以资料库为依据。",
        "Diese Antwort stammt allein vom Modell und beruht nicht auf der Bibliothek.",
    ),
    "exception": ("Exception", "예외", "例外", "Ausnahme"),
    "definition": ("Definition", "정의", "定义", "Begriffsbestimmung"),
    "reference": ("Cross-reference", "참조", "援引", "Verweisung"),
    "near_misses": (
        "Near misses (not authority)",
        "근접 조문 (근거 아님)",
        "相近条文（不作为依据）",
        "Naheliegende Vorschriften (keine Rechtsgrundlage)",
    ),
    "memo": ("Memorandum", "검토 메모", "法律备忘录", "Vermerk"),
    "as_of": ("The law as of {day}", "기준일: {day}", "基准日：{day}", "Rechtsstand: {day}"),
    "question": ("Question", "질문", "问题", "Frage"),
    "facts": ("Facts", "사실관계", "案情", "Sachverhalt"),
    "answer": ("Answer", "답변", "答复", "Antwort"),
    "issues_and_law": (
        "Issues and law",
        "쟁점과 법령",
        "争点与法律依据",
        "Rechtsfragen und Normen",
    ),
    "from_cases": (
        "The answer rests on earlier cases, not on a provision.",
        "이 답변은 조문이 아니라 이전 사례에 근거합니다.",
        "本答复以既往案例而非法律条文为依据。",
        "Die Antwort beruht auf früheren Fällen, nicht auf einer Vorschrift.",
    ),
    "similar_cases": ("Similar cases", "유사 사례", "类似案例", "Ähnliche Fälle"),
    "warnings": ("Warnings", "주의 사항", "注意事项", "Hinweise"),
    "versions": ("Versions used", "사용한 법령 버전", "所用法律版本", "Verwendete Fassungen"),
    "version_of": (
        "the text in force from {day}",
        "{day} 시행",
        "自 {day} 起施行的文本",
        "Fassung, gültig ab {day}",
    ),
    "undated": ("date unknown", "시행일 미상", "施行日期不详", "Stand unbekannt"),
    "production": ("How this was produced", "작성 방법", "生成方式", "Entstehung"),
    "method": ("Method", "방법", "方法", "Methode"),
    "model": ("Language model", "언어 모델", "语言模型", "Sprachmodell"),
    "no_model": ("none", "사용하지 않음", "未使用", "keines"),
    "citations": ("Citations in the answer", "답변의 인용", "答复中的引用", "Zitate der Antwort"),
    "tally": (
        "{verified} of {total} verified",
        "{total}건 중 {verified}건 확인됨",
        "共 {total} 处，已核验 {verified} 处",
        "{verified} von {total} bestätigt",
    ),
    "what_verified_means": (
        "Verified means that the source is in the library, is in force, and holds the quoted words "
        "and figures. It does not mean that the legal conclusion is right.",
        "확인됨이란 출처가 라이브러리에 있고 시행 중이며 인용된 문언과 수치를 담고 있다는 "
        "뜻입니다. 법적 결론이 옳다는 뜻은 아닙니다.",
        "已核验是指出处收录于资料库、现行有效，且载有所引文字和数字，并不表示法律结论正确。",
        "Bestätigt heißt, dass die Quelle in der Bibliothek steht, in Kraft ist und die zitierten "
        "Worte und Zahlen enthält. Es heißt nicht, dass die rechtliche Folgerung stimmt.",
    ),
}


def phrase(language: str, key: str, **values: object) -> str:
    """The wording in that language, or in English where there is none."""
    column = LANGUAGES.index(language) if language in LANGUAGES else 0
    return PHRASES[key][column].format(**values)
