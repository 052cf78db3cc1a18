"""Which of a library's laws apply in a place."""

from functools import cached_property

from hereunder.catalog.versions import Versions
from hereunder.citations.places import places_in
from hereunder.languages import language
from hereunder.types.law import Document

_EU_MEMBERS = frozenset(
    "at be bg cy cz de dk ee es fi fr gr hr hu ie it lt lu lv mt nl pl pt ro se si sk".split()
)
# Most law in their parts is national. Elsewhere, federal law is no substitute for a state's.
_CENTRAL = frozenset({"de", "gb"})


class Jurisdictions:
    def __init__(self, versions: Versions) -> None:
        self._versions = versions

    def applying_in(self, place: str) -> set[str]:
        """The ids in scope of its own laws, of those above it, and of those of unknown origin."""
        codes = {"", *self._own(place), _country(place)}
        return {d.id for code in codes for d in self._by_code.get(code, ())} & self._versions.scope

    def is_held(self, place: str) -> bool:
        """Whether the library has, or for all that is known may have, law of that place."""
        if self._own(place) & self._by_code.keys() or self._by_code.keys() == {""}:
            return True
        languages = {document.language for document in self._by_code.get("", ())}
        return any(_country(place) in language(c).acts.places.legislated_in for c in languages)

    def _own(self, place: str) -> set[str]:
        country = _country(place)
        codes = {place, *(code for code in self._by_code if _country(code) == place)}
        if country == place or country in _CENTRAL:
            codes |= {country, "eu"} if country in _EU_MEMBERS else {country}
        return codes

    @cached_property
    def _by_code(self) -> dict[str, list[Document]]:
        by_code: dict[str, list[Document]] = {}
        for document in self._versions.documents.values():
            by_code.setdefault(_origin(document), []).append(document)
        return by_code


def _country(code: str) -> str:
    return code.partition("-")[0]


def _origin(document: Document) -> str:
    """A source gives at most the country, but a state's laws tend to open with its name."""
    given = document.jurisdiction
    place = next(places_in(document.title.removeprefix("The ")), None)
    if place and place.start == 0 and given in ("", _country(place.code)):
        return place.code
    return given
