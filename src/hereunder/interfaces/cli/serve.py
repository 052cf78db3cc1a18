"""The commands that serve a library: to a browser and programs, and to an assistant."""

import gc
import json
import os
import platform
import secrets
import sys
import threading
from dataclasses import asdict, replace
from typing import Annotated

from cyclopts import Parameter

from hereunder.interfaces.cli.options import ENCODER, MODELS, Common, Encoder, Models
from hereunder.interfaces.cli.output import tell, warn
from hereunder.interfaces.http.settings import ServerSettings

_M_ARENA_MAX = -8  # from malloc.h
_DEFAULTS = ServerSettings()
Where = Annotated[
    str | None,
    Parameter(
        env_var="HEREUNDER_LIBRARY", metavar="DIR", help="The library to use, if not ./.hereunder."
    ),
]
Number = Annotated[int, Parameter(metavar="N")]


def serve(
    *,
    port: Number = _DEFAULTS.port,
    host: Annotated[str, Parameter(metavar="ADDRESS")] = _DEFAULTS.host,
    allow_host: Annotated[tuple[str, ...], Parameter(metavar="NAME", show_default=False)] = (),
    max_upload_mb: Number = _DEFAULTS.max_upload_mb,
    max_questions: Number = _DEFAULTS.max_questions,
    browser: Annotated[bool, Parameter(negative="--no-browser", show_default=False)] = True,
    library: Where = None,
    models: Models = MODELS,
) -> None:
    """Serve the web workspace and the HTTP API.

    Args:
        port: 0 takes any free port.
        host: Where to listen. Any but loopback needs a token: HEREUNDER_TOKEN, or one is made.
        allow_host: A name by which others reach the server. Needs a token too. May be repeated.
        max_upload_mb: The largest upload.
        max_questions: How many may be answered or waiting at once.
        browser: Open the workspace, when run from a terminal for this machine alone.
    """
    import webbrowser

    from hereunder.interfaces.http.server import address_of, listen, make_server
    from hereunder.interfaces.http.work import report_progress
    from hereunder.library import Library

    token = os.environ.get("HEREUNDER_TOKEN", "").strip()
    settings = ServerSettings(host, port, allow_host, max_upload_mb, max_questions, token)
    if settings.is_shared and not token:
        settings = replace(settings, token=secrets.token_urlsafe(24))
    with listen(settings) as listener:
        # Never closed here: that would wait for an import, and a write that is cut short is undone.
        served = Library(library or None, progress=report_progress, **asdict(models))
        is_new = not served.exists()
        served.create()
        server = make_server(served, settings)
        link = f"{address_of(listener)}/" + f"#token={settings.token}" * (settings.token != token)
        tell(f"Serving {'a new, empty library at ' * is_new}{served.path}. Ctrl-C stops it.")
        tell(f"Open {link}")
        if browser and not settings.is_shared and _is_at_a_desktop():
            # The port already listens, and a browser that is a command may not return.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        _settle()
        server.run([listener])


def mcp(
    *,
    print_config: Annotated[bool, Parameter(show_default=False)] = False,
    library: Where = None,
    encoder: Encoder = ENCODER,
) -> None:
    """Offer read-only tools to an assistant, by MCP over standard input and output.

    Args:
        print_config: Print the setting to paste into the assistant's own configuration.
    """
    with Common(library=library).open(encoder) as served:
        if print_config:
            if not served.exists():
                warn([f"There is no library at {served.path} yet."])
            print(json.dumps(_mcp_config(str(served.path), encoder), indent=2))
            return
        from hereunder.interfaces.mcp.server import make_server

        server = make_server(served)
        _settle()
        server.run()


def _mcp_config(library: str, encoder: Encoder) -> object:
    """With full paths, since an assistant starts it in another folder and with another PATH."""
    arguments = ["-P", "-m", "hereunder", "mcp", "--library", library]
    for name, value in asdict(encoder).items():
        if value != getattr(ENCODER, name):
            arguments += [f"--{name.replace('_', '-')}", str(value)]
    return {"mcpServers": {"hereunder": {"command": sys.executable, "args": arguments}}}


def _is_at_a_desktop() -> bool:
    """With no screen, a text browser would take over the terminal."""
    has_screen = sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    )
    return has_screen and sys.stderr.isatty()


def _settle() -> None:
    """Other commands put off collecting cycles. Here each write leaves an outdated catalog."""
    gc.freeze()
    gc.set_threshold(700)
    if platform.libc_ver()[0] == "glibc":
        import ctypes

        # By default threads get heaps of their own, and in time each keeps its largest load.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
