"""Limits on the size of a body, and on concurrent requests of each kind."""

import asyncio
import os
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor

import orjson
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hereunder.answering.run import MAX_CALLS_AT_ONCE
from hereunder.interfaces.http.access import OPEN_PATHS
from hereunder.interfaces.http.settings import ServerSettings

MAX_JSON_MB = 4
_SILENCE_SECONDS = 30

# Any other POST, and any PATCH or DELETE, is an edit.
_POSTS = {
    "/api/ask": "questions",
    "/api/search": "look-ups",
    "/api/cases/search": "look-ups",
    "/api/memo": "look-ups",
    "/api/verify": "checks",
    "/api/verify/file": "checks",
    "/api/verify/comments": "checks",
    "/api/documents": "imports",
    "/api/official": "imports",
    "/api/update": "imports",
    "/api/examples": "imports",
    "/api/cases/import": "imports",
    "/api/cases/draft": "imports",
}


class Lane:
    """One kind of work, with threads of its own so that no kind can starve another."""

    def __init__(self, threads: int, places: int, upload_mb: int = 0, writes: bool = False) -> None:
        self.free_places, self.upload_mb, self.writes = places, upload_mb, writes
        self._semaphore = asyncio.Semaphore(threads)
        self._pool = ThreadPoolExecutor(threads)

    async def start(self, job: Callable[[], None]) -> None:
        """Waits for a thread. A request that is cancelled meanwhile leaves nothing behind."""
        await self._semaphore.acquire()
        running = asyncio.wrap_future(self._pool.submit(job))
        running.add_done_callback(lambda _: self._semaphore.release())


def lanes_for(settings: ServerSettings, has_model: bool) -> dict[str, Lane]:
    # Without a model a question is mostly Python, which more threads do not speed up.
    answering = MAX_CALLS_AT_ONCE if has_model else min(4, os.cpu_count() or 1)
    return {
        "questions": Lane(answering, settings.max_questions),
        "look-ups": Lane(4, 64),
        "checks": Lane(2, 8, settings.max_upload_mb),
        "imports": Lane(1, 4, settings.max_upload_mb, writes=True),
        "edits": Lane(1, 16, writes=True),
    }


class Limits:
    """Refuses a request before its body is read, if there is no room for it."""

    def __init__(self, app: ASGIApp, lanes: Mapping[str, Lane]) -> None:
        self._app, self._lanes = app, lanes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["path"] in OPEN_PATHS:
            return await self._app(scope, receive, send)
        kind = "look-ups" if scope["method"] == "GET" else _POSTS.get(scope["path"], "edits")
        lane, headers = self._lanes[kind], Headers(scope=scope)
        media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
        is_upload = lane.upload_mb > 0 and media_type == "multipart/form-data"
        megabytes = lane.upload_mb if is_upload else MAX_JSON_MB
        _check_size(int(headers.get("content-length", 0)), megabytes)
        if not lane.free_places:
            message = f"The server has too many {kind} in hand. Try again shortly."
            raise HTTPException(429, message, {"Retry-After": "10" if lane.writes else "1"})
        lane.free_places -= 1
        try:
            receive = _bounded(receive, megabytes)
            if not is_upload:
                body = await Request(scope, receive).body()
                _check_json(body, media_type)
                receive = _replayed(body, receive)
            await self._app({**scope, "lane": lane}, receive, send)
        finally:
            lane.free_places += 1


def _check_size(size: int, megabytes: int) -> None:
    if size > megabytes << 20:
        raise HTTPException(413, f"The request is larger than this server's {megabytes} MB.")


def _check_json(body: bytes, media_type: str) -> None:
    if not body:
        return
    if media_type != "application/json":
        message = "Send JSON as `Content-Type: application/json`, and files as multipart/form-data."
        raise HTTPException(415, message)
    try:
        # Stricter than the framework's parser: no NaN, no half characters, and bounded nesting.
        orjson.dumps(orjson.loads(body.removeprefix(b"\xef\xbb\xbf")))
    except orjson.JSONDecodeError as error:
        raise HTTPException(400, f"The body cannot be read as JSON: {error}.") from None
    except orjson.JSONEncodeError:
        raise HTTPException(400, "The JSON is nested too deeply.") from None


def _bounded(receive: Receive, megabytes: int) -> Receive:
    """A chunked body states no length, so it is counted as it comes."""
    size, is_whole = 0, False

    async def counted() -> Message:
        nonlocal size, is_whole
        try:
            async with asyncio.timeout(None if is_whole else _SILENCE_SECONDS):
                message = await receive()
        except TimeoutError:
            raise HTTPException(408, "The rest of the request never came.") from None
        size, is_whole = size + len(message.get("body", b"")), not message.get("more_body")
        _check_size(size, megabytes)
        return message

    return counted


def _replayed(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
