import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.rules import GAMES
from game.rules.interface import State
from game.rules.record import MAX_BYTES, Record, RecordError, read_records


class Command(BaseCommand):
    help = "Checks hand records and their seals, and prints one JSON line a hand."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="one or more hand records; - is standard input")

    def handle(self, *args: str, file: str, **options: object) -> None:
        try:
            for record, state in read_records(_read(file)):
                self.stdout.write(json.dumps(_outcome(record, state)))
        except RecordError as error:
            raise CommandError(error) from None


def _read(name: str) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    try:
        with Path(name).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CommandError(f"cannot read {name!r}: {error.strerror}") from None


def _outcome(record: Record, state: State[Any]) -> dict[str, object]:
    game, turn = GAMES[record.game], state.board.turn
    about = {"game": record.game, "sealed": record.seal is not None}
    if turn is None:
        return {"finished": True, "points": game.count(state.board).points} | about
    return {"finished": False, "legal": game.legal(game.view(state, turn)), "turn": turn} | about
