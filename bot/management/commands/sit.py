from argparse import ArgumentParser
from contextlib import ExitStack
from functools import cache
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bot.engine import LEVELS


class Command(BaseCommand):
    help = "Seats an engine in a room, through the site's public protocol. The table shows it as a program."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("link", help="the room's invitation")
        parser.add_argument("player", help=f"cmd:COMMAND, random, or one of {', '.join(LEVELS)}")
        parser.add_argument("--name", default="Program", help="default: %(default)s")
        parser.add_argument("--chair", type=int, help="default: the lowest free one")
        parser.add_argument("--matches", type=int, default=1, help="how many to play; 0 is until stopped (default: 1)")
        parser.add_argument("--timeout", type=float, default=30, help="seconds for each move (default: 30)")

    def handle(self, *args: Any, link: str, player: str, timeout: float, **options: Any) -> None:
        from bot.arena.guest import Guest  # here, so that --help does not wait for Numba
        from bot.arena.players import Player, PlayerError, open_player

        with ExitStack() as running:

            @cache
            def player_for(game: str) -> Player:
                return running.enter_context(open_player(player, game, link, timeout))

            try:
                guest = Guest(link)
                with open_player("random" if player in LEVELS else player, "", link, timeout):
                    pass  # a command that cannot start must not take a seat
                guest.sit(options["name"], options["chair"])
                self.stdout.write("Seated.")
                self.stdout.flush()
                for end in guest.play(player_for, options["matches"]):
                    match, side = end["match"], end["you"] % len(end["match"]["totals"])
                    result = "No result" if match["winner"] is None else "Won" if match["winner"] == side else "Lost"
                    score = [match["totals"][side], *(each for at, each in enumerate(match["totals"]) if at != side)]
                    self.stdout.write(f"{result}, {'-'.join(map(str, score))}.")
            except PlayerError as error:
                raise CommandError(str(error)) from None
