"""Worker processes for the computer and the coach, so that no search holds the web process's interpreter lock."""

import asyncio
import multiprocessing
import os
import pkgutil
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, ClassVar


class WorkerLostError(Exception):
    """A worker died. The next job starts another."""


class Pool:
    """Jobs wait their turn, first come first served. Workers start with the first job."""

    _started: ClassVar[set["Pool"]] = set()

    def __init__(self, workers: int, niceness: int) -> None:
        self.jobs = 0
        """Running and waiting."""
        self._workers = workers
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None

    async def run(self, function: str, *args: object) -> Any:
        """Calls "module:function" in a worker. Naming it keeps NumPy and Numba out of this process."""
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _prepare, (self._niceness,))
            self._started.add(self)
        executor = self._executor
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(executor, _call, function, args)
        except BrokenProcessPool:
            if self._executor is executor:
                self._executor = None
            raise WorkerLostError from None
        finally:
            self.jobs -= 1

    @classmethod
    def stop_all(cls) -> None:
        """Does not wait for running jobs: none of them writes anything that matters."""
        for worker in multiprocessing.active_children():
            worker.kill()
        for pool in cls._started:
            if pool._executor:
                pool._executor.shutdown(cancel_futures=True)


def _prepare(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server does the stopping
    if hasattr(os, "nice"):
        os.nice(niceness)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _call(function: str, args: tuple[object, ...]) -> object:
    return pkgutil.resolve_name(function)(*args)
