"""Everything that can happen to a table, as it is stored in the table's log.

This is a stored format: add kinds and optional fields freely, but never rename, remove or reinterpret one.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from bot.engine import Level
from game.rules.cards import Cards, Move
from game.rules.interface import Scores

CloseReason = Literal["admin", "expired", "taken_back"]


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    options: dict[str, bool]
    target: int
    level: Level | None = None
    """The computer's level, or None in a room."""
    voice: bool = False
    coach: bool = False
    """Whether the coach may help during play."""
    practice: bool = False


class _Change(Struct, frozen=True, tag_field="kind", tag=str.lower, omit_defaults=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"  # some hold a secret, a deck or a key's digest


class Opened(_Change, frozen=True):
    setup: Setup
    totals: Scores | None = None
    """The score that a practice table starts from."""


class Sat(_Change, frozen=True):
    chair: int
    key: str | None
    """The digest of the player's key, or None for the computer."""
    name: str = ""


class Dealt(_Change, frozen=True):
    """Ends the hand on the table, if any, and seals the next. After a finished match, it starts another."""

    first: int
    secret: bytes | None = None
    deck: Cards | None = None


class Cut(_Change, frozen=True):
    chair: int
    cut: str


class Moved(_Change, frozen=True):
    move: Move


class Readied(_Change, frozen=True):
    chair: int


class Resigned(_Change, frozen=True):
    chair: int


class Knocked(_Change, frozen=True):
    """Someone without the chair's key asks to be let back into it."""

    chair: int
    key: str


class Answered(_Change, frozen=True):
    admitted: bool


class Reclaimed(_Change, frozen=True):
    """The chair's first key took it back."""

    chair: int


class Closed(_Change, frozen=True):
    reason: CloseReason


Change = Opened | Sat | Dealt | Cut | Moved | Readied | Resigned | Knocked | Answered | Reclaimed | Closed

_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Change] = msgspec.json.Decoder(Change)


def encode(change: Change) -> str:
    return _encoder.encode(change).decode()


def decode(body: str) -> Change:
    return _decoder.decode(body)
