"""One GET, within limits of size and time."""

import os
import time
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from email.message import Message
from email.utils import parsedate_to_datetime
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from hereunder.errors import InputError
from hereunder.types.law import Upload

if TYPE_CHECKING:
    from httpx2 import URL, Response

MAX_BYTES = 512 << 20
MAX_SECONDS = 600
SILENCE_SECONDS = 60
_MOST_REDIRECTS = 10

UK = "www.legislation.gov.uk"
EU = "publications.europa.eu"
GERMANY = "www.gesetze-im-internet.de"
CANADA = "raw.githubusercontent.com"
US = "www.ecfr.gov"
_PUBLISHERS = frozenset((UK, EU, GERMANY, CANADA, US, "eur-lex.europa.eu"))

_MEANINGS = {
    202: "the text is still being prepared. Try again in a few minutes",
    401: "it asks for a sign-in",
    403: "access is refused",
    404: "there is no such text",
    429: "it has had too many requests. Try again later",
}


class DownloadError(InputError):
    """An address gave no text, or something other than the text that was asked for."""


@dataclass(frozen=True, slots=True)
class Download(Upload):
    """Its `name` is the address that was asked for, followed by its path if in an archive."""

    url: str
    filename: str
    modified: date | None = None  # by the server's account


def download(url: str, headers: Mapping[str, str] | None = None) -> Download:
    """A request to a publisher goes over https, and is never redirected to anyone else."""
    import httpx2

    deadline = time.monotonic() + MAX_SECONDS
    try:
        asked = address = httpx2.URL(url)
        headers = {"User-Agent": "hereunder", **(headers or {})}
        with httpx2.Client(headers=headers, timeout=SILENCE_SECONDS) as client:
            for _ in range(_MOST_REDIRECTS):
                request = client.build_request("GET", _routed(address))
                with closing(client.send(request, stream=True)) as reply:
                    if not reply.has_redirect_location:
                        content, name = _content(url, reply, deadline), _filename(asked, reply)
                        return Download(url, content, url, name, _modified(reply))
                    address = address.join(reply.headers["location"])
                if asked.host in _PUBLISHERS and not _is_own(address, asked):
                    raise _failure(url, f"it redirects to another site, {address.host}")
    except httpx2.TimeoutException:
        raise _failure(url, f"no answer came in {SILENCE_SECONDS} seconds") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, ImportError, OSError, ValueError) as error:
        # A SOCKS proxy needs a package, which the ImportError names.
        raise _failure(url, str(error).rstrip(".") or type(error).__name__) from None
    raise _failure(url, "it redirects again and again")


def _mirror() -> str:
    mirror = os.environ.get("HEREUNDER_MIRROR", "").strip()
    if mirror and not mirror.lower().startswith(("http://", "https://")):
        raise InputError(
            "HEREUNDER_MIRROR must be an address that starts with http:// or https://."
        )
    return mirror and mirror.rstrip("/") + "/"


def _routed(address: "URL") -> str:
    if address.host not in _PUBLISHERS:
        return str(address)
    return f"{_mirror() or 'https://'}{address.host}{address.raw_path.decode()}"


def _is_own(address: "URL", asked: "URL") -> bool:
    """A mirror may redirect within itself."""
    return address.host == asked.host or str(address).startswith(_mirror() or ())


def _content(url: str, reply: "Response", deadline: float) -> bytes:
    if (status := reply.status_code) != 200:
        raise _failure(url, f"HTTP {status}: {_MEANINGS.get(status, reply.reason_phrase)}")
    too_large = _failure(url, f"it is larger than {MAX_BYTES >> 20} MB")
    if int(reply.headers.get("content-length", 0)) > MAX_BYTES:
        raise too_large
    content = bytearray()
    for block in reply.iter_bytes():
        content += block
        if len(content) > MAX_BYTES:
            raise too_large
        if time.monotonic() > deadline:
            raise _failure(url, f"it took more than {MAX_SECONDS} seconds")
    return bytes(content)


def _filename(asked: "URL", reply: "Response") -> str:
    header = Message()
    header["Content-Disposition"] = reply.headers.get("content-disposition", "")
    return PurePosixPath(header.get_filename() or asked.path).name or asked.host


def _modified(reply: "Response") -> date | None:
    with suppress(ValueError):
        return parsedate_to_datetime(reply.headers.get("last-modified", "")).date()
    return None


def _failure(url: str, cause: str) -> DownloadError:
    return DownloadError(f"{url}: cannot be fetched ({cause}).")
