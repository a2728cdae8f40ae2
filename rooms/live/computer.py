"""The computer's turn. Any process with a player at the table takes it, and the log refuses a double."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import cache, partial

from django.conf import settings

from bot.engine import DEFAULT_LEVEL, LEVELS, AnyPosition, Level, Position
from bot.pool import JobFailedError, Pool
from game.rules import GAMES
from game.rules.cards import Move
from game.rules.errors import RefusalError
from game.rules.events import Play
from game.rules.match import rotate
from rooms import metrics
from rooms.live.live_table import LiveTable
from rooms.table import messages
from rooms.table.decisions import Decision, play
from rooms.table.messages import Pace
from rooms.table.state import Table

Submit = Callable[[Table, Decision], Awaitable[Table]]

_PACES: dict[Pace, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.5}
_BEATS_TO_WATCH = 2.4
_LATE_SECONDS = 5
_LONGEST_REST_SECONDS = 30


@cache
def pool() -> Pool:
    return Pool(settings.COMPUTER_WORKERS, niceness=5)


async def warm_up() -> None:
    """Has the worker compile or load each engine, in small jobs so that a move never waits for more than one."""
    with contextlib.suppress(JobFailedError):
        for level in sorted(LEVELS, key=lambda level: level != DEFAULT_LEVEL):
            for name, game in GAMES.items():
                if level in game.levels:
                    await pool().run("bot.engine.levels:warm_up", [name], [level])


def is_working() -> bool:
    """False once a job has failed or a worker has stopped answering. It then sets a trial move going."""
    if not (is_sound := pool().is_sound()) and not pool().jobs:
        pool().start("bot.engine.levels:warm_up", list(GAMES)[:1], [DEFAULT_LEVEL])
    return is_sound


def position_of(table: Table, chair: int) -> AnyPosition:
    """All that the computer, or the coach, is told about a chair's place in the hand on the table."""
    hand = table.hand
    assert hand is not None
    assert hand.state is not None
    view = table.game.view(hand.state, hand.seat_of(chair))
    return Position(table.setup.game, view, rotate(table.match.totals, hand.first), table.setup.target)


def prompt(live: LiveTable, submit: Submit) -> None:
    """Sets the computer thinking, if it is its turn and it is not at it already."""
    if live.thinking is None and _computer_on_turn(live) is not None:
        live.thinking = asyncio.create_task(_take_turns(live, submit))


def _computer_on_turn(live: LiveTable) -> tuple[int, Level] | None:
    """Its chair and level. It plays only while a person is there to see it."""
    chair = live.table.chair_on_turn
    level = None if chair is None else live.table.player(chair).level
    return (chair, level) if chair is not None and level and live.present() else None


async def _take_turns(live: LiveTable, submit: Submit) -> None:
    rest = 1
    try:
        while on_turn := _computer_on_turn(live):
            table, (chair, level) = live.table, on_turn
            assert table.hand is not None
            try:
                move = await _think(live, position_of(table, chair), level)
            except JobFailedError:
                await _say_stalled(live, True)
                await asyncio.sleep(rest := min(2 * rest, _LONGEST_REST_SECONDS))
                continue
            request = messages.Move(table.hand.number, len(table.hand.moves), move)
            await submit(live.table, partial(play.computer_move, chair=chair, request=request))
            await _say_stalled(live, False)
    except RefusalError:
        pass  # the table has moved on or the database is away, and the hub looks again within two seconds
    finally:
        live.thinking, live.stalled = None, False


async def _think(live: LiveTable, position: AnyPosition, level: Level) -> Move:
    """The move, after a beat. The beat is longer when the player has a deal, a trick or draws to watch first."""
    log, loop = position.view.board.log, asyncio.get_running_loop()
    beats = 1 if log and isinstance(log[-1], Play) else _BEATS_TO_WATCH
    due = loop.time() + settings.COMPUTER_BEAT_SECONDS * _PACES[live.pace] * beats
    warning = asyncio.create_task(_say_stalled(live, True, after=_LATE_SECONDS))
    try:
        with metrics.thinking.time():
            move: Move = await pool().run("bot.engine.levels:choose", position, level)
    finally:
        warning.cancel()
    await asyncio.sleep(due - loop.time())
    return move


async def _say_stalled(live: LiveTable, stalled: bool, after: float = 0) -> None:
    await asyncio.sleep(after)
    if live.stalled != stalled:
        live.stalled = stalled
        await live.tell_players(live.pong(paused=False))
