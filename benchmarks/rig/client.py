"""A socket that is kept open as our pages keep theirs, with heartbeats and reconnection."""

import asyncio
import random
from collections.abc import Callable, Sequence

from benchmarks.rig.link import Link
from rooms.table.messages import HEARTBEAT_SECONDS, CloseCode

_RETRY_SECONDS = (0, 0.25, 0.5, 1, 2, 3)
_OVER_LIMIT_SECONDS = 10
_PING_ANYWAY_SECONDS = 30


class Client:
    def __init__(self, sockets: Sequence[str], cookie: str, seed: str) -> None:
        """`sockets` holds the address at each process. A reconnection goes to the next one."""
        self.sockets, self.cookie = list(sockets), cookie
        self.revision = self.reconnections = 0
        self.carrier: Callable[[Link, bytes], object] = Link.send
        """Takes requests to the server. The fault run puts an unreliable one here."""
        self.overhear: Callable[[bytes], object] = lambda frame: None
        """Is given every frame that arrives."""
        self._random = random.Random(seed)
        self._failures = self._silent_beats = self._close_code = 0
        self._loop = asyncio.get_running_loop()
        self._pinged_at, self._beat_at = self._loop.time(), 0.0
        self._connect()
        self._timers = {"beat": self._loop.call_later(self._random.uniform(1, 1 + HEARTBEAT_SECONDS), self._beat)}

    def __str__(self) -> str:
        socket = "open" if self.link.is_open else f"closed with {self._close_code}"
        return f"{type(self).__name__} at revision {self.revision}, socket {socket}"

    def leave(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self.link.close()

    def _receive(self, frame: bytes) -> None:
        raise NotImplementedError

    def _connect(self) -> None:
        self._silent_beats = -1  # a new socket has a beat longer to answer
        self.link = Link(self.sockets[0], self.cookie, self._hear, self._lost)

    def _hear(self, frame: bytes) -> None:
        self._silent_beats = 0
        if (now := self._loop.time()) - self._pinged_at < _PING_ANYWAY_SECONDS:
            self._beat_at = now + HEARTBEAT_SECONDS
        if not frame.startswith(b'{"type":"refused"'):
            self._failures = 0
        self.overhear(frame)
        self._receive(frame)

    def _lost(self, code: int = 0) -> None:
        self.link.close()
        self.reconnections += 1
        self._close_code = code
        if code != CloseCode.NOT_SEATED:
            wait = _RETRY_SECONDS[min(self._failures, len(_RETRY_SECONDS) - 1)]
            wait = _OVER_LIMIT_SECONDS if code == CloseCode.OVER_LIMIT else wait
            self._failures += 1
            self.sockets.append(self.sockets.pop(0))
            self._timers["retry"] = self._loop.call_later(wait * self._random.uniform(0.75, 1.25), self._connect)

    def _beat(self) -> None:
        if self._beat_at > self._loop.time():
            self._timers["beat"] = self._loop.call_at(self._beat_at, self._beat)
            return
        self._pinged_at = self._loop.time()
        self._timers["beat"] = self._loop.call_later(HEARTBEAT_SECONDS, self._beat)
        self._silent_beats += 1
        if self._silent_beats > 1 and not self.link.is_closed:
            self._lost()
        else:
            self.link.send(b'{"type":"ping","revision":%d}' % self.revision)
