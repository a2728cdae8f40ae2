"""Worker processes for the computer and the coach, so that no search holds the web process's interpreter lock."""

import asyncio
import contextlib
import heapq
import itertools
import logging
import math
import multiprocessing
import os
import pkgutil
import signal
import threading
import time
import traceback
from concurrent.futures import Future
from typing import Any, ClassVar, NamedTuple

logger = logging.getLogger(__name__)

SILENCE_SECONDS = 15.0
"""A worker that gives no sign of life for this long is replaced."""
JOB_SECONDS = 180.0
"""So is one that is alive and still at the same job. The first job of each kind may have to compile."""
BACKLOG = 4
"""Another worker starts when more jobs than this are waiting for each."""
SPARE_SECONDS = 300.0
"""Idle workers but one stop when there has been no backlog for this long."""
_HEARTBEAT_SECONDS = 0.5


class JobFailedError(Exception):
    """The job raised an error, or its worker died or passed a deadline. The next job starts another worker."""


class _Job(NamedTuple):
    rank: int
    due: float
    number: int
    function: str
    args: tuple[object, ...]
    future: Future[Any]


class Pool:
    """Runs jobs named "module:function". A name keeps NumPy and Numba out of this process.

    Jobs go by `rank`, lowest first, and then by when they are `due` on the monotonic clock, which by default is now.
    No job is interrupted, so long work is best cut into short jobs.
    """

    _pools: ClassVar[list["Pool"]] = []

    def __init__(self, most: int, niceness: int, module: str) -> None:
        """Up to `most` workers start as they are needed. Each imports `module` before it takes a job."""
        self._most, self._niceness, self._module = most, niceness, module
        self._changed = threading.Condition()
        self._waiting: list[_Job] = []
        self._numbers = itertools.count()
        self._unfinished: set[Future[Any]] = set()
        self._workers: dict[threading.Thread, _Worker | None] = {}
        """By the thread that feeds each."""
        self._backlog_at = -math.inf
        self._has_failed = self._is_stopping = False
        self._pools.append(self)

    @property
    def jobs(self) -> int:
        """Running and waiting."""
        return len(self._unfinished)

    def is_sound(self) -> bool:
        """Whether the last job succeeded and every worker shows signs of life."""
        return not self._has_failed and not any(each and each.is_silent() for each in list(self._workers.values()))

    def start(self, function: str, *args: object, rank: int = 0, due: float | None = None) -> Future[Any]:
        future: Future[Any] = Future()
        self._unfinished.add(future)
        future.add_done_callback(self._unfinished.discard)
        job = _Job(rank, time.monotonic() if due is None else due, next(self._numbers), function, args, future)
        with self._changed:
            heapq.heappush(self._waiting, job)
            if len(self._waiting) > BACKLOG * len(self._workers):
                self._add_worker()
            if len(self._waiting) > BACKLOG:
                self._backlog_at = time.monotonic()
            self._changed.notify_all()
        return future

    async def run(self, function: str, *args: object, rank: int = 0, due: float | None = None) -> Any:
        """The job's result. Raises `JobFailedError`. If it is cancelled while it waits, the job never runs."""
        return await asyncio.wrap_future(self.start(function, *args, rank=rank, due=due))

    def stop(self) -> None:
        """Does not wait for running jobs: none of them writes anything that matters."""
        with self._changed:
            self._is_stopping = True
            for job in self._waiting:
                job.future.cancel()
            for worker in filter(None, self._workers.values()):
                worker.kill()
            self._changed.notify_all()

    @classmethod
    def stop_all(cls) -> None:
        for pool in cls._pools:
            pool.stop()

    def _add_worker(self) -> None:
        if len(self._workers) < self._most:
            thread = threading.Thread(target=self._feed, name="pool", daemon=True)
            self._workers[thread] = None
            thread.start()

    def _feed(self) -> None:
        """A thread's life. Every new job wakes it, so its worker is replaced even if others do all the work."""
        thread = threading.current_thread()
        while self._stays(thread):
            job = None
            try:
                worker = self._sound_worker(thread)
                if job := self._next_job():
                    result = worker.call(job.function, job.args)
                    self._has_failed = False
                    job.future.set_result(result)
            except Exception as error:  # whatever it is, the job's owner must not be left waiting
                self._fail(thread, job or self._next_job(), error)

    def _stays(self, thread: threading.Thread) -> bool:
        """Waits for something to do. False if the thread is no longer needed, and its worker is then gone."""
        with self._changed:
            is_idle = not self._waiting and not self._is_stopping
            if is_idle:
                self._changed.wait(SPARE_SECONDS)
            is_spare = is_idle and len(self._workers) > 1 and time.monotonic() - self._backlog_at > SPARE_SECONDS
            if not is_spare and not self._is_stopping:
                return True
            worker = self._workers.pop(thread)
        if worker:
            worker.kill()
        return False

    def _sound_worker(self, thread: threading.Thread) -> "_Worker":
        worker = self._workers[thread]
        if worker is None or worker.is_silent():
            if worker:
                worker.kill()
            worker = self._workers[thread] = _Worker(self._niceness)
            worker.call(f"{__name__}:_load", (self._module,))
        return worker

    def _next_job(self) -> _Job | None:
        with self._changed:
            while self._waiting:
                if (job := heapq.heappop(self._waiting)).future.set_running_or_notify_cancel():
                    return job
        return None

    def _fail(self, thread: threading.Thread, job: _Job | None, error: Exception) -> None:
        self._has_failed = True
        if worker := self._workers[thread]:
            self._workers[thread] = None
            worker.kill()
        if not self._is_stopping:
            doing = job.function if job else "its start"
            logger.warning("A worker failed at %s, and another will take its place: %s", doing, error)
        if job:
            job.future.set_exception(JobFailedError())


class _Worker:
    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._alive_at = context.RawValue("d", time.monotonic())
        self._process = context.Process(target=_serve, args=(far_end, self._alive_at, niceness), daemon=True)
        self._process.start()
        far_end.close()

    def is_silent(self) -> bool:
        return bool(time.monotonic() - self._alive_at.value > SILENCE_SECONDS)

    def call(self, function: str, args: tuple[object, ...]) -> object:
        deadline = time.monotonic() + JOB_SECONDS
        try:
            self._pipe.send((function, args))
            while not self._pipe.poll(_HEARTBEAT_SECONDS):
                if self.is_silent() or time.monotonic() > deadline:
                    raise JobFailedError("it passed its deadline")
            result, failure = self._pipe.recv()
        except EOFError:
            raise JobFailedError("it stopped") from None
        if failure:
            raise JobFailedError(failure)
        return result

    def kill(self) -> None:
        self._process.kill()
        self._process.join()


def _load(module: str) -> None:
    pkgutil.resolve_name(module)


def _serve(pipe: Any, alive_at: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server does the stopping
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_beat_until_orphaned, args=(alive_at,), daemon=True).start()
    with contextlib.suppress(EOFError, OSError):  # the server has gone, perhaps in the middle of a job
        while True:
            function, args = pipe.recv()
            try:
                pipe.send((pkgutil.resolve_name(function)(*args), None))
            except Exception:
                pipe.send((None, traceback.format_exc()))


def _beat_until_orphaned(alive_at: Any) -> None:
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        alive_at.value = time.monotonic()
        time.sleep(_HEARTBEAT_SECONDS)
    os._exit(0)
