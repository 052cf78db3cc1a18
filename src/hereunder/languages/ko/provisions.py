"""How Korean provisions are written, make exceptions and define terms."""

from hereunder.languages.provisions import ExceptionCues, ProvisionStyle

STYLE = ProvisionStyle(
    editorial_note=r"[<〈＜]\s?(?:개정|신설|본조신설|전문개정|제목개정|삭제|단서|타법개정|\d{4}\.)"
    r"[^<>〈〉]{0,600}[>〉＞]"
    # The date on which an amendment begins is followed by the provisions that it applies to.
    r"|\[시행일[^\[\]]{0,300}\](?: ?제\d+조(?:의\d+)?(?:제\d+[항호](?:의\d+)?)*,?){1,40}"
    r"(?![^\s\[<])"
    r"|\[(?:본조신설|전문개정|제목개정|본조제목개정|종전|시행일|법률 제\d+호"
    r"|제\d+조(?:의\d+)?에서 이동)[^\[\]]{0,300}\]",
    opens_list="다음 각 [호목]",
    term_particle="[이가은는을를의에과와로으만도나인별간또및]|부터|까지|보다",
)

EXCEPTIONS = ExceptionCues(
    reasons={
        "overrides": "이 규정의 예외를 정합니다.",
        "in part": "{citation}의 예외를 정합니다.",
        "scope": "이 규정의 적용 범위를 제한할 수 있습니다.",
        "yields": "이 규정의 적용에서 제외되는 경우를 정합니다.",
        "definition": "“{term}”의 뜻을 정합니다.",
        "refers": "이 규정이 인용하는 조항입니다.",
        "rule": "이 규정이 예외를 두는 원칙 조항입니다.",
        "penalty": "이 규정을 위반한 경우의 제재를 정합니다.",
        "offence": "이 제재의 대상이 되는 행위를 정합니다.",
        "decree": "이 규정이 위임한 사항을 정합니다.",
    },
    hints=("불구하고", "적용하지", "적용되지"),
    disapplies=r"(?:의 규정)?에도? 불구하고"
    r"|(?:의 규정)?[은는을를](?:(?!하[고며되],? |적용)[^.]){0,120}?"
    r"적용[하되]지 (?:아니|않)",
    yields_after=r"[^.,()]{0,40}?(?:경우|것|사항)[를는을은]? (?:제외하고|외에는)",
    whole=r"이 (?:([장절])[^.]{0,40}?규정|법)(?=[은는을를])",
    penalty_hints=("징역", "벌금", "과태료", "과징금", "금고", "과료"),
    punishes=r"(?:징역|금고|벌금|과료|과태료)형?에 처"
    r"|(?:과태료|과징금|벌금형?)[을를] (?:부과|과|科)",
    not_breached_after=r"[^.,()]{0,12}?[은는을를] 제외",
    asks_consequence="불이익|(?:어기|위반하|안 하|않으|안 주|안 지키)면 어떻게",
    defining_hints=("란 ", "함은", "라 한다", "라고 한다"),
    definitions=(
        r"[“\"](?![^“”\"]{0,40}(?:으로|[이가]) 정)([^“”\"\n]{2,30})[”\"]\s?"
        r"(?:이?란|이?라고? 함은|이?라고? 한다)",
    ),
    scope=r"이 (?:(?P<division>[편장절관])|[조항호목])(?:에서| 및|부터)"
    r"|제\d+[조항호](?:의\d+)?에서",
    short_names=("한다",),
    delegates=("령으로 정", "령이 정"),
)
