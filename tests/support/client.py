"""A player without a browser, who uses only the public routes and socket messages."""

import http.client
import json
import secrets
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import PATIENCE


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    text: str

    def json(self):
        return json.loads(self.text)


class Visitor:
    """One browser's cookies. It keeps one `seat` cookie, so it sits in one room."""

    def __init__(self, url, **headers):
        self.url = url
        self.cookies = {}
        self.code = None
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}

    def request(self, method, path, body=None, **headers):
        sent = self.headers | self._cookie_header() | {name.replace("_", "-"): value for name, value in headers.items()}
        connection = self._connection()
        try:
            connection.request(method, path.removeprefix(self.url), body, sent)
            answer = connection.getresponse()
            for line in answer.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
            return Response(answer.status, answer.headers, answer.read().decode())
        finally:
            connection.close()

    def get(self, path, **headers):
        return self.request("GET", path, **headers)

    def post(self, path, **fields):
        if "csrftoken" not in self.cookies:
            self.get("/")
        body = urlencode(fields | {"csrfmiddlewaretoken": self.cookies["csrftoken"]})
        return self.request("POST", path, body, Content_Type="application/x-www-form-urlencoded")

    def play_computer(self, **fields):
        return self._arrive(self.post("/play/", **fields))

    def open_room(self, **fields):
        return self._arrive(self.post("/rooms/", **fields))

    def sit(self, code, **fields):
        return self._arrive(self.post(f"/t/{code}/sit", **fields))

    def door(self, code=None):
        return self.get(f"/t/{code or self.code}/", Accept="application/json").json()["door"]

    def socket(self, url=None, code=None, path=None, **options):
        """A socket on which nothing has been read yet. `url` may be another process's."""
        url = url or self.url
        options = {"origin": url, "proxy": None, "max_queue": None, "open_timeout": PATIENCE} | options
        address = url.replace("http", "ws", 1) + (path or f"/t/{code or self.code}/socket")
        return Seat(connect(address, additional_headers=self.headers | self._cookie_header(), **options).__enter__())

    def connect(self, url=None, **options):
        seat = self.socket(url, **options)
        seat.expect("snapshot")
        return seat

    def _connection(self):
        return http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)

    def _cookie_header(self):
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}

    def _arrive(self, response):
        assert response.status == 302, response
        self.code = response.headers["Location"].split("/")[2]
        return self


class Seat:
    """One socket. `snapshot` is the newest read so far, and `frames` is everything read."""

    def __init__(self, socket):
        self.socket = socket
        self.snapshot = None
        self.frames = []

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.socket.recv(timeout))
        self.frames.append(message)
        if message["type"] == "snapshot" and message["revision"] >= (self.snapshot or message)["revision"]:
            self.snapshot = message
        return message

    def expect(self, type):
        while (message := self.receive())["type"] != type:
            assert message["type"] != "refused", message
        return message

    def until(self, condition):
        while not condition(self.snapshot):
            self.expect("snapshot")
        return self.snapshot

    def sync(self):
        """Reads all that the server had to send by now, and returns it."""
        start = len(self.frames)
        self.send("ping", revision=self.snapshot["revision"])
        while self.receive()["type"] != "pong":
            pass
        return self.frames[start:-1]

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.expect("refused")["code"]

    def close_code(self):
        """Reads until the server closes the socket."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd.code if closed.rcvd else 1006

    def close(self):
        self.socket.close()

    @property
    def hand(self):
        return self.snapshot["hand"]["number"]

    def move_fields(self, move=None):
        return {"hand": self.hand, "number": self.snapshot["hand"]["moves"], "move": move or self.snapshot["legal"][0]}

    def step(self):
        """Cuts, or plays the first legal move, if the table is waiting on this seat. It waits for the answer."""
        now = self.snapshot
        if now["phase"] == "cutting" and now["hand"]["your_cut"] is None:
            self.send("cut", hand=self.hand, cut=secrets.token_hex(16))
            return self.until(lambda later: later["hand"]["your_cut"])
        if now["legal"]:
            self.send("move", **self.move_fields())
            return self.until(lambda later: later["revision"] > now["revision"])
        return None


def onlooker(url, path, wait=True):
    seat = Visitor(url).socket(path=f"{path}socket")
    if wait:
        seat.expect("snapshot")
    return seat


def level(seats):
    """Waits until every seat has seen what any has."""
    revision = max(seat.snapshot["revision"] for seat in seats)
    for seat in seats:
        seat.until(lambda snapshot: snapshot["revision"] >= revision)


def play_until(seats, condition):
    """Plays for every seat given, pressing Next hand as needed, until the first one's snapshot meets the condition."""
    while True:
        level(seats)
        now = seats[0].snapshot
        if condition(now):
            return now
        if now["phase"] == "counted":
            next_hand(seats)
        elif not any(seat.step() for seat in seats):
            seats[0].expect("snapshot")


def next_hand(seats):
    hand = seats[0].hand
    for seat in seats:
        seat.send("next", hand=hand)
    for seat in seats:
        seat.until(lambda snapshot: snapshot["hand"]["number"] > hand)


def play_moves(seats, moves=0):
    return play_until(seats, lambda now: now["phase"] == "playing" and now["hand"]["moves"] >= moves)


def play_hand(seats):
    return play_until(seats, lambda now: now["count"])


def play_match(seats):
    return play_until(seats, lambda now: now["phase"] == "over")


def on_turn(seats):
    """The seats, with the one on turn first."""
    level(seats)
    return sorted(seats, key=lambda seat: not seat.snapshot["legal"])


def full_room(url, guest_url=None, **fields):
    """A room's host and guest, both seated and neither connected."""
    host = Visitor(url).open_room(**fields)
    return host, Visitor(guest_url or url).sit(host.code)
