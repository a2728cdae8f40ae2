import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.errors import RefusalError
from game.rules.interface import State
from game.rules.scopa import count_piles
from tests.support.hands import cards, deck_with, legal

GAME = GAMES["scopa"]


def position(table, hand, other="KC", stock=6, last_taker=None, **options):
    hands = (cards(hand), cards(other))
    board = GAME.opening(cards(table), GAME.parse_options(options))
    board = replace(board, held=tuple(map(len, hands)), stock=stock, last_taker=last_taker)
    return State(board, hands, {"stock": PACK[:stock]})


def line(name, first, second, **options):
    count = count_piles((cards(first), cards(second)), (0, 0), GAME.parse_options(options))
    return next((line.has, line.points) for line in count.lines if line.name == name)


@pytest.mark.parametrize(
    ("table", "card", "options", "moves"),
    [
        ("AD 5H 6S", "2D", {}, "2D"),
        ("AD 5H 6S", "5S", {}, "5Sx5H"),
        ("AD 5H 6S", "7C", {}, "7CxAD+6S"),
        ("2S 4H 6C", "6D", {}, "6Dx6C"),
        ("6S 4H 6C", "6D", {}, "6Dx6S 6Dx6C"),
        ("AD 3H 4S 5C 7H", "JH", {}, "JHxAD+7H JHx3H+5C JHxAD+3H+4S"),
        ("AD 3H 4S 5C 7H", "JH", {"fewest_cards": True}, "JHxAD+7H JHx3H+5C"),
    ],
)
def test_what_a_card_may_take(table, card, options, moves):
    assert set(legal(GAME, position(table, card, **options))) == set(cards(moves))


@pytest.mark.parametrize(
    ("table", "move", "code"),
    [
        ("5H KS", "5D", "must_capture"),
        ("2S 4H 6C", "6Dx2S+4H", "single_first"),
        ("2S 3H", "6Dx2S+3H", "wrong_sum"),
        ("2S 3H", "6Dx2S+4H", "not_on_table"),
        ("AD 3H 4S 5C", "JHxAD+3H+4S", "fewest_cards"),
    ],
)
def test_a_refusal_says_why(table, move, code):
    with pytest.raises(RefusalError) as refused:
        GAME.play(position(table, move[:2], fewest_cards=True), GAME.parse_move(move))
    assert refused.value.code == code


def test_a_card_laid_on_an_empty_table_is_no_scopa():
    assert GAME.play(position("", "5D"), "5D").board.sweeps == ((), ())


def test_clearing_the_table_is_a_scopa_on_play_30_and_not_on_play_36():
    assert GAME.play(position("5H", "5D", other="", stock=6), "5Dx5H").board.sweeps == (("5D",), ())
    assert GAME.play(position("5H", "5D", other="", stock=0), "5Dx5H").board.sweeps == ((), ())


def test_the_last_to_capture_takes_what_is_left_and_that_is_no_scopa():
    board = GAME.play(position("5H", "2D", other="", stock=0, last_taker=1), "2D").board
    assert (board.piles, board.sweeps, board.table, board.turn) == (((), ("5H", "2D")), ((), ()), (), None)


def test_primiera():
    assert line("primiera", "7S 7C 7H JD", "7D 6S 6C 6H") == ((73, 75), (0, 1))
    assert line("primiera", "7D 7H 7C", "JD JH JC 7S") == ((63, 51), (0, 1))
    assert line("primiera", "7D 7H 7C", "JD JH JC")[1] == (0, 0)


def test_ties_score_for_nobody():
    first, second = " ".join(PACK[::2]), " ".join(PACK[1::2])
    assert line("cards", first, second) == ((20, 20), (0, 0))
    assert line("coins", first, second) == ((5, 5), (0, 0))
    assert line("settebello", first, second)[1] == (1, 0)


def test_house_rules():
    assert line("napola", "AD 2D 3D 4D 6D 7D", "5D", napola=True)[1] == (4, 0)
    assert line("napola", "AD 2D 4D", "3D", napola=True)[1] == (0, 0)
    assert line("re_bello", "AD", "KD", re_bello=True)[1] == (0, 1)
    plain = count_piles((cards("AD 2D 3D KD"), ()), (2, 0), GAME.default_options)
    assert plain.points == (4, 0)  # cards, coins and two scope


def test_three_kings_face_up_are_dealt_again():
    assert not GAME.accepts(deck_with({7: "KS KC 2D KH"}), {})
    assert GAME.accepts(deck_with({7: "KS KC 2D 3H"}), {})


def test_level_at_the_target_means_another_deal():
    assert GAME.match_winner((11, 11), 11) is None
