"""Plays in a room as a guest, through the public routes and socket and nothing else."""

import json
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from http.cookiejar import CookieJar
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, Request, build_opener

from websockets.exceptions import ConnectionClosed, InvalidHandshake
from websockets.sync.client import ClientConnection, connect

from bot.arena.players import Player, PlayerError
from bot.arena.protocol import read_request
from game.rules import GAMES

Snapshot = dict[str, Any]

_HEARTBEAT_SECONDS = 5
_PATIENCE_SECONDS = 120
_NOT_SEATED = 4403
_FACTS = {"play": "move", "draw": "card", "declare": "cards", "turn": "card", "pluck": "card"}


class Guest:
    """Raises `PlayerError`, with the cause, if it cannot sit or go on."""

    def __init__(self, link: str) -> None:
        found = re.fullmatch(r"(https?://[^/\s]+)(/t/[\w-]+)/?(?:[?#].*)?", link.strip(), re.IGNORECASE)
        if found is None:
            raise PlayerError("that is not a room's link, which looks like https://example.org/t/7K0M-1XYZ-ABCD/")
        self._site, self._table = found[1], found[1] + found[2] + "/"
        self._cookies = CookieJar()
        self._web = build_opener(HTTPCookieProcessor(self._cookies))

    def sit(self, name: str, chair: int | None) -> None:
        self._open(f"{self._site}/")
        self._table, _ = self._open(self._table)
        token = next((cookie.value for cookie in self._cookies if cookie.name == "csrftoken"), "")
        fields = {"name": name, "chair": "" if chair is None else chair, "program": "on", "csrfmiddlewaretoken": token}
        if self._open(f"{self._table}sit", urlencode(fields).encode())[1].get("door") != "table":
            raise PlayerError("the table is full")

    def play(self, player_for: Callable[[str], Player], matches: int) -> Iterator[Snapshot]:
        """Yields the last snapshot of each match. A socket that drops is opened again, for up to two minutes."""
        finished: set[int] = set()
        for socket, now in self._snapshots():
            if now["phase"] == "closed":
                raise PlayerError("the table was closed")
            if now["phase"] == "over" and now["match"]["number"] not in finished:
                finished.add(now["match"]["number"])
                yield now
                if len(finished) == matches:
                    return
            if message := _answer(now, player_for):
                _send(socket, message)

    def _snapshots(self) -> Iterator[tuple[ClientConnection, Snapshot]]:
        """Each revision once a socket, and again after a refusal that says to try again."""
        cookies = {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in self._cookies)}
        heard_at = time.monotonic()
        while time.monotonic() - heard_at < _PATIENCE_SECONDS:
            try:
                with ExitStack() as stack:
                    address = f"ws{self._table[4:]}socket"
                    origin: Any = self._site
                    socket = stack.enter_context(connect(address, origin=origin, additional_headers=cookies))
                    revision = 0
                    while True:
                        message = _receive(socket, revision)
                        heard_at = time.monotonic()
                        if message["type"] == "snapshot" and message["revision"] > revision:
                            revision = message["revision"]
                            yield socket, message
                        elif message["type"] == "refused" and message["code"] == "unavailable":
                            revision = 0
            except ConnectionClosed as closed:
                if closed.rcvd and closed.rcvd.code == _NOT_SEATED:
                    raise PlayerError("the seat is no longer ours") from None
            except (OSError, InvalidHandshake):
                pass
            time.sleep(1)
        raise PlayerError("the site has not answered for two minutes")

    def _open(self, url: str, form: bytes | None = None) -> tuple[str, dict[str, Any]]:
        """The address that it came to, and the answer if that was JSON."""
        headers = {"Accept": "application/json", "Origin": self._site}
        try:
            with self._web.open(Request(url, form, headers), timeout=30) as answer:
                return answer.url, _json_of(answer)
        except HTTPError as error:
            raise PlayerError(_json_of(error).get("message", f"the site answered {error.code}")) from None
        except (URLError, OSError) as error:
            raise PlayerError(f"cannot reach {self._site}: {getattr(error, 'reason', error)}") from None


def _json_of(answer: Any) -> dict[str, Any]:
    return dict(json.load(answer)) if answer.headers.get_content_type() == "application/json" else {}


def _receive(socket: ClientConnection, revision: int) -> dict[str, Any]:
    try:
        return dict(json.loads(socket.recv(_HEARTBEAT_SECONDS)))
    except TimeoutError:
        socket.send(json.dumps({"type": "ping", "revision": revision}))
        return dict(json.loads(socket.recv(_HEARTBEAT_SECONDS)))


def _send(socket: ClientConnection, message: dict[str, Any]) -> None:
    """If the socket has gone, the next one's first snapshot brings the same answer again."""
    try:
        socket.send(json.dumps(message))
    except ConnectionClosed:
        return


def _answer(now: Snapshot, player_for: Callable[[str], Player]) -> dict[str, Any] | None:
    """A program agrees to whatever the people at the table propose."""
    hand, own = now["hand"], now["players"][now["you"]]
    if (proposal := now["proposal"]) and own["chair"] in proposal["waiting_for"] and proposal["declined"] is None:
        return {"type": "agree", "proposal": proposal["id"], "allow": True}
    if now["phase"] == "cutting" and hand["your_cut"] is None:
        return {"type": "cut", "hand": hand["number"], "cut": secrets.token_hex(16)}
    if now["legal"]:
        position, _ = read_request(json.dumps(_request(now)).encode())
        move = player_for(position.game)(position)
        return {"type": "move", "hand": hand["number"], "number": hand["moves"], "move": move}
    return (
        {"type": "next", "hand": hand["number"]} if now["phase"] in ("counted", "over") and not own["ready"] else None
    )


def _request(now: Snapshot) -> dict[str, Any]:
    """The engine protocol's request for a snapshot."""
    view, setup = now["view"], now["setup"]
    if setup["game"] not in GAMES:
        raise PlayerError(f"this version does not know the game {setup['game']!r}")
    log = [
        {"seat": event["seat"], "packet": event.get("packet"), event["type"]: event[_FACTS[event["type"]]]}
        for event in view["board"]["log"]
        if event["type"] in _FACTS
    ]
    terms = {name: setup[name] for name in ("game", "options", "target")}
    cards = {"face_up": view["board"]["face_up"], "hand": view["hand"], "partner": view["partner"]}
    return terms | cards | {"seat": now["you"], "legal": now["legal"], "log": log, "score": now["match"]["before"]}
