"""The site in either set-up, on loopback, in a temporary folder that goes when it does."""

import contextlib
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import msgspec
import psutil

from tests.support.server import ROOT, Server
from tests.support.services import Postgres, Redis

SetUp = Literal["embedded", "cluster"]
SET_UPS: tuple[SetUp, ...] = ("embedded", "cluster")
COMPILE_CACHE = {"NUMBA_CACHE_DIR": os.environ.get("NUMBA_CACHE_DIR", str(ROOT / "build" / "compiled"))}


@dataclass
class Site:
    servers: Sequence[Server]
    postgres: Postgres | None = None
    redis: Redis | None = None

    @property
    def urls(self) -> list[str]:
        return [server.url for server in self.servers]

    def cpu(self) -> float:
        """The web processes' seconds so far, without the computer's workers."""
        return sum(cpu_of(server.process) for server in self.servers)

    def services_cpu(self) -> float:
        return sum(cpu_of(service.process, with_children=True) for service in (self.postgres, self.redis) if service)

    def memory(self) -> int:
        """The web processes' resident bytes."""
        return sum(_handle(server.process).memory_info().rss for server in self.servers)

    def logs(self) -> dict[str, list[dict[str, Any]]]:
        """Each table's log by its code, straight from the database, with each entry's number and time added."""
        query = "SELECT code, number, at, body FROM rooms_listing JOIN game_entry USING (log_id) ORDER BY code, number"
        logs = defaultdict(list)
        for code, number, at, body in (self.postgres or self.servers[0]).sql(query):
            logs[code].append(msgspec.json.decode(body) | {"number": number, "at": at})
        return logs

    def tracebacks(self) -> list[str]:
        """The logs of the processes that have printed one."""
        return [log for server in self.servers if "Traceback" in (log := server.log)]


def _handle(process: Any) -> psutil.Process:
    return psutil.Process(process.pid)


def cpu_of(process: Any, with_children: bool = False) -> float:
    """User and system seconds of a running `Popen`, in all its threads."""
    if sys.platform == "linux" and not with_children:
        return time.clock_gettime(~process.pid << 3 | 2)  # clock_getcpuclockid(3), since psutil counts in 10 ms ticks
    parent = _handle(process)
    seconds = sum(parent.cpu_times()[: 4 if with_children else 2])
    for child in parent.children() if with_children else ():
        with contextlib.suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:2])
    return seconds


@contextlib.contextmanager
def running(set_up: SetUp, launcher: str = "manage", **env: str) -> Iterator[Site]:
    """One process on SQLite, or two on PostgreSQL and Redis. `launcher` is the module that stands in for manage.py."""
    for name in list(os.environ):
        if name.startswith("SPIZZICHINO_") or name in ("DATABASE_URL", "REDIS_URL"):
            del os.environ[name]  # load must never reach a developer's own database
    env = COMPILE_CACHE | {"PYTHONPATH": str(ROOT), "SPIZZICHINO_SECRET_KEY": os.urandom(32).hex()} | env
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="spizzichino-load-")))
        site = Site([])
        if set_up == "cluster":
            site.postgres, site.redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
            env |= {"DATABASE_URL": site.postgres.url, "REDIS_URL": site.redis.url}
        command = (sys.executable, "-m", launcher)
        site.servers = [Server(folder / str(number), command, **env) for number in range(2 if site.postgres else 1)]
        for server in site.servers:
            stack.callback(server.kill)
            server.launch()
        for server in site.servers:
            server.wait()
        yield site
