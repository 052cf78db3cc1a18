"""What to ask each publisher for, and whether its reply is the text that was asked for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import date
from urllib.parse import urlencode

import orjson

from hereunder.download import CANADA, EU, GERMANY, UK, US, Download, DownloadError, download
from hereunder.errors import InputError
from hereunder.publishers.ids import ENACTED, EU_LANGUAGES, OfficialId
from hereunder.readers.files import unpacked

_CONSOLIDATIONS = """\
PREFIX cdm: <http://publications.europa.eu/ontology/cdm#>
SELECT DISTINCT ?celex ?date WHERE {
  ?act cdm:resource_legal_id_celex "%s"^^<http://www.w3.org/2001/XMLSchema#string> .
  ?text cdm:act_consolidated_based_on_resource_legal ?act ;
        cdm:resource_legal_id_celex ?celex ;
        cdm:work_date_document ?date .
}"""
# Statutory instruments are "made", and retained EU law "adopted", where an act is "enacted".
_UK_ORIGINALS = {
    **dict.fromkeys(("uksi", "ssi", "wsi", "nisr", "nisi"), "made"),
    **dict.fromkeys(("eur", "eudr", "eudn"), "adopted"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class OfficialText(Download):
    id: OfficialId
    # What the publisher says beside the text, and the text itself does not.
    title: str | None = None
    in_force_from: date | None = None
    current_to: date | None = None
    adopted: Download | None = field(default=None, repr=False)  # has the recitals
    shortfall: str = ""  # why this is less than was asked for


def fetch(id: OfficialId) -> OfficialText:
    try:
        return _FETCHERS[id.publisher](id)
    except InputError as error:
        raise DownloadError(f"{id}: {error}") from None


def _text(id: OfficialId, file: Download) -> OfficialText:
    return OfficialText(file.name, file.content, file.url, file.filename, file.modified, id=id)


def _expecting(sign: str, file: Download) -> Download:
    """Sign-in and waiting pages come with status 200 too."""
    if not re.search(sign.encode(), file.content):
        raise _not_the_text(file)
    return file


def _not_the_text(file: Download) -> DownloadError:
    title = re.search(rb"(?i)<title>([^<]{1,100})</title>", file.content[:100_000])
    page = (
        f" (a page headed “{' '.join(title[1].decode(errors='replace').split())}”)" if title else ""
    )
    return DownloadError(
        f"{file.name}: the reply is not what was asked for{page}. It may be a waiting page, a "
        "sign-in page or an error. Try again later, or save the text and add the file."
    )


def _root(names: str) -> str:
    return rf"\A[^<]{{0,100}}(?:<[?!][^>]*>\s*){{0,9}}<(?:\w+:)?(?:{names})[\s>]"


def _uk(id: OfficialId) -> OfficialText:
    original = _UK_ORIGINALS.get(id.work.partition("/")[0], ENACTED)
    path = "/".join(filter(None, (id.work, id.version.replace(ENACTED, original))))
    return _text(id, _expecting(_root("Legislation"), download(f"https://{UK}/{path}/data.xml")))


def _germany(id: OfficialId) -> OfficialText:
    archive = _expecting(r"\APK", download(f"https://{GERMANY}/{id.work}/xml.zip"))
    texts = [file for file in unpacked(archive) if file.name.endswith(".xml")]  # beside pictures
    if len(texts) != 1:
        raise _not_the_text(archive)
    file = replace(archive, content=texts[0].content, filename=f"{id.work}.xml")
    return _text(id, _expecting(_root("dokumente"), file))


def _canada(id: OfficialId) -> OfficialText:
    folder = "fra/lois" if id.language else "eng/acts"
    url = f"https://{CANADA}/justicecanada/laws-lois-xml/main/{folder}/{id.work}.xml"
    return _text(id, _expecting(_root("Statute"), download(url)))


def _us(id: OfficialId) -> OfficialText:
    _, title, part = id.work.split("/")
    listing = download(f"https://{US}/api/versioner/v1/titles.json")
    try:
        entries = {str(entry["number"]): entry for entry in orjson.loads(listing.content)["titles"]}
        if title not in entries or entries[title].get("reserved"):
            raise DownloadError(f"the Code of Federal Regulations has no title {title}.")
        amended, issued, current = (
            date.fromisoformat(day) if (day := entries[title].get(key)) else None
            for key in ("latest_amended_on", "latest_issue_date", "up_to_date_as_of")
        )
    except (ValueError, KeyError, TypeError):
        raise _not_the_text(listing) from None
    if not (day := current or issued or amended):
        raise _not_the_text(listing)
    if id.version:
        if id.version > str(day):
            raise DownloadError(f"title {title} is published only up to {day}.")
        day = amended = date.fromisoformat(id.version)
    file = download(f"https://{US}/api/versioner/v1/full/{day}/title-{title}.xml?part={part}")
    return replace(
        _text(id, _expecting(_root(r"ECFR|DIV\d"), file)),
        title=f"{title} C.F.R. Part {part}",
        # The wording has stood at least since the title was last amended.
        in_force_from=amended or day,
        current_to=day,
    )


def _eu(id: OfficialId) -> OfficialText:
    """The consolidated text, where there is one, with the act as adopted for its recitals."""
    adopted = _cellar(id, id.work)
    if id.version == ENACTED:
        return _text(id, adopted)
    try:
        if not (day := id.version.replace("-", "") or _latest_consolidation(id.work)):
            return _text(id, adopted)
        return replace(_text(id, _cellar(id, f"0{id.work[1:]}-{day}")), adopted=adopted)
    except DownloadError as error:
        if id.version:
            raise
        shortfall = f"Only the act as adopted could be had, and it may have been amended. {error}"
        return replace(_text(id, adopted), shortfall=shortfall)


def _cellar(id: OfficialId, celex: str) -> Download:
    language = EU_LANGUAGES[id.language or "en"]
    headers = {"Accept": "application/xhtml+xml", "Accept-Language": language}
    file = download(f"https://{EU}/resource/celex/{celex}", headers)
    year, number = f"(?:{celex[1:3]})?{celex[3:5]}", int(celex[6:10])
    own_number = rf"(?<!\d)(?:{year}/\s*{number}|{number}/\s*{year})(?!\d)"
    return replace(_expecting(own_number, file), filename=f"{celex}.xhtml")


def _latest_consolidation(celex: str) -> str:
    """Its day, as YYYYMMDD. Texts are also published ahead of their day, and those are left."""
    results = "application/sparql-results+json"
    query = urlencode({"query": _CONSOLIDATIONS % celex, "format": results})
    try:
        reply = download(f"https://{EU}/webapi/rdf/sparql?{query}", {"Accept": results})
    except DownloadError as error:
        raise DownloadError(str(error).replace(f"?{query}", "")) from None
    try:
        rows = orjson.loads(reply.content)["results"]["bindings"]
        values = " ".join(cell["value"] for row in rows for cell in row.values())
    except (ValueError, KeyError, TypeError, AttributeError):
        raise _not_the_text(replace(reply, name=reply.name.partition("?")[0])) from None
    days: list[str] = re.findall(rf"\b0{celex[1:]}-([0-9]{{8}})\b", values)
    return max((day for day in days if day <= f"{date.today():%Y%m%d}"), default="")


_FETCHERS: dict[str, Callable[[OfficialId], OfficialText]] = {
    "uk": _uk,
    "eu": _eu,
    "de": _germany,
    "ca": _canada,
    "us": _us,
}
