"""The computer's turn. Any process with a player at the table takes it, and the log refuses a double."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable
from functools import cache, partial

from django.conf import settings

from bot.engine import DEFAULT_LEVEL, LEVELS, AnyPosition, Position
from bot.pool import Pool, WorkerLostError
from game.rules import GAMES
from game.rules.cards import Move
from game.rules.errors import RefusalError
from game.rules.events import Play
from game.rules.match import rotate
from rooms import metrics
from rooms.live.live_table import Live
from rooms.table import decisions, messages
from rooms.table.messages import Pace
from rooms.table.state import Table

logger = logging.getLogger(__name__)

Submit = Callable[[Table, decisions.Decision], Awaitable[Table]]

_PACES: dict[Pace, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.5}
_BEATS_TO_WATCH = 2.4


@cache
def pool() -> Pool:
    return Pool(settings.COMPUTER_WORKERS, niceness=5)


async def warm_up() -> None:
    """Has the worker compile or load each engine, in small jobs so that a move never waits for more than one."""
    with contextlib.suppress(WorkerLostError):
        for level in sorted(LEVELS, key=lambda level: level != DEFAULT_LEVEL):
            for game in GAMES:
                await pool().run("bot.engine.levels:warm_up", [game], [level])


def position_of(table: Table, chair: int) -> AnyPosition:
    """All that the computer, or the coach, is told about a chair's place in the hand on the table."""
    hand = table.hand
    assert hand is not None
    assert hand.state is not None
    view = table.game.view(hand.state, hand.seat_of(chair))
    return Position(table.setup.game, view, rotate(table.match.totals, hand.first), table.setup.target)


def prompt(live: Live, submit: Submit) -> None:
    """Sets the computer thinking, if it is its turn and it is not at it already."""
    if live.thinking is None and _computer_on_turn(live) is not None:
        live.thinking = asyncio.create_task(_take_turns(live, submit))


def _computer_on_turn(live: Live) -> int | None:
    chair = None if live.table.is_room else live.table.chair_on_turn
    return chair if chair is not None and live.table.player(chair).is_computer and live.present() else None


async def _take_turns(live: Live, submit: Submit) -> None:
    try:
        while (chair := _computer_on_turn(live)) is not None:
            table = live.table
            assert table.hand is not None
            move = await _think(position_of(table, chair), table, live.pace)
            request = messages.Move(table.hand.number, len(table.hand.moves), move)
            await submit(live.table, partial(decisions.move, chair=chair, request=request))
    except RefusalError:
        pass  # the table has moved on or the database is away, and the next pulse looks again
    except WorkerLostError:
        logger.warning("The computer's worker stopped; another will take its place")
    except Exception:
        logger.exception("The computer could not move")
    finally:
        live.thinking = None


async def _think(position: AnyPosition, table: Table, pace: Pace) -> Move:
    """The move, after a beat. The beat is longer when the player has a deal, a trick or draws to watch first."""
    log, loop = position.view.board.log, asyncio.get_running_loop()
    beats = 1 if log and isinstance(log[-1], Play) else _BEATS_TO_WATCH
    due = loop.time() + settings.COMPUTER_BEAT_SECONDS * _PACES[pace] * beats
    with metrics.thinking.time():
        move: Move = await pool().run("bot.engine.levels:choose", position, table.setup.level)
    await asyncio.sleep(due - loop.time())
    return move
