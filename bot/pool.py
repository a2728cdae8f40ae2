"""Worker processes for the computer and the coach, so that no search holds the web process's interpreter lock."""

import asyncio
import logging
import multiprocessing
import os
import pkgutil
import signal
import threading
import time
import traceback
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ClassVar

logger = logging.getLogger(__name__)

SILENCE_SECONDS = 15.0
"""A worker that gives no sign of life for this long is replaced."""
JOB_SECONDS = 180.0
"""So is one that is alive and still at the same job. The first job of each kind may have to compile."""
_HEARTBEAT_SECONDS = 0.5


class JobFailedError(Exception):
    """The job raised an error, or its worker died or passed a deadline. The next job starts another worker."""


class Pool:
    """Runs jobs named "module:function", first come first served. A name keeps NumPy and Numba out of this process.

    Workers start with the first job.
    """

    _pools: ClassVar[list["Pool"]] = []

    def __init__(self, workers: int, niceness: int) -> None:
        self._niceness = niceness
        self._threads = ThreadPoolExecutor(workers, thread_name_prefix="pool")
        self._workers: dict[int, _Worker] = {}
        """By the thread that waits on each."""
        self._jobs: set[Future[Any]] = set()
        self._has_failed = False
        self._is_stopping = False
        self._pools.append(self)

    @property
    def jobs(self) -> int:
        """Running and waiting."""
        return len(self._jobs)

    def is_sound(self) -> bool:
        """Whether the last job succeeded and every worker shows signs of life."""
        return not self._has_failed and not any(worker.is_silent() for worker in list(self._workers.values()))

    def start(self, function: str, *args: object) -> Future[Any]:
        job = self._threads.submit(self._work, function, args)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    async def run(self, function: str, *args: object) -> Any:
        """The job's result. Raises `JobFailedError`."""
        return await asyncio.wrap_future(self.start(function, *args))

    @classmethod
    def stop_all(cls) -> None:
        """Does not wait for running jobs: none of them writes anything that matters."""
        for pool in cls._pools:
            pool._is_stopping = True
            pool._threads.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.kill()

    def _work(self, function: str, args: tuple[object, ...]) -> object:
        thread = threading.get_ident()
        try:
            for stuck in [each for each, worker in list(self._workers.items()) if worker.is_silent()]:
                self._replace(stuck)
            worker = self._workers[thread] = self._workers.get(thread) or _Worker(self._niceness)
            result = worker.call(function, args)
        except (JobFailedError, OSError) as error:
            self._has_failed = True
            self._replace(thread)
            if not self._is_stopping:
                logger.warning("A worker failed at %s, and another will take its place: %s", function, error)
            raise JobFailedError from None
        self._has_failed = False
        return result

    def _replace(self, thread: int) -> None:
        if worker := self._workers.pop(thread, None):
            worker.kill()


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


def _serve(pipe: Any, alive_at: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server does the stopping
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_beat_until_orphaned, args=(alive_at,), daemon=True).start()
    while True:
        try:
            function, args = pipe.recv()
        except (EOFError, OSError):
            return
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
