"""The act that a text names beside a citation, whether or not the library holds it.

A known name counts only if it is the whole name: "Ontario Human Rights Act" does not name the
Human Rights Act.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hereunder.citations.act_names import (
    COUNTRIES,
    TOKEN,
    VERSUS,
    KnownNames,
    acronyms,
    name_key,
)
from hereunder.citations.judgments import NEUTRAL
from hereunder.citations.units import SPACE
from hereunder.languages.combined import ACTS
from hereunder.languages.scripts import HAN, HANGUL, is_han
from hereunder.patterns import lazy_pattern


class Mention(NamedTuple):
    start: int
    end: int
    kind: str  # "known", "unknown", or a key of ACTS.pointers
    name: str  # its key, where it is known
    country: str = ""
    year: str = ""
    loose: bool = False  # only a comma or a bracket ties it to the citation


_REACH = 400  # the longest title, in characters
_NOUN = rf"(?i:{ACTS.nouns})"
_DOCUMENT = rf"(?i:{ACTS.nouns}|{ACTS.other_documents})"
_CAPITALS = "".join(ACTS.capitals)
_ACRONYM = rf"[A-Z][a-z{_CAPITALS.lower()}]{{0,8}}[A-Z][A-Za-z]{{0,10}}\d?(?:-[A-Z]+)?"
_WORD = rf"\(?[A-Z{_CAPITALS}][\w’'&-]{{0,40}}\)?"
_NUMBERED = (
    rf"(?i:(?:{ACTS.eu_kinds})\s(?:\(\w{{2,7}}\)\s)?(?:no\.?\s)?"
    r"\d{2,4}/\d{1,4}(?:/\w{2,3})?|\d{1,2}\s(?:u\.?\s?s\.?\s?c(?:ode|\.?a)?|c\.?f\.?r)\b\.?"
    r"|\d{4},\sc\.\s?\d{1,3}|(?<=of\s)title\s\d{1,2}|s\.?i\.?\s\d{4}/\d{1,4}"
    rf"|{ACTS.numbered_names or '(?!)'})"
)
_LEADING = f"(?i:{ACTS.leading_names or '(?!)'})"
# South Africa and India put the act's number first, as in "Act 4 of 2013".
_YEAR = r",?\s(?:(?:\d{1,3}\s)?of\s)?\(?(?P<year>(?:1[6-9]|20)\d\d)\b(?!/)\)?"
_CASE = (  # a neutral citation, a law report, a European case number, or the parties
    rf"{NEUTRAL}|[A-Z][A-Z.]{{1,7}}\s\d{{1,5}}|[CT][-‑]\d{{1,4}}/\d\d"
    rf"|{_WORD}{VERSUS}{_WORD}(?:\s{_WORD}){{0,3}}"
)
_ENDING = rf"[\w·]{{1,40}}(?:{ACTS.endings})"

_POINTER = "|".join(rf"(?P<{kind}>{forms})" for kind, forms in ACTS.pointers.items())
_POINTER_AFTER = lazy_pattern(
    rf"(?:{_POINTER})(?![\w/]|\s[(\d]| (?:on |of |for )?(?-i:[A-Z]))", re.I
)
_POINTER_BEFORE = lazy_pattern(rf"(?:(?<![A-Za-z\d{HANGUL}])|(?=[{HAN}]))(?:{_POINTER})$", re.I)
_GAP_AFTER = lazy_pattern(
    rf"(?:(?P<of>,?{SPACE}(?:of|(?P<genitive>{ACTS.genitive_articles})"
    r"|(?P<weak>in|to|under))(?:(?=\s)|(?<=['’])))|(?P<loose>,|\s?[(（–—]|\s-))?"
    rf"{SPACE}[*_“\"「《\[]{{0,2}}",
    re.I,
)
# As in "section 12 (notices) of the Act" and "sections 4 and 5, respectively, of the Act".
_ASIDE_AFTER = lazy_pattern(r"\s?\([^()]{4,120}\)|,? (?:respectively|inclusive)")
_PARTIES = lazy_pattern(rf"[^\[\]\n;]{{0,160}}?{VERSUS}[^\[\]\n;]{{1,160}}(?=\[\d{{4}}\])")
_SCHEDULE_BEFORE = lazy_pattern(r"(?:sch(?:edule)?|annex)\.?\s\w{1,5}\sto\s$", re.I)
_ARTICLE = lazy_pattern(rf"the{SPACE}[*_]{{0,2}}(?<![a-z])", re.I)
_UNKNOWN_AFTER = lazy_pattern(
    rf"{_NUMBERED}|{_LEADING}|(?:{_WORD}\s(?:(?:and|of|on|for)\s)?){{1,10}}{_NOUN}\b|{_ACRONYM}\b"
    rf"|(?=[A-Z{_CAPITALS}])(?:{_NOUN}|{_ENDING})\b|[A-Z]\w+{VERSUS}[A-Z]\w+"
    rf"|(?:(?!(?:{'|'.join(sorted(ACTS.openers))}|shall|not)\b)[a-z]{{2,20}}\s){{1,3}}(?:{ACTS.sure_nouns})\b"
)
_UNKNOWN_AFTER_OF = lazy_pattern(
    rf"(?:(?!(?:is|are|was|to|by|in|under|that|which|or)\b)[\w’'()-]{{1,40}}\s){{0,6}}?{_DOCUMENT}\b"
    rf"|(?:[^\W\dA-Z]{{4,24}}\s){{1,2}}(?=[A-Z{_CAPITALS}]){_ENDING}\b"
    rf"|{_WORD}(?:\s{_WORD}){{0,8}}|(?<=of\s)(?!(?:an?|any|each|such|which|its|all|th\w+)\b)\w+"
)
_NAME_GOES_ON = lazy_pattern(
    rf"(?:\s{_WORD}){{0,6}}\s(?=[A-Z])(?:{_NOUN}|Guidelines)\b"
    rf"|\s(?:\(No|No\.?\s?\d|{ACTS.former_after})|[/-]\w|{ACTS.name_goes_on or '(?!)'}"
    rf"|(?<=[a-z])\s(?:of|on)\s(?:the\s)?{_WORD}|\s?(?:{'|'.join(ACTS.decree_endings)})"
)
_TERM_GOES_ON = lazy_pattern(ACTS.not_after_one_word)
_ABBREVIATION = lazy_pattern(r"(?:[A-Z][a-z]{0,4}\.){1,3}")
_YEAR_AFTER = lazy_pattern(_YEAR)
_COUNTRY_FIRST = lazy_pattern(rf"({'|'.join(COUNTRIES)})(?:['’]s)?\s", re.I)
_ADJECTIVE = rf"\s({ACTS.country_adjectives or '(?!)'})\b"
_COUNTRY_AFTER = lazy_pattern(
    rf"\s\((\w[\w .]{{1,20}})\)|\s(?:{ACTS.before_country})([A-Z]\w+(?:\s[A-Z]\w+)?)"
    rf"|{_ADJECTIVE}"
)
_ADJECTIVE_BEFORE = lazy_pattern(f"{_ADJECTIVE}$")
_GAP_BEFORE = lazy_pattern(
    rf"(?:{ACTS.possessive})?[*_”\"]{{0,2}}"
    rf"(?:(?P<loose>[,，:：]|\sat|\s?[(（—–-])|"
    rf"(?:(?<=\.[A-Za-z])|(?<=\. [A-Z][a-z]{{3}})|(?<=\. [A-Z][a-z]{{2}}))\.)?"
    rf"{SPACE}[*_]{{0,2}}$"
)
# What may stand between a name and its citation: an aside, a chapter number, a year.
_ASIDE_BEFORE = lazy_pattern(
    r"(?:\s?[(（](?P<aside>[^()（）]{1,90})[)）]|,?\s[A-Z.]{2,7},?\s\d{4},\sc\.?\s[\w-]{1,6}"
    rf"|,?\s(?i:{ACTS.numbered_names or '(?!)'})|{_YEAR})[*_]{{0,2}}$"
)
_UNKNOWN_BEFORE = lazy_pattern(
    rf"(?<![\w’'])(?:{_NUMBERED}|{_CASE}|{_ACRONYM}|{_ENDING}|(?=[A-Z]){_DOCUMENT}"
    rf"|(?i:{ACTS.sure_nouns}))$"
)
_LEADING_BEFORE = lazy_pattern(rf"\b(?=[A-Z]){_LEADING}$")
_QUOTED_BEFORE = lazy_pattern(r"(?:「[^「」]{1,120}」|『[^『』]{1,120}』|《[^《》]{1,120}》)$")
_WORDS_BEFORE = lazy_pattern(r"(?:([\w.]{1,30}) )?([\w.’']{1,30})[ -]$")
_NICKNAME = lazy_pattern(
    rf"[(（](?:(?:{ACTS.nickname_openers})\s?){{0,3}}[*“\"‘'《「]{{0,2}}([^()（）“”\"‘’'《》「」*]{{2,40}})"
    rf"[*”\"’'》」]{{0,2}}(?:{ACTS.nickname_closers})?[)）]"
)
_NAME_ENDS = lazy_pattern(
    rf"\b(?P<leading>{_LEADING})|[」』》]|{_NUMBERED}|\b{_NOUN}\b|(?:{ACTS.endings})(?![a-z」』》]|{ACTS.not_after_ending})"
    r"|(?<![A-Za-z])[A-Za-z]{3,12}(?![A-Za-z])"
)


def act_after(text: str, position: int, known: KnownNames) -> Mention | None:
    """As in "Article 5 of the Charter" and "Article 5 GDPR"."""
    found = _name_after(text, position, known)
    if (found is None or found.kind == "unknown") and (aside := _ASIDE_AFTER.match(text, position)):
        later = _name_after(text, aside.end(), known)
        return later if later and not later.loose else found
    return found


def _name_after(text: str, position: int, known: KnownNames) -> Mention | None:
    gap = _GAP_AFTER.match(text, position)
    assert gap is not None
    if "\n" in gap[0] and not gap["of"]:
        return None
    # A schedule is "to" its act.
    is_weak = gap["weak"] and not _SCHEDULE_BEFORE.search(text, max(0, position - 16), gap.end())
    at, is_of, loose = gap.end(), bool(gap["of"]) and not is_weak, bool(gap["loose"])
    article = _ARTICLE.match(text, at)
    start = article.end() if article else at
    if found := _known_after(text, start, known):
        return found._replace(loose=loose)
    parties = _PARTIES.match(text, start) if gap["of"] else None
    if parties and text[start].isupper() and (found := _known_after(text, parties.end(), known)):
        return found._replace(start=start)
    pointer = _POINTER_AFTER.match(text, gap.start("genitive") if gap["genitive"] else at)
    if pointer and (is_of or pointer[0] == "thereof"):
        return Mention(at, pointer.end(), pointer.lastgroup or "", name_key(pointer[0]))
    if (article and not gap["of"]) or (is_weak and gap["weak"] == "to"):
        return None
    unknown = _UNKNOWN_AFTER.match(text, start) or (is_of and _UNKNOWN_AFTER_OF.match(text, start))
    if is_weak and unknown and not _is_a_name(unknown[0]):  # "Article 3 in the EU"
        return None
    if not unknown and (word := TOKEN.match(text, start)) and word[0].lower() in ACTS.well_known:
        unknown = word
    if not unknown or (
        not is_of and len(unknown[0]) < 3 and unknown[0].lower() not in ACTS.well_known
    ):
        return None
    year = _YEAR_AFTER.match(text, unknown.end())
    return Mention(start, (year or unknown).end(), "unknown", "", loose=loose)


def _known_after(text: str, start: int, known: KnownNames) -> Mention | None:
    place = _COUNTRY_FIRST.match(text, start)
    for at, country in [(start, ""), *([(place.end(), place[1])] if place else [])]:
        key, found = "", None
        for token in TOKEN.finditer(text, at, at + _REACH):
            if (not key and token.start() > at + 1) or not known.any_starts_with(key):
                break
            if (key := key + _key(token[0])) in known.keys:
                found = Mention(
                    start, token.end(), "known", key, COUNTRIES.get(country.lower(), "")
                )
        if found:
            return _whole_name(text, found)
    return None


def _whole_name(text: str, mention: Mention) -> Mention:
    end = mention.end
    is_open = text.count("(", mention.start, end) > text.count(")", mention.start, end)
    end += text[end : end + 1] in (")" * is_open, "」", "》") and end < len(text)
    if year := _YEAR_AFTER.match(text, end):
        mention, end = mention._replace(year=year["year"]), year.end()
    place = _COUNTRY_AFTER.match(text, end)
    if place and (country := COUNTRIES.get(place[place.lastindex or 0].lower())):
        return mention._replace(end=place.end(), country=country)
    own = tuple(f" ({short})" for short in acronyms(text[mention.start : mention.end]))
    if not text.startswith(own, end) and (rest := _NAME_GOES_ON.match(text, end)):
        return Mention(mention.start, rest.end(), "unknown", "")
    return mention._replace(end=end)


def act_before(text: str, position: int, known: KnownNames, floor: int = 0) -> Mention | None:
    """As in "GDPR, Art. 5". Nothing before `floor` is looked at."""
    gap = _GAP_BEFORE.search(text, max(floor, position - 16), position)
    assert gap is not None
    end, country, year = gap.start(), "", ""
    loose = bool(gap["loose"]) or "\n" in gap[0]
    found = None
    for _ in range(4):
        name = _name_ending_at(text, end, known, floor)
        if name and (found is None or name.kind == "known"):
            country = country or name.country
            found = name._replace(end=gap.start(), country=country, year=year, loose=loose)
        is_settled = found is not None and (found.kind != "unknown" or text[end - 1].isalpha())
        if is_settled or text[end - 1 : end].isalpha():
            break
        if not (aside := _ASIDE_BEFORE.search(text, max(floor, end - 100), end)):
            break
        country = country or COUNTRIES.get((aside["aside"] or "").lower(), "")
        end, year = aside.start(), year or aside["year"] or ""
        end -= text[end - 1 : end] in ("*", "_") and end > floor
    return found


def _name_ending_at(text: str, end: int, known: KnownNames, floor: int) -> Mention | None:
    if end <= floor or not (text[end - 1].isalnum() or text[end - 1] in ")）」』》"):
        return None
    near = max(floor, end - 130)
    found = _known_before(text, end, known, floor)
    place = None if found else _ADJECTIVE_BEFORE.search(text, max(floor, end - 16), end)
    if place and (found := _known_before(text, place.start(), known, floor)):
        found = found._replace(end=end, country=COUNTRIES[place[1]])
    quoted = _QUOTED_BEFORE.search(text, near, end) if text[end - 1] in "」』》" else None
    whole = quoted or _LEADING_BEFORE.search(text, near, end)
    if whole and (found is None or found.start > whole.start() + 1):
        return Mention(whole.start(), end, "unknown", "")
    pointer = _POINTER_BEFORE.search(text, max(floor, end - 24), end)
    if found and not (pointer and pointer.start() < found.start):
        return _qualified(text, found, floor)
    if pointer:
        decree = _name_ending_at(text, pointer.start() - 1, known, floor)
        if decree and pointer[0] in ACTS.decree_endings:
            # After a pointer, it is the decree of the act named last. After a name, it is not held.
            kind = "parent" if decree.kind in ACTS.pointers else "unknown"
            return Mention(decree.start, end, kind, pointer[0])
        return Mention(pointer.start(), end, pointer.lastgroup or "", name_key(pointer[0]))
    unknown = _UNKNOWN_BEFORE.search(text, max(floor, end - 50), end)
    if not unknown and (last := text[near:end].rpartition(" ")[2]) in ACTS.well_known:
        return Mention(end - len(last), end, "unknown", "")
    return (
        Mention(_start_of_name(text, unknown.start(), floor), end, "unknown", "")
        if unknown
        else None
    )


def _known_before(text: str, end: int, known: KnownNames, floor: int) -> Mention | None:
    key, found = "", None
    for token in TOKEN.finditer(text[max(floor, end - _REACH) : end][::-1]):
        if not known.any_ends_with(key := _key(token[0][::-1]) + key):
            break
        if key in known.keys:
            found = Mention(end - token.end(), end, "known", key)
    return found


def _qualified(text: str, mention: Mention, floor: int) -> Mention:
    """Look at the word before a known name, which may make it the name of another act."""
    start = mention.start
    unknown = Mention(start, mention.end, "unknown", "")
    is_quoted = start > floor and text[start - 1] in "「『《"
    start -= is_quoted
    lead = text[max(floor, start - 64) : start]
    if is_han(lead[-1:]):
        if place := next(filter(lead.endswith, COUNTRIES), ""):
            return mention._replace(start=start - len(place), country=COUNTRIES[place])
        is_whole = is_quoted or lead.endswith(ACTS.unspaced_openers) or text[start].isascii()
        is_whole = is_whole or mention.name.endswith(ACTS.code_endings)
        is_whole = is_whole and lead[-1] not in ACTS.former
        return mention._replace(start=start) if is_whole else unknown
    if before := _WORDS_BEFORE.search(lead):
        word = re.sub(r"['’]s$", "", before[2])
        for name in (f"{before[1]} {word}", word):
            if country := COUNTRIES.get(name.lower().replace(".", "")):
                return mention._replace(start=start - len(name) - 1, country=country)
        is_title = " " in text[start : mention.end] and text[start].isalpha()
        longer = _start_of_name(text, start, floor)
        is_of_state = mention.name.endswith("code") and _ABBREVIATION.fullmatch(word)
        if word.lower() in ACTS.former or is_of_state or (is_title and longer < start):
            return unknown._replace(start=start - len(before[2]) - 1)
    return mention._replace(start=start)


def _start_of_name(text: str, start: int, floor: int) -> int:
    """Go back over the capitalised words of a name."""
    for _ in range(10):
        before = _WORDS_BEFORE.search(text, max(floor, start - 64), start)
        word = before[2] if before else "."
        if word == word.lower() or word.endswith(".") or word.lower() in ACTS.openers:
            break
        start -= len(word) + 1
    return start


def nicknames_given(text: str, known: KnownNames) -> dict[str, Mention]:
    """By key, the names that a text makes up for acts: 'the Wages Act 1986 ("WA")'."""
    given: dict[str, Mention] = {}
    for match in _NICKNAME.finditer(text):
        if (act := act_before(text, match.start(), known)) and act.kind in ("known", "unknown"):
            given.setdefault(name_key(match[1]), act)
    return given


def acts_named(text: str, start: int, end: int, known: KnownNames) -> Iterator[Mention]:
    """The acts that a stretch of text names, away from any citation."""
    floor = start
    for match in _NAME_ENDS.finditer(text, start, end):
        word = match[0]
        if match["leading"] and match.start() >= floor:
            found = _known_after(text, match.start(), known)
            if found or word[0].isupper():
                found = (
                    _qualified(text, found, floor)
                    if found
                    else Mention(*match.span(), "unknown", "")
                )
                floor = found.end
                yield found
            continue
        is_noun = not word.isascii() or not word.isalpha() or re.fullmatch(_NOUN, word)
        is_acronym = word.lower() in ACTS.well_known or (
            word.lower() in known.keys and (len(word) > 3 or word.isupper())
        )
        if match.start() < floor or not (is_noun or is_acronym):
            continue
        if word in ACTS.one_word_names and _TERM_GOES_ON.match(text, match.end()):
            continue
        found = _name_ending_at(text, match.end(), known, floor)
        if found and found.kind == "known":
            found = _whole_name(text, found)
            # One known name may be a word of another.
            longer = found.kind == "unknown" and _name_ending_at(text, found.end, known, floor)
            if longer and longer.kind == "known" and longer.start <= found.start:
                found = _whole_name(text, longer)
        elif not found or found.kind != "unknown" or not _is_a_name(text[found.start : found.end]):
            continue
        floor = found.end
        yield found


def _is_a_name(written: str) -> bool:
    """Away from a citation, a plain "act" or "rules" is just a word."""
    if not written.isascii():
        is_act = len(written) > 1 and written.endswith(ACTS.sure_endings)
        return written[0] in "「『《" or (is_act and not written.endswith(ACTS.not_names))
    is_proper = " " in written and written != written.lower()
    return is_proper or written.lower() in ACTS.well_known or written in ACTS.one_word_names


def _key(token: str) -> str:
    return token.lower() if token.isascii() else token if len(token) == 1 else name_key(token)
