"""What a table for four adds: chairs, computers among people, and asking a partner."""

import pytest

from game.rules.errors import RefusalError
from rooms.table import messages
from rooms.table.decisions import checks, consent, play, seating
from tests.rooms.table.tables import Bench

FOUR = ("anna", "bruno", "carla", "dario")
EVERYONE = range(4)


def names(bench):
    return [player and (player.name or player.level) for player in bench.table.players]


def agree(bench, chair, allow=True):
    bench.do(consent.agree, chair, messages.Agree(bench.table.proposal.id, allow), present=EVERYONE)


@pytest.fixture
def bench():
    return Bench("tressette", FOUR).play(5)


def test_a_guest_picks_a_chair_or_gets_the_lowest_free_one():
    bench = Bench("scopone", ["anna"])
    bench.do(seating.sit, "bruno", "bruno", 2)
    bench.do(seating.sit, "carla", "carla")
    assert names(bench) == ["anna", "carla", "bruno", None]
    with pytest.raises(RefusalError, match="that chair is taken"):
        bench.do(seating.sit, "dario", "dario", 2)


def test_chairs_are_swapped_until_the_deal():
    bench = Bench("scopone", FOUR[:3])
    bench.do(seating.change_chair, 1, messages.Chair(2))
    assert names(bench) == ["anna", "carla", "bruno", None]
    bench.do(seating.seat_computer, 1, messages.Computer(3, "beginner"), away=())
    assert (names(bench)[3], bench.table.phase) == ("beginner", "cutting")
    with pytest.raises(RefusalError, match="only until the deal"):
        bench.do(seating.change_chair, 0, messages.Chair(1))


def test_a_room_for_two_has_no_computer():
    with pytest.raises(RefusalError, match="only a room for four"):
        Bench(people=["anna"]).do(seating.seat_computer, 0, messages.Computer(1), away=())


def test_the_computer_stands_in_only_for_someone_long_away(bench):
    with pytest.raises(RefusalError, match="last two minutes"):
        bench.do(seating.seat_computer, 0, messages.Computer(1), away=[3])
    bench.do(seating.seat_computer, 0, messages.Computer(1), away=[1])
    [bruno] = [player for player in bench.seen(3).players if player.chair == 1]
    assert (bruno.name, bruno.computer, bruno.stand_in) == ("bruno", True, True)


def test_its_owner_takes_a_seat_back_from_the_computer_and_the_hand_goes_on(bench):
    chair, hand = bench.table.chair_on_turn, bench.table.hand
    late = messages.Move(1, 5, bench.seen(chair).legal[0])
    bench.do(seating.seat_computer, (chair + 1) % 4, messages.Computer(chair), away=[chair])
    bench.do(seating.come_back, chair)
    assert (bench.do(play.computer_move, chair, late), bench.table.hand) == ([], hand)


@pytest.mark.parametrize(("allow", "winner"), [(True, 1), (False, None)])
def test_resigning_needs_a_human_partners_consent(bench, allow, winner):
    bench.do(consent.resign, 0, messages.Resign(1))
    assert [bool(bench.seen(chair).proposal) for chair in (0, 1, 2, 3, None)] == [True, False, True, False, False]
    with pytest.raises(RefusalError, match="other side"):
        agree(bench, 1)
    agree(bench, 2, allow)
    assert bench.table.match.winner == winner


def test_a_computer_partner_is_not_asked():
    bench = Bench("tressette", level="club")
    bench.do(consent.resign, 0, messages.Resign(1))
    assert bench.table.tally == (0, 1)


def test_a_rematch_changes_the_game_and_the_partners_once_everyone_agrees(bench):
    for chair in (0, 2):
        bench.do(consent.resign, chair, messages.Resign(1))
    bench.do(consent.rematch, 0, messages.Rematch(1, "scopone", 16, {"cards": 10}, partner=1))
    for chair in (1, 2, 3):
        assert bench.table.setup.game == "tressette"
        agree(bench, chair)
    setup = bench.play().table.setup
    assert (setup.game, setup.target, setup.options["cards"]) == ("scopone", 16, 10)
    assert names(bench) == ["anna", "carla", "bruno", "dario"]
    assert [hand.record.game for hand in (*bench.past, bench.table.as_past())] == ["tressette", "scopone"]


def test_a_rematch_can_be_played_as_at_the_bar_and_the_next_stays_so(bench):
    for hand, terms in ((1, {"bar": True}), (2, {"target": 21})):
        bench.do(play.abandon, 0, messages.Abandon(hand), away=[1])
        bench.do(consent.rematch, 0, messages.Rematch(hand, **terms))
        for chair in (1, 2, 3):
            agree(bench, chair)
        assert (bench.table.match.number, bench.table.setup.bar, bench.table.setup.coach) == (hand + 1, True, False)


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"game": "scopa"}, "for 2 players"),
        ({"target": 7}, "targets of Tressette"),
        ({"options": {"cards": 10}}, "unknown option"),
        ({"partner": 0}, "cannot be your partner"),
    ],
)
def test_terms_that_do_not_fit_are_refused_with_their_cause(bench, terms, cause):
    bench.do(play.abandon, 0, messages.Abandon(1), away=[1])
    with pytest.raises(RefusalError, match=cause):
        bench.do(consent.rematch, 0, messages.Rematch(1, **terms))


def test_a_proposal_does_not_wait_for_a_partner_whom_the_computer_has_replaced(bench):
    bench.do(consent.resign, 0, messages.Resign(1))
    bench.do(seating.seat_computer, 0, messages.Computer(2), away=[2])
    assert bench.seen(0).proposal is None


def test_a_message_sent_from_a_chair_that_has_since_been_swapped_is_stale():
    bench = Bench("scopone", FOUR[:2])
    assert checks.still_in(bench.table, "bruno", 1) == 1
    bench.do(seating.change_chair, 0, messages.Chair(1))
    with pytest.raises(RefusalError, match="changed chairs"):
        checks.still_in(bench.table, "bruno", 1)


def test_swapping_chairs_cannot_grow_a_log_without_end():
    bench = Bench("scopone", FOUR[:2])
    while bench.table.revision < 500:
        bench.do(seating.change_chair, 0, messages.Chair(1))
    with pytest.raises(RefusalError, match="too many requests"):
        bench.do(seating.change_chair, 0, messages.Chair(1))
