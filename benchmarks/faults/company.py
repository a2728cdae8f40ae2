"""Everyone who is on the site during a run, and the tables that they have sat at."""

import asyncio
import contextlib
import http.client
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from http.cookies import SimpleCookie
from typing import TypeVar
from urllib.parse import urlsplit

import msgspec

from benchmarks.faults.leaks import Sightings
from benchmarks.rig.client import Client
from benchmarks.rig.player import Player, Snapshot
from benchmarks.rig.tables import cookie_of, rotated
from rooms.web.cookies import SEAT_COOKIE, VISIT_COOKIE, digest
from tests.support.client import Response, Visitor

C = TypeVar("C", bound=Client)
Check = Callable[[], object]

_THINKING_SECONDS = (0.05, 0.6)
_HTTP_SECONDS = 10


class Browser(Visitor):
    def _connection(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=_HTTP_SECONDS)


class _Revision(msgspec.Struct):
    type: str
    revision: int = 0


class Onlooker(Client):
    def _receive(self, frame: bytes) -> None:
        message = msgspec.json.decode(frame, type=_Revision)
        if message.type == "snapshot":
            self.revision = max(self.revision, message.revision)


class Guest(Player):
    """Plays one match, and asks for no rematch."""

    def _go_on(self, now: Snapshot) -> None:
        if now.phase != "over":
            super()._go_on(now)

    def take_turn(self, may_doze: bool) -> None:
        if self.may_move:
            self.move()


@dataclass
class Sitting:
    """One table's clients, past and present."""

    players: list[Player] = field(default_factory=list)
    onlooker: Onlooker | None = None
    sightings: list[Sightings] = field(default_factory=list)

    @property
    def acknowledged(self) -> int:
        return sum(player.acknowledged for player in self.players)


class Company:
    def __init__(self, urls: Sequence[str], seed: int) -> None:
        self.dice = random.Random(seed)
        self.sittings: dict[str, Sitting] = {}
        self.present: list[Client] = []
        self.bad_answers: list[str] = []
        self.waiting: dict[str, Check] = {}
        """Those who are sometimes between tables, and whether each is at one."""
        self.recovered: set[str] = set()
        """The names of the checks that have held since the last wave."""
        self.is_in_trouble = False
        """Whether a wave of faults is under way."""
        self._urls = list(urls)

    def checks(self) -> dict[str, Check]:
        """For everything that is under way now, whether it has gone on since."""
        going = {code: each for code, each in self.sittings.items() if self._is_in_play(each)}
        return {code: self._check_of(sitting) for code, sitting in going.items()} | self.waiting

    def client(self, kind: Callable[[Sequence[str], str, str], C], path: str, cookie: str) -> C:
        sockets = rotated([f"{url}{path}socket" for url in self._urls], self.dice.randrange(len(self._urls)))
        return kind(sockets, cookie, str(self.dice.random()))

    @contextlib.contextmanager
    def joined(self, client: C) -> Iterator[C]:
        self.present.append(client)
        try:
            yield client
        finally:
            self.present.remove(client)
            client.leave()

    def seat(self, code: str, player: Player) -> Sitting:
        """Its frames are kept from now on."""
        cookies, sitting = SimpleCookie(player.cookie), self.sittings.setdefault(code, Sitting())
        sitting.players.append(player)
        _overhear(sitting, player, digest((cookies.get(SEAT_COOKIE) or cookies[VISIT_COOKIE]).value))
        return sitting

    def watch(self, sitting: Sitting, path: str) -> contextlib.AbstractContextManager[Onlooker]:
        sitting.onlooker = self.client(Onlooker, path, "")
        _overhear(sitting, sitting.onlooker, None)
        return self.joined(sitting.onlooker)

    async def think(self) -> None:
        await asyncio.sleep(self.dice.uniform(*_THINKING_SECONDS))

    async def play_match(self, browser: Visitor, code: str, kind: type[Guest] = Guest) -> None:
        """Whoever gets there first brings an onlooker."""
        with contextlib.ExitStack() as stay:
            player = stay.enter_context(self.joined(self.client(kind, f"/t/{code}/", cookie_of(browser))))
            sitting = self.seat(code, player)
            while not (now := player.snapshot) or now.phase != "over":
                if now and not sitting.onlooker:
                    stay.enter_context(self.watch(sitting, now.watch))
                player.take_turn(may_doze=self.is_in_trouble)
                await self.think()

    async def ask(self, browser: Visitor, request: Callable[[], Response], status: int = 200) -> Response:
        """Tries either process until it has that answer. The only other that a site in trouble may give is 503."""
        while True:
            browser.url = self.dice.choice(self._urls)
            with contextlib.suppress(OSError, http.client.HTTPException):
                answer = await asyncio.to_thread(request)
                if answer.status == status:
                    return answer
                if answer.status != http.HTTPStatus.SERVICE_UNAVAILABLE:
                    self.bad_answers.append(f"{answer.status} instead of {status}, from {request}")
            await asyncio.sleep(1)

    def _is_in_play(self, sitting: Sitting) -> bool:
        return any(player in self.present for player in sitting.players)

    def _check_of(self, sitting: Sitting) -> Check:
        """A move for each player, and at least two, since the first may have been stored before the fault."""
        moves = sitting.acknowledged + max(2, len(sitting.players))
        revision, onlooker = max(player.revision for player in sitting.players), sitting.onlooker

        def has_gone_on() -> bool:
            is_seen = onlooker is None or onlooker.revision > revision or onlooker not in self.present
            return (sitting.acknowledged >= moves and is_seen) or not self._is_in_play(sitting)

        return has_gone_on


def _overhear(sitting: Sitting, client: Client, key: str | None) -> None:
    sitting.sightings.append(seen := Sightings(key))
    client.overhear = seen.note
