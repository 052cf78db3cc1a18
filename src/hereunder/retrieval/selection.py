from dataclasses import dataclass

from hereunder.types.law import Hit, Provision


@dataclass(frozen=True, slots=True)
class Finding:
    question: str
    candidates: tuple[Hit, ...]
    covered: bool
    note: str = ""


def can_govern(provision: Provision) -> bool:
    return provision.part not in ("front", "recital", "note")
