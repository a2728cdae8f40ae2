from argparse import ArgumentParser
from itertools import islice
from typing import Any

import msgspec
from django.core.management.base import BaseCommand

from bot.management.arguments import whole_number
from bot.puzzles import GRADES, PUZZLE_GAMES
from game.rules import GAMES


class Command(BaseCommand):
    help = "Prints endings in which every card can be deduced and one move is best, as hand records, one a line."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", type=lambda name: name.strip().lower(), choices=PUZZLE_GAMES)
        parser.add_argument("--count", type=whole_number, default=10, metavar="N", help="default: %(default)s")
        parser.add_argument("--seed", type=int, default=1, metavar="S", help="default: %(default)s")
        parser.add_argument("--grade", type=int, choices=GRADES, help="only this grade; 1 is the easiest")

    def handle(self, *args: Any, **given: Any) -> None:
        from bot.puzzles.finding import puzzles

        found = (each for each in puzzles(GAMES[given["game"]], given["seed"]) if given["grade"] in (None, each.grade))
        for puzzle in islice(found, given["count"]):
            self.stdout.write(msgspec.json.encode(puzzle).decode())
