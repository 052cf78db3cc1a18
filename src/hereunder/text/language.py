"""Which language a text is in, as far as the per-language tables need to know."""

from hereunder.patterns import lazy_pattern

_SAMPLE = 4000
_HANGUL = lazy_pattern("[가-힣]")
_KANA = lazy_pattern("[\u3040-\u30ff]")
_HAN = lazy_pattern("[\u3400-\u9fff]")
_LATIN_WORD = lazy_pattern("[a-zà-ÿß]+")
_OTHER_WORD = lazy_pattern(r"[^\W\d_a-zà-ÿß]+")

_COMMON_WORDS = {
    "en": frozenset("the of and to is shall must what can how does which with that".split()),
    "de": frozenset("der die das und ist nicht von zu ein eine wenn wird dem wie muss für".split()),
    "fr": frozenset("le la les et est du une dans pour qui sont par au".split()),
    "es": frozenset("el los las y del una por que para con se".split()),
}


def language_of(text: str) -> str:
    """An ISO 639-1 code, or "und" for a script that no table covers."""
    sample = text[:_SAMPLE].lower()
    words = _LATIN_WORD.findall(sample)
    if not sample.isascii():
        scripts = {"ko": _HANGUL, "ja": _KANA, "zh": _HAN}
        letters = {code: len(pattern.findall(sample)) for code, pattern in scripts.items()}
        if sum(letters.values()) > len(words):
            return next(
                code for code, count in letters.items() if count * 5 > sum(letters.values())
            )
        if len(_OTHER_WORD.findall(sample)) > len(words):
            return "und"
    votes = {code: sum(word in common for word in words) for code, common in _COMMON_WORDS.items()}
    votes["en"] += sample.isascii()  # one foreign word, as in a place name, decides nothing
    return max(votes, key=votes.__getitem__)
