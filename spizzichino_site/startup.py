"""What `serve` does before it listens. Each failure is one plain line."""

import contextlib
import socket
import tempfile
from collections.abc import Iterator

from django.conf import settings
from django.core import checks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from filelock import FileLock, Timeout

_MIGRATION_LOCK = 0x5350495A  # any number, as long as every process uses the same
_HANDOVER_SECONDS = 3


def check_setup() -> None:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=settings.DATA_DIR).close()
    except OSError as error:
        raise CommandError(
            f"cannot write to the data folder {settings.DATA_DIR}: {error.strerror}; "
            "set SPIZZICHINO_DATA_DIR to another"
        ) from None
    if faults := [message.msg for message in checks.run_checks() if message.is_serious()]:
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
def sole_user_of_sqlite() -> Iterator[None]:
    """A second process on one SQLite file would not hear of the first one's players."""
    with contextlib.ExitStack() as held:
        if connection.vendor == "sqlite":
            path = connection.settings_dict["NAME"]
            try:
                held.enter_context(FileLock(f"{path}.lock", timeout=_HANDOVER_SECONDS))
            except Timeout:
                raise CommandError(
                    f"another server is using {path}; several processes need DATABASE_URL (PostgreSQL) and REDIS_URL"
                ) from None
            except OSError as error:
                raise CommandError(f"cannot write beside {path}: {error.strerror}") from None
        yield


def migrate() -> None:
    """Processes that start together take turns. Closing the connection gives up the lock."""
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except DatabaseError as error:
        raise CommandError(f"cannot use the database: {str(error).splitlines()[0]}") from None
    finally:
        connection.close()


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would stop at 500 tables."""
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def address_of(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    if host in ("0.0.0.0", "::"):
        return f"http://localhost:{port}/ and, for other devices, this machine's own address on port {port}"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
