"""Friends who are seldom at the table together."""

from tests.support.client import Visitor, full_room, level, play_hand, play_moves

CUT = "ab" * 16


def test_a_host_who_has_cut_and_left_does_not_hold_up_the_deal(server):
    host = Visitor(server.url).open_room(game="scopa")
    seat = host.connect()
    promised = seat.snapshot["hand"]
    assert (seat.snapshot["phase"], promised["number"]) == ("waiting", 1)
    seat.send("cut", hand=1, cut=CUT)
    seat.until(lambda now: now["hand"]["your_cut"] == CUT)
    assert seat.refusal("cut", hand=1, cut="cd" * 16) == "already_cut"
    seat.close()

    guest = Visitor(server.url).sit(host.code).connect()
    assert guest.step()["phase"] == "playing"
    end = play_hand([guest, host.connect()])["hand"]
    assert (end["seal"]["hash"], end["dealer"]) == (promised["hash"], promised["dealer"])
    assert CUT in end["seal"]["cuts"]


def test_next_hand_carries_a_cut(room):
    _, (leaver, stayer) = room(game="scopa", target=21)
    assert play_moves([leaver, stayer], 35)["next_hand"] is None
    promised = play_hand([leaver, stayer])["next_hand"]
    leaver.send("next", hand=1, cut=CUT)
    stayer.until(lambda now: any(player["ready"] for player in now["players"]))
    leaver.close()
    stayer.send("next", hand=1, cut="cd" * 16)
    now = stayer.until(lambda now: now["hand"]["number"] == 2)
    assert now["phase"] == "playing"
    assert {name: now["hand"][name] for name in promised} == promised


def test_phrases_wait_for_an_absent_player_across_a_restart_and_come_once(serve):
    server = serve()
    host, guest = full_room(server.url)
    seat = host.connect()
    seat.send("say", phrase="hello")
    seat.until(lambda now, before=seat.snapshot["revision"]: now["revision"] > before)
    server.restart()
    back = guest.connect()
    assert [(said["chair"], said["phrase"]) for said in back.snapshot["missed"]] == [(0, "hello")]
    back.until(lambda now: not now["missed"])


def test_a_table_says_whose_move_it_is_to_its_players_alone(server, room):
    visitors, seats = room(game="briscola", name="Anna")
    play_moves(seats, 1)
    level(seats)
    asked = [
        each.get(f"/t/{visitors[0].code}/", Accept="application/json") for each in (*visitors, Visitor(server.url))
    ]
    host, guest, stranger = (answer.json()["summary"] for answer in asked)
    assert [host["yours"], guest["yours"]] == [bool(seat.snapshot["legal"]) for seat in seats]
    assert (guest["others"], stranger) == ([{"name": "Anna", "computer": False}], None)
