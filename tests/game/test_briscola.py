import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.events import Trick, TrumpDrawn
from tests.support.hands import deck_with, play, random_hand

GAME = GAMES["briscola"]


@pytest.mark.parametrize(
    ("led", "played", "winner", "worth"),
    [("4H", "7H", 1, 0), ("KH", "7H", 0, 4), ("AS", "2H", 1, 11), ("4S", "AD", 0, 11), ("3C", "AC", 1, 21)],
)
def test_tricks_with_cups_as_trumps(led, played, winner, worth):
    state = play(GAME, GAME.deal(deck_with({1: led, 4: played, 7: "5H"}), {}), f"{led} {played}")
    assert state.board.last_trick == Trick(winner, (led, played), worth)


def test_suit_need_not_be_followed_and_the_winner_draws_first_in_private():
    state = play(GAME, GAME.deal(deck_with({1: "4S", 4: "KS 2H", 7: "5H AD 3D"}), {}), "4S 2H")
    assert ("AD" in state.hands[1], "3D" in state.hands[0]) == (True, True)
    assert state.board.shown == ((), ())


def test_the_loser_of_trick_17_draws_the_turned_card():
    deck, _, _, states = random_hand(GAME, 3)
    board = states[34].board
    assert board.log[-1] == TrumpDrawn(1 - board.turn, deck[6])
    assert deck[6] in states[34].hands[1 - board.turn]


@pytest.mark.parametrize(("taken", "games"), [((61, 59), (1, 0)), ((60, 60), (0, 0)), ((0, 120), (0, 1))])
def test_61_wins_a_game_and_60_all_counts_for_nobody(taken, games):
    assert GAME.match_points(replace(random_hand(GAME, 3)[3][-1].board, taken=taken)) == games


def test_best_of_three_needs_two_games():
    assert GAME.match_winner((1, 1), GAME.default_target) is None
    assert GAME.match_winner((1, 2), GAME.default_target) == 1
