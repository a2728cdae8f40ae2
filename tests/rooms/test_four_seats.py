"""The game of tests/support/quartet.py, which nothing else knows of, at a real server."""

import json
import sys

from tests.support.client import Visitor, on_turn, play_hand, play_match, play_moves, play_until
from tests.support.server import ROOT


def test_two_people_and_two_computers_play_a_game_that_only_its_own_file_knows(serve):
    server = serve((sys.executable, "-m", "tests.support.quartet"), PYTHONPATH=str(ROOT))
    host, guest = visitors = Visitor(server.url), Visitor(server.url)
    for visitor in visitors:
        visitor.cookies["csrftoken"] = "x" * 32  # the home page, which would set it, has no words for this game
    assert host.post("/rooms/", game="quartet", tricks=4).status == 400
    guest.sit(host.open_room(game="quartet", tricks=3, coach="on").code)
    seats = [visitor.connect() for visitor in visitors]
    assert (seats[0].snapshot["setup"]["options"], seats[0].snapshot["setup"]["coach"]) == ({"tricks": 3}, False)
    assert seats[0].refusal("computer", chair=2, level="beginner") == "malformed"
    for chair in (2, 3):
        seats[0].send("computer", chair=chair, level="club")
    seats[0].until(lambda now: None not in now["players"])

    play_moves(seats)
    play_until(seats, lambda now: any(seat.snapshot["legal"] for seat in seats))
    mover = on_turn(seats)[0]
    before = mover.snapshot
    card, offer = before["view"]["hand"][-1], before["offers"][-1]
    assert [each["move"] for each in before["offers"]] == before["legal"]
    assert offer == {"move": f"swap:{card}", "card": card, "takes": [], "call": "swap"}
    mover.send("move", **mover.move_fields(f" SWAP:{card.lower()}"))
    view = mover.until(lambda now: now["revision"] > before["revision"])["view"]
    assert {"type": "play", "seat": before["you"], **offer} in view["board"]["log"]
    [spare] = set(view["hand"]) - set(before["view"]["hand"])
    assert spare not in json.dumps(before)

    first = play_hand(seats)
    assert (first["hand"]["seal"]["cuts"].count(""), sum(first["count"]["points"])) == (2, 12)
    computers = {seat for seat, player in enumerate(first["players"]) if player["computer"]}
    assert {event["seat"] for event in first["view"]["board"]["log"] if event.get("call")} == {*computers, view["seat"]}

    server.restart()
    seats = [visitor.connect() for visitor in visitors]
    assert seats[0].snapshot["view"] == first["view"]
    end = play_match(seats)
    assert end["hand"]["dealer"] == (first["hand"]["dealer"] + end["hand"]["number"] - 1) % 4
    assert sum(end["match"]["totals"]) == 12 * end["hand"]["number"]
    assert sorted(seat.snapshot["match"]["winner"] == seat.snapshot["you"] % 2 for seat in seats) == [False, True]

    # Each side's total is what its own chairs took, although the seats turned with every deal.
    counts = {frame["hand"]["number"]: frame for frame in [first, *seats[0].frames] if frame.get("count")}
    taken = sum(frame["count"]["points"][frame["you"] % 2] for frame in counts.values())
    assert end["match"]["totals"][end["you"] % 2] == taken
