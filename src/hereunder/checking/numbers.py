"""Every number in a text, so that none passes unseen for want of a unit."""

import re
from fractions import Fraction

from hereunder.citations.references import references_in
from hereunder.languages import LANGUAGES, any_of, words_of
from hereunder.languages.scripts import HANGUL
from hereunder.patterns import lazy_pattern
from hereunder.text.figures import Figure, blanked, figures_in

_SPELLED = {
    word: value
    for each in LANGUAGES
    for word, value in each.numbers.small.items()
    if value > 1 and len(word) > 2
}
_NUMBER = lazy_pattern(
    rf"\d(?:\d|[.,:/-](?=\d)){{0,30}}|\b(?:{'|'.join(_SPELLED)})\b(?!-)", re.IGNORECASE
)
_ORDINALS = {word: value for each in LANGUAGES for word, value in each.numbers.ordinals.items()}
_SCALES = {word: value for each in LANGUAGES for word, value in each.numbers.scales.items()}
_JOINER = any_of(lambda each: each.numbers.joiner)
_ORDINAL_DAY = lazy_pattern(
    rf"\b(\d{{1,3}}{any_of(lambda each: each.numbers.ordinal_suffix)}"
    rf"|(?:[a-z]{{3,5}} (?:{'|'.join(_SCALES)}){_JOINER})?"
    rf"(?:(?:{'|'.join(_SPELLED)})-)?(?:{'|'.join(_ORDINALS)}))"
    rf" {any_of(lambda each: each.figures.units.get('day', ''))}\b",
    re.IGNORECASE,
)
_AGE = lazy_pattern(any_of(lambda each: each.figures.senses.get("age", "")), re.IGNORECASE)
_RANGE = lazy_pattern(rf"\s?(?:[-–~]|{any_of(lambda each: each.figures.range_joiner)})\s?", re.I)
_PLAIN = lazy_pattern(r"(\d{1,3}(?:[,.]\d{3})+|\d{1,12})(?:[.,](\d{1,2})|:00)?")
_LABEL_WORD = "|".join(words_of(lambda each: each.figures.label_words))
_LABELLED = lazy_pattern(
    rf"(?:(?i:\b(?!at\b)(?:{_LABEL_WORD}))\.?\s|\b[A-Z]{{2,}}[ -]|[A-Za-z][-/]?|[(\[^#\0]"
    rf"|{any_of(lambda each: each.figures.ordinal_prefix)})$"
)
_NAME_BEFORE = lazy_pattern(r"[a-z] [A-Z][a-z]+ \Z")
_ONE_WORD = lazy_pattern(r"\A\W*[^\W\d]+ ?\Z")  # "Issue 2:"
_ENDS_ITEM = lazy_pattern(r"[.)]| ?\|")
_RUN_IN_ITEM = lazy_pattern(rf"\. \0*[{HANGUL}]")  # where no sentence ends in a digit
_OPENS_LINE = lazy_pattern(r"(?:\A|\n)[\s#|>]*\Z")


def numbers_in(text: str) -> list[Figure]:
    """The figures, then bare numbers. One that only names something has the unit "label"."""
    found = [
        figure._replace(unit="label") if _is_labelled(figure, text) else figure
        for figure in figures_in(text)
    ]
    rest = blanked(text, [*(f[:2] for f in found), *(r[:2] for r in references_in(text))])
    days = [day for day in map(_ordinal_day, _ORDINAL_DAY.finditer(rest)) if day.value > 1]
    found, rest = found + days, blanked(rest, [day[:2] for day in days])
    for number in _NUMBER.finditer(rest):
        written, plain = number[0], _PLAIN.fullmatch(number[0])
        value = Fraction(_SPELLED.get(written.lower(), 0))
        if plain:
            value = Fraction(re.sub(r"\D", "", plain[1]) + "." + (plain[2] or "0"))
        figure = Figure(*number.span(), written, value, "number")
        is_year = len(written) == 4 and 1600 <= value < 2200
        before = rest[max(0, figure.start - 12) : figure.start]
        is_item = _OPENS_LINE.search(before) and _ENDS_ITEM.match(rest, figure.end)
        is_run_in = before.endswith(" ") and _RUN_IN_ITEM.match(rest, figure.end)
        is_caption = _ONE_WORD.search(before) and rest.startswith((":", "："), figure.end)
        is_named = written.isdecimal() and _NAME_BEFORE.search(before)  # "at Pier 7"
        is_pinpoint = before.endswith("(") and rest.startswith(")", figure.end)  # "(1.1)"
        is_label = any(
            (
                not value,
                is_year,
                is_item,
                is_run_in,
                is_caption,
                is_named,
                is_pinpoint,
                _is_labelled(figure, rest),
            )
        )
        found.append(figure._replace(unit="label") if is_label else figure)
    return sorted(found)


def _ordinal_day(found: re.Match[str]) -> Figure:
    value = 0
    for word in re.findall(r"\d+|[a-z]+", found[1].lower()):
        if word in _SCALES:
            value = (value or 1) * _SCALES[word]
        else:
            value += int(word) if word.isdecimal() else _SPELLED.get(word, _ORDINALS.get(word, 0))
    return Figure(*found.span(), found[0], Fraction(value), "day")


def is_age(figure: Figure, text: str) -> bool:
    before, after = text[max(0, figure.start - 12) : figure.start], text[figure.end :][:12]
    return _AGE.search(f"{before}<<{figure.written}>>{after}") is not None


def is_range(first: Figure, second: Figure, text: str) -> bool:
    return _RANGE.fullmatch(text, first.end, second.start) is not None


def _is_labelled(figure: Figure, text: str) -> bool:
    return (
        figure.unit in ("count", "number")
        and figure.written.isdecimal()
        and _LABELLED.search(text, max(0, figure.start - 16), figure.start) is not None
    )
