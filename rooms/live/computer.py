"""The computer's turn. Any process with a player at the table takes it, and the log refuses a double."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from django.conf import settings

from bot.engine import AnyPosition, Level, Position
from bot.pool import JobFailedError
from game.rules.cards import Move
from game.rules.errors import RefusalError
from game.rules.events import Play
from game.rules.interface import Board
from game.rules.match import rotate
from rooms import metrics
from rooms.live import compiling, thinking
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


def beats_before(board: Board) -> float:
    """The computer's pause is longer when the player has a deal, a trick or draws to watch first."""
    return 1 if board.log and isinstance(board.log[-1], Play) else _BEATS_TO_WATCH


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
    """Its chair and level. It plays only while a person is there to see it, and this process has a socket there."""
    chair = live.table.chair_on_turn
    level = None if chair is None else live.table.player(chair).level
    return (chair, level) if chair is not None and level and live.holds and live.present() else None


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
        live.thinking, live.stalled, live.preparing = None, False, False


async def _think(live: LiveTable, position: AnyPosition, level: Level) -> Move:
    """The move, after a pause. The search, and any wait for a worker, are hidden in that pause."""
    pause = settings.COMPUTER_BEAT_SECONDS * _PACES[live.pace] * beats_before(position.view.board)
    due, is_preparing = time.monotonic() + pause, compiling.holds_up((position.game, level))
    warning = asyncio.create_task(_say_stalled(live, True, is_preparing, pause if is_preparing else _LATE_SECONDS))
    try:
        with metrics.thinking.time():
            move = await thinking.choose(position, level, due)
    finally:
        warning.cancel()
    await asyncio.sleep(due - time.monotonic())
    return move


async def _say_stalled(live: LiveTable, stalled: bool, preparing: bool = False, after: float = 0) -> None:
    await asyncio.sleep(after)
    if (live.stalled, live.preparing) != (stalled, preparing):
        live.stalled, live.preparing = stalled, preparing
        await live.tell_players(live.pong(paused=False))
