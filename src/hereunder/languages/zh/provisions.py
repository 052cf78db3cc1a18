"""How Chinese provisions are written, make exceptions and define terms."""

from hereunder.languages.provisions import ExceptionCues

EXCEPTIONS = ExceptionCues(
    reasons={
        "overrides": "规定了本规定的例外。",
        "in part": "规定了{citation}的例外。",
        "scope": "可能限制本规定的适用范围。",
        "yields": "本规定将其规定的情形除外。",
        "definition": "规定了“{term}”的含义。",
        "refers": "本规定援引了该条款。",
        "rule": "本规定是该条款的例外。",
        "penalty": "规定了违反本规定的法律责任。",
        "offence": "规定了本处罚所针对的行为。",
        "decree": "规定了本规定授权的具体事项。",
    },
    hints=("不适用", "不受", "除外", "不包括", "不得依照"),
    overrides=r"(?:不适用|不受|不得依照)",
    disapplies=r"[^。；]{0,24}?(?:不适用|不包括)|的?规定[^。；]{0,30}?[，,]但[^。；]{1,60}?除外",
    yields_before=r"除(?:依照|依据|有|属于)?",
    yields_after=r"[^。；，]{0,30}?除外",
    whole=r"(?<=不适用)本(?:([章节])|法|条例)|本(?:法|条例)(?=不适用)",
    penalty_hints=("罚", "徒刑", "拘役", "拘留", "赔偿金"),
    punishes=r"[处并][^。；]{0,40}?(?:罚款|罚金|徒刑|拘役|拘留)|[给予][^。；]{0,12}?处罚|规定(?:定罪)?处罚"
    r"|支付[^。；]{0,12}?赔偿金",
    not_breached_before="除|依照(?:本法|本条例)?",
    asks_consequence="后果|法律责任|会怎么?样",
    defining_hints=("是指", "所称"),
    definitions=(
        r"所称的?[“\"]?([^“”\"，,。；：\s]{2,20}?)[”\"]?[，,]?(?:是指|指|包括|是)",
        r"(?:^|(?<=[\n。：)）]))[“\"]?((?:(?!所称)[^“”\"，,。；：()（）\s]){2,16}?)[”\"]?[，,：]?是指",
    ),
    scope=r"本(?P<division>[编章节])|前[两三]?款|本[条款](?!例)|第\w{1,8}[条款]",
)
