"""The dates that a text gives for itself, where its markup gives none."""

import re
from datetime import date

from hereunder.languages.combined import STRUCTURE
from hereunder.patterns import lazy_pattern
from hereunder.readers.blocks import Source
from hereunder.text.dates import leading_date


def _before_date(words: str) -> re.Pattern[str]:
    return lazy_pattern(rf"(?<![a-z])(?:{words})[:：\s-]+(?=\w)", re.I)


_IN_FORCE = _before_date(STRUCTURE.in_force)
_CURRENT_TO = _before_date(STRUCTURE.current_to)
_COMMENCED = _before_date(STRUCTURE.commenced)
_APPLIES = lazy_pattern(STRUCTURE.applies_from, re.M)
_WITHDRAWN = lazy_pattern(rf"(?:{STRUCTURE.withdrawn})[^.\n]{{0,20}}$", re.I)
_REPEALED = lazy_pattern(STRUCTURE.repealed_notices, re.M)
_REVISED = lazy_pattern(STRUCTURE.revised)
_AS_ENACTED = lazy_pattern(STRUCTURE.as_enacted)
_CONSOLIDATED = lazy_pattern(r"\d{5}[A-Z]\d{4} — [A-Z]{2} — (\d\d\.\d\d\.\d{4})")  # by EUR-Lex
_ERA = lazy_pattern(rf"^({'|'.join(STRUCTURE.eras)}) ?(\d{{1,3}})")


def read_dates(source: Source, opening: str, text: str) -> None:
    """Keeps apart the day this wording began, the day it is current to, and "as enacted"."""

    def stated(form: re.Pattern[str], within: str) -> list[date]:
        days = (
            _date_at(within[found.end() : found.end() + 60], source.jurisdiction)
            for found in form.finditer(within)
            if not _WITHDRAWN.search(within[max(found.start() - 40, 0) : found.start()])
        )
        return list(dict.fromkeys(filter(None, days)))

    if not source.repealed and _REPEALED.search(opening):
        source.repealed = "undated"
    consolidated = _CONSOLIDATED.search(opening)
    current = leading_date(consolidated[1]) if consolidated else None
    current = current or next(iter(stated(_CURRENT_TO, opening)), None)
    source.current_to = source.current_to or current
    is_revised = bool(current or _REVISED.search(opening))
    # Only the Official Journal prints an act's recitals without saying that it is consolidated.
    is_official = source.jurisdiction == "eu" and any(b.part == "recital" for b in source.blocks)
    if not (is_revised or source.is_marked_up):
        source.as_enacted = is_official or _AS_ENACTED.search(opening) is not None
    if source.in_force_from:
        return
    days = stated(_IN_FORCE, opening)
    # The day on which a law first applied does not date a text that was amended later.
    if not days and (consolidated or not is_revised):
        applies = stated(_APPLIES, text)
        days = stated(_COMMENCED, opening) or applies * (len(applies) == 1)
        days = [max(days[0], current)] if days and current else days
    source.in_force_from = days[0] if days else current


def _date_at(text: str, jurisdiction: str) -> date | None:
    if jurisdiction == "us":
        text = re.sub(r"^(\d\d?)/(\d\d?)/(\d{4})", r"\3-\1-\2", text)
    text = _ERA.sub(lambda era: str(STRUCTURE.eras[era[1]] + int(era[2])), text)
    return leading_date(text)
