"""Unicode ranges, each written as the inside of a character class."""

LATIN = "a-zà-ÿß"  # in lower case
HANGUL = "\uac00-\ud7a3"  # whole syllables
JAMO = "\u1100-\u11ff"  # the letters that Hangul syllables are composed of
KANA = "\u3040-\u30ff"
HAN = "\u3400-\u9fff"
HAN_VARIANTS = "\uf900-\ufaff"  # compatibility ideographs

# Used as a list dot, although Unicode counts it as a letter.
ARAEA = "\u318d"


def is_hangul(character: str) -> bool:
    return HANGUL[0] <= character <= HANGUL[-1]


def is_han(character: str) -> bool:
    return HAN[0] <= character <= HAN[-1]


def is_east_asian(text: str) -> bool:
    """Whether it starts in or after the CJK blocks, where one character is a syllable or a word."""
    return text > "\u3000"


def without_final_consonant(syllable: str) -> str:
    """Unicode orders Hangul syllables in runs of 28 that differ only in their final consonant."""
    return chr(ord(syllable) - (ord(syllable) - ord(HANGUL[0])) % 28)
