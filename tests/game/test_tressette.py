import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.errors import FormatError, RefusalError
from game.rules.events import Declare, Trick
from tests.support.hands import cards, deck_with, legal, play, random_hand

GAME = GAMES["tressette"]


def dealt(*hands, **options):
    """The rest of the pack fills each hand, swords first."""
    return GAME.deal(deck_with({1 + 5 * seat: hand for seat, hand in enumerate(hands)}), GAME.parse_options(options))


def holding(*hands, **options):
    """Each seat holds only these cards."""
    state, hands = dealt(**options), tuple(map(cards, hands))
    return replace(state, hands=hands, board=replace(state.board, held=tuple(map(len, hands))))


def declared(state):
    return [(event.seat, set(event.cards)) for event in state.board.log if isinstance(event, Declare)]


def test_five_cards_go_to_each_seat_twice():
    assert dealt().hands == tuple(PACK[start : start + 5] + PACK[start + 20 : start + 25] for start in (0, 5, 10, 15))


def test_the_highest_of_the_suit_led_wins_and_leads():
    board = play(GAME, dealt("5C", "4C", "JC", "3C"), "5C 4C JC 3C").board
    assert (board.last_trick, board.turn, board.leader) == (Trick(3, cards("5C 4C JC 3C"), 2), 3, 3)
    assert board.taken == (0, 2)


def test_cards_of_another_suit_lose_to_any_lead():
    board = play(GAME, holding("7C 4S", "3H 5S", "2H 6S", "AH 7S"), "7C 3H 2H AH").board
    assert (board.turn, board.taken) == (0, (5, 0))


def test_the_board_says_who_led_who_is_winning_and_what_was_called_until_the_trick_ends():
    state = play(GAME, dealt("5C", "JC", "4C", "3C"), "5C!busso JC 4C")
    assert (state.board.leader, state.board.winning, state.board.call) == (0, 1, "busso")
    after = GAME.play(state, "3C").board
    assert (after.winning, after.call) == (None, None)


def test_a_side_rounds_down_once():
    board = dealt(buongiochi=False).board
    board = replace(board, taken=(8 + 10, 17), last_trick=Trick(3, (), 3), turn=None)
    assert (GAME.count(board).points, GAME.count(board).last_trick) == ((6, 5), 1)


def test_partners_pool_their_tricks():
    end = random_hand(GAME, 1)[3][-1].board
    by_seat = [sum(won.worth for won in end.log if isinstance(won, Trick) and won.seat == seat) for seat in range(4)]
    assert end.taken == (by_seat[0] + by_seat[2], by_seat[1] + by_seat[3])


def test_buongiochi_are_judged_as_dealt_and_declared_when_the_first_trick_ends_from_seat_0():
    state = play(GAME, holding("4D 3S 2S AS", "3D 2D AD 4C", "5D 5C 6C 7C", "6D 4H 5H 6H"), "4D AD 5D")
    assert declared(state) == []
    state = GAME.play(state, "6D")
    assert declared(state) == [(0, {"3S", "2S", "AS"}), (1, {"3D", "2D", "AD"})]
    assert (GAME.match_points(state.board), set(state.board.shown[1])) == ((3, 3), {"3D", "2D"})


def test_partners_cards_never_combine():
    assert declared(play(GAME, holding("4D AS AC", "5D 4C 5C", "6D AH 6C", "7D 4H 5H"), "4D 5D 6D 7D")) == []


def test_without_buongiochi_nothing_is_declared():
    state = holding("4D 3S 2S AS", "5D 4C", "6D 5C", "7D 4H", buongiochi=False)
    assert declared(play(GAME, state, "4D 5D 6D 7D")) == []


def test_a_lead_is_offered_plain_and_with_each_true_call():
    state = holding("4H 6H 5C", "7H 4S 5S", "JH 6S 7S", "QH JS QS")
    assert legal(GAME, state) == cards("6H 6H!busso 6H!striscio 4H 4H!busso 4H!striscio 5C 5C!busso 5C!volo")


@pytest.mark.parametrize(
    ("hands", "options", "moves", "code"),
    [
        (["4H 6H", "7H 4S"], {}, "4H!volo", "false_volo"),
        (["4H 6C", "7H 4S"], {}, "4H!striscio", "false_striscio"),
        (["4H 6C", "7H 4S"], {}, "4H 7H!busso", "call_not_leading"),
        (["4H 6C", "7H 4S"], {}, "4H 4S", "must_follow"),
        (["4H 6C", "7H 4S"], {}, "5H!busso", "not_in_hand"),
        (["4H 6C", "7H 4S"], {"calls": False}, "4H!busso", "no_calls"),
        (["4H", "7H"], {}, "4H!volo", "call_last_trick"),
    ],
)
def test_a_wrong_call_is_refused_with_its_reason(hands, options, moves, code):
    with pytest.raises(RefusalError) as refused:
        play(GAME, holding(*hands, **options), moves)
    assert refused.value.code == code


def test_a_busso_obliges_nobody():
    state = play(GAME, holding("4H 6C", "5H 4S", "3H 6H", "7H 5S"), "4H!busso 5H")
    assert legal(GAME, state) == ("3H", "6H")


@pytest.mark.parametrize(("game", "text"), [("tressette", "3H!"), ("tressette", "3H!volo!volo"), ("scopa", "3H!busso")])
def test_a_call_that_the_game_does_not_have_is_no_move(game, text):
    with pytest.raises(FormatError):
        GAMES[game].parse_move(text)
