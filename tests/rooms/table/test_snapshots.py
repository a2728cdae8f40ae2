import pytest
from msgspec.structs import replace

from game.rules import GAMES
from rooms.table import messages
from rooms.table.snapshots import snapshot
from tests.rooms.table.tables import Bench
from tests.support import leaks
from tests.support.hands import random_hand

PEOPLE = ("anna", "bruno", "carla", "dino")


def seated(name):
    return Bench(name, PEOPLE[: GAMES[name].seats]).cut()


@pytest.mark.parametrize("name", GAMES)
def test_rearranging_hidden_cards_never_changes_a_snapshot(name):
    game, table, compared = GAMES[name], seated(name).table, 0

    def frame(seat, deck, state):
        chair = None if seat is None else table.hand.chair_of(seat)
        return messages.frame(snapshot(replace(table, hand=replace(table.hand, deck=deck, state=state)), chair, ()))

    for seat, one, other in leaks.rearrangements(game, [random_hand(game, seed) for seed in range(10)]):
        assert frame(seat, *one) == frame(seat, *other)
        compared += 1
    assert compared > 10


@pytest.mark.parametrize("name", GAMES)
def test_each_of_a_seats_cards_is_offered_or_blocked_and_offers_follow_legal(name):
    bench = seated(name)
    for moves in range(36):
        seen = bench.play(moves).seen(bench.table.chair_on_turn)
        assert tuple(offer.move for offer in seen.offers) == seen.legal
        assert sorted([*{offer.card for offer in seen.offers}, *seen.blocked]) == sorted(
            GAMES[name].own_cards(seen.view)
        )
        assert bench.seen(None).offers == []
