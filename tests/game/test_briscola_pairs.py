from game.rules import GAMES
from game.rules.events import PrivateDraw, TrumpDrawn
from tests.support.hands import deck_with, play, random_hand

GAME = GAMES["briscola-pairs"]


def test_the_winner_draws_first_and_then_the_others_in_playing_order():
    deck = deck_with({1: "2C", 4: "4S", 7: "5H", 10: "6C", 13: "KH"})
    state = play(GAME, GAME.deal(deck, {}), "2C 4S 5H 6C")
    assert (state.board.trump, state.board.turn) == ("H", 2)
    assert state.board.log[-4:] == tuple(map(PrivateDraw, (2, 3, 0, 1)))
    assert tuple(state.hands[seat][-1] for seat in (2, 3, 0, 1)) == deck[13:17]


def test_if_seat_1_wins_trick_7_then_seat_0_gets_the_turned_card():
    hands = (random_hand(GAME, seed) for seed in range(100))
    deck, state = next((deck, states[28]) for deck, *_, states in hands if states[28].board.turn == 1)
    assert state.board.log[-1] == TrumpDrawn(0, deck[12])
    assert deck[12] in state.hands[0]


def test_each_seat_sees_its_partners_hand_once_the_stock_is_gone_and_an_onlooker_never():
    for number, state in enumerate(random_hand(GAME, 0)[3]):
        for seat in range(4):
            assert set(GAME.view(state, seat).partner) == set(state.hands[(seat + 2) % 4] if number >= 28 else ())
        assert GAME.view(state, None).partner == ()
