"""A table written out whole, so that loading it need not fold its log from the start.

This is not a stored format. A checkpoint is only read by the code that would have folded the same table.
"""

import hashlib
import inspect
from functools import reduce
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.rules import GAMES, match
from rooms.table import changes, fold, state
from rooms.table.state import Table

_RULES = sorted(Path(inspect.getfile(match)).parent.glob("*.py"))
_CODE = [*_RULES, *(Path(inspect.getfile(module)) for module in (changes, fold, state))]
VERSION = hashlib.sha256(b"".join(path.read_bytes() for path in _CODE)).hexdigest()[:8]
"""It changes with that code, so nobody has to remember to change it."""

_encoder = msgspec.json.Encoder(enc_hook=lambda game: game.name)
_decoder = msgspec.json.Decoder(Table, dec_hook=lambda _, name: GAMES[name])


def encode(table: Table) -> str:
    """The cards in play are left out, since the deck and the moves give them."""
    return _encoder.encode(replace(table, hand=table.hand and replace(table.hand, state=None))).decode()


def decode(body: str) -> Table:
    table = _decoder.decode(body)
    if table.hand is None or not table.hand.deck:
        return table
    dealt = replace(table.hand, moves=()).with_deck(table.hand.deck)
    return replace(table, hand=reduce(match.Hand.with_move, table.hand.moves, dealt))
