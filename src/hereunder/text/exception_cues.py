"""How an act makes an exception and defines a term, and the reasons given for a link."""

from hereunder.languages import DEFAULT, language
from hereunder.languages.provisions import ExceptionCues


def exception_cues(code: str) -> ExceptionCues:
    """Those of that language, or of the default language where it has none."""
    cues = language(code).exceptions or DEFAULT.exceptions
    assert cues is not None
    return cues
