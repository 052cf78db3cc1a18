"""Korean questions, and the kinds of rule that they ask for."""

from hereunder.languages.questions import QuestionCues, RuleKind, after

QUESTIONS = QuestionCues(
    asks=r"\?|(?:시오|하라|는가|인가|나요|까요|니까|주세요|궁금\w*)\.?$",
    joint=r"(?:(?<=[며고지])|(?<=는가|인가|은가|한가)|(?<=[와과])),\s*(?:또한|그리고|또)?\s*"
    r"|(?<=이며|하며|되며|으며) |,? (?:그리고|또한) ",
    connective="또한|그리고",
    asking_words="갑은 갑이 갑의 갑에 갑을 갑과 을은 을이 을의 을에 을을 을과 병은 병이 병의 병에 "
    "어떤 어떻게 어떠한 무엇 는가 인가",
    look_up_words="내용은 내용을 무엇인가요 규정하는가 규정하고 있는가 조문 "
    "은 는 의 을 를 알려줘 알려주세요",
    generic_words="이 조 조항의 조문의 규정의 내용은 하여야 합니까 하는가",
    after_incidental_citation=r"[을를에]? ?(?:위반|이?외에)",
    asked_term=r"(?:\A|(?:에서|상) )([^?.]{2,20}?)(?:이?란|의 (?:정의|의미|뜻))",
    meaning="정의|의미|뜻",
)

RULE_KINDS = {
    "period": RuleKind(
        "언제|기간|기한|며칠|몇 ?(?:년|개월|일)|시점|시기|시효", after(r"\d", "일 년 개월 시간 세")
    ),
    "penalty": RuleKind("처벌|형량|형벌|벌금|과태료|제재|형사|죄", "징역|벌금|과태료|처한다|처벌"),
    "amount": RuleKind(
        "얼마|금액|한도|비율|세율|최대|최소", r"분의 ?\d|" + after("[만천억]", "원")
    ),
    "definition": RuleKind("정의|의미|[이]?란 ", "말한다"),
    "exception": RuleKind("예외|제외|면제", "불구하고|적용하지 아니"),
    "delegation": RuleKind("위임|시행령", "령으로 정한다"),
    "borrowing": RuleKind("준용", "준용한다"),
}
