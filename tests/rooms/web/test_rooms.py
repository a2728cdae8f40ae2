import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.rules import GAMES
from game.rules.record import read_records
from tests.support.client import Visitor, full_room, level, next_hand, on_turn, play_hand, play_match, play_moves
from tests.support.games import FOR_TWO


def others(snapshot):
    return snapshot["players"][1 - snapshot["you"]]


def test_the_host_picks_the_match(room):
    _, (host, _) = room(target=41, buongiochi="off", voice="on", name="  Nonna   Pina ")
    setup = host.snapshot["setup"]
    assert (setup["target"], setup["options"], setup["level"]) == (41, {"buongiochi": False}, None)
    assert (setup["voice"], setup["coach"]) == (True, False)
    assert host.snapshot["players"][host.snapshot["you"]]["name"] == "Nonna Pina"


@pytest.mark.parametrize("game", FOR_TWO)
def test_no_frame_of_a_whole_match_names_a_card_that_its_seat_could_not_know(room, game):
    (host, _), seats = room(game=game, target=GAMES[game].targets[0])
    play_match(seats)
    records = [record for record, _ in read_records(host.get(f"/t/{host.code}/record?match=1").text.encode())]
    states = [list(record.states()) for record in records]
    for frame in (frame for seat in seats for frame in seat.frames if not frame["count"]):
        number, text = frame["hand"]["number"] - 1, json.dumps(frame)
        assert records[number].seal.secret not in text
        state = states[number][frame["hand"]["moves"]]
        other = 1 - frame["you"]
        hidden = {*state.stock, *state.hands[other]} - {*state.board.shown[other], *state.board.face_up}
        assert not hidden & set(re.findall(r"[A2-7JQK][SCHD]", text))


def test_both_seats_cut_and_only_a_seats_first_cut_counts(room):
    _, (host, guest) = room()
    host.step()
    mine = host.snapshot["hand"]["your_cut"]
    assert host.refusal("cut", hand=1, cut="0" * 32) == "already_cut"
    host.send("cut", hand=1, cut=mine)
    assert host.expect("snapshot")["phase"] == "cutting"
    guest.sync()
    assert mine not in json.dumps(guest.frames)

    seal = play_hand([host, guest])["hand"]["seal"]
    assert seal["cuts"][host.snapshot["you"]] == mine
    assert seal["hash"] == host.frames[0]["hand"]["hash"]


def test_the_next_hand_waits_for_both_and_pressing_twice_deals_once(room):
    _, (host, guest) = room(target=51)
    play_hand([host, guest])
    host.send("next", hand=1)
    host.send("next", hand=1)
    assert guest.until(lambda now: others(now)["ready"])["phase"] == "counted"
    next_hand([guest, host])
    guest.send("next", hand=1)
    guest.sync()
    assert (guest.hand, guest.snapshot["phase"]) == (2, "cutting")


def test_resigning_loses_the_match_and_a_rematch_keeps_the_tally(room):
    _, seats = room()
    host, guest = seats
    play_moves(seats, 3)
    guest.send("resign", hand=1)
    end = host.until(lambda now: now["phase"] == "over")
    assert (end["match"]["winner"], end["match"]["resigned"]) == (end["you"], 1 - end["you"])
    assert host.refusal("move", hand=1, number=3, move="AS") == "match_over"
    assert host.refusal("resign", hand=1) == "match_over"

    next_hand(seats)
    match = host.snapshot["match"]
    assert (match["number"], match["totals"], match["tally"][host.snapshot["you"]]) == (2, [0, 0], 1)


def test_presence_follows_the_seats_last_socket(room):
    (_, visitor), (host, guest) = room()
    host.until(lambda now: others(now)["present"])
    second_tab = visitor.connect()
    guest.close()
    assert not [frame for frame in host.sync() if not others(frame)["present"]]
    second_tab.close()
    host.until(lambda now: not others(now)["present"])
    visitor.connect()
    host.until(lambda now: others(now)["present"])


def test_two_tabs_see_the_same_seat_and_their_double_move_lands_once(room):
    visitors, seats = room()
    play_moves(seats)
    mover = on_turn(seats)[0]
    tabs = [mover, visitors[seats.index(mover)].connect()]
    move = mover.move_fields()
    for tab in tabs:
        tab.send("move", **move)
    frames = [frame for tab in tabs for frame in tab.sync()]
    assert [frame["code"] for frame in frames if frame["type"] == "refused"] == ["repeated"]
    level(tabs)
    assert tabs[0].snapshot["view"] == tabs[1].snapshot["view"]
    assert tabs[0].snapshot["hand"]["moves"] == 1


def test_a_heartbeat_that_is_behind_is_brought_up_to_date(room):
    _, (host, _) = room()
    host.sync()
    host.send("ping", revision=0)
    assert [host.receive()["type"], host.receive()["type"]] == ["snapshot", "pong"]


def test_phrases_reach_both_seats_and_cannot_be_used_to_pester(room):
    _, (host, guest) = room()
    guest.send("say", phrase="good_luck")
    assert host.expect("said") == guest.expect("said") == {"type": "said", "chair": 1, "phrase": "good_luck"}
    assert guest.refusal("say", phrase="<b>anything else</b>") == "malformed"
    for _ in range(50):
        guest.send("say", phrase="oops")
    assert guest.expect("refused")["code"] == "too_fast"


def test_signals_reach_only_the_other_seat_and_only_with_voice(room):
    _, (host, guest) = room(voice="on")
    guest.send("signal", call="a", data={"sdp": "v=0"}, chair=0)
    assert host.expect("signal") == {"type": "signal", "chair": 1, "call": "a", "data": {"sdp": "v=0"}}
    assert "signal" not in [frame["type"] for frame in guest.sync()]
    host.send("voice")
    assert host.expect("ice")["servers"] == []

    _, (host, guest) = room()
    assert guest.refusal("signal", call="a", data={}) == guest.refusal("voice") == "no_voice"
    assert "signal" not in [frame["type"] for frame in host.sync()]


def test_of_many_who_sit_at_once_one_gets_the_seat(server):
    code = Visitor(server.url).open_room().code
    with ThreadPoolExecutor(6) as threads:
        doors = threads.map(lambda _: Visitor(server.url).sit(code).door(), range(6))
    assert sorted(doors) == ["full"] * 5 + ["table"]


def test_a_long_running_table_is_loaded_whole_each_time_it_is_opened(server):
    visitors = full_room(server.url, game="briscola", target=1)
    hands = 12
    for _ in range(2):
        seats = [visitor.connect() for visitor in visitors]
        while play_match(seats)["hand"]["number"] < hands:
            next_hand(seats)
        hands = seats[0].hand + 1
        for seat in seats:
            seat.close()
        with ThreadPoolExecutor(3) as threads:
            assert set(threads.map(Visitor.door, [visitors[0]] * 3)) == {"table"}
        again = visitors[0].connect()
        assert {**again.snapshot, "players": None} == {**seats[0].snapshot, "players": None}
        again.close()
