"""Going on to the next round. Whoever looks at an evening does it, so no process has to stay up for it."""

import asyncio
import random

from django.utils.translation import gettext

from rooms.evenings import changes, pairing, state
from rooms.evenings.state import State
from rooms.models import Evening
from rooms.storage import database
from rooms.web.errors import ProblemError

_one_plan_at_a_time = asyncio.Lock()


async def find(code: str) -> State:
    """The evening, with its next round seated if the last is over."""
    found = await _read(code)
    if not found.is_round_over():
        return found
    async with _one_plan_at_a_time:  # every phone asks at about the same moment
        if (found := await _read(code)).is_round_over():
            number = 1 + max((each.round for each in found.pairings), default=0)
            await database.run(changes.seat_round, found, number, await asyncio.to_thread(_plan, found, number))
    return await _read(code)


def rounds_of(found: State) -> int | None:
    """How many a Swiss evening has. By default, enough for one entry to be left unbeaten."""
    evening = found.evening
    if evening.system != Evening.System.SWISS or not evening.founders:
        return None
    return evening.rounds or (evening.founders - 1).bit_length()


def _plan(found: State, number: int) -> list[tuple[int, ...]]:
    entries, past = found.active_entries(), found.meetings()
    if (last := rounds_of(found)) is None:
        return pairing.round_robin(entries, past, found.evening.founders, number)
    return pairing.swiss(entries, past, random.SystemRandom()) if number <= last and len(entries) > 1 else []


async def _read(code: str) -> State:
    if found := await database.run(state.read, code):
        return found
    message = gettext("Check the link. An evening is cleared away 30 days after it was last used.")
    raise ProblemError(404, gettext("No such evening"), message)
