"""Bytes from a file or URL, within the size limits, and text from bytes."""

import gzip
import io
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from hereunder.errors import InputError
from hereunder.types.law import Upload

MAX_BYTES = 512 << 20  # also once unpacked
MAX_PACKING = 200  # text packs about five to one, so far more than that is a bomb
_TIMEOUT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class File:
    source: str  # the path or URL, for messages
    name: str  # without ".gz"
    data: bytes

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError(f"{self.source}{f', line {line}' if line else ''}: {cause}")

    def text(self) -> str:
        try:
            text = self.data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = "\0"
        if text.count("\0") * 20 < len(text):  # strays, as in text copied from a PDF
            text = text.replace("\0", "")
        else:
            from charset_normalizer import from_bytes

            # Western and Central European code pages often read equally well; £ must not become Ł.
            readings = from_bytes(self.data)
            best = min(
                readings,
                key=lambda r: (r.chaos, "cp1252" not in r.could_be_from_charset),
                default="\0",
            )
            text = str(best)
        if "\0" in text:
            raise self.error("this is not text in any known encoding. Save it as UTF-8.")
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text

    def archive(self) -> zipfile.ZipFile:
        """The file as a ZIP archive, such as DOCX or XLSX, refused if it unpacks past the limit."""
        try:
            archive = zipfile.ZipFile(io.BytesIO(self.data))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise self.error("the file is cut short or damaged. Fetch or save it again.") from None
        _check_size(self.source, sum(m.file_size for m in archive.infolist()), len(self.data))
        return archive


def is_url(source: str | Path) -> bool:
    return isinstance(source, str) and source.lower().startswith(("http://", "https://"))


def load(source: str | Path | Upload) -> File:
    if isinstance(source, Upload):
        where, data, name = source.name, source.content, PurePosixPath(source.name).name
        _check_size(where, len(data))
    elif is_url(source):
        data, name = _download(where := str(source))
    else:
        where, data, name = str(source), _read(Path(source)), Path(source).name
    if data.startswith(b"\x1f\x8b"):
        packed = len(data)
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(_limit(packed) + 1)
        except (OSError, EOFError, zlib.error):
            raise InputError(f"{where}: the gzip file is cut short or damaged.") from None
        _check_size(where, len(data), packed)
    if not data or data.isspace():
        raise InputError(f"{where}: the file is empty.")
    return File(where, name[:-3] if name.lower().endswith(".gz") else name, data)


def _read(path: Path) -> bytes:
    try:
        _check_size(str(path), path.stat().st_size)
        if not path.is_file():
            raise InputError(f"{path}: this is not a file.")
        return path.read_bytes()
    except FileNotFoundError:
        raise InputError(f"{path}: no such file.") from None
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}).") from None


def _download(url: str) -> tuple[bytes, str]:
    from http.client import HTTPException, IncompleteRead
    from urllib.request import Request, urlopen

    try:
        request = Request(url, headers={"User-Agent": "hereunder"})
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as reply:
            promised = reply.length or 0
            _check_size(url, promised)
            data: bytes = reply.read(MAX_BYTES + 1)
            name = reply.headers.get_filename()
        if len(data) < promised:
            raise IncompleteRead(data, promised - len(data))
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"{url}: cannot be fetched ({error}).") from None
    _check_size(url, len(data))
    address = urlsplit(url)
    return data, PurePosixPath(name or unquote(address.path)).name or address.hostname or url


def _limit(packed: int) -> int:
    return min(MAX_BYTES, max(16 << 20, packed * MAX_PACKING))


def _check_size(source: str, size: int, packed: int | None = None) -> None:
    if size > (limit := MAX_BYTES if packed is None else _limit(packed)):
        state = "" if packed is None else " once unpacked"
        raise InputError(f"{source}: larger than {limit >> 20} MB{state}. Split it into parts.")
