"""Faults in the site's programs. Each lasts as long as its `with` block, which is slow to enter and to leave."""

import contextlib
import signal
import sqlite3
from collections.abc import Callable, Iterator

from benchmarks.rig.site import Site
from tests.support.server import Server
from tests.support.services import Service

Outage = Callable[[], contextlib.AbstractContextManager[object]]

_STARTS = 20


def outages(site: Site) -> dict[str, dict[str, Outage]]:
    """By target, then by what is done to it."""
    found = {f"web process {number}": _of_server(server) for number, server in enumerate(site.servers, 1)}
    if site.postgres and site.redis:
        return found | {"database": _of_service(site.postgres), "Redis": _of_service(site.redis)}
    return found | {"database": {"locked": lambda: _locked(site.servers[0])}}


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
