"""Whether a figure follows in one step from the law's figures and the user's."""

from calendar import monthrange
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction
from itertools import permutations, product

from hereunder.checking.events import names_event
from hereunder.checking.roles import Role
from hereunder.checking.wording import Wording
from hereunder.text.figures import Figure

_MOST = 30  # with more operands than this, some pair would give almost any figure


def is_derived(
    figure: Figure,
    role: Role,
    laws: Sequence[Wording],
    facts: Sequence[Figure],
    stated: Sequence[Figure],
    is_summed: bool,
) -> bool:
    """`stated` are the figures given with it, and `is_summed` says that it is called a total."""
    if figure.unit == "date":
        dates = [other for other in (*stated, *facts[:_MOST]) if other != figure]
        return any(figure.agrees_with(day) for law in laws for day in _deadlines(law, dates, 0))
    law = [known for each in laws for known in each.figures if known.unit != "label"][:_MOST]
    # A list does not give one of the law's figures as it stands and the next in another form.
    plain = [k for k in law if k.unit == figure.unit and any(map(k.agrees_with, stated))]
    if any(
        figure.measure in _restated(known)
        for known in law
        if known in plain or known.unit != figure.unit or not plain
    ):
        return True
    given = [s for s in stated if s != figure and not any(map(s.agrees_with, law))]
    own = [*given[:_MOST], *facts[:_MOST]]
    operands = [*own, *law]
    shown = [any(known.agrees_with(s) for s in stated if s != figure) for known in operands]
    for i, first in enumerate(operands):
        for j, second in enumerate(operands):
            is_once = second.measure == (Fraction(1), "times") and shown[j]
            if i == j or (figure.measure in (first.measure, second.measure) and not is_once):
                continue
            uses_facts = min(i, j) < len(own)
            if uses_facts and figure.measure in _products(first, second):
                return True
            # Small numbers add up to one another by chance, so a sum must show its working.
            is_total = is_summed and figure.measure[0] > max(first.measure[0], second.measure[0])
            is_total = is_total and (uses_facts or figure.kind != "count")
            is_worked = shown[i] + shown[j] >= (1 if uses_facts else 2) and not role.is_extension
            is_applied = uses_facts and max(i, j) >= len(own)
            is_worked = is_worked and (is_applied or not role.bound)
            if (is_worked or is_total) and figure.measure in _sums(first, second):
                return True
    return False


def product_with(
    figure: Figure, laws: Sequence[Wording], stated: Sequence[Figure]
) -> Figure | None:
    """The result of a rate times a quantity times the law's factor, if it is one of them."""
    law = [known for each in laws for known in each.figures if known.unit != "label"]
    own = [s for s in stated[:_MOST] if not any(map(s.agrees_with, law))]
    shown = {f for k in law if any(map(k.agrees_with, stated[:_MOST])) for f in _factors(k)}
    amounts = [other for other in own if other.kind == "money"]
    for (rate, result), quantity in product(permutations(amounts, 2), own if shown else ()):
        if figure in (rate, quantity, result) and quantity.kind in ("period", "count"):
            base = rate.value * quantity.value
            if base and rate.unit == result.unit and result.value / base in shown:
                return result
    return None


def _factors(known: Figure) -> tuple[Fraction, ...]:
    if known.unit == "percent":
        return known.value / 100, 1 + known.value / 100
    return (known.value,) if known.kind in ("times", "period") else ()


def misses_deadline(figure: Figure, law: Wording, dates: Sequence[Figure]) -> bool:
    """Whether no period of the law leads to it from any of the dates, weekends apart."""
    others = [other for other in dates if other != figure]
    day = _day(figure)
    slacks = range(-1, 4 if day and day.weekday() < 2 else 2)
    ends = [end for slack in slacks for end in _deadlines(law, others, slack)]
    return bool(ends and figure.ymd[2]) and not any(map(figure.agrees_with, ends))


def _restated(known: Figure) -> Iterator[tuple[Fraction, str]]:
    """Fifty per cent more is one and a half times."""
    if known.unit == "percent":
        yield 100 + known.value, "percent"
        yield 1 + known.value / 100, "times"
    elif known.unit == "times":
        yield known.value * 100, "percent"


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


def _deadlines(law: Wording, dates: Sequence[Figure], slack: int) -> Iterator[Figure]:
    """Each period is counted the way that the law counts it, alone or with its extension."""
    periods = [known for known in law.figures if known.kind == "period"][:_MOST]
    for first in [other for other in dates if _day(other)][:_MOST]:
        for period in periods:
            sign = {"back": (-1,), "on": (1,)}.get(law.role(period).direction, (1, -1))
            length, unit = period.measure
            more = [p.measure for p in periods if law.role(p).is_extension and p is not period]
            for total in (length, *(length + size for size, other in more if other == unit)):
                starts = (first, *_closes(first, law, period))
                ends = (_after(day, way * total, unit, slack) for way in sign for day in starts)
                yield from filter(None, ends)


def _closes(first: Figure, law: Wording, period: Figure) -> Iterator[Figure]:
    """Where the period runs from the end of the month or year in which a thing happened."""
    day, sentence = _day(first), law.text[slice(*law.sentence(period.start))]
    if day and names_event(sentence, "year end"):
        yield first._replace(value=first.value - first.value % 10000 + 1231)
    if day and names_event(sentence, "month end"):
        yield first._replace(value=first.value - day.day + monthrange(day.year, day.month)[1])


def _after(first: Figure, length: Fraction, unit: str, slack: int) -> Figure | None:
    start = _day(first)
    if start is None or unit not in ("day", "month") or length.denominator != 1:
        return None
    try:
        if unit == "day":
            end = start + timedelta(int(length))
        else:
            year, month = divmod(start.year * 12 + start.month - 1 + int(length), 12)
            last = monthrange(year, month + 1)[1]
            is_last = start.day == monthrange(start.year, start.month)[1]
            end = date(year, month + 1, last if is_last else min(start.day, last))
        end += timedelta(slack)
    except (ValueError, OverflowError):
        return None
    return first._replace(value=Fraction(end.year * 10000 + end.month * 100 + end.day))


def _day(figure: Figure) -> date | None:
    year, month, day = figure.ymd
    try:
        return date(year or 2001, month, day) if figure.unit == "date" else None
    except ValueError:
        return None
