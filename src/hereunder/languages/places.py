"""The names of jurisdictions, and the wording that asks for the law of one."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class PlaceWords:
    """A code is ISO 3166 in lower case, with a hyphen before a state or province: "us-ca"."""

    names: Mapping[str, str] = field(default_factory=dict)  # by code, "a|b"; not patterns
    inflection: str = ""  # may end a name
    # Patterns of wording that asks for the law of what stands at the "@", in any letter case.
    # "^" is the start of a sentence.
    asks_for_place: tuple[str, ...] = ()
    asks_for_act: tuple[str, ...] = ()
    joins: str = ""  # between the places or acts of a list
    before_name: str = ""  # runs into the name of an act, where there are no spaces
    doubtful_names: str = ""  # an unknown name with this counts only if it is asked about
    fields_of_law: tuple[str, ...] = ()  # these look like the names of acts, and are not
    # Where a law in this language comes from, if that leaves only a few places.
    legislated_in: tuple[str, ...] = ()


def by_code(table: str, country: str = "") -> dict[str, str]:
    """From "fr France|French, de Germany|German"."""
    rows = (row.strip().partition(" ") for row in table.split(","))
    return {f"{country}-{code}" if country else code: names for code, _, names in rows}
