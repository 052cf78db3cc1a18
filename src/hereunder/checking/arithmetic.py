"""Whether a figure follows in one step from the law's figures and the user's."""

import calendar
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction

from hereunder.text.figures import Figure

_MOST = 30  # with more operands than this, some pair would give almost any figure


def is_derived(
    figure: Figure, law: Sequence[Figure], facts: Sequence[Figure], stated: Sequence[Figure]
) -> bool:
    """`stated` are the figures of its own sentence."""
    # Where the law counts in days itself, "three days" is more likely a slip than its 72 hours.
    has_same_unit = any(known.unit == figure.unit for known in law)
    for known in (*law, *facts):
        if known.measure == figure.measure and (
            not has_same_unit or any(map(known.agrees_with, stated))
        ):
            return True
    operands = [*facts[:_MOST], *law[:_MOST]]
    shown = [any(known.agrees_with(s) for s in stated) for known in operands]
    for i, first in enumerate(operands):
        for j, second in enumerate(operands):
            if i == j:
                continue
            uses_facts = min(i, j) < len(facts[:_MOST])
            if uses_facts and figure.measure in _products(first, second):
                return True
            if uses_facts and figure.unit == "date" and _is_deadline(figure, first, second):
                return True
            # Small numbers add up to one another by chance, so a sum must show its working.
            is_worked = shown[i] + shown[j] >= (1 if uses_facts else 2)
            if is_worked and figure.measure in _sums(first, second):
                return True
    return False


def _sums(first: Figure, second: Figure) -> Iterator[tuple[Fraction, str]]:
    (a, unit), (b, other) = first.measure, second.measure
    if unit == other != "date":
        yield a + b, unit
        yield a - b, unit


def _products(first: Figure, second: Figure) -> Iterator[tuple[Fraction, str]]:
    amount, unit = first.measure
    if second.unit == "percent" and first.kind == "money":
        yield amount * second.value / 100, unit
        yield amount * (100 + second.value) / 100, unit
    elif first.kind == "money" and second.kind in ("times", "period", "count"):
        yield amount * second.value, unit
    elif (start := _day(first)) and (end := _day(second)):
        yield Fraction((end - start).days), "day"


def _is_deadline(figure: Figure, first: Figure, period: Figure) -> bool:
    start, (length, unit) = _day(first), period.measure
    if start is None or unit not in ("day", "month") or length.denominator != 1 or length > 4000:
        return False
    for steps in (int(length), -int(length)):
        if unit == "day":
            end = start + timedelta(steps)
        else:
            year, month = divmod(start.year * 12 + start.month - 1 + steps, 12)
            end = date(year, month + 1, min(start.day, calendar.monthrange(year, month + 1)[1]))
        year = end.year if first.ymd[0] else 0
        if figure.ymd[2] and figure.agrees_with(
            first._replace(value=Fraction(year * 10000 + end.month * 100 + end.day))
        ):
            return True
    return False


def _day(figure: Figure) -> date | None:
    year, month, day = figure.ymd
    try:
        return date(year or 2001, month, day) if figure.unit == "date" else None
    except ValueError:
        return None
