"""A player who keeps to docs/protocol.md as the table page does: heartbeats, reconnection, and resending."""

import asyncio
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import msgspec
from msgspec import Struct

from benchmarks.rig.link import Link
from rooms.table.messages import HEARTBEAT_SECONDS, CloseCode

_RETRY_SECONDS = (0, 0.25, 0.5, 1, 2, 3)
_OVER_LIMIT_SECONDS = 10


class _Hand(Struct):
    number: int
    moves: int
    hash: str
    your_cut: str | None


class _Match(Struct):
    number: int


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


class Player:
    """Cuts and presses Next hand unprompted, and plays a random legal card when told to."""

    def __init__(self, sockets: Sequence[str], cookie: str, seed: str, on_change: Callable[[], None]) -> None:
        """`sockets` holds the table's address at each process. A reconnection goes to the next one."""
        self.sockets, self.cookie = list(sockets), cookie
        self.snapshot: Snapshot | None = None
        self.changed_at = 0.0
        self.history: dict[int, Memory] = {}
        self.acknowledged = self.reconnections = 0
        self.is_told_of_pause = False
        self.carrier: Callable[[Link, bytes], object] = Link.send
        """Takes requests to the server. The fault run puts an unreliable one here."""
        self._random = random.Random(seed)
        self._on_change = on_change
        self._request: dict[str, Any] | None = None
        self._is_sent = False
        self._failures = self._silent_beats = 0
        self._loop = asyncio.get_running_loop()
        self._connect()
        self._timers = {"beat": self._loop.call_later(self._random.uniform(1, 1 + HEARTBEAT_SECONDS), self._beat)}

    @property
    def revision(self) -> int:
        return self.snapshot.revision if self.snapshot else 0

    @property
    def may_move(self) -> bool:
        return bool(self.snapshot and self.snapshot.legal) and self._request is None

    def move(self) -> None:
        assert self.snapshot is not None
        hand, move = self.snapshot.hand, self._random.choice(self.snapshot.legal)
        self.history[hand.number].sent[hand.moves] = move
        self._ask(type="move", hand=hand.number, number=hand.moves, move=move)

    def leave(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self.link.close()

    def _connect(self) -> None:
        self._silent_beats = -1  # a new socket has a beat longer to answer
        self.link = Link(self.sockets[0], self.cookie, self._receive, self._lost)

    def _lost(self, code: int = 0) -> None:
        self.link.close()
        self._is_sent = False
        self.reconnections += 1
        if code != CloseCode.NOT_SEATED:
            wait = _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)]
            wait = _OVER_LIMIT_SECONDS if code == CloseCode.OVER_LIMIT else wait
            self._failures += 1
            self.sockets.append(self.sockets.pop(0))
            self._timers["retry"] = self._loop.call_later(wait * self._random.uniform(0.75, 1.25), self._connect)

    def _beat(self) -> None:
        self._timers["beat"] = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self._silent_beats += 1
        if self._silent_beats > 1 and not self.link.is_closed:
            self._lost()
        else:
            self.link.send(b'{"type":"ping","revision":%d}' % self.revision)

    def _receive(self, data: bytes) -> None:
        self._silent_beats = 0
        message = _decoder.decode(data)
        if isinstance(message, _Refused):
            self.is_told_of_pause |= message.code == "unavailable"
            self._is_sent &= message.code not in ("unavailable", "too_fast")
            return
        self._failures = 0
        if isinstance(message, _Pong) and message.paused:
            self.is_told_of_pause = True
            return
        if isinstance(message, Snapshot) and message.revision > self.revision:
            self.snapshot, self.changed_at = message, time.perf_counter()
            self._remember(message)
            self._settle(message)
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

    def _settle(self, now: Snapshot) -> None:
        """Drops the request if the snapshot shows it, and makes the next if one is due."""
        if request := self._request:
            memory, is_past = self.history[request["hand"]], now.hand.number > request["hand"]
            if request["type"] == "move" and (is_past or now.hand.moves > request["number"]):
                memory.acknowledged[request["number"]] = request["move"]
                self.acknowledged += 1
            elif request["type"] == "cut" and (is_past or now.hand.your_cut):
                memory.cut = request["cut"]
            elif not is_past:
                return
            self._request = None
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
