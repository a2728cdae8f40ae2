import pytest

from game.rules.errors import RefusalError
from rooms.table import changes, fold, messages
from rooms.table.decisions import consent, dealing, play
from tests.rooms.table.tables import Bench

ANNA, BRUNO = 0, 1


def resigned(bench):
    bench.do(consent.resign, BRUNO, messages.Resign(bench.hand))
    return bench


def own_move(bench):
    return next(number for number in range(2) if bench.table.hand.chair_of(number) == ANNA)


def test_a_take_back_keeps_the_tally_the_score_and_the_earlier_hands():
    bench = resigned(Bench("scopa", level="club", coach=True, target=21).cut()).next_hand().play().next_hand().play(4)
    before = bench.table
    bench.do(play.take_back, ANNA, messages.TakeBack(bench.hand, own_move(bench)))
    table = bench.table
    assert (table.tally, table.match, [hand.number for hand in bench.past]) == ((1, 0), before.match, [1, 2])
    assert (table.hand.deck, table.chair_on_turn, table.setup.practice) == (before.hand.deck, ANNA, True)
    assert bench.seen(ANNA).hand.previous == 2


def test_a_take_back_that_is_sent_twice_goes_back_once():
    bench = Bench("scopa", level="club", coach=True).play(6)
    request = messages.TakeBack(bench.hand, own_move(bench) + 2)
    bench.do(play.take_back, ANNA, request)
    with pytest.raises(RefusalError, match="number 2"):
        bench.do(play.take_back, ANNA, request)


@pytest.mark.parametrize(("setup", "later"), [({}, 0), ({"level": "club"}, 1), ({"level": "club"}, 20)])
def test_only_ones_own_move_against_the_computer_can_be_taken_back(setup, later):
    bench = Bench("scopa", coach=True, **setup).play(4)
    with pytest.raises(RefusalError) as refusal:
        bench.do(play.take_back, ANNA, messages.TakeBack(1, own_move(bench) + later))
    assert refusal.value.code == "no_take_back"


def test_a_match_ends_with_no_loser_only_if_someone_has_gone():
    bench = Bench().play(3)
    with pytest.raises(RefusalError, match="last two minutes"):
        bench.do(play.abandon, ANNA, messages.Abandon(1), away=[])
    bench.do(play.abandon, ANNA, messages.Abandon(1), away=[BRUNO])
    assert (bench.table.phase, bench.table.match.winner, bench.table.tally) == ("over", None, (0, 0))
    assert bench.next_hand().table.match.number == 2


def test_a_rematch_offer_does_not_outlive_its_maker():
    bench = resigned(Bench())
    bench.do(play.ready, BRUNO, messages.Next(1), present=[ANNA, BRUNO])
    assert [player.ready for player in bench.seen(ANNA, present=[ANNA]).players] == [False, False]
    bench.do(play.ready, ANNA, messages.Next(1), present=[ANNA])
    assert bench.table.phase == "over"
    bench.do(play.ready, BRUNO, messages.Next(1), present=[ANNA, BRUNO])
    assert bench.table.phase == "cutting"


def test_a_stored_table_that_lacks_an_option_gets_its_default():
    bench = Bench("scopa", options={"napola": True}).play()
    assert bench.table.setup.options == {"napola": True, "re_bello": False, "fewest_cards": False}
    assert bench.seen(ANNA).count


@pytest.mark.parametrize(("moves", "hand", "phase"), [(5, 2, "cutting"), (40, 1, "counted")])
def test_a_restore_deals_only_a_live_hand_afresh(moves, hand, phase):
    bench = Bench(level="club").play(moves)
    bench.table = fold.after(bench.table, [changes.Restored(b"x" * 32)], 0)
    assert (bench.hand, bench.table.phase) == (hand, phase)
    assert bench.play().table.hand.is_counted


def test_a_table_deals_only_so_many_hands():
    bench = Bench(level="club")
    for _ in range(1, dealing.MAX_HANDS):
        resigned(bench).next_hand()
    with pytest.raises(RefusalError, match="1000 hands"):
        resigned(bench).next_hand()


def test_a_cut_for_the_next_hand_is_not_used_for_a_seal_that_has_replaced_it():
    bench = Bench("scopa", target=21).play()
    on_its_way = messages.Next(1, "ab" * 16, bench.seen(ANNA).next_hand.hash)
    assert resigned(bench).do(play.ready, ANNA, on_its_way, present=[ANNA, BRUNO]) == []
    bench.do(play.ready, ANNA, messages.Next(1, "cd" * 16, bench.seen(ANNA).next_hand.hash), present=[ANNA, BRUNO])
    assert bench.table.player(ANNA).cut_ahead == "cd" * 16


def test_taking_moves_back_cannot_grow_a_log_for_ever(monkeypatch):
    monkeypatch.setattr("rooms.table.decisions.dealing.MAX_HANDS", 2)
    bench = Bench(level="club", coach=True).play(4)
    bench.do(play.take_back, ANNA, messages.TakeBack(1, own_move(bench)))
    with pytest.raises(RefusalError, match="2 hands at most"):
        bench.play(4).do(play.take_back, ANNA, messages.TakeBack(2, own_move(bench)))
