import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Generator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bot.engine import LEVELS
from game.rules import GAMES
from game.rules.errors import MalformedError, quote
from game.rules.interface import Game
from game.rules.options import Options
from game.rules.record import write_records

_OPTIONS = {option.name: option for game in GAMES.values() for option in game.options}
_MAX_COUNT = 1_000_000


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _MAX_COUNT:
        raise ArgumentTypeError(f"{quote(text)} is not a whole number from 1 to {_MAX_COUNT:,}")
    return int(text)


class Command(BaseCommand):
    help = "Measures player A against player B. Each deal is played twice, with the seats swapped."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", type=lambda name: name.strip().lower(), choices=GAMES)
        parser.add_argument("a", metavar="A", help=f"{', '.join(LEVELS)}, random or cmd:COMMAND")
        parser.add_argument("b", metavar="B", help="the same")
        length = parser.add_mutually_exclusive_group()
        length.add_argument("--deals", type=_count, default=1000, metavar="N", help="default: %(default)s")
        length.add_argument("--matches", type=_count, metavar="N", help="play N whole matches instead, each twice")
        parser.add_argument("--target", type=_count, help="what a match is played to; default: the game's own")
        parser.add_argument("--seed", default="0", metavar="S", help="chooses the deals; default: %(default)s")
        parser.add_argument(
            "--timeout", type=_count, default=60, metavar="SECONDS", help="a program's limit for a move; default: 60"
        )
        parser.add_argument("--options", default="{}", metavar="JSON", help="the game's options as one object")
        for name, option in _OPTIONS.items():
            titles = ", ".join(game.title for game in GAMES.values() if option in game.options)
            how: dict[str, Any] = (
                {"action": BooleanOptionalAction} if option.is_switch else {"type": int, "choices": option.choices}
            )
            words = f"{titles}; default: {option.spell(option.default)}"
            parser.add_argument(f"--{name.replace('_', '-')}", help=words, **how)
        parser.add_argument("--save", type=Path, metavar="FILE", help="write every hand there as a record, one a line")

    def handle(self, *args: Any, **given: Any) -> None:
        from bot.arena.duel import Arena  # here, so that --help does not wait for Numba
        from bot.arena.players import PlayerError, open_player

        game, names, seed = GAMES[given["game"]], (given["a"], given["b"]), given["seed"]
        options, target = _options(game, given), _target(game, given)
        try:
            with ExitStack() as stack:
                a, b = (
                    stack.enter_context(open_player(name, game.name, f"{seed} player {place}", given["timeout"]))
                    for place, name in enumerate(names)
                )
                arena = Arena(game, options, (a, b), target)
                if given["save"]:
                    file = stack.enter_context(given["save"].open("wb", buffering=0))
                    arena.save = lambda record: file.write(write_records([record]))
                for number in stack.enter_context(closing(_with_progress(given["matches"] or given["deals"]))):
                    arena.play_pair(f"{seed} {number}")
        except PlayerError as error:
            raise CommandError(error) from None
        except OSError as error:
            raise CommandError(f"cannot write {str(given['save'])!r}: {error.strerror}") from None
        except KeyboardInterrupt:
            raise CommandError("interrupted", returncode=130) from None
        self.stdout.write("\n".join(arena.report(names)))


def _with_progress(pairs: int) -> Generator[int, None, None]:
    """Counts to `pairs`, with a bar on a terminal and otherwise a line at each tenth."""
    if sys.stderr.isatty():
        yield from tqdm(range(pairs), unit="pair", leave=False)
        return
    for number in range(pairs):
        yield number
        if (number + 1) * 10 // pairs > number * 10 // pairs:
            print(f"played {number + 1}/{pairs}", file=sys.stderr, flush=True)


def _options(game: Game[Any], given: dict[str, Any]) -> Options:
    flags = {option: given[option] for option in _OPTIONS if given[option] is not None}
    try:
        return game.parse_options({**game.parse_options(json.loads(given["options"])), **flags})
    except MalformedError as error:
        raise CommandError(error) from None
    except (ValueError, RecursionError) as error:
        raise CommandError(f"--options is not valid JSON: {error}") from None


def _target(game: Game[Any], given: dict[str, Any]) -> int | None:
    if not given["matches"]:
        if given["target"]:
            raise CommandError("--target needs --matches")
        return None
    target: int = given["target"] or game.default_target
    if target not in game.targets:
        raise CommandError(f"{game.title} is played to {', '.join(map(str, game.targets))}, not {target}")
    return target
