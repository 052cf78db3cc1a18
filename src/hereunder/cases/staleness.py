"""The mark that a stale case carries wherever it appears."""

from hereunder.text.phrases import LANGUAGES
from hereunder.types.cases import Case

# Each row follows the order of LANGUAGES.
_LABEL = ("Stale: ", "주의: ", "已过时：", "Veraltet: ")
_CHANGES = {
    "amended": (
        "{} has since been amended.",
        "{}은(는) 그 후 개정되었습니다.",
        "{}此后已修改。",
        "{} wurde inzwischen geändert.",
    ),
    "repealed": (
        "{} has since been repealed.",
        "{}은(는) 그 후 폐지되었습니다.",
        "{}此后已废止。",
        "{} wurde inzwischen aufgehoben.",
    ),
    "removed": (
        "{} is no longer in the library's law.",
        "{}은(는) 라이브러리의 법령에 더 이상 없습니다.",
        "{}已不在资料库的法律中。",
        "{} ist in der Bibliothek nicht mehr enthalten.",
    ),
}


def stale_notice(case: Case, language: str = "en") -> str:
    """Empty if the case is not stale."""
    column = LANGUAGES.index(language) if language in LANGUAGES else 0
    changes = " ".join(_CHANGES[c.kind][column].format(c.citation) for c in case.stale)
    return changes and _LABEL[column] + changes
