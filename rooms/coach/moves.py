"""Finding the move that a request is about."""

import re
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext
from msgspec.structs import replace

from game.rules.interface import State
from game.rules.record import Record
from rooms.web import errors


def read_number(fields: Mapping[str, object], name: str) -> int:
    text = str(fields.get(name, ""))
    if not re.fullmatch(r"[0-9]{1,6}", text):
        raise errors.bad_input(gettext("“%(field)s” must be a whole number.") % {"field": name})
    return int(text)


def before_own_move(record: Record, seat: int, number: int) -> tuple[Record, State[Any]]:
    """The hand as it stood when `seat` was about to make the move with this number."""
    earlier = replace(record, moves=record.moves[:number], seal=None)
    *_, state = earlier.states()
    if number >= len(record.moves) or state.board.turn != seat:
        raise errors.bad_input(gettext("That is not one of your moves in this hand."))
    return earlier, state
