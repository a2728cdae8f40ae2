"""What the master scores from the player's seat, against itself and seeing only what the player sees."""

import asyncio
import contextlib

from bot.engine import Position
from bot.pool import JobFailedError
from rooms.daily import deals
from rooms.live import thinking
from rooms.models import DailyDeal
from rooms.storage import database
from rooms.storage.database import DatabaseAwayError

_PATIENCE_SECONDS = 8
_working: dict[int, asyncio.Task[None]] = {}


def start(deal: DailyDeal) -> None:
    """Two processes may both do this. They come to the same figure."""
    if deal.master_margin is None and deal.pk not in _working:
        _working[deal.pk] = asyncio.create_task(_play(deal))
        _working[deal.pk].add_done_callback(lambda _: _working.pop(deal.pk))


async def margin(deal: DailyDeal) -> int | None:
    """None if the master has not finished after a short wait."""
    if deal.master_margin is None:
        start(deal)
        await asyncio.wait([_working[deal.pk]], timeout=_PATIENCE_SECONDS)
        await database.run(deal.refresh_from_db)
    return deal.master_margin


async def _play(deal: DailyDeal) -> None:
    """One job a move, so that no table waits for more than one."""
    hand, target = deals.hand_of(deal), deals.setup_of(deal).target
    with contextlib.suppress(JobFailedError, DatabaseAwayError):
        while hand.state and (seat := hand.state.board.turn) is not None:
            position = Position(deal.game, hand.game.view(hand.state, seat), (0, 0), target)
            hand = hand.with_move(await thinking.choose(position, "master"))
        await database.run(lambda: DailyDeal.objects.filter(pk=deal.pk).update(master_margin=hand.margin(deals.CHAIR)))
