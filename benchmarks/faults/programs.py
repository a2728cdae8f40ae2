"""Faults in the site's programs. Each lasts as long as its `with` block, which is slow to enter and to leave."""

import atexit
import contextlib
import http.client
import shutil
import signal
import sqlite3
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial

import psutil

from benchmarks.rig.site import Site
from tests.support.client import Visitor
from tests.support.programs import is_root
from tests.support.server import Server, wait_for
from tests.support.services import Postgres, Service

Outage = Callable[[], contextlib.AbstractContextManager[object]]

FULL_DISK = "full_disk"
CAN_FILL_DISK = shutil.which("prlimit") is not None

_STARTS = 20
_HANG_SECONDS = 60
_LOG_ROOM_BYTES = 20_000


def outages(site: Site) -> dict[str, dict[str, Outage]]:
    """By target, then by what is done to it."""
    found = {f"web process {number}": _of_server(server) for number, server in enumerate(site.servers, 1)}
    found["workers"] = {name: partial(_WORKERS[name], site) for name in _WORKERS}
    if site.postgres and site.redis:
        found |= {"database": _of_service(site.postgres), "Redis": _of_service(site.redis)}
        writer, fill = "database", partial(_postgres_without_room, site.postgres)
    else:
        found["database"] = {"locked": lambda: _locked(site.servers[0])}
        writer, fill = "web process 1", partial(_server_without_room, site.servers[0])
    if CAN_FILL_DISK:
        found[writer][FULL_DISK] = fill
    return found


def _of_server(server: Server) -> dict[str, Outage]:
    return {
        "killed": lambda: _down(server, signal.SIGKILL),
        "stopped": lambda: _down(server, signal.SIGTERM),
        "frozen": lambda: _frozen(server),
    }


def _of_service(service: Service) -> dict[str, Outage]:
    return {"restarted": service.stopped, "crashed": lambda: _crashed(service), "frozen": service.frozen}


@contextlib.contextmanager
def _down(server: Server, how: signal.Signals) -> Iterator[None]:
    server.stop(how)
    yield
    # A process that finds the database away says so and exits, and a supervisor would start it again.
    for _ in range(_STARTS - 1):
        with contextlib.suppress(AssertionError):
            server.start()
            return
        server.kill()
    server.start()


@contextlib.contextmanager
def _frozen(server: Server) -> Iterator[None]:
    assert server.process is not None
    server.process.send_signal(signal.SIGSTOP)
    yield
    server.process.send_signal(signal.SIGCONT)


@contextlib.contextmanager
def _crashed(service: Service) -> Iterator[None]:
    service.kill()
    yield
    service.start()


@contextlib.contextmanager
def _locked(server: Server) -> Iterator[None]:
    path = server.data_dir / "spizzichino.sqlite3"
    with contextlib.closing(sqlite3.connect(path, timeout=60, check_same_thread=False)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


def _limit_files(parent: psutil.Process, size: int | str) -> None:
    """Makes every write past `size` bytes into a file fail, for this family of processes alone. No disk is filled."""
    owner = {"user": parent.uids().real, "group": parent.gids().real} if is_root() else {}
    limit = partial(subprocess.run, capture_output=True, **owner)
    limit(["prlimit", f"--pid={parent.pid}", f"--fsize={size}:"], check=True)
    for child in parent.children(recursive=True):
        limit(["prlimit", f"--pid={child.pid}", f"--fsize={size}:"])  # it may have ended meanwhile


@contextlib.contextmanager
def _server_without_room(server: Server) -> Iterator[None]:
    """Its log keeps a little room, so that a traceback would still be seen."""
    assert server.process is not None
    process = psutil.Process(server.process.pid)
    _limit_files(process, len(server.log) + _LOG_ROOM_BYTES)
    yield
    _limit_files(process, "unlimited")


@contextlib.contextmanager
def _postgres_without_room(postgres: Postgres) -> Iterator[None]:
    """PostgreSQL gives up when it cannot write its journal, and has to be started again once there is room."""
    assert postgres.process is not None
    _limit_files(psutil.Process(postgres.process.pid), 0)
    yield
    postgres.kill()
    postgres.start()


def _workers(site: Site) -> list[psutil.Process]:
    def find() -> list[psutil.Process]:
        found = []
        for server in site.servers:
            with contextlib.suppress(psutil.NoSuchProcess):
                children = psutil.Process(server.process and server.process.pid).children()
                found += [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        return found

    return list(wait_for(find, "a worker of the computer"))


def _signal(workers: list[psutil.Process], how: signal.Signals) -> None:
    for worker in workers:
        with contextlib.suppress(psutil.NoSuchProcess):
            worker.send_signal(how)


@contextlib.contextmanager
def _workers_killed(site: Site) -> Iterator[None]:
    _signal(_workers(site), signal.SIGKILL)
    yield


@contextlib.contextmanager
def _workers_frozen(site: Site) -> Iterator[None]:
    atexit.register(_signal, workers := _workers(site), signal.SIGKILL)
    _signal(workers, signal.SIGSTOP)
    yield
    _signal(workers, signal.SIGCONT)


@contextlib.contextmanager
def _workers_hung(site: Site) -> Iterator[None]:
    """They never wake. It lasts until the servers have replaced them, and any that is not replaced stays as it is."""
    atexit.register(_signal, workers := _workers(site), signal.SIGKILL)
    _signal(workers, signal.SIGSTOP)
    yield
    deadline = time.monotonic() + _HANG_SECONDS
    while (workers := [worker for worker in workers if _is_waited_for(site, worker)]) and time.monotonic() < deadline:
        time.sleep(1)
        for url in site.urls:
            with contextlib.suppress(OSError, http.client.HTTPException):
                Visitor(url).get("/healthz")  # as a monitor would, or a server with no work for it would not notice


def _is_waited_for(site: Site, worker: psutil.Process) -> bool:
    """One whose server has died is ended here, since it cannot notice that by itself."""
    with contextlib.suppress(psutil.NoSuchProcess):
        if worker.ppid() in [server.process and server.process.pid for server in site.servers]:
            return bool(worker.status() != psutil.STATUS_ZOMBIE)
        worker.kill()
    return False


_WORKERS = {"killed": _workers_killed, "frozen": _workers_frozen, "hung": _workers_hung}
