import contextlib

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Visitor, on_turn, play_hand, play_moves
from tests.support.server import Server, wait_for
from tests.support.strangers import Stranger, seated


@pytest.fixture(scope="module")
def hurried(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("hurried"), SPIZZICHINO_TURN_SECONDS="3", SPIZZICHINO_MESSAGES_PER_SECOND="100"
    ) as running:
        yield running
    assert "Traceback" not in running.log, running.log


def until_late(seat):
    wait_for(lambda: seat.send("ping", revision=0) or seat.expect("snapshot")["clock"]["seconds"] == 0)


def test_two_strangers_get_a_timed_table_with_given_names_and_nothing_to_moderate(server):
    first = Stranger(server.url).join("scopa", name="Rude", napola="on", voice="on").wait()
    assert "Somebody is waiting" in Visitor(server.url).get("/").text
    assert "Somebody is waiting" not in first.get("/").text
    second = Stranger(server.url).join("scopa").wait()
    seats = [each.go_to_table().connect() for each in (first, second)]
    now = play_moves(seats, 1)
    setup = now["setup"]
    assert (setup["clock"], setup["voice"], setup["coach"], setup["options"]["napola"]) == (45, False, False, False)
    assert len({player["name"] for player in now["players"]} - {"", "Rude"}) == 2
    assert 0 < now["clock"]["seconds"] <= 45
    assert seats[0].refusal("abandon", hand=1) == "arranged"
    assert "Ask to be let back in" not in Visitor(server.url).get(f"/t/{first.code}/").text
    play_hand(seats)


def test_strangers_get_the_longer_clock_if_one_asks_for_it(server):
    waiting = [Stranger(server.url).join(long_clock=wanted).wait() for wanted in ("on", "off")]
    assert {each.go_to_table().connect().snapshot["setup"]["clock"] for each in waiting} == {135}


def test_strangers_meet_neither_themselves_nor_anyone_who_has_left(server):
    left, closed = (Stranger(server.url).join("pizzichino") for _ in range(2))
    left.wait().post("/queue/leave")
    assert left.place.close_code() == 4403
    closed.wait().place.close()
    wait_for(lambda: not server.sql("SELECT 1 FROM rooms_ticket WHERE game = 'pizzichino' AND seen_at > 0"))
    alone = Stranger(server.url).join("pizzichino").wait()
    other_tab = alone.place
    assert (alone.join("pizzichino").wait().standing["waiting"], alone.standing["is_called"]) == (1, False)
    assert closed.wait().go_to_table().code == alone.go_to_table().code
    other_tab.close()


def test_a_stranger_whose_phone_has_gone_silent_is_passed_over(server):
    silent = Stranger(server.url).join("spizzichino").wait(answers=False)
    assert silent.place.close_code() == 4503
    other = Stranger(server.url).join("spizzichino").wait()
    assert (other.standing["waiting"], other.standing["is_called"]) == (1, False)
    other.post("/queue/leave")


def test_strangers_in_pairs_are_offered_computers_after_half_a_minute(server):
    pair = [Stranger(server.url).join("scopone").wait() for _ in range(2)]
    assert not pair[0].standing["offers_computers"]
    server.sql("UPDATE rooms_ticket SET joined_at = joined_at - 30 WHERE game = 'scopone'")
    pair[0].until("offers_computers").place.send("computers")
    assert pair[0].go_to_table().code == pair[1].go_to_table().code
    now = pair[0].connect().snapshot
    assert sorted(player["computer"] for player in now["players"]) == [False, False, True, True]


def test_a_match_between_two_strangers_is_claimed_only_once_the_clock_has_run_out(hurried):
    visitors = seated(hurried.url)
    seats = [visitor.connect() for visitor in visitors]
    play_moves(seats, 1)
    late, other = on_turn(seats)
    assert other.refusal("claim", hand=1) == "not_late"
    until_late(other)
    assert late.refusal("claim", hand=1) == "not_late"

    hurried.restart()
    other = visitors[seats.index(other)].connect()
    assert other.snapshot["clock"]["seconds"] > 0
    until_late(other)
    other.send("claim", hand=1)
    end = other.until(lambda now: now["phase"] == "over")
    assert (end["match"]["winner"], end["match"]["timed_out"]) == (end["you"], True)


def test_the_computer_takes_a_late_strangers_seat_until_they_say_that_they_are_back(hurried):
    seats = [visitor.connect() for visitor in seated(hurried.url, "scopa-pairs", 4)]
    for seat in seats[1:]:
        seat.step()
    late = seats[0]
    now = late.until(lambda now: now["players"][now["you"]]["stand_in"])
    assert now["phase"] == "playing"
    late.sync()
    assert late.snapshot["players"][now["you"]]["stand_in"]
    late.send("back")
    late.until(lambda now: not now["players"][now["you"]]["computer"])
    for seat in seats:
        seat.close()


def test_an_operator_can_switch_strangers_off(serve):
    visitor = Visitor(serve(SPIZZICHINO_QUEUE="off").url)
    assert ("Play someone" in visitor.get("/").text, visitor.post("/queue/", game="scopa").status) == (False, 404)


def test_a_ticket_has_eight_sockets_at_once_and_a_made_up_one_has_none(server):
    stranger = Stranger(server.url).join("tressette")
    places = [stranger.wait().place for _ in range(8)]
    assert stranger.socket(path="/queue/socket").close_code() == 4429
    places.pop().close()
    wait_for(lambda: opens(stranger), "the closed socket's room")
    stranger.post("/queue/leave")
    assert {place.close_code() for place in places} == {4403} == {stranger.socket(path="/queue/socket").close_code()}


def opens(stranger):
    with contextlib.closing(stranger.socket(path="/queue/socket")) as place, contextlib.suppress(ConnectionClosed):
        return place.expect("queue")


def test_a_flood_on_the_queues_socket_closes_it(hurried):
    stranger = Stranger(hurried.url).join("scopone").wait(answers=False)
    with contextlib.suppress(ConnectionClosed):
        for _ in range(2000):
            stranger.place.send("ping")
    assert stranger.place.close_code() == 4429
