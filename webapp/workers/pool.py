"""A bounded pool of worker processes, shared fairly between a bounded number of jobs."""

import logging
import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from queue import LifoQueue
from threading import BoundedSemaphore, Event
from time import monotonic
from typing import Any, TypeVar

from webapp.errors import Refusal
from webapp.i18n import _, language, spoken_in
from webapp.workers.worker import GLANCE_SECONDS, Worker

T = TypeVar("T")
Spread = Callable[..., Iterator[Any]]  # called as `map` is

MOST_WORKERS = 8
JOBS_AT_ONCE = 6
TASK_SECONDS = 90
JOB_SECONDS = 900


class Busy(Refusal):
    """It can't be done just now, as when the pool has all the jobs that it takes."""


class Died(Busy):
    """A task's process crashed, or something else killed it."""


class GaveUp(Refusal):
    """A task or a job ran past its time limit."""


class Abandoned(Exception):
    """Whoever asked for a job has gone, or the pool has closed. There is nobody to tell."""


@dataclass(frozen=True)
class _Job:
    asker_has_gone: Callable[[], bool]
    deadline: float
    over: Event = field(default_factory=Event)


def never() -> bool:
    """Return false, for a job whose asker can't go away."""
    return False


def usable_cores() -> int:
    """Return how many cores this process may run on."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    """Runs functions in other processes. They, their arguments and their results must pickle.

    A task speaks the language of whoever starts it.
    """

    def __init__(
        self, size: int = 0, jobs: int = JOBS_AT_ONCE, task_seconds: float = TASK_SECONDS
    ) -> None:
        self.size = size or min(usable_cores(), MOST_WORKERS)
        self._task_seconds = task_seconds
        self._closed = False
        self._places = BoundedSemaphore(jobs)
        self._threads = ThreadPoolExecutor(self.size, "worker")
        self._workers = [Worker() for _ in range(self.size)]
        # The worker that was used last has the warmest caches, so it is used next.
        self._idle: LifoQueue[Worker] = LifoQueue()
        for worker in self._workers:
            self._idle.put(worker)

    @contextmanager
    def job(self, asker_has_gone: Callable[[], bool] = never) -> Iterator[Spread]:
        """Take a place in the pool, and get a `map` that runs on its workers.

        That raises `Abandoned` once `asker_has_gone`. Tasks that outlast the block are stopped.
        """
        with self._place(asker_has_gone) as job:
            yield partial(self._map, job)

    def run(
        self,
        function: Callable[..., T],
        *arguments: object,
        asker_has_gone: Callable[[], bool] = never,
    ) -> T:
        """Run one task as a job of its own, and return its result."""
        with self._place(asker_has_gone) as job:
            return self._result(job, self._start(job, function, arguments))

    def close(self) -> None:
        """End the workers, and with them every job."""
        self._closed = True
        self._threads.shutdown(wait=False)
        for worker in self._workers:
            worker.close()

    @contextmanager
    def _place(self, asker_has_gone: Callable[[], bool]) -> Iterator[_Job]:
        if not self._places.acquire(blocking=False):
            raise Busy(_("Lots of big jobs are going on. Wait a moment, and try again."))
        job = _Job(asker_has_gone, monotonic() + JOB_SECONDS)
        try:
            yield job
        finally:
            job.over.set()
            self._places.release()

    def _map(self, job: _Job, function: Callable[..., T], *iterables: Iterable[Any]) -> Iterator[T]:
        # Few tasks are queued at a time, so a short job never waits behind all of a long one.
        queued: deque[Future[T]] = deque()
        for arguments in zip(*iterables, strict=False):
            queued.append(self._start(job, function, arguments))
            if len(queued) >= 2 * self.size:
                yield self._result(job, queued.popleft())
        while queued:
            yield self._result(job, queued.popleft())

    def _start(
        self, job: _Job, function: Callable[..., T], arguments: tuple[Any, ...]
    ) -> Future[T]:
        self._check(job)
        return self._threads.submit(spoken_in, language(), self._call, job, function, arguments)

    def _result(self, job: _Job, task: Future[T]) -> T:
        while not wait([task], GLANCE_SECONDS).done:
            self._check(job)
        return task.result()

    def _check(self, job: _Job) -> None:
        if self._closed or job.over.is_set() or job.asker_has_gone():
            raise Abandoned
        if monotonic() > job.deadline:
            raise GaveUp(_("That took too long, so we stopped it. Do it in smaller lots."))

    def _call(self, job: _Job, function: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        self._check(job)
        worker = self._idle.get()
        try:
            task = (language(), function, *arguments)
            return worker.call(spoken_in, task, self._task_seconds, job.over)
        except MemoryError:
            raise Refusal(_("That is too big for us. Try it with less.")) from None
        except TimeoutError:
            raise GaveUp(_("That took too long, so we stopped it. Try it with less.")) from None
        except ChildProcessError as death:
            if self._closed:
                raise Abandoned from None
            logging.getLogger(__name__).error("%s", death)
            raise Died(
                _(
                    "That broke off halfway, perhaps because the computer ran out of memory. Try "
                    "again, and if it happens twice, try it with less."
                )
            ) from None
        finally:
            self._idle.put(worker)
