"""Jurisdictions in English, and the wording that asks for the law of a place or for an act."""

from hereunder.languages.places import PlaceWords, by_code

_COUNTRIES = by_code(
    "eu EU|European Union|Europe|European, us US|U.S.|USA|U.S.A.|United States|America|American,"
    "gb UK|U.K.|United Kingdom|Britain|Great Britain|British|England|English,"
    "ae UAE|United Arab Emirates|Dubai|Abu Dhabi, ar Argentina|Argentine, at Austria|Austrian,"
    "au Australia|Australian, bd Bangladesh, be Belgium|Belgian, bg Bulgaria|Bulgarian,"
    "br Brazil|Brazilian, ca Canada|Canadian, ch Switzerland|Swiss, cl Chile|Chilean,"
    "cn China|Chinese|PRC, co Colombia|Colombian, cy Cyprus|Cypriot, cz Czechia|Czech Republic|"
    "Czech, de Germany|German, dk Denmark|Danish, ee Estonia|Estonian, eg Egypt|Egyptian,"
    "es Spain|Spanish, et Ethiopia|Ethiopian, fi Finland|Finnish, fr France|French,"
    "gh Ghana|Ghanaian, gr Greece|Greek, hk Hong Kong, hr Croatia|Croatian, hu Hungary|Hungarian,"
    "id Indonesia|Indonesian, ie Ireland|Irish, il Israel|Israeli, in India|Indian,"
    "ir Iran|Iranian, is Iceland|Icelandic, it Italy|Italian, jm Jamaica|Jamaican,"
    "jp Japan|Japanese, ke Kenya|Kenyan, kp North Korea|North Korean,"
    "kr Korea|South Korea|Korean|South Korean, li Liechtenstein, lk Sri Lanka|Sri Lankan,"
    "lt Lithuania|Lithuanian, lu Luxembourg, lv Latvia|Latvian, ma Morocco|Moroccan,"
    "mt Malta|Maltese, mx Mexico|Mexican, my Malaysia|Malaysian, ng Nigeria|Nigerian,"
    "nl Netherlands|Holland|Dutch, no Norway|Norwegian, np Nepal, nz New Zealand|NZ,"
    "pe Peru|Peruvian, ph Philippines|Philippine, pk Pakistan|Pakistani, pl Poland|Polish,"
    "pt Portugal|Portuguese, qa Qatar|Qatari, ro Romania|Romanian, rs Serbia|Serbian,"
    "ru Russia|Russian, sa Saudi Arabia|Saudi, se Sweden|Swedish, sg Singapore|Singaporean,"
    "si Slovenia|Slovenian, sk Slovakia|Slovak, th Thailand|Thai, tr Turkey|Türkiye|Turkish,"
    "tw Taiwan|Taiwanese, tz Tanzania|Tanzanian, ua Ukraine|Ukrainian, ug Uganda|Ugandan,"
    "vn Vietnam|Vietnamese, za South Africa|South African, zm Zambia, zw Zimbabwe"
)
_STATES = by_code(
    "al Alabama, ak Alaska, az Arizona, ar Arkansas, ca California|Californian, co Colorado,"
    "ct Connecticut, de Delaware, dc District of Columbia, fl Florida, ga Georgia, hi Hawaii,"
    "id Idaho, il Illinois, in Indiana, ia Iowa, ks Kansas, ky Kentucky, la Louisiana, me Maine,"
    "md Maryland, ma Massachusetts, mi Michigan, mn Minnesota, ms Mississippi, mo Missouri,"
    "mt Montana, ne Nebraska, nv Nevada, nh New Hampshire, nj New Jersey, nm New Mexico,"
    "ny New York, nc North Carolina, nd North Dakota, oh Ohio, ok Oklahoma, or Oregon,"
    "pa Pennsylvania, pr Puerto Rico, ri Rhode Island, sc South Carolina, sd South Dakota,"
    "tn Tennessee, tx Texas|Texan, ut Utah, vt Vermont, va Virginia, wa Washington,"
    "wv West Virginia, wi Wisconsin, wy Wyoming",
    "us",
)
_PROVINCES = by_code(
    "ab Alberta, bc British Columbia|BC, mb Manitoba, nb New Brunswick, nl Newfoundland,"
    "ns Nova Scotia, nt Northwest Territories, nu Nunavut, on Ontario, pe Prince Edward Island,"
    "qc Quebec|Québec, sk Saskatchewan, yt Yukon",
    "ca",
)
_AUSTRALIAN = by_code(
    "nsw New South Wales|NSW, nt Northern Territory, qld Queensland, sa South Australia,"
    "tas Tasmania, vic Victoria, wa Western Australia",
    "au",
)
_NATIONS = by_code("nir Northern Ireland, sct Scotland|Scottish|Scots, wls Wales|Welsh", "gb")

_THE = "(?:the )?(?:(?:state|province|republic) of )?"
_OPENING = "^(?:(?:and|but|so|also|now|here),? )?"
_LAW = r"(?:laws?|legislation|statutes?|rules|regulations)\b(?! (?:firm|school|degree|enforce))"
_TOPIC = r"(?:(?!(?:and|or|in|the|of|to|by|under|with)\b)[a-z]+ ){0,2}"
# "We are incorporated under Delaware law" is a fact.
_NOT_A_STATUS = "".join(
    f"(?<!{word} )"
    for word in "incorporated organi[sz]ed formed established registered married divorced".split()
)
_ASKING = "(?:how|what|when|who|which|where|why|can|may|must|do|does|is|are|am|will|should|if)"

PLACES = PlaceWords(
    names=_COUNTRIES | _STATES | _PROVINCES | _AUSTRALIAN | _NATIONS,
    asks_for_place=(
        # "In Spain, I worked for a year." only tells a story.
        rf"{_OPENING}in {_THE}@(?:,[^.?!]*\?|,? {_ASKING}\b)",
        rf"{_OPENING}(?:what|how) about (?:in )?{_THE}@ ?\?",
        rf"\b{_NOT_A_STATUS}(?:under|according to|per) {_THE}@(?:['’]s)? {_TOPIC}{_LAW}",
        rf"(?:{_OPENING}(?:in |by )?|\b(?:what|how) (?:do|does|is|are) |^do(?:es)? )"
        rf"{_THE}@ {_TOPIC}{_LAW}[^.!]*(?:\?|$)",
        rf"@['’]s {_TOPIC}{_LAW}",
        rf"\b(?:under|what (?:is|are|do|does)|what['’]s) the {_TOPIC}{_LAW} (?:of|in) {_THE}@",
        rf"\b(?:is|are) (?:[\w'’-]+ ){{1,6}}(?:il|un)?(?:legal|lawful) in {_THE}@",
        rf"\b(?:is|are) (?:it|this|that) (?:il|un)?(?:legal|lawful) to [^.?!]{{1,80}} "
        rf"in {_THE}@ ?\?",
        # A question with no one in it has no facts: "What is the minimum wage in Texas?"
        rf"^what(?: is| are|['’]s) the (?:(?!(?:i|we|my|our|for|if|when|to)\b)[a-z-]+ ){{1,5}}"
        rf"in {_THE}@ ?\?",
    ),
    asks_for_act=(
        rf"{_OPENING}(?:under|according to|per|in|pursuant to) (?:the )?@",
        r"(?:^|, |\b(?:what|when|how|where|whom?|why) (?:\w+ ){0,3})(?:do|does|did) (?:the )?@",
        r"\b(?:do|does) (?:\S+ ){1,4}@ (?:say|require|provide|allow|mean|cover|apply)\b",
        r"\b(?:under|according to) (?:the )?@ ?(?:\?|$)",
    ),
    # "HS code", "the Fund's Constitution"
    doubtful_names=r"^[A-Z].* [a-z]+$|['’]s \w+$",
    joins=r",? (?:and|or) (?:in |under )?(?:the )?|, (?:the )?|/",
)
