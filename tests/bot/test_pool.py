import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot import pool as module
from bot.pool import JobFailedError, Pool
from tests.support.server import wait_for


@pytest.fixture
def pool():
    started = Pool(1, niceness=0)
    yield started
    os.kill(pid_in(started), signal.SIGKILL)


def pid_in(pool):
    return pool.start("os:getpid").result()


def test_a_stopped_worker_is_noticed_while_idle_and_replaced(pool, monkeypatch):
    stopped = pid_in(pool)
    os.kill(stopped, signal.SIGSTOP)
    monkeypatch.setattr(module, "SILENCE_SECONDS", 0.6)
    wait_for(lambda: not pool.is_sound())
    monkeypatch.setattr(module, "_Worker", patient(module._Worker, monkeypatch))
    assert pid_in(pool) != stopped
    assert pool.is_sound()


def patient(worker, monkeypatch):
    """The new worker gets the usual time to start."""

    def start(niceness):
        monkeypatch.undo()
        return worker(niceness)

    return start


@pytest.mark.parametrize("limit", ["SILENCE_SECONDS", "JOB_SECONDS"])
def test_a_job_fails_at_its_deadline_and_the_next_has_a_new_worker(pool, monkeypatch, limit):
    first = pid_in(pool)
    job = ("os:kill", first, signal.SIGSTOP) if limit == "SILENCE_SECONDS" else ("time:sleep", 600)
    monkeypatch.setattr(module, limit, 1.5)
    with pytest.raises(JobFailedError):
        pool.start(*job).result()
    monkeypatch.undo()
    assert not pool.is_sound()
    assert pid_in(pool) != first


def test_a_job_that_raises_is_reported_with_its_cause(pool, caplog):
    with ThreadPoolExecutor(1) as thread, pytest.raises(JobFailedError):
        thread.submit(asyncio.run, pool.run("math:sqrt", -1)).result()
    assert (pool.is_sound(), "math domain error" in caplog.text or "nonnegative" in caplog.text) == (False, True)
