import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.errors import RefusalError
from game.rules.events import Declare, Draw, Play, Trick
from tests.support.hands import cards, deck_with, play, random_hand

GAME = GAMES["spizzichino"]
PLAIN = "4D 5D 6D 7D JD 4S 5S 6S 7S JS"


def deal(first, second=PLAIN, stock="", buongiochi=True):
    first, second = cards(first), cards(second)
    runs = {1: first[:5], 6: second[:5], 11: first[5:], 16: second[5:], 21: cards(stock)}
    deck = deck_with({start: " ".join(run) for start, run in runs.items()})
    state = GAME.deal(deck, {"buongiochi": buongiochi})
    assert state.hands == (first, second)
    return state


def declared(state):
    return [set(event.cards) for event in state.board.log if isinstance(event, Declare)]


def test_a_card_off_suit_loses_to_any_lead():
    state = play(GAME, deal("5C 4H 5H 6H 7H JH QH KH 4C 6C", "3H 5D 6D 7D JD 4S 5S 6S 7S JS"), "5C 3H")
    assert state.board.last_trick == Trick(0, ("5C", "3H"), 1)
    assert state.board.taken == (1, 0)


@pytest.mark.parametrize(("low", "high"), list(zip("2AKQJ7654", "32AKQJ765", strict=True)))
def test_the_order_of_ranks(low, high):
    state = deal(f"{low}H 4C 5C 6C 7C JC QC KC QD KD", f"{high}H 5D 6D 7D JD 4S 5S 6S 7S JS")
    assert play(GAME, state, f"{low}H {high}H").board.turn == 1


def test_suit_must_be_followed_but_the_lead_need_not_be_beaten():
    state = play(GAME, deal("QD 4H 5H 6H 7H JH QH KH 4C 6C", "KD 5D 6D 7D JD 4S 5S 6S 7S JS"), "QD")
    with pytest.raises(RefusalError) as refused:
        GAME.play(state, "4S")
    assert (refused.value.code, refused.value.detail) == ("must_follow", {"suit": "D"})
    assert GAME.play(state, "5D").board.turn == 0


def test_the_winner_draws_first_and_both_draws_are_shown():
    state = play(GAME, deal("4H 5H 6H 7H JH QH KH 4C 6C QD", "KD 5D 6D 7D JD 4S 5S 6S 7S JS", "KC QC"), "QD KD")
    assert state.board.log[-2:] == (Draw(1, "KC"), Draw(0, "QC"))
    assert state.board.shown == (("QC",), ("KC",))


def test_each_seat_rounds_down_once():
    board = replace(random_hand(GAME, 1)[3][-1].board, taken=(20, 15), buongiochi=(0, 0), last_trick=Trick(0, (), 3))
    count = GAME.count(board)
    assert (count.points, count.thirds, count.dropped_thirds) == ((6, 5), (17, 15), (2, 0))
    assert GAME.count(replace(board, taken=(35, 0))).points == (11, 0)


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("3H 2H AH 2S 2C 2D 4C 5C 6C 7C", 7),
        ("AH 2H 3H 3D 3C 4H 4C 5C 6C 7C", 6),
        ("AH 2H 3H 3D 3C 2D 2S 5C 6C 7C", 9),
        ("KH KS KC KD QH QS QC 5C 6C 7C", 0),
    ],
)
def test_dealt_buongiochi_score_as_the_first_card_is_played_that_card_included(hand, points):
    state = deal(hand)
    assert state.board.buongiochi == (0, 0)
    state = GAME.play(state, cards(hand)[0])
    assert GAME.match_points(state.board) == (points, 0)
    assert cards(hand)[0] not in state.board.shown[0]


def test_the_dealers_buongiochi_are_not_seen_before_the_lead():
    state = play(GAME, deal(PLAIN, "AH 2H 3H 4H 5H 6H 4C 5C 6C 7C", "KC QC"), "4D")
    assert declared(state) == []
    assert GAME.play(state, "4H").board.buongiochi == (0, 3)
    assert GAME.play(state, "4H").board.shown[1] == ("3H", "2H", "AH", "QC")


THREE_ACES = "AH AC AS 4H 5H 6H 4C 5C 6C 7C"


def test_the_fourth_ace_drawn_to_three_held_scores_four_more():
    assert play(GAME, deal(THREE_ACES, stock="AD KC"), "4H 4D").board.buongiochi == (7, 0)


def test_the_fourth_ace_drawn_after_one_was_played_scores_three_more():
    state = play(GAME, deal(THREE_ACES, stock="AD KC"), "AH 4D")
    assert state.board.buongiochi == (6, 0)
    assert declared(state)[-1] == {"AC", "AS", "AD"}


def test_another_card_drawn_scores_nothing():
    assert play(GAME, deal("AH AC AS 4H 7H 6H 4C 5C 6C 7C", stock="5H KC"), "4H 4D").board.buongiochi == (3, 0)


def test_one_draw_can_complete_two_combinations():
    state = play(GAME, deal("2S 2C 3H AH 4H 5H 4C 5C 6C 7C", stock="2H KC"), "4H 4D")
    assert state.board.buongiochi == (6, 0)
    assert declared(state) == [{"2S", "2C", "2H"}, {"3H", "2H", "AH"}]


def test_the_tenth_draw_can_score():
    logs = (random_hand(GAME, seed)[3][20].board.log for seed in range(400))
    assert any(isinstance(log[-1], Declare) and sum(isinstance(e, Play) for e in log) == 20 for log in logs)


def test_buongiochi_can_be_switched_off():
    assert declared(play(GAME, deal(THREE_ACES, stock="AD KC", buongiochi=False), "4H 4D")) == []


@pytest.mark.parametrize(
    ("totals", "target", "winner"),
    [((22, 22), 21, None), ((21, 20), 21, 0), ((23, 24), 21, 1), ((20, 13), 21, None), ((50, 51), 51, 1)],
)
def test_a_match_goes_to_the_higher_total_at_or_past_the_target(totals, target, winner):
    assert GAME.match_winner(totals, target) == winner
