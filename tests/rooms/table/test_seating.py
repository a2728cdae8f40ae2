import pytest

from game.rules.errors import RefusalError
from rooms.table import messages
from rooms.table.decisions import consent, seating
from tests.rooms.table.tables import Bench

ANNA, BRUNO = 0, 1


def admit(bench, allow=True, by=ANNA, away=(BRUNO,)):
    bench.do(seating.answer, by, messages.Admit(bench.seen(by).knock.id, allow), away=away)


@pytest.fixture
def readmitted():
    """Bruno was let back in on his phone, and the fresh hand is one card from its end."""
    bench = Bench().play(2)
    bench.do(seating.knock, BRUNO, "phone")
    admit(bench)
    return bench.play(39)


def test_a_second_request_waits_behind_the_first_and_has_another_word():
    bench = Bench().play(2)
    bench.do(seating.knock, BRUNO, "phone")
    first = bench.seen(ANNA).knock
    bench.do(seating.knock, BRUNO, "stranger")
    shown = bench.seen(ANNA).knock
    assert (shown.id, shown.word, shown.others) == (first.id, bench.table.knock_of("phone").word, 1)
    assert shown.word != bench.table.knock_of("stranger").word


def test_letting_one_asker_in_refuses_the_others():
    bench = Bench().play(2)
    for key in ("phone", "stranger"):
        bench.do(seating.knock, BRUNO, key)
    admit(bench)
    assert (bench.table.chair_of("phone"), bench.table.knock_of("stranger").is_waiting) == (BRUNO, False)


def test_refusing_one_asker_shows_the_next():
    bench = Bench().play(2)
    for key in ("stranger", "phone"):
        bench.do(seating.knock, BRUNO, key)
    admit(bench, allow=False)
    assert bench.seen(ANNA).knock.word == bench.table.knock_of("phone").word


def test_an_answer_stored_by_the_first_release_is_for_the_newest_request():
    bench = Bench().play(2)
    for key in ("stranger", "phone"):
        bench.do(seating.knock, BRUNO, key)
    bench.store('{"kind":"answered","admitted":true}')
    assert (bench.table.chair_of("phone"), bench.seen(ANNA).knock) == (BRUNO, None)


@pytest.mark.parametrize("wants_redeal", [False, True])
def test_taking_a_seat_back_voids_no_hand(readmitted, wants_redeal):
    hand = readmitted.table.hand
    readmitted.do(seating.reclaim, "bruno", wants_redeal)
    assert (readmitted.table.chair_of("bruno"), readmitted.table.hand) == (BRUNO, hand)


@pytest.mark.parametrize(("allow", "hand"), [(True, 3), (False, 2)])
def test_a_fresh_deal_needs_the_other_players_word(readmitted, allow, hand):
    readmitted.do(seating.reclaim, "bruno", True)
    proposal = readmitted.seen(ANNA).proposal
    assert readmitted.do(consent.agree, BRUNO, messages.Agree(proposal.id, True), present=()) == []
    readmitted.do(consent.agree, ANNA, messages.Agree(proposal.id, allow), present=())
    assert readmitted.hand == hand


def test_a_request_for_a_fresh_deal_ends_with_its_hand(readmitted):
    readmitted.do(seating.reclaim, "bruno", True)
    assert readmitted.play().seen(ANNA).proposal is None


def test_a_host_moves_her_own_seat_and_leaves_her_friends_free():
    bench = Bench(people=["anna"])
    bench.do(seating.knock, ANNA, "laptop")
    admit(bench, away=())
    assert (bench.table.chair_of("laptop"), bench.table.free_chairs()) == (ANNA, [BRUNO])


def test_a_seat_taken_by_mistake_is_freed_if_the_host_agrees():
    bench = Bench().play(1)
    bench.do(consent.leave, BRUNO, messages.Leave())
    assert bench.table.phase == "playing"
    bench.do(consent.agree, ANNA, messages.Agree(bench.seen(ANNA).proposal.id, True), present=())
    assert bench.table.phase == "waiting"
    bench.do(seating.sit, "carla", "Carla")
    assert (bench.table.phase, bench.hand) == ("cutting", 2)


@pytest.mark.parametrize(("chair", "moves"), [(ANNA, 1), (BRUNO, 40)])
def test_neither_the_host_nor_anyone_after_the_first_hand_can_leave(chair, moves):
    with pytest.raises(RefusalError, match="only a guest"):
        Bench().play(moves).do(consent.leave, chair, messages.Leave())


def test_a_request_lapses_when_its_asker_takes_the_free_seat_instead():
    bench = Bench(people=["anna"])
    bench.do(seating.knock, ANNA, "bruno")
    bench.do(seating.sit, "bruno", "Bruno")
    assert bench.seen(ANNA).knock is None
