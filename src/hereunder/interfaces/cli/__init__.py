"""The `hereunder` command. A command returns its exit status, or None for 0."""

import atexit
import gc
import os
import sys
from collections.abc import Sequence

from hereunder.errors import HereunderError, InputError, ModelReplyError
from hereunder.interfaces.cli import output


def main(arguments: Sequence[str] | None = None) -> None:
    output.prepare_streams()
    _tune_process()
    try:
        status = _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        output.tell("Interrupted.")
        # The library is closed by now. An ordinary exit would wait for calls to the model.
        os._exit(output.INTERRUPTED)
    except BrokenPipeError:
        # Python flushes once more on its way out, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = output.PIPE_CLOSED
    except HereunderError as error:
        output.tell(f"Error: {error}")
        status = output.FAILED if isinstance(error, ModelReplyError) else output.BAD_INPUT
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        output.tell(f"Error: {where}{error.strerror or error}")
        status = output.BAD_INPUT
    sys.exit(status)


def _tune_process() -> None:
    # NumPy's threads would spin while idle, and take cores from the encoder and the index.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
    # Looking for cycles among modules and provisions, at exit too, is a tenth of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def _run(arguments: Sequence[str]) -> int:
    from cyclopts import CycloptsError, UnusedCliTokensError

    from hereunder.interfaces.cli.app import app

    for argument in arguments:
        if any("\ud800" <= character <= "\udfff" for character in argument):
            encoding = sys.getfilesystemencoding()
            raise InputError(f"The argument {argument!r} is not valid {encoding} text.")
    try:
        status: int = app(arguments)
    except UnusedCliTokensError as error:
        extra = " ".join(error.unused_tokens or ())
        raise InputError(f"Unexpected {extra!r}. Put text that has spaces in quotes.") from error
    except CycloptsError as error:
        command = " ".join(["hereunder", *app.parse_commands(arguments)[0]])
        raise InputError(f"{error}\nSee `{command} --help`.") from error
    return status
