"""Results go to standard output; progress, warnings and errors go to standard error."""

import io
import json
import locale
import re
import shutil
import sys
import threading
import time
from collections.abc import Iterable

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141

# Characters that would steer a terminal or reorder a line, rather than show in it.
_STEERING = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_NOT_ASCII = re.compile("[^\x00-\x7e]+")


def prepare_streams() -> None:
    """A file or pipe gets UTF-8, whatever the system's code page. A terminal keeps its own
    encoding, with an escape for what that lacks."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def inert(text: str) -> str:
    """The text with its control characters spelled out."""
    return _STEERING.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def print_json(value: object) -> None:
    """One line of JSON. It is plain ASCII unless both the output and the system use UTF-8, so
    that a shell which decodes what it passes on cannot spoil it."""
    from hereunder.types.serialise import to_json

    encodings = {sys.stdout.encoding.lower(), locale.getpreferredencoding().lower()}
    unsafe = _STEERING if encodings == {"utf-8"} else _NOT_ASCII
    progress.clear()
    print(unsafe.sub(lambda found: json.dumps(found[0])[1:-1], to_json(value)), flush=True)


def tell(message: str) -> None:
    progress.clear()
    print(inert(message), file=sys.stderr, flush=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


class _ProgressLine:
    """One line that is redrawn on a terminal; in a log, a new line every few seconds."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._last = time.monotonic()
        self._drawn = ""

    def __call__(self, task: str, done: int = 0, total: int | None = None) -> None:
        live = sys.stderr.isatty()
        with self._lock:
            new_task = live and task != self._drawn
            if not new_task and time.monotonic() - self._last < (0.1 if live else 5):
                return
            self._last = time.monotonic()
            count = f" {done:,} of {total:,}" if total else f" {done:,}" if done else ""
            line = " ".join(inert(f"{task}...{count}").split())
            if live:
                self._drawn = task
                line = line[: _width()].ljust(_width())
            sys.stderr.write(f"\r{line}" if live else f"{line}\n")
            sys.stderr.flush()

    def clear(self) -> None:
        with self._lock:
            if self._drawn:
                self._drawn = ""
                sys.stderr.write(f"\r{' ' * _width()}\r")
                sys.stderr.flush()


def _width() -> int:
    """Lines are cleared with spaces, since the Windows console may print an escape code."""
    return shutil.get_terminal_size().columns - 1


progress = _ProgressLine()
