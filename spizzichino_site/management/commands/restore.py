import os
import sys
from argparse import ArgumentParser
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from spizzichino_site import startup
from spizzichino_site.backups import archive, copying


class Command(BaseCommand):
    help = "Makes the database what a backup holds, or changes nothing. Stop every server first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="made by backup, on SQLite or PostgreSQL; - is standard input")
        parser.add_argument("--replace", action="store_true", help="discard the tables and admins that are there now")
        parser.add_argument(
            "--keep-hands",
            action="store_true",
            help="do not deal live hands afresh; safe only if nobody has played since the backup was made",
        )

    def handle(self, *args: str, file: str, replace: bool, keep_hands: bool, **options: object) -> None:
        startup.check_setup(only_ours=True)
        try:
            with sys.stdin.buffer if file == "-" else Path(file).open("rb") as opened, _with_progress(opened) as source:
                header, batches = archive.read(source)
                with startup.plain_database_errors(), startup.no_server_running():
                    if not replace and copying.holds_data():
                        raise CommandError("the database is not empty; back it up, then add --replace to discard it")
                    copying.restore(header, batches, keep_hands)
        except archive.BadBackupError as error:
            raise CommandError(f"{'the input' if file == '-' else file} {error}; nothing was changed") from None
        except OSError as error:
            raise CommandError(f"cannot read {file}: {error.strerror}") from None
        self.stdout.write("Restored.")


def _with_progress(file: IO[bytes]) -> AbstractContextManager[Any]:
    """A pipe has no size, so it shows the bytes read and no share."""
    size = os.fstat(file.fileno()).st_size or None
    return tqdm.wrapattr(file, "read", total=size, desc="Restoring", delay=2, mininterval=1)
