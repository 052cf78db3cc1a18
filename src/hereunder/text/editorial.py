"""Notes that a publisher adds to the law, which are not its words."""

from hereunder.patterns import lazy_pattern

_NOTE = lazy_pattern(
    r"[<〈＜]\s?(?:개정|신설|본조신설|전문개정|제목개정|삭제|단서|타법개정|\d{4}\.)[^<>〈〉]{0,600}[>〉＞]"
    # The date on which an amendment begins is followed by the provisions that it is of.
    r"|\[시행일[^\[\]]{0,300}\](?: ?제\d+조(?:의\d+)?(?:제\d+[항호](?:의\d+)?)*,?){1,40}"
    r"(?![^\s\[<])"
    r"|\[(?:본조신설|전문개정|제목개정|본조제목개정|종전|시행일|법률 제\d+호"
    r"|제\d+조(?:의\d+)?에서 이동)[^\[\]]{0,300}\]"
    r"|\[F\d{1,4}(?=\D)|[▼►][BMC]\d{0,3}|◄"
)


def without_notes(text: str, keep_offsets: bool = False) -> str:
    return _NOTE.sub(lambda note: " " * (len(note[0]) if keep_offsets else 1), text)
