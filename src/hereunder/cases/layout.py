"""Where the cases are in a file, as its user has said now or in an earlier import."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self, get_args

import orjson

from hereunder.cases.columns import check_choices
from hereunder.errors import InputError
from hereunder.protocols import Store
from hereunder.types.cases import DateOrder

_LAYOUTS = "layouts of case files"  # a setting
_MOST_KEPT = 200


@dataclass(frozen=True)
class Layout:
    columns: Mapping[str, str] = field(default_factory=dict)  # by field, its header or ""
    date_order: DateOrder | None = None
    sheet: str | None = None
    header_row: int | None = None  # a line, counted from 1

    def __post_init__(self) -> None:
        check_choices(self.columns)
        if self.date_order not in (None, *get_args(DateOrder)):
            raise InputError(f"The order of a date is dmy, mdy or ymd, not {self.date_order!r}.")
        if self.header_row is not None and self.header_row < 1:
            raise InputError("The header row is counted from 1.")

    def over(self, earlier: Self) -> Self:
        """What is said now comes first, also for a header that filled another field before."""
        taken = set(self.columns.values()) - {""}
        kept = {name: header for name, header in earlier.columns.items() if header not in taken}
        return replace(
            self,
            columns=kept | dict(self.columns),
            date_order=self.date_order or earlier.date_order,
            sheet=earlier.sheet if self.sheet is None else self.sheet,
            header_row=self.header_row or earlier.header_row,
        )


def remembered(store: Store | None, origin: str) -> Iterator[tuple[Layout, set[str]]]:
    """Each with the headers that a file must have for it: this file's first, then the latest."""
    for kept in sorted(_kept(store), key=lambda kept: kept["origin"] != origin):
        layout, headers = Layout(**kept["layout"]), set(kept["headers"])
        if kept["origin"] == origin:
            yield layout, headers
            yield replace(layout, header_row=None), headers  # rows may have come above it
        # A file that only has the same headers may write its dates, and use its ids, otherwise.
        if named := {name: header for name, header in layout.columns.items() if header}:
            yield Layout(named), headers if kept["origin"] != origin else set(named.values())


def remember(store: Store, origin: str, layout: Layout, headers: Collection[str]) -> None:
    """Call it under the write lock."""
    kept, new = _kept(store), {"origin": origin, "layout": vars(layout), "headers": sorted(headers)}
    if layout != Layout() and new not in kept[:1]:
        others = [k for k in kept if (k["origin"], k["headers"]) != (origin, new["headers"])]
        store.put_setting(_LAYOUTS, orjson.dumps([new, *others][:_MOST_KEPT]).decode())


def _kept(store: Store | None) -> list[dict[str, Any]]:
    return list(orjson.loads((store and store.setting(_LAYOUTS)) or "[]"))
