"""The words that names of acts are made of, by language and jurisdiction."""

# Other ways to say a jurisdiction, by its code. A title may begin with one, and so may a citation.
JURISDICTIONS = {
    "au": "australia|australian|cth|commonwealth",
    "ca": "canada|canadian",
    "cn": "china|chinese|prc|中国|中华人民共和国|중국",
    "de": "germany|german|deutschland|독일|德国",
    "eu": "eu|european union|european|유럽연합|欧盟",
    "gb": "uk|united kingdom|british|england|english|영국|英国",
    "kr": "korea|south korea|republic of korea|korean|대한민국|한국|韩国",
    "us": "us|usa|united states|american|미국|美国",
    "za": "south africa|south african",
    "ae": "uae|united arab emirates",
    "at": "austria|austrian|österreich",
    "br": "brazil|brazilian",
    "ch": "switzerland|swiss|schweiz",
    "es": "spain|spanish",
    "fr": "france|french|프랑스|法国",
    "ie": "ireland|irish",
    "in": "india|indian",
    "it": "italy|italian",
    "jp": "japan|japanese|일본|日本",
    "ke": "kenya|kenyan",
    "nl": "netherlands|dutch",
    "nz": "nz|new zealand",
    "sg": "singapore",
}
# Before a name, these mean a text that no date picks out.
FORMER = frozenset("former old 구 旧".split())

# A name ends in one of these, or begins with one.
ACT_NOUNS = (
    "act|code|regulations?|directive|charter|treaty|convention|constitution|rules|rulebook"
    "|ordinance|law|statute|decree|order|bill|protocol|covenant|decision|recommendation"
)
# Even in lower case, these end a name where they stand beside a citation.
SURE_NOUNS = "act|code|charter|directive|convention|constitution|treaty|ordinance"
OTHER_DOCUMENTS = (
    "agreement|contract|lease|policy|terms|guidance|guidelines|report|judgment|judgement|opinion"
    "|memo|memorandum|deed|handbook|standard|letter|affidavit|licen[cs]e|will|by-?laws"
)
ACT_ENDINGS = (
    "법|법률|령|규칙|규정|조례|약관|정관|계약서|협약|조약|협정|고시|지침"
    "|法|法典|条例|规定|解释|细则|规则|决定|通则|总则|意见|纪要|公约|合同|章程|协议"
    "|gesetz(?:es|buche?s?)?|ordnung|richtlinie|vertrag(?:e?s)?"
)
# Away from a citation, only these endings show a name, and not in these everyday words.
SURE_ENDINGS = ("법", "시행령", "시행규칙", "法", "法典", "条例", "gesetz", "gesetzbuch")
NOT_NAMES = (
    *"방법 불법 위법 적법 합법 편법 입법 사법 용법 기법 수법 해법 요법".split(),
    *"탈법 준법 대법 고법 지법 현행법 관련법 관계법 국내법 계산법 본법 동법".split(),
    *"方法 办法 违法 合法 依法 非法 无法 没法 想法 做法 说法 看法 用法 司法 立法 执法".split(),
    *"守法 手法 犯法 不法 算法 本法 该法 本条例 该条例".split(),
)
ONE_WORD_NAMES = ("Charter", "Constitution", "Treaty", "Convention")
# Written in lower case, or as short as this, these do not look like names.
WELL_KNOWN = frozenset(
    "echr tfeu teu gdpr dsgvo bdsg bgb hgb stgb zpo stpo gg ao ec ccpa hipaa dpa dsa dma "
    "iccpr udhr cisg ucc pecr pipeda popia".split()
)
# A capital letter on one of these shows the start of a sentence, not of a name.
OPENERS = frozenset(
    "a according after also an and applying are as at because before both but by can cf cite "
    "compare consider could describe did do does explain for from further given has how however i "
    "if in is it list may moreover must neither no note of on or per please pursuant quote re read "
    "see should show since so source state summarise summarize that the then therefore this thus "
    "to under unless unlike was what when where whether which while who why will with would yes "
    "das dem den der des die gemäß laut nach siehe vgl".split()
)
# Chinese has no spaces, so a name that is not in 《》 counts only after one of these.
HAN_OPENERS = tuple(
    "据 照 依 按 反 用 的 和 与 及 或 了 在 是 问 于 对 我国 释 解 见 合 背 犯 看 查 下 "
    "说 从 以 而 但 那 么 现行 新 "
    "有 为 除 到 出 足 备 成 担 使 将 把 被 由 向 过 循 守 就 因 若 如 并 则 即 该".split()
)

# Words that stand for an act: "this" is the one being read, "same" the one named last, and
# "parent" the one that a decree is made under.
POINTERS = {
    "this": rf"this (?:{ACT_NOUNS}|{OTHER_DOCUMENTS}|title|part|chapter|division)"
    r"|these (?:regulations|rules)|diese[sr] (?:gesetzes|verordnung)"
    r"|이 ?(?:법|영|규칙)|본법|本(?:法|法典|条例|办法|规定|解释|细则|规则|章|编|节)",
    "same": rf"(?:that|(?:the )?(?:same|said)) (?:{ACT_NOUNS})|those regulations|thereof|ibid"
    r"|(?:같은 ?|동 ?|위 )(?:법률|법|영|규칙)|[该同](?:法|条例|办法|规定|解释)",
    "parent": r"the (?:principal )?(?:act|regulations?|code|directive|law|statute|rules|judgment)"
    r"|des gesetzes|der verordnung|법|영|시행령|시행규칙",
}
NICKNAME_OPENERS = "hereinafter|hereafter|the|im Folgenden:?|이하|以下简称|简称|下称"
# A decree's title is its act's title and one of these.
DECREE_ENDINGS = ("시행령", "시행규칙", "实施条例", "实施细则")
SHORT_FOR = {"법": "", "영": "시행령"}

# Words of a file's name that say nothing about the act.
FILE_WORDS = frozenset(
    "akn clml consolidated copy csv docx eurlex final full gii gz htm html json jsonl md pdf text "
    "txt uslm xlsx xml".split()
)
MINOR_WORDS = frozenset("a an and for in of on the to".split())
