"""The computer's workers, and the order in which they think of moves."""

from functools import cache

from django.conf import settings

from bot.engine import AnyPosition, Level, Position
from bot.pool import Pool
from game.rules import GAMES
from game.rules.cards import PACK, Move
from rooms.live import compiling

_CHOOSE = "bot.engine.levels:choose"
# Only the master searches. The other levels take about a millisecond, so they cannot starve it by going first.
_RANKS: dict[Level, int] = {"beginner": 0, "club": 0, "master": 1}


@cache
def pool() -> Pool:
    return Pool(settings.COMPUTER_WORKERS, niceness=5, module="bot.engine.levels")


async def choose(position: AnyPosition, level: Level, due: float | None = None) -> Move:
    """`due` is when the move should be shown, by `time.monotonic`. Raises `JobFailedError`."""
    await compiling.wait_for((position.game, level))
    move: Move = await pool().run(_CHOOSE, position, level, rank=_RANKS[level], due=due)
    return move


def try_a_move() -> None:
    """Starts a worker if there is none, and has it open a hand at the default table."""
    name, level = compiling.DEFAULT_ENGINE
    game = GAMES[name]
    pool().start(_CHOOSE, Position(name, game.view(game.deal(PACK, game.default_options), 0)), level)


def is_working() -> bool:
    """False once a job has failed or a worker has stopped answering. It then sets a trial move going."""
    if not (is_sound := pool().is_sound()) and not pool().jobs:
        try_a_move()
    return is_sound
