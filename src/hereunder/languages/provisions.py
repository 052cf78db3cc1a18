"""How provisions are written, make exceptions and define terms."""

from collections.abc import Mapping
from dataclasses import dataclass, field

_NEVER = "(?!)"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ProvisionStyle:
    """Patterns, unless the type says otherwise. Those of all languages apply to every text."""

    abbreviation: str = ""  # a full stop after it ends no sentence
    editorial_note: str = ""  # added by the publisher, and not the law's own words
    opens_list: str = ""  # announces the points that follow, as a colon does
    # What may follow a defined term where it is used, without making it another word.
    term_inflection: str = ""
    term_particle: str = ""  # likewise, for a term in Hangul
    plurals: Mapping[str, str] = field(default_factory=dict)  # a last letter, and what replaces it


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class ExceptionCues:
    """Used only for an act in this language."""

    reasons: Mapping[str, str]  # shown to the user, by the kind of link between two provisions
    # Exceptions. Patterns are matched in any letter case, next to a citation.
    hints: tuple[str, ...] = ()  # every match of `overrides` or `disapplies` holds one, lower case
    overrides: str = _NEVER  # before a citation: the cited rule gives way to this provision
    disapplies: str = _NEVER  # after a citation: likewise
    yields_before: str = _NEVER  # before a citation: this provision gives way to the cited one
    yields_after: str = _NEVER
    # The subject of a scope rule such as "This Part does not apply". The group is the division.
    whole: str = _NEVER
    delegates: tuple[str, ...] = ()  # this provision leaves its details to a decree
    # Penalties. Patterns are matched in lower case.
    penalty_hints: tuple[str, ...] = ()  # every match of `punishes` or `offence` holds one
    punishes: str = _NEVER  # sets a fine or a term of imprisonment
    offence: str = _NEVER  # makes conduct punishable, and may leave the sum to another provision
    # Around a citation in such a provision: the cited rule is not the one that is breached.
    not_breached_before: str = _NEVER
    not_breached_after: str = _NEVER
    # Punishes the breach of any provision of the act, or of the division in the first group.
    any_breach: str = _NEVER
    commands: str = _NEVER  # only a provision with this can be breached
    asks_consequence: str = _NEVER  # in a question that does not speak of a penalty as such
    # Definitions
    defining_hints: tuple[str, ...] = ()  # every match of `definitions` holds one
    definitions: tuple[str, ...] = ()  # the first group of each is the term
    # Limits a definition to its section, or to the division in the group of that name.
    scope: str = _NEVER
    signpost: str = _NEVER  # before the citation in a definition that only points elsewhere
    short_names: tuple[str, ...] = ()  # the ends of definitions that only shorten a name


# The start of a line, with any label such as "(a)".
LINE_START = r"(?m)^(?:\(?\w{1,4}[.)]\.?\s{1,3})?"
