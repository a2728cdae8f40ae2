"""A client written from docs/protocol.md of version 1.0, and from nothing else. Never edit it to suit a change."""

import json
import secrets
from concurrent.futures import ThreadPoolExecutor
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest
from websockets.sync.client import connect

FIELDS = {
    "setup": "game options target level voice coach practice",
    "match": "number totals before hands winner resigned tally",
    "hand": "number dealer moves hash has_cut your_cut seal voided",
    "view": "seat hand board",
}


class Client:
    def __init__(self, site):
        self.site, self.jar = site, CookieJar()
        self.web = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.jar))
        self.web.open(f"{site}/").close()

    def post(self, path, **fields):
        token = next(cookie.value for cookie in self.jar if cookie.name == "csrftoken")
        with self.web.open(self.site + path, urlencode(fields | {"csrfmiddlewaretoken": token}).encode()) as page:
            self.table = page.url.removeprefix(self.site)
        return self

    def socket(self):
        cookies = {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in self.jar)}
        address = f"ws{self.site[4:]}{self.table}socket"
        return connect(address, origin=self.site, additional_headers=cookies, proxy=None, max_queue=None)

    def play_match(self):
        with self.socket() as socket:
            answered = None
            for now in map(json.loads, socket):
                assert now["type"] != "refused", now
                if now["type"] != "snapshot":
                    continue
                check(now)
                if now["phase"] == "over":
                    return now
                if (message := answer(now)) and (name := {**message, "cut": None}) != answered:
                    socket.send(json.dumps(message))
                    answered = name
        raise AssertionError("the socket closed")


def answer(now):
    hand = now["hand"]
    if now["phase"] == "cutting" and hand["your_cut"] is None:
        return {"type": "cut", "hand": hand["number"], "cut": secrets.token_hex(16)}
    if now["legal"]:
        return {"type": "move", "hand": hand["number"], "number": hand["moves"], "move": now["legal"][-1]}
    return {"type": "next", "hand": hand["number"]} if now["phase"] == "counted" else None


def check(now):
    assert {"revision", "closed", "values", "you", "knock", "blocked", "count"} <= set(now)
    for name, fields in FIELDS.items():
        assert now[name] is None or set(fields.split()) <= set(now[name])
    for player in filter(None, now["players"]):
        assert {"chair", "name", "computer", "present", "ready", "readmissions"} <= set(player)
    if now["view"]:
        board = now["view"]["board"]
        assert {"turn", "held", "shown", "stock", "face_up", "log"} <= set(board)
        assert len([event["move"] for event in board["log"] if event["type"] == "play"]) == now["hand"]["moves"]


@pytest.mark.parametrize("game", ["spizzichino", "scopa", "briscola"])
def test_it_plays_a_match_against_the_computer_and_downloads_it(server, game):
    client = Client(server.url).post("/play/", game=game, level="beginner")
    end = client.play_match()
    assert (end["setup"]["level"], end["match"]["winner"] in (0, 1)) == ("beginner", True)
    with client.web.open(f"{server.url}{client.table}record?match=1") as download:
        assert len(download.readlines()) == end["hand"]["number"]


def test_two_of_them_play_a_match_in_a_room(server):
    host = Client(server.url).post("/rooms/", game="scopa", napola="on", name="Anna", voice="on")
    guest = Client(server.url).post(f"{host.table}sit", name="Bruno")
    with ThreadPoolExecutor(2) as threads:
        ends = list(threads.map(Client.play_match, (host, guest)))
    assert ends[0]["match"] == ends[1]["match"]
    assert (ends[0]["setup"]["level"], ends[0]["setup"]["options"]["napola"]) == (None, True)
