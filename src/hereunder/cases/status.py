"""Whether a row's status plainly approves it."""

import re

from hereunder.languages import any_of
from hereunder.patterns import lazy_pattern

_APPROVED = lazy_pattern(f"1|[✓✔☑✅]|{any_of(lambda each: each.case_columns.approved)}", re.I)
_NOT_FOR_USE = lazy_pattern(any_of(lambda each: each.case_columns.not_for_use), re.I)
_ASIDE = lazy_pattern(r"\s+[-–—]\s+|\s*[:;,/()（）：，]\s*")


def is_approval(status: str) -> bool:
    """It opens with an approval, and no remark after that takes it back."""
    opening = _ASIDE.split(" ".join(status[:200].split()))[0].rstrip(".。!")
    return bool(_APPROVED.fullmatch(opening)) and not is_withheld(status)


def is_withheld(status: str) -> bool:
    return any(_NOT_FOR_USE.search(part.strip()) for part in _ASIDE.split(" ".join(status.split())))
