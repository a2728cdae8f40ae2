import pytest

from bot.coach.reasons import Lesson, Reason
from bot.coach.teachers import read
from tests.bot.coach import positions
from tests.bot.coach.positions import dealt
from tests.bot.coach.samples import reasons_for
from tests.bot.playing import position_in

SPIZZICHINO = "3H 5H 3S 2S 4S  4C 5C 6C 7C 7S  5S 6S JS QS KS  4D 5D 6D 7D JD  QD AH"
# Seat 0 has the ace and 2 of cups with two more, and seat 2 the 3 and the 4.
TRESSETTE = "AH 2H KH 7H 4S  5H 6H 5S 6S 7S  3H 4H JS QS 4C  JH QH KS 5C 6C"


def reading(name, top, moves=""):
    return read(position_in(name, dealt(name, top, moves)))


def test_a_shown_ace_is_certain_to_fall_only_once_they_are_known_to_have_no_other():
    unknown, known = (reading("spizzichino", SPIZZICHINO, moves) for moves in ("3S 7S", "5H 4C"))
    assert unknown.lesson("3H", "4S").principle == Reason("ace_hunted", ("AH",))
    assert known.lesson("3H", "4S").principle == Reason("ace_caught", ("AH",))


def test_a_lead_that_gives_away_an_ace_admits_it_even_if_its_rival_does_too():
    deal = "4H 5H 3S 2S 4S  4C 5C 6C 7C 7S  5S 6S JS QS KS  4D 5D 6D 7D JD  QD AH"
    assert reading("spizzichino", deal, "3S 7S").lesson("4H", "5H").price == Reason("ace_fed", ("AH",))


def test_a_lesson_has_a_principle_an_objection_and_a_price():
    assert reading("briscola", "KS 4C 5C  AD 2H QD  7H", "KS").lesson("QD", "AD") == Lesson(
        principle=Reason("trick_not_worth_it", kept=("2H",)),
        objection=Reason("carico_given"),
        price=Reason("points_given", number=3),
    )


def test_nothing_is_said_to_set_apart_two_cards_that_are_alike():
    assert reading("briscola", "KS 4C 5C  4D 5D 2C  7H", "KS").lesson("4D", "5D") == Lesson()


def test_two_cards_that_break_the_same_buongioco_are_not_set_apart_by_it():
    lesson = reading("spizzichino", "3S 3D 4H 5H 6H  4C 5C 6C 7C 7S  4S 5S 4D 5D JH").lesson("3S", "3D")
    assert "buongioco_broken" not in {reason.code for reason in (lesson.objection, lesson.price) if reason}


def test_a_busso_is_told_to_the_partner_who_hears_it_and_answers():
    assert reading("tressette", TRESSETTE).lesson("2H!busso", "4S").tells == Reason("tells_busso")
    lesson = reading("tressette", TRESSETTE, "KH!busso 5H").lesson("3H", "4H")
    assert (lesson.heard, lesson.principle.code) == (Reason("heard_busso", ("KH",)), "busso_answered")


def test_the_dealers_side_avoids_a_spariglio_and_the_other_side_makes_one():
    # The table is 2S 3S KS QS. Seats 0 and 1 each hold a 5 and a king.
    deal = "5H KH JH  5C KC JC  4H 4C 4S  6H 6C 6S  2S 3S  7H 7C 7S  AH AC AS  2H 2C 2D  3H 3C 3D  KS QS"
    assert reading("scopone", deal).lesson("5Hx2S+3S", "KHxKS").objection == Reason("pairs_unbroken")
    assert reading("scopone", deal, "JH").lesson("KCxKS", "5Cx2S+3S").objection == Reason("pairs_spoiled")


@pytest.mark.parametrize(
    ("position", "move", "false"),
    [
        (positions.TRUMP_JACK, "AS", "points_least"),
        (positions.FIVE_COINS, "4Dx4C", "coins_gathered"),
        (positions.TWENTY_CARDS, "JCxJH", "cards_gathered"),
    ],
)
def test_a_reason_that_once_misled_is_not_given(position, move, false):
    assert false not in {reason.code for reason in reasons_for(*position, move)}


def test_a_stale_principle_is_kept_only_for_want_of_another():
    read, stale = reading("briscola", "KS 4C 5C  AD 2H QD  7H", "KS"), []
    while (code := read.lesson("QD", "AD", stale=stale).principle.code) not in stale:
        stale.append(code)
    assert (code, len(stale) > 1) == (stale[0], True)


def test_a_card_is_not_blamed_for_risking_less_than_the_one_chosen():
    lesson = reading("briscola", "AS KS 3S  4C 5C 6C  7H").lesson("AS", "KS")
    assert (lesson.objection, lesson.price) == (None, Reason("carico_exposed"))


def test_a_partner_who_cannot_follow_suit_is_not_left_to_win_the_trick():
    # Seat 3 has no cups, and shows it.
    deal = "3H 2H AH KH QH  4H 5H 5S 6S 7S  6H 7H JS QS 4C  4S KS 5C 6C 7C  JH AS 2S 3S JC  4D 5D 6D 7D JD"
    lesson = reading("tressette", deal, "3H 4H 6H 4S JH").lesson("5H", None)
    assert (lesson.heard.code, lesson.principle.code) == ("heard_void", "points_withheld")


def test_a_partners_card_is_spoken_of_only_when_the_move_leaves_them_something():
    # The table is KS QS JS 7S, and seat 0 lays down a 2.
    read = reading("scopa-pairs", "2H 5H 6H  4C 5C 6C  2C KC 3D  4D 5D 6D  KS QS JS 7S", "2H 4C")
    assert [bool(read.lesson(move, None).heard) for move in ("KCxKS", "2Cx2H")] == [True, False]
    assert read.lesson("KCxKS", "2Cx2H").principle.code == "partner_served"


def test_being_hard_to_beat_is_no_reason_against_a_card_that_cannot_be_beaten():
    read = reading("briscola", "KS 3S AH  4C 5C 6C  7H")
    assert read.lesson("KS", "3S").principle.code == "points_fewest"
    assert "hard_to_beat" in {merit.code for merit in read.merits("KS")}
    assert read.lesson("KS", "AH", stale={"points_fewest"}).principle.code != "hard_to_beat"
