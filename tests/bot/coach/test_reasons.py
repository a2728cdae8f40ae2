import pytest

from bot.coach.reasons import Reason
from bot.coach.teachers import TEACHERS
from game.rules import GAMES
from game.rules.cards import PACK
from tests.bot.coach import positions
from tests.bot.coach.samples import reasons_for


def after(name, top, moves=""):
    """The view of the seat on turn, in a hand whose deck begins with `top`."""
    game = GAMES[name]
    state = game.deal((*top.split(), *(card for card in PACK if card not in top)), game.default_options)
    for move in moves.split():
        state = game.play(state, move)
    return game.view(state, state.board.turn)


def test_a_shown_ace_is_certain_to_fall_only_once_they_are_known_to_have_no_other():
    deal = "3H 5H 3S 2S 4S  4C 5C 6C 7C 7S  5S 6S JS QS KS  4D 5D 6D 7D JD  QD AH"
    unknown, known = after("spizzichino", deal, "3S 7S"), after("spizzichino", deal, "5H 4C")
    teacher = TEACHERS["spizzichino"]
    assert teacher.praise(unknown, "3H", ["4S"])[0] == Reason("ace_hunted", ("AH",))
    assert teacher.praise(known, "3H", ["4S"]) == (Reason("ace_caught", ("AH",)),)


def test_a_contrast_says_nothing_that_is_true_of_both_moves():
    view = after("briscola", "KS 4C 5C  AD 2H QD  7H", "KS")
    assert TEACHERS["briscola"].contrast(view, "QD", "AD") == (
        (Reason("points_given", number=15),),
        (Reason("not_worth_a_trump", kept=("2H",), number=7),),
    )
    assert TEACHERS["briscola"].contrast(view, "AD", "QD")[0] == ()


@pytest.mark.parametrize(
    ("position", "move", "false", "true"),
    [
        (positions.NO_STOCK, "5S", "draws_first", Reason("takes_lead")),
        (positions.TRUMP_JACK, "AS", "gives_least", Reason("gives_least_plain", number=11)),
        (positions.TRUMP_JACK, "JD", "gives_least_plain", Reason("gives_least", number=2)),
        (positions.BLANK_TRUMP, "QD", "gives_least", Reason("gives_least_plain", number=3)),
        (positions.FIVE_COINS, "4Dx4C", "coins", Reason("late_capture", number=4)),
    ],
)
def test_a_reason_that_would_be_false_gives_way_to_a_true_one(position, move, false, true):
    reasons = reasons_for(*position, move)
    assert true in reasons
    assert false not in {reason.code for reason in reasons}


def test_cards_are_not_counted_towards_a_point_that_is_out_of_reach():
    assert "cards" not in {reason.code for reason in reasons_for(*positions.TWENTY_CARDS, "JCxJH")}
