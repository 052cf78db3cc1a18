"""A call to the library, made on a thread while its client waits or follows its progress."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

import orjson
from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hereunder.errors import CancelledError
from hereunder.interfaces.http.errors import error_response
from hereunder.interfaces.http.jobs import Job
from hereunder.interfaces.http.limits import Lane
from hereunder.interfaces.http.redaction import json_response, public_json
from hereunder.interfaces.http.signatures import SIGNATURE_HEADER

JSON_LINES = "application/x-ndjson"
Report = Callable[[dict[str, Any]], None]

_report: ContextVar[Report] = ContextVar("report", default=lambda _: None)


def reporter() -> Report:
    """Sends events, from any thread, to the client of the call that is running on this one."""
    return _report.get()


def report_progress(task: str, done: int = 0, total: int | None = None) -> None:
    reporter()({"event": "progress", "task": task, "done": done, "total": total})


class _AbandonedError(Exception):
    """Stops a call whose client has gone."""


class Work(Response):
    """The response to come. The call gives a value to send as JSON, or a whole response."""

    def __init__(
        self,
        call: Callable[[], object],
        status: int = 200,
        streams: bool = False,
        job: Job | None = None,
        dry_run: bool = False,
    ) -> None:
        """A `job` runs on if its client goes, until it ends or is cancelled."""
        super().__init__(status_code=status)
        self._call, self._streams, self._job = call, streams, job
        self._dry_run = dry_run
        self._has_started = self._is_over = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._streams &= JSON_LINES in Headers(scope=scope).get("accept", "")
        try:
            async with asyncio.TaskGroup() as tasks:
                responding = tasks.create_task(self._respond(scope, receive, send))
                while (await receive())["type"] != "http.disconnect":  # or the response is sent
                    pass
                responding.cancel()
        finally:
            self._is_over = True
            if self._job and not self._has_started:
                self._job.finish(error_response(CancelledError("Its client left before it began.")))

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        lane: Lane = scope["lane"]
        loop, news = asyncio.get_running_loop(), asyncio.Queue[bytes | Response]()

        def post(item: bytes | Response) -> None:
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(news.put_nowait, item)

        def report(event: dict[str, Any]) -> None:
            if job := self._job:
                if self._streams and not job.task:  # no sooner, so that a refusal has its status
                    post(public_json({"event": "job", "id": job.id}))
                job.advance(event["task"], event["done"], event["total"])
            # A write runs to its end, so that closing a tab never leaves half an import.
            elif self._is_over and (self._dry_run or not lane.writes):
                raise _AbandonedError
            if self._streams:
                post(public_json(event))

        def run() -> None:
            response = self._outcome(report)
            if self._job:
                self._job.finish(response)
            post(response)

        await lane.start(run)
        self._has_started = True
        item = await news.get()
        if isinstance(item, Response) and not (self._streams and item.status_code < 400):
            return await item(scope, receive, send)
        headers = [(b"content-type", JSON_LINES.encode()), (b"x-accel-buffering", b"no")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        while isinstance(item, bytes):
            await send({"type": "http.response.body", "body": item + b"\n", "more_body": True})
            item = await news.get()
        await send({"type": "http.response.body", "body": _last_event(item) + b"\n"})

    def _outcome(self, report: Report) -> Response:
        earlier = _report.set(report)
        try:
            value = self._call()
            return value if isinstance(value, Response) else json_response(value, self.status_code)
        except _AbandonedError:
            return Response()
        except BaseException as error:  # a panic in a Rust extension is no Exception
            return error_response(error)
        finally:
            _report.reset(earlier)


def _last_event(response: Response) -> bytes:
    body, status = bytes(response.body), response.status_code
    if status >= 400:
        return orjson.dumps({"event": "error", "status": status, **orjson.loads(body)})
    signature = response.headers.get(SIGNATURE_HEADER)
    signed = {} if signature is None else {"seal": signature}
    return orjson.dumps({"event": "result", "result": orjson.Fragment(body), **signed})
