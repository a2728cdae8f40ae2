"""Real Redis and PostgreSQL on loopback, each in a temporary folder that goes when it does.

with Postgres() as postgres, Redis() as redis:
    Server(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
"""

import atexit
import contextlib
import itertools
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from tests.support.programs import is_root, require
from tests.support.server import free_port, wait_for


class Service:
    """A program that listens on one port, and keeps that port and its folder from one start to the next."""

    stop_signal = signal.SIGTERM
    crash_signal = signal.SIGKILL

    def __init__(self) -> None:
        self.port: int = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        self.folder = Path(tempfile.mkdtemp(prefix=f"spizzichino-{type(self).__name__.lower()}-"))
        # PostgreSQL refuses to run as root, and none of them needs to.
        self._account: dict[str, Any] = {}
        if is_root():
            nobody = pwd.getpwnam("nobody")
            self._account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            shutil.chown(self.folder, nobody.pw_uid, nobody.pw_gid)
        atexit.register(self.close)

    def command(self) -> list[str]:
        raise NotImplementedError

    def is_ready(self) -> bool:
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port), timeout=5):
            return True
        return False

    @property
    def log(self) -> str:
        return (self.folder / "output.log").read_text(errors="replace")

    def start(self) -> Self:
        """Returns once it answers. It does nothing to a service that is running."""
        if self.process is None:
            process = self.process = self.spawn(self.command())
            wait_for(lambda: process.poll() is not None or self.is_ready(), f"{type(self).__name__} to start")
            assert process.poll() is None, f"{type(self).__name__} stopped:\n{self.log}"
        return self

    def stop(self, how: signal.Signals | None = None) -> None:
        if self.process:
            family = self._family()
            self.process.send_signal(how or self.stop_signal)
            self.thaw()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(30)
            _signal_all(family, signal.SIGKILL)
            self.process.wait()
            self.process = None

    def kill(self) -> None:
        """Stops it with no chance to tidy up."""
        self.stop(self.crash_signal)

    def restart(self) -> Self:
        self.stop()
        return self.start()

    def freeze(self) -> None:
        """Leaves its connections open and unanswered."""
        if self.process:
            self.process.send_signal(signal.SIGSTOP)  # first, so that it starts no child that we would miss
            _signal_all(self._family(), signal.SIGSTOP)

    def thaw(self) -> None:
        _signal_all(self._family(), signal.SIGCONT)

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        self.stop()
        try:
            yield
        finally:
            self.start()

    @contextlib.contextmanager
    def frozen(self) -> Iterator[None]:
        self.freeze()
        try:
            yield
        finally:
            self.thaw()

    def close(self) -> None:
        """Stops it and deletes its folder."""
        atexit.unregister(self.close)
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)

    def spawn(self, command: list[str]) -> subprocess.Popen[bytes]:
        with (self.folder / "output.log").open("a") as log:
            return subprocess.Popen(
                command, cwd=self.folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._account
            )

    def _family(self) -> list[psutil.Process]:
        if self.process is None or self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *exception: object) -> None:
        self.close()


def _signal_all(processes: list[psutil.Process], how: signal.Signals) -> None:
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            process.send_signal(how)


class Redis(Service):
    """It stores nothing, so a restart forgets every subscription and counter."""

    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        return [require("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Postgres(Service):
    """Commits are durable, as in production, unless `settings` say otherwise: `Postgres(fsync="off")`."""

    stop_signal = signal.SIGINT  # a fast shutdown, which does not wait for clients to leave
    crash_signal = signal.SIGQUIT  # recovery runs at the next start, and unlike SIGKILL it leaks no shared memory

    def __init__(self, **settings: str) -> None:
        self.programs = Path(require("postgres")).resolve().parent
        super().__init__()
        place = {"listen_addresses": "127.0.0.1", "port": str(self.port), "unix_socket_directories": ""}
        self._settings = place | settings
        self._numbers = itertools.count(1)

    @property
    def url(self) -> str:
        return self._url_of("postgres")

    def new_database(self) -> str:
        """The URL of an empty database."""
        name = f"database{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self._url_of(name)

    def sql(self, statement: str, *values: object, url: str | None = None) -> list[Any]:
        with psycopg.connect(url or self.url, autocommit=True, connect_timeout=30) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []

    def command(self) -> list[str]:
        data = self.folder / "data"
        if not data.exists():
            flags = ["--username=cards", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
            assert self.spawn([str(self.programs / "initdb"), *flags, str(data)]).wait() == 0, self.log
        flags = [f"--{name}={value}" for name, value in self._settings.items()]
        return [str(self.programs / "postgres"), "-D", str(data), *flags]

    def is_ready(self) -> bool:
        with contextlib.suppress(psycopg.OperationalError):
            return bool(self.sql("SELECT 1"))
        return False

    def _url_of(self, database: str) -> str:
        return f"postgres://cards@127.0.0.1:{self.port}/{database}"
