"""Bytes from a file, URL or archive, within the size limits, and text from bytes."""

import gzip
import io
import os
import re
import unicodedata
import zipfile
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path, PurePosixPath

from hereunder.download import MAX_BYTES as MAX_BYTES  # also once unpacked
from hereunder.download import Download, download
from hereunder.errors import InputError
from hereunder.types.law import Upload

MAX_STREAMED_BYTES = 16 << 30  # of JSON Lines, which are never held whole
MAX_PACKING = 200  # text packs about five to one, so far more than that is a bomb
MAX_MEMBERS = 10_000  # of an archive, with those inside it
MAX_NESTING = 2  # an archive of archives
_ZIP = b"PK\x03\x04"
_PACKAGE_SIGNS = frozenset(
    ("[Content_Types].xml", "mimetype", "word/document.xml", "xl/workbook.xml")
)
_BLOCK = 4 << 20
_LONGEST_LINE = 64 << 20
_JSON_LINES = rb'(?:\xef\xbb\xbf)?\s*\{[ \t]*"[^\n]*\}[ \t\r]*\n\s*\{'


@dataclass(frozen=True, slots=True)
class File:
    source: str  # the path or URL, for messages
    name: str  # without ".gz"
    data: bytes
    # If it was loaded with `streamed` and is long JSON Lines, `data` is only its start.
    lines: Iterator[bytes] | None = None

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


def storable(name: str) -> str:
    """A file's name may hold bytes that are not UTF-8, as from an old ZIP archive."""
    return name.encode(errors="backslashreplace").decode()


def load(source: str | Path | Upload, streamed: bool = False) -> File:
    if isinstance(source, str) and is_url(source):
        source = download(source)
    if isinstance(source, Upload):
        where, content = source.name, source.content
        name = source.filename if isinstance(source, Download) else PurePosixPath(where).name
    else:
        where, content, name = str(source), None, Path(source).name
    name = name[:-3] if name.lower().endswith(".gz") else name
    size = _size(Path(where)) if content is None else len(content)
    blocks = _blocks(where, content, size)
    start = next(blocks, b"")
    if streamed and len(start) == _BLOCK and _is_json_lines(start):
        return File(storable(where), storable(name), start, _lines(where, chain([start], blocks)))
    _check_size(where, size)
    data = io.BytesIO()
    for block in chain([start], blocks):
        _check_size(where, data.tell() + data.write(block), size)
    if not (whole := data.getvalue()) or whole.isspace():
        raise InputError(f"{where}: the file is empty.")
    return File(storable(where), storable(name), whole)


def unpacked(source: str | Path | Upload) -> list[Upload]:
    """The files of a ZIP archive, named as if it were a folder. Empty for anything else.

    They are held in memory, so no name in the archive is ever used as a path.
    """
    if isinstance(source, Upload):
        upload = source
    else:
        size = _size(Path(source))
        with _explained(str(source)), open(source, "rb") as raw:
            if raw.read(len(_ZIP)) != _ZIP:
                return []
            _check_size(str(source), size)
            upload = Upload(storable(os.path.realpath(source)), _ZIP + raw.read())
    files, members, size = [upload], 0, 0
    for depth in range(MAX_NESTING + 1):
        inner: list[Upload] = []
        for file in files:
            if not (archive := _plain_archive(file)):
                inner.append(file)
                continue
            if depth == MAX_NESTING:
                raise InputError(f"{file.name}: archives are nested too deeply. Unpack it first.")
            members += len(archive.infolist())
            size += sum(member.file_size for member in archive.infolist())
            if members > MAX_MEMBERS:
                raise InputError(
                    f"{upload.name}: more than {MAX_MEMBERS:,} files. Unpack it first."
                )
            _check_size(upload.name, size, len(upload.content))
            inner += _members(file, archive)
        files = inner
    if not files:
        raise InputError(f"{upload.name}: the archive holds no files.")
    return [] if files[0] is upload else files


def _plain_archive(file: Upload) -> zipfile.ZipFile | None:
    """An office document is a ZIP archive too, and is left to its reader, even if damaged."""
    if not file.content.startswith(_ZIP) or file.name.lower().endswith((".docx", ".xlsx", ".ods")):
        return None
    archive = File(file.name, file.name, file.content).archive()
    return archive if _PACKAGE_SIGNS.isdisjoint(archive.namelist()) else None


def _members(file: Upload, archive: zipfile.ZipFile) -> Iterator[Upload]:
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        *folders, name = path = _member_name(member).replace("\\", "/").split("/")
        if not name or any(re.match(r"\.[^.]|~\$|__MACOSX$", part) for part in path):
            continue
        where = "/".join((file.name, *(f for f in folders if f.strip(".")), name))
        if member.flag_bits & 1:
            raise InputError(f"{where}: it is encrypted. Unpack it with its password first.")
        # Only these two are unpacked a block at a time, so that a false size cannot fill memory.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(f"{where}: it is packed by an unusual method. Unpack it first.")
        try:
            with archive.open(member) as stream:
                content = stream.read(member.file_size + 1)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError):
            raise InputError(f"{where}: the archive is cut short or damaged.") from None
        if isinstance(file, Download):
            yield replace(file, name=where, content=content, filename=name)
        else:
            yield Upload(where, content)


def _member_name(member: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and with accents and Hangul decomposed."""
    name = member.filename
    if not member.flag_bits & 0x800:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def _size(path: Path) -> int:
    with _explained(str(path)):
        size = path.stat().st_size
        if not path.is_file():
            raise InputError(f"{path}: this is not a file.")
    return size


def _blocks(where: str, content: bytes | None, size: int) -> Iterator[bytes]:
    """The content, or else that of the file, unpacked if it is gzip."""
    with _explained(where), open(where, "rb") if content is None else io.BytesIO(content) as raw:
        is_packed = raw.read(2) == b"\x1f\x8b"
        raw.seek(0)
        stream = gzip.GzipFile(fileobj=raw) if is_packed else raw
        while block := stream.read(_BLOCK):
            _check_size(where, stream.tell(), size if is_packed else None, MAX_STREAMED_BYTES)
            yield block


@contextmanager
def _explained(where: str) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{where}: the gzip file is cut short or damaged.") from None
    except FileNotFoundError:
        raise InputError(f"{where}: no such file.") from None
    except OSError as error:
        raise InputError(f"{where}: cannot be read ({error.strerror}).") from None


def _is_json_lines(start: bytes) -> bool:
    try:
        start.rpartition(b"\n")[0].decode()
    except UnicodeDecodeError:
        return False
    return bool(re.match(_JSON_LINES, start))


def _lines(where: str, blocks: Iterator[bytes]) -> Iterator[bytes]:
    rest = b""
    for number, block in enumerate(blocks):
        block = (block if number else block.removeprefix(BOM_UTF8)).replace(b"\0", b"")
        *lines, rest = (rest + block).split(b"\n")
        if len(rest) > _LONGEST_LINE:
            raise InputError(f"{where}: a line is longer than {_LONGEST_LINE >> 20} MB.")
        yield from lines
    yield rest


def _check_size(source: str, size: int, packed: int | None = None, most: int = MAX_BYTES) -> None:
    if size > (limit := most if packed is None else min(most, max(16 << 20, packed * MAX_PACKING))):
        state = "" if packed is None else " once unpacked"
        raise InputError(f"{source}: larger than {limit >> 20} MB{state}. Split it into parts.")
