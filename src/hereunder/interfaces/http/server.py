"""Listening on a port until told to stop."""

import errno
import logging
import socket

import uvicorn

from hereunder.errors import InputError
from hereunder.interfaces.http.app import create_app
from hereunder.interfaces.http.settings import ServerSettings
from hereunder.library import Library

_GRACE_SECONDS = 3


def listen(settings: ServerSettings) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"Port {port} is in use. Choose another with --port.") from None
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # Connections inherit it. Without it, a body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def make_server(library: Library, settings: ServerSettings) -> uvicorn.Server:
    """Give the library `progress=work.report_progress`, for its progress to reach clients."""
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)  # it quotes what it refuses
    config = uvicorn.Config(
        create_app(library, settings),
        # Nothing about a request is logged. Faults are reported by errors.py, without their text.
        access_log=False,
        log_level="critical",
        lifespan="off",
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=_GRACE_SECONDS,
    )
    return uvicorn.Server(config)
