import pytest

from game.rules import GAMES
from game.rules.errors import RefusalError
from game.rules.events import Declare, Play, Pluck, Turn
from game.rules.pizzichino import Packet
from tests.support.hands import cards, deck_with, legal, play
from tests.support.leaks import named_in

GAME = GAMES["pizzichino"]
TOPS = {21: "4D", 31: "5D", 26: "6D", 36: "7D"}


def dealt(places):
    """The rest of the pack fills the gaps: swords and then clubs, so those make up the hands."""
    return GAME.deal(deck_with(TOPS | places), GAME.default_options)


def turned(events):
    return [event for event in events if isinstance(event, Turn | Pluck)]


def test_tops_are_turned_before_the_first_lead_first_seat_and_first_packet_first():
    assert dealt({}).board.log == (Turn(0, 0, "4D"), Turn(0, 1, "5D"), Turn(1, 0, "6D"), Turn(1, 1, "7D"))


def test_honours_are_plucked_until_another_card_turns_up():
    state = dealt({21: "3H AS 5C 2D KD"})
    assert state.board.log[:3] == (Pluck(0, 0, "3H"), Pluck(0, 0, "AS"), Turn(0, 0, "5C"))
    assert (state.board.packets[0][0], state.board.held) == (Packet("5C", 3), (12, 10))
    assert {"3H", "AS"} == set(state.board.shown[0]) <= set(state.hands[0])
    assert not {"2D", "KD"} & named_in([GAME.view(state, seat) for seat in (0, 1, None)])


def test_a_top_card_counts_for_following_suit():
    state = GAME.play(dealt({1: "4C", 6: "4S 5S 6S 7S JS", 16: "4H 5H 6H 7H JH", 26: "5C"}), "4C")
    view = GAME.view(state, 1)
    assert GAME.legal(view) == ("5C",)
    assert "5C" not in view.hand
    assert {card: why.code for card, why in GAME.blocked(view).items()} == dict.fromkeys(
        (*view.hand, "7D"), "must_follow"
    )


def test_the_other_seats_top_cannot_be_played():
    with pytest.raises(RefusalError, match="does not hold"):
        GAME.play(dealt({}), "6D")


def test_the_card_under_a_lead_stays_hidden_until_the_trick_ends_and_the_winner_turns_first():
    state = GAME.play(dealt({21: "4D KH", 26: "6D QH"}), "4D")
    assert state.board.packets[0][0] == Packet(None, 4)
    assert "KH" not in named_in([GAME.view(state, seat) for seat in (0, 1, None)])
    assert turned(GAME.play(state, "6D").board.log)[4:] == [Turn(1, 0, "QH"), Turn(0, 0, "KH")]


def test_cards_plucked_before_the_first_lead_are_judged_at_the_first_play():
    state = dealt({1: "AS AC 4S 5S 6S", 11: "4C 5C 6C 7C 7S", 21: "AH 4D"})
    assert state.board.buongiochi == (0, 0)
    played, declared = GAME.play(state, "4S").board.log[-2:]
    assert (type(played), declared) == (Play, Declare(0, cards("AS AC AH")))


def test_two_aces_plucked_in_one_turn_up_score_three_and_then_four():
    state = play(GAME, dealt({1: "AS AC 4S 5S 6S", 11: "4C 5C 6C 7C 7S", 21: "4D AH AD KH"}), "4D 6D")
    assert state.board.log[-5:] == (
        Pluck(0, 0, "AH"),
        Declare(0, cards("AS AC AH")),
        Pluck(0, 0, "AD"),
        Declare(0, cards("AS AC AH AD")),
        Turn(0, 0, "KH"),
    )
    assert state.board.buongiochi[0] == 7


def test_play_goes_on_from_the_packets_once_the_hands_are_empty():
    honours = {1: "3S 2S AS 3C 2C", 6: "AC 3H 2H AH 3D", 11: "2D AD"}
    state = dealt(honours)
    while any(state.hands):
        moves = legal(GAME, state)
        state = GAME.play(state, next((move for move in moves if move in state.hands[state.board.turn]), moves[0]))
    assert state.board.turn is not None
    assert set(legal(GAME, state)) <= set(state.board.tops(state.board.turn))
