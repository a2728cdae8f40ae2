"""Strangers, who queue, play one match against the clock, and queue again."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec

from benchmarks.faults.company import Browser, Company, Guest
from benchmarks.rig.client import Client
from benchmarks.rig.player import Request, Snapshot
from benchmarks.rig.tables import cookie_of
from game.rules.seal import COMPUTER_CUT

TURN_SECONDS = 4
GAMES = ("briscola",) * 4 + ("briscola-pairs",) * 4
"""What each stranger asks for. The four who want a game for two race for its tables."""
_DOZE_SHARE = 0.05
_CLAIM_SHARE = 0.3


class _Place(Client):
    def __init__(self, sockets: Sequence[str], cookie: str, seed: str) -> None:
        super().__init__(sockets, cookie, seed)
        self.called = asyncio.Event()

    def _receive(self, frame: bytes) -> None:
        self.carrier(self.link, b'{"type":"ping"}')
        if msgspec.json.decode(frame)["is_called"]:
            self.called.set()


class _Stranger(Guest):
    """Sometimes lets the clock run out, and often claims the match while it waits, however early."""

    _whole: Any = None
    """The newest snapshot, with every field."""
    _awake_at = 0.0

    def take_turn(self, may_doze: bool) -> None:
        if self._whole is None or time.monotonic() < self._awake_at:
            return
        players = self._whole["players"]
        if players[self._whole["you"]]["stand_in"]:
            self.carrier(self.link, b'{"type":"back"}')
        elif self.may_move and may_doze and self._random.random() < _DOZE_SHARE:
            self._awake_at = time.monotonic() + TURN_SECONDS + 2
        elif self.may_move:
            self.move()
        elif len(players) == 2 and self._random.random() < _CLAIM_SHARE:
            self.carrier(self.link, b'{"type":"claim","hand":%d}' % self._whole["hand"]["number"])

    def _receive(self, frame: bytes) -> None:
        message = msgspec.json.decode(frame)
        if message["type"] == "snapshot" and message["revision"] > self.revision:
            self._whole = message
        super()._receive(frame)

    def _settle(self, request: Request, now: Snapshot) -> bool:
        """The table may have gone on because the computer stood in, and that acknowledges nothing."""
        if now.hand.number > request["hand"] or (request["type"] == "cut" and now.hand.your_cut == COMPUTER_CUT):
            return True
        if request["type"] == "move" and now.hand.moves > request["number"]:
            plays = [event["move"] for event in self._whole["view"]["board"]["log"] if event["type"] == "play"]
            if plays[request["number"]] != request["move"]:
                return True
        return super()._settle(request, now)


async def keep_queueing(company: Company, name: str, game: str) -> None:
    browser, is_seated = Browser(""), False
    company.waiting[name] = lambda: is_seated
    while True:
        await company.ask(browser, partial(browser.post, "/queue/", game=game), 302)
        with company.joined(company.client(_Place, "/queue/", cookie_of(browser))) as place:
            await place.called.wait()
        path = (await company.ask(browser, partial(browser.get, "/queue/table"), 302)).headers["Location"]
        if is_seated := path.startswith("/t/"):
            await company.play_match(browser, path.split("/")[2], _Stranger)
            is_seated = False
        else:
            company.bad_answers.append(f"{name} was called, and then sent to {path}")
