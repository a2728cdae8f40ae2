import asyncio
import contextlib
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from bot import pool as module
from bot.pool import BACKLOG, JobFailedError, Pool
from tests.support.server import wait_for


@pytest.fixture
def pool():
    started = Pool(1, niceness=0, module="os")
    yield started
    started.stop()


@pytest.fixture
def pair():
    started = Pool(2, niceness=0, module="os")
    yield started
    started.stop()


@contextlib.contextmanager
def held(pool):
    """Its first worker is stopped in the middle of a job."""
    pid = pid_in(pool)
    pool.start("os:kill", pid, signal.SIGSTOP)
    wait_for(lambda: psutil.Process(pid).status() == psutil.STATUS_STOPPED)
    yield pid
    os.kill(pid, signal.SIGCONT)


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


def test_jobs_go_by_rank_and_then_by_when_they_are_due(pool):
    done = []
    with held(pool):
        jobs = [pool.start("os:getpid", rank=rank, due=due) for rank, due in [(1, 5), (1, 2), (0, 9), (1, 2), (0, 3)]]
        for number, job in enumerate(jobs):
            job.add_done_callback(lambda _, number=number: done.append(number))
    wait_for(lambda: len(done) == len(jobs))
    assert done == [4, 2, 1, 3, 0]


def test_a_job_that_is_cancelled_while_it_waits_never_runs(pool, tmp_path):
    with held(pool):
        assert pool.start("os:mkdir", tmp_path / "made").cancel()
    pid_in(pool)
    assert not (tmp_path / "made").exists()


def test_a_second_worker_runs_only_from_a_backlog_until_it_is_spare(pair, monkeypatch):
    with held(pair) as first:
        jobs = [pair.start("os:getpid") for _ in range(BACKLOG)]
    assert {job.result() for job in jobs} == {first}

    with held(pair):
        jobs = [pair.start("os:getpid") for _ in range(5 * BACKLOG)]
        [second] = {job.result() for job in jobs}
    assert second != first

    monkeypatch.setattr(module, "SPARE_SECONDS", 0.05)
    pid_in(pair)
    [kept] = wait_for(lambda: len(alive := [*filter(psutil.pid_exists, (first, second))]) < 2 and alive)
    assert pid_in(pair) == kept


def test_a_worker_that_cannot_start_fails_each_job_and_leaves_none_waiting():
    broken = Pool(1, niceness=0, module="no_such_module")
    for job in [broken.start("os:getpid") for _ in range(2)]:
        assert isinstance(job.exception(), JobFailedError)
    assert not broken.is_sound()
    broken.stop()


def test_a_worker_whose_server_dies_in_mid_job_goes_without_a_word():
    server = """
import os
from bot.pool import Pool
Pool(1, niceness=0, module="os").start("os:system", f"kill -9 {os.getpid()}; sleep 0.1").result()
"""
    done = subprocess.run([sys.executable, "-c", server], capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, done.stderr) == (-signal.SIGKILL, "")
