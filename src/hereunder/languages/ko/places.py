"""Jurisdictions in Korean, and the wording that asks for the law of a place or for an act."""

from hereunder.languages.places import PlaceWords, by_code

_LAW = "(?:법률|법령|법규|법)(?![원인정무학대])"

PLACES = PlaceWords(
    names=by_code(
        "kr 대한민국|한국, kp 북한, us 미국, us-ca 캘리포니아, us-ny 뉴욕, us-tx 텍사스,"
        "us-de 델라웨어, eu 유럽연합|유럽, gb 영국, de 독일, fr 프랑스, jp 일본, cn 중국, tw 대만,"
        "hk 홍콩, sg 싱가포르, vn 베트남, th 태국, ph 필리핀, id 인도네시아, my 말레이시아,"
        "au 호주|오스트레일리아, nz 뉴질랜드, ca 캐나다, ru 러시아, it 이탈리아, es 스페인,"
        "ch 스위스, at 오스트리아, nl 네덜란드, se 스웨덴, br 브라질, mx 멕시코, mn 몽골"
    ),
    asks_for_place=(
        rf"@주?(?:의)? ?(?:[가-힣]{{1,8}})?{_LAW}(?:상|에 따르면|에 의하면|에서는|으?로는|[은는] )",
        r"^@주?(?:에서는|의 경우)[^.?]*(?:\?|[까요]$)",
        r"@주?에서[는도]? (?:[가-힣]+ ){0,4}(?:합법|불법|위법)(?:인가|입니까|이에요|일까)",
    ),
    asks_for_act=(r"(?:^|, )@(?:상|에서는?|[은는이가] )", "@에 (?:따르면|의하면)"),
    joins="(?:[와과]|이?나|,| 및| 또는) ",
    fields_of_law=tuple(
        "노동법 세법 상속법 가족법 형사법 민사법 행정법 국제법 외국법 특별법 일반법 관습법 준거법"
        " 실정법 공법 회사법 계약법 보험법 개정법 구법 신법 상위법".split()
    ),
    legislated_in=("kr",),
)
