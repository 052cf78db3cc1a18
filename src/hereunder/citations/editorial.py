"""Notes that a publisher adds to the law, which are not its words."""

from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

# The amendment marks of legislation.gov.uk and EUR-Lex, which are in no language.
_MARKS = r"\[F\d{1,4}(?=\D)|[▼►][BMC]\d{0,3}|◄"
_NOTE = lazy_pattern(f"{any_of(lambda each: each.style.editorial_note)}|{_MARKS}")


def without_notes(text: str, keep_offsets: bool = False) -> str:
    return _NOTE.sub(lambda note: " " * (len(note[0]) if keep_offsets else 1), text)
