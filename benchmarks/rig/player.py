"""A player who keeps to docs/protocol.md as the table page does, and sends each request until it is answered."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct

from benchmarks.rig.client import Client

Request = dict[str, Any]


class _Hand(Struct):
    number: int
    moves: int
    hash: str
    your_cut: str | None


class _Match(Struct):
    number: int
    tally: list[int]


class _View(Struct):
    hand: list[str]


class _Count(Struct):
    points: list[int]


class Snapshot(Struct, tag="snapshot"):
    """Only the fields that a player needs, at a table with no free seat. The decoder skips the rest."""

    revision: int
    phase: str
    you: int
    match: _Match
    hand: _Hand
    view: _View | None
    legal: list[str]
    count: _Count | None
    watch: str


class _Pong(Struct, tag="pong"):
    paused: bool


class _Refused(Struct, tag="refused"):
    code: str


_decoder: msgspec.json.Decoder[Snapshot | _Pong | _Refused] = msgspec.json.Decoder(Snapshot | _Pong | _Refused)


@dataclass
class Memory:
    """What one player did and saw in one hand."""

    seat: int
    hash: str
    cut: str | None = None
    """Once it was acknowledged."""
    sent: dict[int, str] = field(default_factory=dict)
    acknowledged: dict[int, str] = field(default_factory=dict)
    """Moves by number, like `sent`."""
    held: tuple[int, list[str]] | None = None
    """The first cards seen, and how many moves had been made by then."""
    points: list[int] | None = None
    tally: list[int] | None = None
    """Matches won, if this hand was seen to end one."""


class Player(Client):
    """Cuts and presses Next hand unprompted, and plays a random legal card when told to."""

    def __init__(
        self, sockets: Sequence[str], cookie: str, seed: str, on_change: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(sockets, cookie, seed)
        self.snapshot: Snapshot | None = None
        self.changed_at = 0.0
        self.history: dict[int, Memory] = {}
        self.acknowledged = 0
        self.is_told_of_pause = False
        self._on_change = on_change
        self._request: Request | None = None
        self._is_sent = False

    def __str__(self) -> str:
        return f"{super().__str__()}, phase {self.snapshot and self.snapshot.phase}, asking {self._request}"

    @property
    def may_move(self) -> bool:
        return bool(self.snapshot and self.snapshot.legal) and self._request is None

    def move(self) -> None:
        assert self.snapshot is not None
        hand, move = self.snapshot.hand, self._random.choice(self.snapshot.legal)
        self.history[hand.number].sent[hand.moves] = move
        self._ask(type="move", hand=hand.number, number=hand.moves, move=move)

    def _lost(self, code: int = 0) -> None:
        self._is_sent = False
        super()._lost(code)

    def _receive(self, frame: bytes) -> None:
        message = _decoder.decode(frame)
        if isinstance(message, _Refused):
            self.is_told_of_pause |= message.code == "unavailable"
            self._is_sent &= message.code not in ("unavailable", "too_fast")
            return
        if isinstance(message, _Pong) and message.paused:
            self.is_told_of_pause = True
            return
        if isinstance(message, Snapshot) and message.revision > self.revision:
            self.snapshot, self.revision, self.changed_at = message, message.revision, time.perf_counter()
            self._remember(message)
            self._is_sent &= message.phase != "over"  # an offer of a rematch lapses if its maker seems to have left
            if self._request is None or self._settle(self._request, message):
                self._request = None
                self._go_on(message)
            self._on_change()
        self._flush()

    def _remember(self, now: Snapshot) -> None:
        memory = self.history.get(now.hand.number)
        if memory is None:
            memory = self.history[now.hand.number] = Memory(now.you, now.hand.hash)
        if now.view and not memory.held:
            memory.held = now.hand.moves, now.view.hand
        if now.count:
            memory.points = now.count.points
        if now.phase == "over":
            memory.tally = now.match.tally

    def _settle(self, request: Request, now: Snapshot) -> bool:
        """Says whether the snapshot shows the request, and if so remembers that it was acknowledged."""
        memory, is_past = self.history[request["hand"]], now.hand.number > request["hand"]
        if request["type"] == "move" and (is_past or now.hand.moves > request["number"]):
            memory.acknowledged[request["number"]] = request["move"]
            self.acknowledged += 1
            return True
        if request["type"] == "cut" and (is_past or now.hand.your_cut):
            memory.cut = request["cut"]
            return True
        return bool(is_past)

    def _go_on(self, now: Snapshot) -> None:
        if now.hand.your_cut is None:
            self._ask(type="cut", hand=now.hand.number, cut=self._random.randbytes(16).hex())
        elif now.count:
            self._ask(type="next", hand=now.hand.number)

    def _ask(self, **request: object) -> None:
        self._request, self._is_sent = request, False
        self._flush()

    def _flush(self) -> None:
        if self._request and not self._is_sent and self.link.is_open:
            self._is_sent = True
            self.carrier(self.link, msgspec.json.encode(self._request))
