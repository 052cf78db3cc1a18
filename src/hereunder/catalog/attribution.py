"""Which act each citation in a text belongs to."""

from functools import cached_property
from typing import Literal, NamedTuple

from hereunder.catalog.versions import Versions
from hereunder.citations.act_mentions import (
    Mention,
    act_after,
    act_before,
    acts_named,
    nicknames_given,
)
from hereunder.citations.act_names import VERSUS, act_title, name_key
from hereunder.citations.references import Reference
from hereunder.languages.combined import ACTS
from hereunder.languages.scripts import is_han
from hereunder.patterns import lazy_pattern
from hereunder.types.law import Document

_LONGEST_TRAILING_NAME = 60
_CASE_REACH = 2000
_PARTIES = lazy_pattern(f"{VERSUS}[A-Z]")


class Act(NamedTuple):
    """The law that is meant or, failing that, why none is."""

    law: str = ""
    failure: Literal["unknown_act", "ambiguous"] = "ambiguous"
    note: str = ""
    named: bool = True  # false where it is only assumed


def mentions_beside(
    text: str, references: list[Reference], versions: Versions
) -> list[Mention | None]:
    """For each citation, the name that stands next to it. A name serves only one side."""
    mentions: list[Mention | None] = []
    floor = 0
    for index, reference in enumerate(references):
        if reference.start < floor:  # part of a title
            mentions.append(None)
            continue
        before = act_before(text, reference.start, versions.known, floor)
        following = references[index + 1].start if index + 1 < len(references) else len(text) + 1
        after = _name_after(text, reference.end, following, before, versions)
        mentions.append(after or before)
        floor = after.end if after else reference.end
    return mentions


def _name_after(
    text: str, end: int, following: int, before: Mention | None, versions: Versions
) -> Mention | None:
    """The name after a citation, unless the one before it, or the next citation, has more claim."""
    puts_name_first = not text[end - 1].isascii()
    if puts_name_first and (before or len(text) > end + _LONGEST_TRAILING_NAME):
        return None
    after = act_after(text, end, versions.known)
    if after is None or (puts_name_first and text[after.end :].strip(" ).")):
        return None
    if after.kind == "unknown" and after.start == following:  # "Absatzes 1, des Absatzes 2"
        return None
    if text[end : after.start].strip(" ,(*_"):  # "of the"
        return after
    between = text[after.end : following].strip()
    is_abbreviated = between == "." and "." in text[after.start : after.end]  # "9 U.S.C. § 16"
    leads_next = after.end <= following <= len(text) and (not between or is_abbreviated)
    if leads_next and (after.loose or before):
        return None
    if before is None or (before.loose and not after.loose):
        return after
    return after if (before.kind, after.kind) == ("unknown", "known") else None


def shared_in_lists(
    references: list[Reference], mentions: list[Mention | None]
) -> list[Mention | None]:
    """One name serves a whole list: "Article 7 and Article 8 of the Charter"."""
    shared = list(mentions)
    for index in range(1, len(references)):
        earlier = shared[index - 1]
        is_ahead = earlier is not None and earlier.start < references[index - 1].start
        if references[index].joined and shared[index] is None and is_ahead:
            shared[index] = earlier
    for index in range(len(references) - 1, 0, -1):
        later = shared[index]
        is_behind = later is not None and later.start >= references[index].end
        listed, (first, _) = references[index - 1], references[index - 1].targets[0]
        is_placed = first.section or (listed.may_be_section and first.points)
        if references[index].joined and shared[index - 1] is None and is_behind and is_placed:
            shared[index - 1] = later
    return shared


class Reading:
    """What a reader of one text has been told so far about which act is meant."""

    def __init__(self, text: str, versions: Versions, own: Document | None) -> None:
        self._text, self._versions, self._own = text, versions, own
        self._read_to = self._paragraph_began = 0
        self._last: tuple[Act, int] | None = None  # the act named last, and where
        self._last_held: Act | None = None

    def act_of(self, reference: Reference, mention: Mention | None) -> Act:
        kind = mention.kind if mention else "this"
        if kind == "this" and self._own:
            return Act(self._own.law, named=mention is not None)
        if mention and kind in ("known", "unknown"):
            act = self._named(mention, reference.targets[0][0].section)
            if not act.law:
                self._read_up_to(min(reference.start, mention.start))
            self._remember(act, max(mention.end, reference.end))
            return act
        self._read_up_to(min(reference.start, mention.start) if mention else reference.start)
        if mention and kind == "same":
            written = self._text[mention.start : mention.end]
            unnamed = Act(note=f'No act is named before "{written}".')
            return self._last[0] if self._last else unnamed
        if mention and kind == "parent":
            return self._parent(mention, reference)
        lead = self._text[max(0, reference.start - 2) : reference.start]
        if not mention and is_han(lead[-1:]) and not lead.endswith(ACTS.unspaced_openers):
            return Act(note="The words before it may be the name of an act.")
        since = max(self._last[1] if self._last else 0, reference.start - _CASE_REACH)
        if reference.word == "paragraph" and _PARTIES.search(self._text, since, reference.start):
            return Act(
                failure="unknown_act", note="The case named before it is not in the library."
            )
        return self._assumed()

    def _named(self, mention: Mention, section: str = "") -> Act:
        written = self._text[mention.start : mention.end].strip()
        # What the text says that a short name means comes before what the library would guess.
        if not self._own and (given := self._nicknames.get(name_key(written))):
            mention, written = given, self._text[given.start : given.end].strip()
        if mention.kind == "known":
            laws = self._versions.laws_mentioned(mention)
            if laws and not (laws := [x for x in laws if self._versions.may_hold(x, section)]):
                return Act(
                    failure="unknown_act", note=f'That part of "{written}" is not in the library.'
                )
            return self._choose(laws, written)
        return self._choose(self._versions.laws_known_by_initials(written), written)

    @cached_property
    def _nicknames(self) -> dict[str, Mention]:
        return nicknames_given(self._text, self._versions.known)

    def _choose(self, laws: list[str], written: str) -> Act:
        versions = self._versions
        if not laws:
            return Act(failure="unknown_act", note=f'"{written}" is not in the library.')
        if self._own and self._own.law in laws:
            return Act(self._own.law)
        if not (laws := [law for law in laws if law in versions.laws]):
            note = f'"{written}" is outside the acts that this question is limited to.'
            return Act(failure="unknown_act", note=note)
        if len(laws) > 1:
            titles = "; ".join(versions.by_law[law][-1].title for law in laws[:5])
            return Act(note=f'"{written}" could be any of: {titles}.')
        return Act(laws[0])

    def _parent(self, mention: Mention, reference: Reference) -> Act:
        """A decree has short words for its act and for itself. "The Act" was named before."""
        written = self._text[mention.start : mention.end]
        if self._own and mention.name.isascii():
            return self._last[0] if self._last else self._choose([], written)
        is_own = self._own is not None and written == mention.name
        act = Act(self._own.law) if self._own and is_own else self._assumed()
        if not act.law or mention.name.isascii():
            return act
        title = self._versions.by_law[act.law][-1].title
        name = f"{act_title(title)} {ACTS.short_for.get(mention.name, mention.name)}".strip()
        if is_own and name == title:
            return Act(note=f'"{written}" names no act here.')
        act = self._choose(self._versions.laws_named(name), name)
        self._remember(act, reference.end)
        return act

    def _assumed(self) -> Act:
        if self._last:
            act, where = self._last
            # An act that is only mentioned in passing holds until the paragraph ends.
            has_lapsed = self._last_held and self._paragraph_began > where
            if act.law or not has_lapsed:
                return act._replace(named=False)
        if self._last_held:
            return self._last_held._replace(named=False)
        if len(self._versions.laws) == 1:
            return Act(next(iter(self._versions.laws)), named=False)
        if not self._versions.laws:
            return Act(failure="unknown_act", note="The library holds no law.")
        return Act(note="It names no act, and the library holds several. Name one.")

    def _read_up_to(self, position: int) -> None:
        blank_line = self._text.rfind("\n\n", self._read_to, position)
        self._paragraph_began = max(self._paragraph_began, blank_line + 1)
        for mention in acts_named(self._text, self._read_to, position, self._versions.known):
            self._remember(self._named(mention), mention.end)
        self._read_to = max(self._read_to, position)

    def _remember(self, act: Act, position: int) -> None:
        self._last, self._read_to = (act, position), max(self._read_to, position)
        self._last_held = act if act.law else self._last_held
