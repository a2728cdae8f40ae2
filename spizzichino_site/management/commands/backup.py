import os
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from django.core.management.base import BaseCommand, CommandError

from spizzichino_site import startup
from spizzichino_site.backups import copying


class Command(BaseCommand):
    help = "Copies the database, as it is at one moment, to a new file. The site can go on serving meanwhile."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a file that does not exist yet, or - for standard output")

    def handle(self, *args: str, file: str, **options: object) -> None:
        startup.check_setup(only_ours=True)
        try:
            with startup.plain_database_errors():
                if file != "-":
                    _back_up_to(Path(file))
                elif sys.stdout.isatty():
                    raise CommandError("a backup is binary; name a file, or redirect the output")
                else:
                    copying.back_up(sys.stdout.buffer)
                    sys.stdout.buffer.flush()
        except OSError as error:
            raise CommandError(f"cannot write {file}: {error.strerror}") from None


def _back_up_to(path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if path.exists():
        raise CommandError(f"{path} exists already; name a new file")
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f"{path.name}.", suffix=".part")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            copying.back_up(file)
            file.flush()
            os.fsync(descriptor)
        draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
