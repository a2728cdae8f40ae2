"""Every socket message, fitting or not, from every chair and an onlooker, at each kind of table."""

import contextlib
import json
import re
from typing import get_args

import pytest
from websockets.exceptions import ConnectionClosed

from game.rules import GAMES
from rooms.table import messages
from tests.support.client import Visitor, onlooker
from tests.support.club import Organiser
from tests.support.fuzzing import damaged, garbled
from tests.support.server import ROOT
from tests.support.strangers import seated

STEPS = 120
DOCUMENTED = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "protocol.md").read_text()))


def fitting(dice, now):
    """One message of every type, with fields that are likely to suit the snapshot."""
    hand, chair = now["hand"] or {"number": 1, "moves": 0}, dice.randrange(5)
    named, cut = {"hand": hand["number"]}, dice.randbytes(16).hex()
    terms = {"game": dice.choice(list(GAMES)), "target": 21, "options": {"napola": True}, "partner": chair, "bar": True}
    return {
        "ping": {"revision": 0},
        "cut": named | {"cut": cut},
        "move": named | {"number": hand["moves"], "move": dice.choice(now["legal"] or ["3H"])},
        "take_back": named | {"number": dice.randrange(hand["moves"] + 1)},
        "next": named | {"cut": cut, "hash": (now["next_hand"] or {}).get("hash")},
        "rematch": named | dict(dice.sample(sorted(terms.items()), dice.randrange(3))),
        "agree": {"proposal": (now["proposal"] or {}).get("id", 1), "allow": dice.random() < 0.7},
        "admit": {"knock": (now["knock"] or {}).get("id", 1), "allow": dice.random() < 0.5},
        "chair": {"chair": chair},
        "computer": {"chair": chair, "level": dice.choice([None, "beginner"])},
        "unwatch": {"watch": now["watch"]},
        "say": {"phrase": "oops"},
        "pace": {"pace": "fast"},
        "signal": {"call": "a", "data": {"b": [1]}, "to": chair},
        **dict.fromkeys(("resign", "abandon", "claim"), named),
        **{name: {} for name in ("leave", "back", "away", "voice")},
    }


def test_every_type_of_message_is_fuzzed(server, dice):
    with contextlib.closing(Visitor(server.url).open_room().connect()) as seat:
        assert set(fitting(dice, seat.snapshot)) == {kind.__struct_config__.tag for kind in get_args(messages.Request)}


def room(url, people, **fields):
    host = Visitor(url).open_room(voice="on", **fields)
    guests = [Visitor(url).sit(host.code) for _ in range(people - 1)]
    Visitor(url).post(f"/t/{host.code}/knock")
    return [host, *guests]


def evening(url):
    organiser = Organiser(url).make(game="scopa-pairs")
    members = organiser.gather(4)
    organiser.do("start")
    return [member for member in members if member.table()]


def daily(url):
    visitor = Visitor(url)
    visitor.code = visitor.post("/daily/", game="briscola").headers["Location"].split("/")[2]
    return [visitor]


TABLES = {
    "a full room for four": lambda url: room(url, 4, game="tressette"),
    "a room for four with free chairs": lambda url: room(url, 2, game="scopone"),
    "a room for two": lambda url: room(url, 2, game="pizzichino"),
    "three computers": lambda url: [Visitor(url).play_computer(game="briscola-pairs", level="beginner")],
    "strangers": lambda url: seated(url, "briscola-pairs", 4),
    "an evening": evening,
    "the deal of the day": daily,
}


def refusal_of(seat, data):
    """A socket's messages are answered in order, so the refusal of a last one, which is too large, marks the end."""
    seat.socket.send(data)
    seat.socket.send(" " * (messages.MAX_MESSAGE_BYTES + 1))
    refused = None
    while (frame := seat.receive()).get("code") != "too_large":
        refused = frame if frame["type"] == "refused" else refused
    return refused


def come_back(server, who, host):
    """After changing chairs, giving one up, or the withdrawal of the link to watch."""
    if who is None:
        with contextlib.closing(host.connect()) as seat:
            return onlooker(server.url, seat.snapshot["watch"])
    if who.door() != "table":
        who.post(f"/t/{who.code}/sit")
    if who.door() != "table":
        return None
    (seat := who.connect()).sync()  # arriving may itself change the table
    return seat


@pytest.mark.parametrize("kind", TABLES)
def test_any_message_is_carried_out_or_refused_with_a_cause(server, dice, kind):
    visitors = TABLES[kind](server.url)
    code, seats = visitors[0].code, {visitor: visitor.connect() for visitor in visitors}
    seats[None] = onlooker(server.url, seats[visitors[0]].snapshot["watch"])
    query = "SELECT body FROM game_entry JOIN rooms_listing USING (log_id) WHERE code = ? ORDER BY number"
    log, refusals = server.sql(query, code), set()
    start = len(log)
    for _ in range(STEPS):
        who = dice.choice(list(seats))
        offered = fitting(dice, seats[who].snapshot)
        name = dice.choice([*offered, *["move", "cut", "agree"] * 4])
        message = {"type": name} | offered[name]
        data = json.dumps(damaged(dice, message) if dice.random() < 0.25 else message)
        data = garbled(dice, data.encode()).decode(errors="replace") if dice.random() < 0.05 else data
        try:
            refused = refusal_of(seats[who], data)
        except ConnectionClosed as closed:
            if closed.rcvd is None or closed.rcvd.code not in (4403, 4503):
                raise
            seats[who] = come_back(server, who, visitors[0])
            seats = {each: seat for each, seat in seats.items() if seat}
            log = server.sql(query, code)
            continue
        before, log = log, server.sql(query, code)
        assert log[: len(before)] == before
        has_computer = any('"key":null' in body for (body,) in log)
        if refused:
            assert (refused["code"] in DOCUMENTED, bool(refused["text"])) == (True, True), refused
            refusals.add(refused["code"])
        if refused or who is None:
            assert has_computer or log == before, data
    assert len(log) > start
    assert len(refusals) > 5
    for seat in seats.values():
        seat.close()
