"""Joins calls from several threads into batches, with no thread of its own."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_GATHER_SECONDS = 0.02  # calls that are started together arrive a moment apart


class Batcher(Generic[Job, Result]):
    """One caller at a time runs its own job, along with waiting jobs that suit it."""

    def __init__(
        self,
        run: Callable[[Sequence[Job]], Sequence[Result]],
        suits: Callable[[Sequence[Job], Job], bool],
    ) -> None:
        self._run = run
        self._suits = suits
        self._changed = threading.Condition()
        self._waiting: dict[Future[Result], Job] = {}
        self._busy = False

    def submit(self, job: Job) -> Result:
        mine: Future[Result] = Future()
        with self._changed:
            self._waiting[mine] = job
            try:
                self._changed.wait_for(lambda: mine.done() or not self._busy)
            finally:
                self._waiting.pop(mine, None)
            if mine.done():
                return mine.result()
            self._busy = True
        batch = {mine: job}
        try:
            time.sleep(_GATHER_SECONDS)
            self._fill(batch)
            for future, result in zip(batch, self._run(list(batch.values())), strict=True):
                future.set_result(result)
        except BaseException as error:
            for future in batch:
                if not future.done():
                    future.set_exception(error)
        finally:
            with self._changed:
                self._busy = False
                self._changed.notify_all()
        return mine.result()

    def _fill(self, batch: dict[Future[Result], Job]) -> None:
        with self._changed:
            for future, job in list(self._waiting.items()):
                if self._suits(list(batch.values()), job):
                    batch[future] = self._waiting.pop(future)
