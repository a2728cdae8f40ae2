import os
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from bot.engine import DEFAULT_LEVEL, LEVELS, Level


class Command(BaseCommand):
    help = "Plays as the computer: one JSON request a line on standard input, one move a line on standard output."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=LEVELS, default=DEFAULT_LEVEL, help="default: %(default)s")

    def handle(self, *args: Any, level: Level, **options: Any) -> None:
        from bot.arena.protocol import serve  # here, so that --help does not wait for Numba

        try:
            for answer in serve(sys.stdin.buffer, level):
                self.stdout.write(answer)
                self.stdout.flush()
        except BrokenPipeError:
            # The caller has gone. Without this, Python reports the same error again as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except KeyboardInterrupt:
            sys.exit(130)
