"""Everything that can happen to a table, as it is stored in the table's log.

This is a stored format: add kinds and optional fields freely, but never rename, remove or reinterpret a tag or a field.
"""

from typing import Literal

import msgspec
from msgspec import Struct

from bot.engine import Level
from game.rules.cards import Cards, Move
from game.rules.interface import Scores

CloseReason = Literal["admin", "expired", "decided", "taken_back"]
"""`decided` is by an evening's organiser. Only logs from version 1.0 hold `taken_back`."""
Access = Literal["visit", "invitation", "queue", "evening"]
"""How a table is reached: from the browser session that opened it, by its link, or by being seated at it."""
Phrase = Literal["hello", "good_luck", "well_played", "oops", "one_moment", "thanks", "good_game"]
Matter = Literal["redeal", "resign", "leave", "rematch"]
"""What one player can ask the others to agree to."""


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    options: dict[str, bool | int]
    target: int
    level: Level | None = None
    """The level asked for when a table against the computer was opened. Each chair has its own: see `Player`."""
    voice: bool = False
    coach: bool = False
    """Whether the coach may help during play."""
    practice: bool = False
    clock: int | None = None
    """Seconds for each turn, between strangers."""
    bar: bool = False
    """As at the bar: the table keeps no notes for its players during a hand."""
    daily: str = ""
    """The date, as in 2026-12-29, whose deal of the day is this table's only hand."""


class Terms(Struct, frozen=True):
    """What a rematch changes."""

    setup: Setup
    swap: tuple[int, int] | None = None
    """Two chairs whose players change places."""


class _Change(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"  # some hold a secret, a deck or a key's digest


class Opened(_Change, frozen=True, tag="opened"):
    setup: Setup
    totals: Scores | None = None
    """The score that a practice table starts from."""
    access: Access | None = None
    """Logs from version 1.0 lack it. There, a table with a level belongs to a visit."""
    review: str = ""
    """The path of the review that a practice table was opened from."""
    evening: str = ""
    """The code of the club evening that seated this table."""


class Sat(_Change, frozen=True, tag="sat"):
    chair: int
    key: str | None
    """The digest of the player's key, or None for the computer."""
    name: str = ""
    level: Level | None = None
    """The computer's. Without one it plays at the setup's."""
    program: bool = False
    """Whether the key's holder says that it is a program."""


class Left(_Change, frozen=True, tag="left"):
    """Frees the chair, and voids the hand on the table, if any."""

    chair: int


class Swapped(_Change, frozen=True, tag="swapped"):
    chairs: tuple[int, int]


class StoodIn(_Change, frozen=True, tag="stood_in"):
    """The computer plays for a person who is away or, with no level, hands the chair back."""

    chair: int
    level: Level | None


class Sealed(_Change, frozen=True, tag="sealed"):
    """Fixes the next hand's secret ahead of time, so that a player can cut it and leave."""

    secret: bytes
    first: int
    """The chair that leads if that hand starts a match."""


class CutAhead(_Change, frozen=True, tag="cut_ahead"):
    chair: int
    cut: str


class Dealt(_Change, frozen=True, tag="dealt"):
    """Ends the hand on the table, if any, and seals the next. After a finished match, it starts another."""

    first: int
    secret: bytes | None = None
    deck: Cards | None = None


class Cut(_Change, frozen=True, tag="cut"):
    chair: int
    cut: str


class Moved(_Change, frozen=True, tag="moved"):
    move: Move


class TookBack(_Change, frozen=True, tag="took_back"):
    """The hand goes on from before the move with this number, as a new hand with the same cards and no seal."""

    number: int


class Readied(_Change, frozen=True, tag="readied"):
    chair: int
    ready: bool = True


class Resigned(_Change, frozen=True, tag="resigned"):
    chair: int
    timed_out: bool = False
    """Whether it was the other player who claimed the match, once the clock had run out."""


class Abandoned(_Change, frozen=True, tag="abandoned"):
    """`chair` ended the match, with no loser, because someone had gone."""

    chair: int


class Renewed(_Change, frozen=True, tag="renewed"):
    """Clears a finished match away, so that the next is played on other terms."""

    terms: Terms


class Proposed(_Change, frozen=True, tag="proposed"):
    chair: int
    matter: Matter
    terms: Terms | None = None


class Agreed(_Change, frozen=True, tag="agreed"):
    chair: int


class Declined(_Change, frozen=True, tag="declined"):
    chair: int


class Knocked(_Change, frozen=True, tag="knocked"):
    """Someone without the chair's key asks to be let back into it."""

    chair: int
    key: str


class Answered(_Change, frozen=True, tag="answered"):
    admitted: bool
    knock: int | None = None
    """Logs from version 1.0 lack it. There, the newest request is answered and the others lapse."""


class Reclaimed(_Change, frozen=True, tag="reclaimed"):
    """The chair's first key took it back."""

    chair: int


class Rekeyed(_Change, frozen=True, tag="rekeyed"):
    """An evening's organiser gave the chair a new key, in place of all that it had."""

    chair: int
    key: str


class Restored(_Change, frozen=True, tag="restored"):
    """The log came back from a backup. A live hand may have been shown since, so it is sealed again from `secret`."""

    secret: bytes


class Said(_Change, frozen=True, tag="said"):
    """A phrase, kept for the people who were away when it was said."""

    chair: int
    phrase: Phrase
    to: tuple[int, ...]


class Heard(_Change, frozen=True, tag="heard"):
    chair: int


class Unwatched(_Change, frozen=True, tag="unwatched"):
    """Withdraws the link to watch, and makes another."""


class Closed(_Change, frozen=True, tag="closed"):
    reason: CloseReason


Seating = Sat | Left | Swapped | StoodIn | Knocked | Answered | Reclaimed | Rekeyed | Unwatched
Talking = Said | Heard | Proposed | Agreed | Declined
Playing = Dealt | Cut | Moved | TookBack | Readied | Resigned | Abandoned | Renewed | Restored | Sealed | CutAhead
Change = Opened | Seating | Talking | Playing | Closed

_encoder = msgspec.json.Encoder()
_decoder: msgspec.json.Decoder[Change] = msgspec.json.Decoder(Change)


def encode(change: Change) -> str:
    return _encoder.encode(change).decode()


def decode(body: str) -> Change:
    return _decoder.decode(body)
