"""Scopone, and Scopa in pairs."""

import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.errors import FormatError
from game.rules.events import Leftovers, Round
from game.rules.interface import State
from game.rules.scopa import count_piles
from game.rules.seal import sealed_deck
from tests.support.hands import cards, deck_with, legal, play, random_hand

GAME, PAIRS = GAMES["scopone"], GAMES["scopa-pairs"]
NINE, TEN = GAME.parse_options({}), GAME.parse_options({"cards": 10})


def position(table, *hands, turn=0):
    hands = tuple(map(cards, hands))
    return State(replace(GAME.opening(cards(table), TEN), held=tuple(map(len, hands)), turn=turn), hands)


def at(*positions):
    return tuple(PACK[position - 1] for position in positions)


def test_nine_cards_are_dealt_in_threes_with_two_to_the_table_twice():
    state = GAME.deal(PACK, NINE)
    assert state.board.table == at(13, 14, 27, 28)
    assert state.hands[::3] == (at(1, 2, 3, 15, 16, 17, 29, 30, 31), at(10, 11, 12, 24, 25, 26, 38, 39, 40))


def test_ten_cards_are_dealt_in_fives_to_an_empty_table():
    state = GAME.deal(PACK, TEN)
    assert (state.board.table, state.hands[1]) == ((), PACK[5:10] + PACK[25:30])


def test_scopa_in_pairs_deals_three_each_whenever_all_hands_are_empty():
    deck, _, _, states = random_hand(PAIRS, 0)
    assert (states[0].board.table, states[0].hands[3]) == (deck[12:16], deck[9:12])
    assert states[12].hands == (deck[16:19], deck[19:22], deck[22:25], deck[25:28])
    assert states[12].board.log[-1] == Round(3)


def test_three_kings_on_the_table_are_dealt_again():
    kings = deck_with({13: "KS KC", 27: "KH"})
    assert (GAME.accepts(kings, NINE), GAME.accepts(kings, TEN), PAIRS.accepts(kings, {})) == (False, True, True)
    assert not PAIRS.accepts(deck_with({14: "KS KC KH"}), {})


def test_the_seal_deals_again_only_with_nine_cards():
    secrets = (number.to_bytes(32) for number in range(5000))
    secret = next(each for each in secrets if not GAME.accepts(sealed_deck(GAME, each, [""] * 4, TEN), NINE))
    assert GAME.accepts(sealed_deck(GAME, secret, [""] * 4, NINE), NINE)


@pytest.mark.parametrize("given", [8, "10", 10.0, True, None])
def test_the_number_of_cards_is_nine_or_ten(given):
    with pytest.raises(FormatError, match="option cards must be one of 9, 10"):
        GAME.parse_options({"cards": given})


def test_taking_the_opening_card_is_a_scopa():
    assert play(GAME, GAME.deal(deck_with({1: "5H", 6: "5S"}), TEN), "5H 5Sx5H").board.sweeps == ((), ("5S",))


def test_clearing_the_table_on_play_36_of_40_is_a_scopa_and_on_play_40_is_not():
    assert GAME.play(position("5H", "2S", "3S", "4S", "5S 6S", turn=3), "5Sx5H").board.sweeps == ((), ("5S",))
    assert GAME.play(position("5H", "", "", "", "5S", turn=3), "5Sx5H").board.sweeps == ((), ())


def test_a_single_card_is_taken_before_a_group():
    assert legal(GAME, position("6D 4H 2S", "6S", "KS", "KC", "KH")) == ("6Sx6D",)


def test_what_is_left_goes_to_the_side_that_captured_last():
    board = play(GAME, position("5H 2C", "", "", "5S", "KS", turn=2), "5Sx5H KS").board
    assert (board.log[-1], board.piles) == (Leftovers(2, ("2C", "KS")), (cards("5S 5H 2C KS"), ()))


def test_a_capture_puts_each_card_on_the_sides_pile_once():
    board = GAME.play(position("2S 3H 5C 6D", "AS", "AC", "AH", "KS", turn=3), "KSx2S+3H+5C").board
    assert board.piles == ((), cards("KS 2S 3H 5C"))


def test_partners_pool_their_primiera():
    board = play(GAME, position("7H 7S", "7D", "KS", "7C", "QS"), "7Dx7H KS 7Cx7S QS").board
    assert next(line for line in GAME.count(board).lines if line.name == "primiera").has[0] == 84


def test_a_level_primiera_scores_for_nobody():
    count = count_piles((cards("7D 7H 6C 6S"), cards("7C 7S 6D 6H")), (0, 0), NINE)
    assert [(line.has, line.points) for line in count.lines if line.name == "primiera"] == [((78, 78), (0, 0))]
