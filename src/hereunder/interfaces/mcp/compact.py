"""Results cut down to what an assistant needs. The keys that scripts rely on are always there."""

from typing import Any

from hereunder.types.answers import Answer, Candidate, Citation, Issue, Related
from hereunder.types.cases import Case, CaseHit
from hereunder.types.law import REPORTED, Document, Passage, Provision
from hereunder.types.serialise import public_fields

# For each type: the keys that are always sent, and those that are sent unless empty.
_KEYS: dict[type, tuple[str, str]] = {
    Answer: ("text issues cases citations warnings usage as_of", "id"),
    Issue: (
        "question status kind provision candidates key_phrase related",
        "confidence note further chosen_by_user",
    ),
    Related: ("kind provision", "reason"),
    Provision: ("id citation text source_id", "heading lead_in"),
    Case: ("id question answer source_id", "facts source date rests_on stale"),
    CaseHit: ("case score", ""),
    Citation: ("citation status", "detail actual_text suggestion"),
    Passage: ("citation text", "heading refers_to referred_to_by warnings"),
    Document: (
        "id title sections language kind",
        "short_names jurisdiction in_force_from repealed",
    ),
}
_LONGEST_TEXT = 2500
_LONGEST_CANDIDATE = 100  # its quotation has the words to choose by
_LONGEST_PASSAGE = 40_000
_MOST_LINKS = 30


def compact(value: object) -> dict[str, Any]:
    """One object's fields, for a serialiser that calls it again on those within."""
    fields = public_fields(value)
    if keys := _KEYS.get(type(value)):
        always, optional = (names.split() for names in keys)
        fields = {name: fields[name] for name in (*always, *filter(fields.get, optional))}
    if isinstance(value, Candidate):
        fields["provision"] = _opening(value.provision)
    if isinstance(value, Issue | Related) and value.provision and _is_long(value.provision):
        fields["quotation"] = value.quotation  # the words that matter may lie past the cut
    if isinstance(value, Case) and value.stale:
        fields["stale"] = [f"{change.citation} has been {change.kind}" for change in value.stale]
    if isinstance(value, Provision):
        fields |= _cut("text", value.text, _LONGEST_TEXT)
        if value.part in REPORTED:
            fields["not_the_courts_view"] = REPORTED[value.part]
    if isinstance(value, Case):
        fields |= _cut("answer", value.answer, _LONGEST_TEXT)
    if isinstance(value, Passage):
        fields |= _cut("text", value.text, _LONGEST_PASSAGE)
        if len(value.referred_to_by) > _MOST_LINKS:
            more = f"and {len(value.referred_to_by) - _MOST_LINKS} more"
            fields["referred_to_by"] = [*value.referred_to_by[:_MOST_LINKS], more]
    return {name: round(v, 3) if isinstance(v, float) else v for name, v in fields.items()}


def _is_long(provision: Provision) -> bool:
    return len(provision.text) > _LONGEST_TEXT


def _opening(provision: Provision) -> dict[str, Any]:
    return compact(provision) | _cut("text", provision.text, _LONGEST_CANDIDATE)


def _cut(name: str, text: str, length: int) -> dict[str, Any]:
    return {name: text[:length], "cut": True} if len(text) > length else {}
