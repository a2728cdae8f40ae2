"""The messages of a table's socket. docs/protocol.md describes them, and snapshots are in `snapshots`."""

from enum import IntEnum
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from bot.engine import DEFAULT_LEVEL, Level
from game.rules.errors import RefusalError
from game.rules.seal import CUT_PATTERN
from rooms.table.changes import Phrase

MAX_MESSAGE_BYTES = 16 * 1024
HEARTBEAT_SECONDS = 5

Number = Annotated[int, Meta(ge=0, le=2**31)]
Pace = Literal["slow", "normal", "fast"]


class CloseCode(IntEnum):
    NOT_SEATED = 4403
    """Also for a table that does not exist, so that a socket cannot be used to try codes."""
    OVER_LIMIT = 4429
    COME_BACK = 4503


class Message(Struct, frozen=True, tag_field="type"):
    pass


class Ping(Message, frozen=True, tag="ping"):
    revision: Number


class Cut(Message, frozen=True, tag="cut"):
    hand: Number
    cut: Annotated[str, Meta(pattern=CUT_PATTERN)]


class Move(Message, frozen=True, tag="move"):
    hand: Number
    number: Number
    move: Annotated[str, Meta(max_length=128)]


class Next(Message, frozen=True, tag="next"):
    hand: Number
    cut: Annotated[str, Meta(pattern=CUT_PATTERN)] | None = None
    """For the snapshot's `next_hand`."""
    hash: Annotated[str, Meta(max_length=64)] | None = None
    """That hand's, since it is sealed again if the match ends while this message is on its way."""


class Resign(Message, frozen=True, tag="resign"):
    hand: Number


class TakeBack(Message, frozen=True, tag="take_back"):
    hand: Number
    number: Number


class Abandon(Message, frozen=True, tag="abandon"):
    hand: Number


class Claim(Message, frozen=True, tag="claim"):
    hand: Number


class Back(Message, frozen=True, tag="back"):
    """Takes one's chair back from the computer."""


class Unwatch(Message, frozen=True, tag="unwatch"):
    watch: Annotated[str, Meta(max_length=128)]
    """The path to withdraw, so that a resend does not withdraw the next one too."""


class Rematch(Message, frozen=True, tag="rematch"):
    hand: Number
    game: Annotated[str, Meta(max_length=64)] | None = None
    target: Number | None = None
    options: dict[str, Any] = {}
    partner: Number | None = None
    bar: bool | None = None


class Agree(Message, frozen=True, tag="agree"):
    proposal: Number
    allow: bool


class Leave(Message, frozen=True, tag="leave"):
    pass


class Chair(Message, frozen=True, tag="chair"):
    chair: Number


class Computer(Message, frozen=True, tag="computer"):
    chair: Number
    level: Level | None = DEFAULT_LEVEL


class AskAway(Message, frozen=True, tag="away"):
    """Asks how long the absent players have been gone."""


class Admit(Message, frozen=True, tag="admit"):
    knock: Number
    allow: bool


class Say(Message, frozen=True, tag="say"):
    phrase: Phrase


class SetPace(Message, frozen=True, tag="pace"):
    pace: Pace


class Voice(Message, frozen=True, tag="voice"):
    """Asks for the servers that a call may use."""


class Signal(Message, frozen=True, tag="signal"):
    call: Annotated[str, Meta(max_length=64)]
    data: dict[str, Any]
    to: Number | None = None
    """The chair that it is for. Without one, it goes to every other chair."""


_Playing = Cut | Move | TakeBack | Next | Resign | Abandon | Claim | Rematch
Action = _Playing | Agree | Leave | Chair | Computer | Back | Admit | Unwatch
"""The requests that change the table."""
Request = Action | Ping | AskAway | Say | SetPace | Voice | Signal


class Pong(Message, frozen=True, tag="pong"):
    revision: int
    paused: bool
    stalled: bool
    """The computer is late with its move."""
    preparing: bool
    """It is late because its engine for this game is still being compiled."""


class Absence(Struct, frozen=True):
    chair: int
    seconds: int


class Away(Message, frozen=True, tag="away"):
    absences: list[Absence]


class Refused(Message, frozen=True, tag="refused"):
    code: str
    text: str
    detail: dict[str, str]
    of: str | None
    """The type of the message refused, if it had one."""


class Said(Message, frozen=True, tag="said"):
    chair: int
    phrase: Phrase


class Signalled(Message, frozen=True, tag="signal"):
    chair: int
    call: str
    data: dict[str, Any]


class Ice(Message, frozen=True, tag="ice"):
    servers: list[dict[str, Any]]
    relay_only: bool


_decoder: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_encoder = msgspec.json.Encoder()


def parse(text: str | None) -> Request:
    if text is None:
        raise RefusalError("malformed", "messages must be JSON text, not binary")
    data = text.encode(errors="replace")
    if len(data) > MAX_MESSAGE_BYTES:
        raise RefusalError("too_large", f"a message may be {MAX_MESSAGE_BYTES // 1024} KiB at most")
    try:
        return _decoder.decode(data)
    except (msgspec.DecodeError, RecursionError) as error:
        raise RefusalError("malformed", f"not a valid message: {str(error)[:200]}") from None


def frame(message: Message) -> str:
    try:
        return _encoder.encode(message).decode()
    except RecursionError:  # a signal's data can be just shallow enough to read and too deep to write
        raise RefusalError("malformed", "the message is nested too deeply") from None


def refused(refusal: RefusalError, request: Request | None = None) -> Refused:
    of = str(request.__struct_config__.tag) if request else None
    return Refused(refusal.code, refusal.text, refusal.detail, of)
