"""Imports and drafting runs, which outlast their request and can be watched or cancelled."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from secrets import token_hex
from time import monotonic
from typing import Any, Literal

import orjson
from starlette.responses import Response

from hereunder.errors import CancelledError, NotFoundError

JobKind = Literal["laws", "cases", "drafts", "examples"]
_KEPT_SECONDS, _MOST_KEPT = 600, 20


@dataclass(slots=True)
class Job:
    id: str
    kind: JobKind
    names: tuple[str, ...]  # of its files, or of the document that it drafts from
    state: Literal["running", "done", "failed", "cancelled"] = "running"
    task: str = ""
    done: int = 0
    total: int | None = None
    result: Any = None  # as its request would have had it
    error: str = ""
    is_cancelled: bool = field(default=False, metadata={"private": True})
    ended: float = field(default=0, metadata={"private": True})

    def advance(self, task: str, done: int, total: int | None) -> None:
        if self.is_cancelled:
            raise CancelledError("It was cancelled.")
        self.task, self.done, self.total = task, done, total

    def finish(self, response: Response) -> None:
        self.ended, body = monotonic(), bytes(response.body)
        if response.status_code < 400:
            self.result, self.state = orjson.Fragment(body), "done"
        else:
            failure = orjson.loads(body)
            self.error = failure["error"]
            self.state = "cancelled" if failure.get("cancelled") else "failed"


class Jobs:
    """Those of one server. Used only from its event loop."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}

    def start(self, kind: JobKind, names: Iterable[str]) -> Job:
        self.recent()
        job = Job(token_hex(8), kind, tuple(names))
        self._jobs[job.id] = job
        return job

    def recent(self) -> list[Job]:
        ended = [job for job in self._jobs.values() if job.state != "running"]
        for later, job in enumerate(reversed(ended)):
            if later >= _MOST_KEPT or monotonic() - job.ended > _KEPT_SECONDS:
                del self._jobs[job.id]
        return list(self._jobs.values())

    def cancel(self, job_id: str) -> Job:
        """One that has ended is forgotten."""
        if (job := self._jobs.get(job_id)) is None:
            raise NotFoundError("This server has no such job.")
        job.is_cancelled = True
        if job.state != "running":
            del self._jobs[job_id]
        return job
