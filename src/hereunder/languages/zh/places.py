"""Jurisdictions in Chinese, and the wording that asks for the law of a place or for an act."""

from hereunder.languages.places import PlaceWords, by_code
from hereunder.languages.scripts import HAN

PLACES = PlaceWords(
    names=by_code(
        "cn 中国|中国大陆, hk 香港|中国香港, mo 澳门|中国澳门, tw 台湾|台灣|中国台湾, us 美国,"
        "us-ca 加州|加利福尼亚, us-ny 纽约, us-tx 得州|得克萨斯, eu 欧盟|欧洲, gb 英国, de 德国,"
        "fr 法国, jp 日本, kr 韩国, sg 新加坡, vn 越南, th 泰国, ph 菲律宾, my 马来西亚, in 印度,"
        "id 印度尼西亚|印尼, au 澳大利亚|澳洲, nz 新西兰, ca 加拿大, ru 俄罗斯, it 意大利,"
        "es 西班牙, ch 瑞士, at 奥地利, nl 荷兰, se 瑞典, br 巴西, mx 墨西哥"
    ),
    asks_for_place=(
        r"(?:^|根据|依据|按照?|依照?)@州?的?\w{0,6}?(?:法律|法规|法)(?![院官庭人定])",
        r"^(?:请问)?在@州?[，,][^。？?]*[？?]",
        r"在@州?[^，,。？?]{0,12}(?:合法|违法|犯法)吗",
    ),
    asks_for_act=(
        r"(?:^|[，,])(?:请问)?(?:根据|依据|按照?|依照?)(?:我国)?@",
        r"@[中里]?(?:对[^，。？]{1,20})?(?:是?(?:怎么|如何|怎样)|有什么|有哪些)规定",
    ),
    joins="[、和与或]|或者",
    before_name="(?:请问)?(?:根据|依据|按照?|依照?)(?:我国)?",
    doubtful_names=rf"^[{HAN}]",  # outside title marks
    fields_of_law=tuple("民法 税法 行政法 国际法 外国法 商法".split()),
    legislated_in=("cn", "tw", "hk", "mo"),
)
