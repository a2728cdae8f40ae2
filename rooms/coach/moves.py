"""Finding the move that a request is about."""

from typing import Any

from django.utils.translation import gettext
from msgspec.structs import replace

from game.rules.interface import State
from game.rules.record import Record
from rooms.web import errors


def before_own_move(record: Record, seat: int, number: int) -> tuple[Record, State[Any]]:
    """The hand as it stood when `seat` was about to make the move with this number."""
    earlier = replace(record, moves=record.moves[:number], seal=None)
    *_, state = earlier.states()
    if number >= len(record.moves) or state.board.turn != seat:
        raise errors.bad_input(gettext("That is not one of your moves in this hand."))
    return earlier, state
