import json
import random

import pytest
from websockets.exceptions import InvalidStatus

from game.rules.cards import PACK
from tests.support.client import Visitor, on_turn, play_moves, play_until


def test_a_move_that_may_not_be_made_is_refused_and_changes_nothing(room):
    _, seats = room(target=51)
    play_until(seats, lambda _: any(seat.snapshot["blocked"] for seat in seats))
    mover, waiter = on_turn(seats)
    before, move = mover.snapshot, mover.move_fields()
    last = next(event["move"] for event in before["view"]["board"]["log"][::-1] if event["type"] == "play")
    theirs = waiter.snapshot["view"]["hand"][0]

    assert mover.refusal("move", **move | {"move": next(iter(before["blocked"]))}) == "must_follow"
    assert mover.refusal("move", **move | {"move": theirs}) == "not_in_hand"
    assert mover.refusal("move", **move | {"move": "8H"}) == "malformed"
    assert mover.refusal("move", **move | {"number": move["number"] + 1}) == "stale"
    assert mover.refusal("move", **move | {"hand": move["hand"] + 1}) == "stale"
    assert mover.refusal("next", hand=move["hand"]) == "hand_not_over"
    assert waiter.refusal("move", **move | {"number": move["number"] - 1, "move": last}) == "repeated"
    # The answer is the same for every card, so it tells nothing about the other hand.
    assert {waiter.refusal("move", **move | {"move": card}) for card in PACK} == {"not_your_turn"}

    assert not mover.sync()
    mover.send("ping", revision=0)
    assert mover.expect("snapshot") == before


def test_the_size_limit_just_under_over_and_far_over(server):
    seat = Visitor(server.url).open_room().connect()
    ping = json.dumps({"type": "ping", "revision": 99})
    seat.socket.send(ping.ljust(16 * 1024))
    seat.expect("pong")
    for size in (16 * 1024 + 1, 200_000):
        seat.socket.send(ping.ljust(size))
        assert seat.expect("refused")["code"] == "too_large"
    seat.socket.send(ping.ljust(300_000))
    assert seat.close_code() in (1009, 1006)


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.test", "http://127.0.0.1:1", "http://["])
def test_a_socket_from_another_origin_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403|400"):  # noqa: RUF043
        Visitor(server.url).open_room().socket(origin=origin)


def test_one_rooms_key_opens_no_other_room(server):
    first, second = Visitor(server.url).open_room(), Visitor(server.url).open_room()
    assert first.socket(code=second.code).close_code() == 4403
    assert first.socket(code="0000-0000-0000").close_code() == 4403
    with pytest.raises(InvalidStatus):
        first.socket(code="nonsense")


VALUES = [None, True, -1, 2**70, 1.5, "", "\x00", "x" * 200, "3H", "3Hx", "ASxAS+AS", [], {}, [[1]], {"a": {}}, "é😀"]
SHAPES = {
    "ping": {"revision": 10**6},
    "cut": {"hand": 1, "cut": "0" * 32},
    "move": {"hand": 1, "number": 0, "move": "3H"},
    "next": {"hand": 1},
    "resign": {"hand": 9},
    "admit": {"knock": 1, "allow": True},
    "say": {"phrase": "?"},
    "pace": {"pace": "fast"},
    "signal": {"call": "a", "data": {}},
    "snapshot": {"revision": 99},
}


def fuzzed(chance):
    kind = chance.choice(list(SHAPES))
    message = {"type": kind} | SHAPES[kind]
    message[chance.choice(list(message))] = chance.choice(VALUES)
    text = json.dumps(message)
    start = chance.randrange(len(text))
    patch = chance.choice(["\\ud800", "1e999", "9" * 5000, "[" * 5000, '"', "\x00", ""])
    return chance.choice([text, text, text[:start], text[:start] + patch + text[start:], text.encode()])


def test_fuzzed_messages_change_nothing_and_leave_the_socket_usable(room):
    _, seats = room(voice="on")
    play_moves(seats, 2)
    seat, chance = on_turn(seats)[1], random.Random(8)
    before = seat.snapshot
    depths = (500, *range(900, 1000, 3), 2500)
    nested = [f'{{"type":"signal","call":"","data":{{"a":{"[" * depth}{"]" * depth}}}}}' for depth in depths]
    refusals = 0
    for message in [*nested, *(fuzzed(chance) for _ in range(1200))]:
        seat.socket.send(message)
        seat.send("voice")
        while (answer := seat.receive())["type"] != "ice":
            refusals += answer["type"] == "refused"
    assert refusals > 1000
    seat.send("ping", revision=0)
    assert seat.expect("snapshot") == before
