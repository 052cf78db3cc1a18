"""An answer as a memo to hand on, in Word, Markdown or HTML."""

from pathlib import Path

from hereunder.errors import InputError
from hereunder.interfaces.memo.content import blocks_of
from hereunder.interfaces.memo.markup import to_html, to_markdown
from hereunder.types.answers import Answer

FORMATS = ("docx", "md", "html")
_OTHER_NAMES = {"markdown": "md", "htm": "html"}


def memo_format(name: str) -> str:
    """The format that a name or a file's suffix stands for."""
    plain = name.lower().removeprefix(".")
    if (plain := _OTHER_NAMES.get(plain, plain)) not in FORMATS:
        raise InputError(f"A memo cannot be written as {name!r}. Use .docx, .md or .html.")
    return plain


def render_memo(answer: Answer, format: str) -> bytes:
    blocks, format = list(blocks_of(answer)), memo_format(format)
    if format == "docx":
        from hereunder.interfaces.memo.word import to_docx

        return to_docx(blocks, answer.language)
    return (to_markdown(blocks) if format == "md" else to_html(blocks, answer.language)).encode()


def write_memo(answer: Answer, path: str | Path) -> None:
    """The suffix of the path chooses the format."""
    path = Path(path)
    memo = render_memo(answer, path.suffix or path.name)
    try:
        path.write_bytes(memo)
    except OSError as error:
        raise InputError(f"The memo cannot be written to {path}: {error.strerror}.") from None
