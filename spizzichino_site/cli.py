"""The `spizzichino` command, which is also manage.py."""

import os
import sys
from importlib.metadata import version

from django.core.management import execute_from_command_line

HELP = """\
usage: spizzichino COMMAND [--help] ...

Italy's card games in the browser.

  serve            migrate, then serve the site
  replay FILE      check hand records and their seals
  engine           the computer, over the engine protocol
  arena GAME A B   play two engines against each other
  sit LINK PLAYER  seat an engine in a room
  puzzles GAME     find endings with one best move
  train GAME       train the computer's top level
  createsuperuser  make an admin
  backup FILE      copy the database to a file, even while serving
  restore FILE     make the database what a backup holds

Every Django management command works too: `spizzichino help` lists them.
"""


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "spizzichino_site.settings"
    arguments = sys.argv[1:]
    if arguments in ([], ["--help"], ["-h"]):
        sys.stdout.write(HELP)
    elif arguments == ["--version"]:
        print(version("spizzichino"))
    else:
        _run(arguments)


def _run(arguments: list[str]) -> None:
    try:
        execute_from_command_line(["spizzichino", *arguments])
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
