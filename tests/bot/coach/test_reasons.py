from bot.coach.reasons import Reason
from bot.coach.teachers import TEACHERS
from game.rules import GAMES
from game.rules.cards import PACK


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
