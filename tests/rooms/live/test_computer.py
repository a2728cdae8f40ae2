import time
from collections import Counter

import pytest

from game.rules import GAMES
from game.rules.record import read_records
from rooms.live import computer
from rooms.live.live_table import LiveTable
from tests.rooms.table.tables import Bench
from tests.support.client import Visitor, next_hand, play_hand, play_match, play_moves, play_until
from tests.support.server import PATIENT, stopped, wait_for


@pytest.mark.parametrize("game", GAMES)
def test_a_match_is_played_to_its_end_and_its_record_replays_to_the_same_scores(server, game):
    visitor = Visitor(server.url).play_computer(game=game, level="beginner", target=GAMES[game].targets[0])
    end = play_match([visitor.connect()])

    hands = list(read_records(visitor.get(f"/t/{visitor.code}/record?match=1").text.encode()))
    assert len(hands) == end["hand"]["number"]
    cuts = [0] * (GAMES[game].seats - 1) + [32]
    assert all(record.seal and sorted(map(len, record.seal.cuts)) == cuts for record, _ in hands)
    assert list(GAMES[game].count(hands[-1][1].board).points) == end["count"]["points"]
    assert end["match"]["totals"][end["match"]["winner"]] >= GAMES[game].targets[0]


def test_the_default_table_is_spizzichino_to_21_against_the_club_level(server):
    setup = Visitor(server.url).play_computer().connect().snapshot["setup"]
    assert (setup["game"], setup["target"], setup["level"]) == ("spizzichino", 21, "club")
    assert setup["options"] == {"buongiochi": True}


def test_nothing_is_dealt_until_the_player_has_cut(server):
    seat = Visitor(server.url).play_computer().connect()
    assert (seat.snapshot["phase"], seat.snapshot["view"], seat.snapshot["hand"]["seal"]) == ("cutting", None, None)
    assert seat.snapshot["hand"]["hash"]
    assert seat.refusal("move", hand=1, number=0, move="3H") == "not_dealt"


def test_the_deal_alternates_and_play_again_starts_from_nothing(server):
    seat = Visitor(server.url).play_computer(level="beginner", buongiochi="off").connect()
    dealer = play_hand([seat])["hand"]["dealer"]
    next_hand([seat])
    assert seat.snapshot["hand"]["dealer"] == 1 - dealer
    assert sum(seat.snapshot["match"]["before"]) == 11

    seat.send("resign", hand=2)
    seat.until(lambda now: now["phase"] == "over")
    next_hand([seat])
    match = seat.snapshot["match"]
    assert (match["number"], match["totals"], match["tally"][seat.snapshot["you"]]) == (2, [0, 0], 0)


def test_a_visit_ends_with_the_browser_session_and_is_nobody_elses(server):
    visitor = Visitor(server.url)
    cookie = visitor.post("/play/").headers["Set-Cookie"].lower()
    assert cookie.startswith("visit=")
    assert "httponly" in cookie
    assert "max-age" not in cookie
    assert "expires" not in cookie

    code = visitor.play_computer().code
    stranger = Visitor(server.url).play_computer()
    assert stranger.get(f"/t/{code}/").status == 403
    assert stranger.post(f"/t/{code}/sit").status == 403
    assert stranger.socket(code=code).close_code() == 4403
    assert f"/t/{code}/" in visitor.get("/").text
    assert code not in stranger.get("/").text


def test_a_process_whose_last_socket_has_left_leaves_the_computers_turn_to_the_others(monkeypatch):
    bench = Bench(level="beginner").cut()
    if bench.table.chair_on_turn == 0:
        bench.play(1)
    live = LiveTable(bench.table, time.time)
    live.elsewhere = Counter([0])
    monkeypatch.setattr(computer.asyncio, "create_task", lambda work: work.close() or "begun")
    computer.prompt(live, submit=None)
    assert live.thinking is None
    live.holds = 1
    computer.prompt(live, submit=None)
    assert live.thinking == "begun"


def test_a_live_hand_cannot_be_downloaded(server):
    visitor = Visitor(server.url).play_computer(level="beginner")
    play_moves([visitor.connect()], 3)
    for query in ("", "?hand=1", "?match=1", "?hand=x"):
        assert visitor.get(f"/t/{visitor.code}/record{query}").status == 404


def test_while_the_engines_compile_the_default_tables_play_and_the_others_say_why_they_wait(serve):
    server = serve(**PATIENT, SPIZZICHINO_WARM_UP="on")
    _, compiler = wait_for(lambda: len(workers := server.workers()) == 2 and workers)
    with stopped(compiler):
        waiting = Visitor(server.url).play_computer(game="briscola-pairs", level="club").connect()
        waiting.step()
        if waiting.until(lambda now: now["view"])["legal"]:
            waiting.step()
        told = next((frame for frame in waiting.frames if frame["type"] == "pong"), None) or waiting.expect("pong")
        assert (told["stalled"], told["preparing"]) == (True, True)
        for fields in ({}, {"level": "beginner"}, {"game": "scopa", "level": "beginner"}):
            seat = Visitor(server.url).play_computer(**fields).connect()
            play_until([seat], lambda now: now["hand"]["moves"] > 3)
        assert Visitor(server.url).get("/healthz").status == 200
        assert [frame for frame in waiting.sync() if frame["type"] == "snapshot"] == []
    wait_for(lambda: not waiting.expect("pong")["preparing"])
    assert waiting.snapshot["hand"]["moves"] > 0
