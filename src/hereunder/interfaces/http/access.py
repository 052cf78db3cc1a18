"""Who may call: the Host and Origin headers, and the token."""

import secrets
import socket
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hereunder.errors import InputError
from hereunder.interfaces.http.errors import error_response
from hereunder.interfaces.http.settings import ServerSettings, is_address, is_loopback

# These say nothing about the library, and do no work.
OPEN_PATHS = ("/api/health", "/api/docs", "/api/docs.css", "/api/openapi.json")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Access:
    """Routes allowed requests to the API or the page, and adds security headers."""

    def __init__(self, api: ASGIApp, page: ASGIApp, settings: ServerSettings) -> None:
        if settings.is_shared and not settings.token:
            raise InputError("A server that other machines can reach needs a token.")
        self._api, self._page, self._settings = api, page, settings
        self._proxied = {_name_in(host) for host in settings.allowed_hosts}
        if "" in self._proxied:
            raise InputError("Give --allow-host a name alone, such as law.example.com.")
        own = {settings.host.lower(), socket.gethostname().lower()} if settings.is_shared else ()
        self._names = {*self._proxied, *own}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_api = f"{scope['path']}/".startswith("/api/")
        started = False

        async def guarded(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, MutableHeaders(scope=message)
                headers.update(_HEADERS | {"Cache-Control": "no-store" if is_api else "no-cache"})
            await send(message)

        try:
            self._check(Headers(scope=scope), is_api and scope["path"] not in OPEN_PATHS)
            await (self._api if is_api else self._page)(scope, receive, guarded)
        except Exception as error:
            if not started:
                await error_response(error)(scope, receive, guarded)

    def _check(self, headers: Headers, needs_token: bool) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._is_own(_name_in(host)):
            hint = "To reach it by this name, start it with --allow-host NAME."
            raise HTTPException(403, f"The Host header does not name this server. {hint}")
        if origin is not None:
            site = origin.partition("://")[2]
            # A proxy may keep the browser's Origin and put its own Host.
            if site.lower() != host.lower() and _name_in(site) not in self._proxied:
                raise HTTPException(403, "Pages from other sites may not call this server.")
        if needs_token and (token := self._settings.token):
            scheme, _, given = headers.get("authorization", "").partition(" ")
            is_right = secrets.compare_digest(given.strip().encode(), token.encode())
            if not (is_right and scheme.lower() == "bearer"):
                message = "This server needs its token: send `Authorization: Bearer TOKEN`."
                raise HTTPException(401, message, {"WWW-Authenticate": "Bearer"})

    def _is_own(self, name: str) -> bool:
        """Another site can point a name of its own at this machine, but not an address."""
        is_own_address = self._settings.is_shared and is_address(name)
        return is_loopback(name) or is_own_address or name in self._names


def _name_in(host: str) -> str:
    """The name or address in HOST[:PORT]; empty if it is not of that form."""
    try:
        parts = urlsplit(f"//{host}")
        is_plain = parts.netloc == host and parts.username is None and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "") if is_plain else ""
