"""Which act each citation in a text belongs to."""

from typing import NamedTuple

from hereunder.catalog.holdings import Holdings
from hereunder.text.act_mentions import Mention, act_after, act_before, acts_named
from hereunder.text.act_words import DECREE_ENDINGS
from hereunder.text.references import Reference
from hereunder.types.law import Document


class Act(NamedTuple):
    """The law that is meant or, failing that, why none is."""

    law: str = ""
    failure: str = ""  # "unknown_act" or "ambiguous"
    note: str = ""
    named: bool = True  # false where it is only assumed


def mentions_beside(
    text: str, references: list[Reference], holdings: Holdings
) -> list[Mention | None]:
    """For each citation, the name that stands next to it. A name serves only one side."""
    mentions: list[Mention | None] = []
    floor = 0
    for index, reference in enumerate(references):
        if reference.start < floor:  # part of a title
            mentions.append(None)
            continue
        before = act_before(text, reference.start, holdings.names, floor)
        after = act_after(text, reference.end, holdings.names)
        if after and not text[reference.end - 1].isascii() and text[after.end :].strip(" )."):
            after = None  # Korean and Chinese put the name first
        if after and index + 1 < len(references):
            gap = text[after.end : references[index + 1].start]
            if (
                not gap.strip()
                and (after.loose or before)
                and after.end <= references[index + 1].start
            ):
                after = None
        is_of = after is not None and text[reference.end : after.start].strip(" ,(*_") != ""
        if after and before and not is_of and (after.loose or not before.loose):
            after = after if before.kind == "unknown" and after.kind == "known" else None
        mentions.append(after or before)
        floor = after.end if after else reference.end
    return mentions


def shared_in_lists(
    references: list[Reference], mentions: list[Mention | None]
) -> list[Mention | None]:
    """In "Article 7 and Article 8 of the Charter" and 「민법」 제7조, 제8조, one name serves both."""
    shared = list(mentions)
    for index in range(1, len(references)):
        earlier = shared[index - 1]
        is_ahead = earlier is not None and earlier.start < references[index - 1].start
        if references[index].joined and shared[index] is None and is_ahead:
            shared[index] = earlier
    for index in range(len(references) - 1, 0, -1):
        later = shared[index]
        is_behind = later is not None and later.start >= references[index].end
        is_placed = bool(references[index - 1].targets[0][0].section)
        if references[index].joined and shared[index - 1] is None and is_behind and is_placed:
            shared[index - 1] = later
    return shared


class Reading:
    """What a reader of one text has been told so far about which act is meant."""

    def __init__(self, text: str, holdings: Holdings, own: Document | None) -> None:
        self._text, self._holdings, self._own = text, holdings, own
        self._read_to = 0
        self._last: tuple[Act, int] | None = None  # the act named last, and where
        self._last_held: Act | None = None

    def act_of(self, reference: Reference, mention: Mention | None) -> Act:
        kind = mention.kind if mention else "this"
        if kind == "this" and self._own:
            return Act(self._own.law, named=mention is not None)
        if mention and kind in ("known", "unknown"):
            act = self._named(mention)
            self._remember(act, max(mention.end, reference.end))
            return act
        self._catch_up(min(reference.start, mention.start) if mention else reference.start)
        if mention and kind == "same":
            written = self._text[mention.start : mention.end]
            unnamed = Act(failure="ambiguous", note=f'No act is named before "{written}".')
            return self._last[0] if self._last else unnamed
        if mention and kind == "parent":
            return self._parent(mention, reference)
        return self._assumed(reference.start)

    def _named(self, mention: Mention) -> Act:
        written = self._text[mention.start : mention.end].strip()
        laws = self._holdings.laws_mentioned(mention) if mention.kind == "known" else []
        return self._choose(laws, written)

    def _choose(self, laws: list[str], written: str) -> Act:
        holdings = self._holdings
        if not laws:
            return Act(failure="unknown_act", note=f'"{written}" is not in the library.')
        if self._own and self._own.law in laws:
            return Act(self._own.law)
        if not (laws := [law for law in laws if law in holdings.laws]):
            note = f'"{written}" is outside the acts that this question is limited to.'
            return Act(failure="unknown_act", note=note)
        if len(laws) > 1:
            titles = "; ".join(holdings.versions[law][-1].title for law in laws[:5])
            return Act(failure="ambiguous", note=f'"{written}" could be any of: {titles}.')
        return Act(laws[0])

    def _parent(self, mention: Mention, reference: Reference) -> Act:
        """A decree's "법" is its act, a rule's "영" that act's decree; "the Act" was named before."""
        is_same = self._text.startswith(("같은", "동"), mention.start)
        if mention.name.isascii():
            if not self._own:
                return self._assumed(reference.start)
            return self._last[0] if self._last else self._choose([], mention.name and "the Act")
        act = self._assumed(reference.start) if is_same or not self._own else Act(self._own.law)
        if not act.law:
            return act
        title = self._holdings.versions[act.law][-1].title
        ending = {"법": "", "영": "시행령"}.get(mention.name, mention.name)
        name = f"{act_title(title)} {ending}".strip()
        if self._own and not is_same and name == title:
            return Act(failure="ambiguous", note=f'"{mention.name}" names no act here.')
        act = self._choose(self._holdings.laws_named(name), name)
        self._remember(act, reference.end)
        return act

    def _assumed(self, position: int) -> Act:
        if self._last:
            act, where = self._last
            # An act that is only mentioned in passing holds until the paragraph ends.
            has_lapsed = self._last_held and self._text.find("\n\n", where, position) >= 0
            if act.law or not has_lapsed:
                return act._replace(named=False)
        if self._last_held:
            return self._last_held._replace(named=False)
        if len(self._holdings.laws) == 1:
            return Act(next(iter(self._holdings.laws)), named=False)
        if not self._holdings.laws:
            return Act(failure="unknown_act", note="The library holds no law.")
        return Act(failure="ambiguous", note="It names no act, and the library holds several.")

    def _catch_up(self, position: int) -> None:
        for mention in acts_named(self._text, self._read_to, position, self._holdings.names):
            self._remember(self._named(mention), mention.end)
        self._read_to = max(self._read_to, position)

    def _remember(self, act: Act, position: int) -> None:
        self._last, self._read_to = (act, position), max(self._read_to, position)
        self._last_held = act if act.law else self._last_held


def act_title(title: str) -> str:
    """The title of the act that a decree is made under. An act's own title is unchanged."""
    return next((title.removesuffix(e).strip() for e in DECREE_ENDINGS if title.endswith(e)), title)
