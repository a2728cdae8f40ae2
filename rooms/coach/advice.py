"""The coach during play: a hint, and a verdict on a move just made."""

from collections.abc import Mapping

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.views.decorators.http import require_GET
from msgspec.structs import replace

from game.rules.errors import RefusalError
from game.rules.match import Hand
from rooms.coach import worker
from rooms.coach.moves import before_own_move
from rooms.live import computer
from rooms.table.state import Table
from rooms.web import access, errors
from rooms.web.errors import ProblemError, private
from rooms.web.forms import read_number


@require_GET
@private
async def hint(request: HttpRequest, code: str) -> HttpResponse:
    table, chair = await access.find_seated(request, code)
    hand = _coached_hand(table, request.GET)
    if table.chair_on_turn != chair or read_number(request.GET, "number") != len(hand.moves):
        raise ProblemError(409, gettext("That did not work"), gettext("Ask for a hint when it is your turn."))
    stale = frozenset(request.GET.get("stale", "").split(","))
    return await worker.answer(request, worker.ADVICE, "hint", computer.position_of(table, chair), stale)


@require_GET
@private
async def verdict(request: HttpRequest, code: str) -> HttpResponse:
    table, chair = await access.find_seated(request, code)
    hand, number = _coached_hand(table, request.GET), read_number(request.GET, "number")
    seat = hand.seat_of(chair)
    _, state = before_own_move(hand.record(), seat, number)
    position = replace(computer.position_of(table, chair), view=table.game.view(state, seat))
    return await worker.answer(request, worker.ADVICE, "verdict", position, hand.moves[number])


def _coached_hand(table: Table, fields: Mapping[str, object]) -> Hand:
    if not table.setup.coach:
        raise ProblemError(403, gettext("That did not work"), gettext("The coach is off during play at this table."))
    if table.closed:
        raise errors.closed()
    number, hand = read_number(fields, "hand"), table.hand
    if hand is None or hand.state is None or hand.number != number:
        raise RefusalError("stale", "that hand is not on the table")
    return hand
