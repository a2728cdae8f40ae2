"""The messages of a table's socket. docs/protocol.md describes them, and snapshots are in `snapshots`."""

from enum import IntEnum
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from game.rules.errors import RefusalError
from game.rules.seal import CUT_PATTERN

MAX_MESSAGE_BYTES = 16 * 1024
HEARTBEAT_SECONDS = 5

Number = Annotated[int, Meta(ge=0, le=2**31)]
Phrase = Literal["hello", "good_luck", "well_played", "oops", "one_moment", "thanks", "good_game"]
Pace = Literal["slow", "normal", "fast"]


class CloseCode(IntEnum):
    NOT_SEATED = 4403
    """Also for a table that does not exist, so that a socket cannot be used to try codes."""
    OVER_LIMIT = 4429
    COME_BACK = 4503


class Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Ping(Message, frozen=True):
    revision: Number


class Cut(Message, frozen=True):
    hand: Number
    cut: Annotated[str, Meta(pattern=CUT_PATTERN)]


class Move(Message, frozen=True):
    hand: Number
    number: Number
    move: Annotated[str, Meta(max_length=128)]


class Next(Message, frozen=True):
    hand: Number


class Resign(Message, frozen=True):
    hand: Number


class Admit(Message, frozen=True):
    knock: Number
    allow: bool


class Say(Message, frozen=True):
    phrase: Phrase


class SetPace(Message, frozen=True, tag="pace"):
    pace: Pace


class Voice(Message, frozen=True):
    """Asks for the servers that a call may use."""


class Signal(Message, frozen=True):
    call: Annotated[str, Meta(max_length=64)]
    data: dict[str, Any]


Request = Ping | Cut | Move | Next | Resign | Admit | Say | SetPace | Voice | Signal


class Pong(Message, frozen=True):
    revision: int
    paused: bool


class Refused(Message, frozen=True):
    code: str
    text: str
    detail: dict[str, str]
    of: str | None
    """The type of the message refused, if it had one."""


class Said(Message, frozen=True):
    chair: int
    phrase: Phrase


class Signalled(Message, frozen=True, tag="signal"):
    chair: int
    call: str
    data: dict[str, Any]


class Ice(Message, frozen=True):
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
