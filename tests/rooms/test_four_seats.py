import sys

from tests.support.client import Visitor, play_hand, play_match
from tests.support.server import ROOT


def test_a_game_for_four_in_two_sides_needs_nothing_but_its_rules(serve):
    server = serve((sys.executable, "-m", "tests.support.quartet"), PYTHONPATH=str(ROOT))
    host = Visitor(server.url)
    host.cookies["csrftoken"] = "x" * 32  # the home page, which would set it, has no words for this game
    host.open_room(game="quartet")
    visitors = [host]
    for _ in range(3):
        assert host.connect().snapshot["phase"] == "waiting"
        visitors.append(Visitor(server.url))
        visitors[-1].cookies["csrftoken"] = "x" * 32
        visitors[-1].sit(host.code)
    assert Visitor(server.url).door(host.code) == "full"

    seats = [visitor.connect() for visitor in visitors]
    first = play_hand(seats)
    assert len(set(first["hand"]["seal"]["cuts"])) == 4
    assert sum(first["count"]["points"]) == 8

    server.restart()
    seats = [visitor.connect() for visitor in visitors]
    end = play_match(seats)
    assert end["hand"]["dealer"] == (first["hand"]["dealer"] + end["hand"]["number"] - 1) % 4
    assert sum(end["match"]["totals"]) == 8 * end["hand"]["number"]
    won = [seat.snapshot["match"]["winner"] == seat.snapshot["you"] % 2 for seat in seats]
    assert won in ([True, False, True, False], [False, True, False, True])

    # Each side's total is what its own chairs took, although the seats turned with every deal.
    counts = {frame["hand"]["number"]: frame for frame in [first, *seats[0].frames] if frame["count"]}
    taken = sum(frame["count"]["points"][frame["you"] % 2] for frame in counts.values())
    assert end["match"]["totals"][end["you"] % 2] == taken
