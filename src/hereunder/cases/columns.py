"""Which column of a file fills which field of a case."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from hereunder.errors import InputError
from hereunder.languages import LANGUAGES
from hereunder.types.cases import SheetTop

# An earlier field has the first choice of a header.
FIELDS = tuple(
    "id question answer facts support rests_on date author matter tags source url entities status "
    "confirmed".split()
)
# What an export calls each field. Few tables have a column of their own with these two names.
HEADERS = {field: field for field in FIELDS} | {"status": "approval", "confirmed": "confirmed_on"}
STALE_HEADER = "stale_law"  # written by an export, and worked out afresh after an import
EXPORTED_HEADER = "exported_as"  # a digest of the case, which shows what its row is based on
EXTRA = "extra."  # before the name of a column that is never one of the fields
_LONGEST = 200  # characters of a header
_ASIDE = re.compile(r"\s*[(\[/][^()]*\)?$")  # "Question (as asked)", "Question/Query"


class ColumnsError(InputError):
    """The columns that a case needs were not found among these."""

    def __init__(
        self, message: str, columns: Sequence[str], sheets: Sequence[SheetTop] = ()
    ) -> None:
        super().__init__(message)
        self.columns, self.sheets = tuple(columns), tuple(sheets)


def check_choices(chosen: Mapping[str, str]) -> None:
    if unknown := [field for field in chosen if field not in FIELDS]:
        raise InputError(f"A case has no field {unknown[0]!r}. Choose from {', '.join(FIELDS)}.")


def fields_of(headers: Sequence[str], chosen: Mapping[str, str]) -> dict[str, str]:
    """The header of each field. `chosen` comes first, where "" means that a field has none."""
    written = [(header_key(header), header) for header in reversed(headers)]
    plain = [
        (header_key(_ASIDE.sub("", header[:_LONGEST])), header) for header in reversed(headers)
    ]
    by_key = dict(plain + written)
    found = {
        field: header if header in headers else by_key[header_key(header)]
        for field, header in chosen.items()
        if header and header_key(header) in by_key
    }
    for field in FIELDS:
        free = (by_key[name] for name in _header_keys(field) if name in by_key)
        header = next((h for h in free if h not in found.values()), None)
        if header and field not in chosen:
            found[field] = header
    return found


def is_header(cells: Sequence[str], chosen: Mapping[str, str]) -> bool:
    return {"question", "answer"} <= fields_of(
        [c for c in cells if len(c) < _LONGEST], chosen
    ).keys()


def is_field_name(header: str) -> bool:
    """Whether an export must mark a column of this name as none of its own."""
    own = (
        *HEADERS.values(),
        STALE_HEADER,
        EXPORTED_HEADER,
        "source.citation",
        "source.title",
        "links",
    )
    return header_key(header) in map(header_key, own) or header.startswith(EXTRA)


@lru_cache(1024)
def header_key(header: str) -> str:
    plain = unicodedata.normalize("NFKC", header).casefold().strip()
    return re.sub(r"[\W_]+", "", plain) or plain


@cache
def _header_keys(field: str) -> list[str]:
    """In every language, the likeliest first."""
    lists = (each.case_columns.headers.get(field, "") for each in LANGUAGES)
    return [header_key(name) for names in lists for name in names.split()]
