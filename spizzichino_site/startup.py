"""What `serve`, and each command that uses its database, does first. Each failure is one plain line."""

import contextlib
import socket
import sys
import tempfile
from collections.abc import Iterator

from django.conf import settings
from django.core import checks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, connections
from filelock import FileLock, Timeout

_MIGRATION_LOCK = 0x5350495A  # any numbers, as long as every process uses the same
_SERVING_LOCK = _MIGRATION_LOCK + 1
_HANDOVER_SECONDS = 3
_MACOS_OPEN_FILES = 10_240  # it calls its hard limit unlimited, but may refuse more than this


def check_setup(only_ours: bool = False) -> None:
    """Django's own checks import the whole site, which a command that serves no page can do without."""
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        raise CommandError(
            f"cannot write to the data folder {settings.DATA_DIR}: {error.strerror}; "
            "set SPIZZICHINO_DATA_DIR to another"
        ) from None
    messages = checks.run_checks(tags=["setup"] if only_ours else None)
    if faults := [message.msg for message in messages if message.is_serious()]:
        raise CommandError("; ".join(faults))


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"the port must be from 0 to 65535, not {port}")
    try:
        family, *_, address = socket.getaddrinfo(host, port, socket.AF_INET6 if ":" in host else socket.AF_INET)[0]
        return socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", error)).split(" (")[0]
        raise CommandError(f"cannot listen on {host} port {port}: {cause}; try another --host or --port") from None


@contextlib.contextmanager
def plain_database_errors() -> Iterator[None]:
    try:
        yield
    except DatabaseError as error:
        raise CommandError(f"cannot use the database: {str(error).splitlines()[0]}") from None


def claim_database() -> contextlib.AbstractContextManager[None]:
    """Without Redis, a second process on one database would not hear of the first one's players."""
    if connection.vendor == "sqlite":
        return _sqlite_lock("several processes need DATABASE_URL (PostgreSQL) and REDIS_URL", _HANDOVER_SECONDS)
    return _postgresql_lock(shared=bool(settings.REDIS_URL))


@contextlib.contextmanager
def no_server_running() -> Iterator[None]:
    """Also keeps any from starting."""
    if connection.vendor == "sqlite":
        with _sqlite_lock("stop it first", 0):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        # A server's own lock would not do, as it is lost when PostgreSQL restarts.
        cursor.execute(
            "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid() "
            "AND application_name = current_setting('application_name')"
        )
        if cursor.fetchone():
            raise CommandError("another server is using this database; stop it first")
    yield


@contextlib.contextmanager
def _sqlite_lock(advice: str, patience: float) -> Iterator[None]:
    path = connection.settings_dict["NAME"]
    try:
        held = FileLock(f"{path}.lock", timeout=patience).acquire()
    except Timeout:
        raise CommandError(f"another server is using {path}; {advice}") from None
    except OSError as error:
        raise CommandError(f"cannot write beside {path}: {error.strerror}") from None
    with held:
        yield


@contextlib.contextmanager
def _postgresql_lock(shared: bool) -> Iterator[None]:
    with contextlib.closing(connections.create_connection("default")) as holder:
        with plain_database_errors(), holder.cursor() as cursor:
            cursor.execute(f"SELECT pg_try_advisory_lock{'_shared' if shared else ''}(%s)", [_SERVING_LOCK])
            if cursor.fetchone() != (True,):
                raise CommandError("another server is using this database; to share it, each needs the same REDIS_URL")
        yield


def migrate() -> None:
    """Processes that start together take turns. Closing the connection gives up the lock."""
    with plain_database_errors(), contextlib.closing(connection):
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def allow_many_sockets() -> None:
    """Each socket is an open file, and the usual soft limit on those is 1,024, or 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = _MACOS_OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        if 0 <= soft < most:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{port}/ and, for other devices, this machine's own address on port {port}"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
