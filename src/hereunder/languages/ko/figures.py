"""Korean numerals, and the words of amounts and periods."""

from hereunder.languages.figures import FigureWords, NumberWords, counted

NUMBERS = NumberWords(
    small={
        **counted("일 이 삼 사 오 육 칠 팔 구", 1),
        **counted("한 두 세|석 네|넉 다섯 여섯 일곱 여덟 아홉 열", 1),
    },
    scales={"십": 10, "백": 100, "천": 1000},
    large_scales={"만": 10**4, "억": 10**8},
    # These syllables open many other words, so a unit must follow.
    unspaced=r"(?<![가-힣])"
    r"(?:(?:[일이삼사오육칠팔구]?[십백천][만억]?|[일이삼사오육칠팔구][만억]){1,4}"
    r"[일이삼사오육칠팔구]??|[일삼오육칠팔](?=\s?(?:년|개월))"
    r"|열?(?:한|두|세|석|네|넉|다섯|여섯|일곱|여덟|아홉|열))"
    r"(?=\s?(?:년|개월|달|시간|주일?\b|원|배|명|퍼센트|분의)|일)",
    fraction_mark="분의",
    fraction_denominator=r"\d{0,3}[백천만]",
)

FIGURES = FigureWords(
    units={
        "percent": "퍼센트",
        "working day": "영업일|근무일",
        "minute": "분(?![의기야])",
        "hour": "시간",
        "week": "주일?(?![주요])",
        "day": "일",
        "month": "개월|달(?!러)|월(?![에부까말분요급])",
        "year": "년|세(?![대기])|살",
        "times": "배(?![상우])",
        "count": "명|인(?![가정])|회(?![사계])",
        "euro": "유로",
        "dollar": "달러",
        "won": r"원(?![칙인본고])|(?:(?<=\d{3}|.\d[만천억])|(?<=[만천억] ))원(?=인)",
    },
    currency_mark="원",
    whole_figures=(
        ("반년", "1/2", "year"),
        ("절반", "50", "percent"),
        ("하루", "1", "day"),
        ("일주일", "1", "week"),
        ("이틀", "2", "day"),
        ("사흘", "3", "day"),
        ("나흘", "4", "day"),
        ("열흘", "10", "day"),
        ("보름", "15", "day"),
    ),
    range_joiner="내지|또는",
    ordinal_prefix="제",
    after_bare_number="이다|입니다|이며|이고",
    before_figure=r"(?<![가-힣])(?:만|매|최대|최소|적어도|늦어도|연|월"
    r"|(?:\w+(?<![은는이가]) ){0,2}\w+부터"
    r"|\w+의(?= \d+분)) ",
    after_figure=r"(?:간|분|마다)?(?:\s?(?:이내|이상|이하|미만|내|안에|전까지|이?전|이?후|동안"
    r"|까지))?"
    r"(?:의 (?:유기)?(?:징역|금고|벌금|과태료|과징금)|[을를] (?:초과|넘)[^.,\0]{0,8}?(?:못한다"
    r"|없다))?",
    senses={"age": "[세살]>>", "prison": r">>(?: ?이상 \d+년)?[^\d.]{0,8}(?:징역|금고|자격정지)"},
    condition=r">>[^,.]{0,12}경우|다만, [^.]*<<",
    loose_figures={
        "period": r"(?<!년 )\d+월(?=[이을에의간내 ])(?! ?\d)",
        "frequency": r"(?:매[년월주]|(?:반기|분기|해)마다)(?: \d+회)?",
        "measure": r"(?:\d[\d.,]*|반) ?(?:(?:킬로|센티|밀리|제곱)?(?:미터|그램|리터)|톤)",
        "percent": r"과반수|\d+할(?: ?\d푼)?|\d+푼|연 ?\d+분(?!의)|\d?[천만]분의 ?\d+|전원의",
        "prison": r"사형|무기(?:징역)?",
        "promptly": r"지체 ?없이|즉시",
    },
)
