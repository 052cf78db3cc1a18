"""An answer as a memo for the client or a note for the file, in Word, Markdown or HTML."""

from collections.abc import Callable, Sequence
from pathlib import Path

from hereunder.errors import InputError
from hereunder.interfaces.memo.blocks import Block
from hereunder.interfaces.memo.content import memo_blocks
from hereunder.interfaces.memo.file_note import file_note_blocks
from hereunder.interfaces.memo.markup import to_html, to_markdown
from hereunder.interfaces.memo.wording import Heading
from hereunder.types.answers import Answer

__all__ = [
    "FORMATS",
    "Heading",
    "memo_format",
    "render_file_note",
    "render_memo",
    "write_file_note",
    "write_memo",
]

FORMATS = ("docx", "md", "html")
_OTHER_NAMES = {"markdown": "md", "htm": "html"}
_BLANK = Heading()


def memo_format(name: str) -> str:
    """The format that a name or a file's suffix stands for."""
    plain = name.lower().removeprefix(".")
    if (plain := _OTHER_NAMES.get(plain, plain)) not in FORMATS:
        raise InputError(f"A memo cannot be written as {name!r}. Use .docx, .md or .html.")
    return plain


def render_memo(answer: Answer, format: str, heading: Heading = _BLANK) -> bytes:
    return _rendered(memo_blocks(answer, heading), format, answer.language)


def render_file_note(answer: Answer, format: str, heading: Heading = _BLANK) -> bytes:
    """It has a trace if the question was asked with `explain`."""
    return _rendered(file_note_blocks(answer, heading), format, answer.language)


def write_memo(answer: Answer, path: str | Path, heading: Heading = _BLANK) -> None:
    """The suffix of the path chooses the format."""
    _write(Path(path), lambda format: render_memo(answer, format, heading))


def write_file_note(answer: Answer, path: str | Path, heading: Heading = _BLANK) -> None:
    _write(Path(path), lambda format: render_file_note(answer, format, heading))


def _rendered(blocks: Sequence[Block], format: str, language: str) -> bytes:
    if (format := memo_format(format)) == "docx":
        from hereunder.interfaces.memo.word import to_docx

        return to_docx(blocks, language)
    return (to_markdown(blocks) if format == "md" else to_html(blocks, language)).encode()


def _write(path: Path, render: Callable[[str], bytes]) -> None:
    content = render(path.suffix or path.name)
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
