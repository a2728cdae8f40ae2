"""What a table outlives, and what it does not."""

import contextlib
import sqlite3

import psutil

from tests.support.client import Visitor, full_room, on_turn, play_hand, play_moves
from tests.support.server import wait_for

HOUR = 3600
DAY = 24 * HOUR


def age(server, visitor, seconds):
    [(log,)] = server.sql("SELECT log_id FROM rooms_listing WHERE code = ?", visitor.code)
    server.sql("UPDATE rooms_listing SET active_at = active_at - ? WHERE log_id = ?", seconds, log)
    server.sql("UPDATE game_entry SET at = at - ? WHERE log_id = ?", seconds, log)
    return log


def test_play_resumes_after_a_crash_and_a_pause_and_idle_tables_are_cleared_away(serve):
    server = serve()
    paused = full_room(server.url)
    before = play_moves([visitor.connect() for visitor in paused], 3)
    resting = Visitor(server.url).play_computer(level="beginner")
    play_moves([resting.connect()], 3)
    forgotten_room = Visitor(server.url).open_room(name="Ada")
    forgotten = Visitor(server.url).play_computer()
    workers = psutil.Process(server.process.pid).children()
    server.kill()
    wait_for(lambda: all(not each.is_running() or each.status() == "zombie" for each in workers), "workers to exit")

    age(server, paused[0], 29 * DAY)
    age(server, resting, 6 * HOUR - 600)
    logs = age(server, forgotten_room, 30 * DAY + 1), age(server, forgotten, 6 * HOUR + 1)
    server.start()
    wait_for(lambda: not server.sql("SELECT 1 FROM game_entry WHERE log_id IN (?, ?)", *logs), "the sweep")

    assert forgotten.get(f"/t/{forgotten.code}/").status == 404
    assert not server.sql("SELECT 1 FROM rooms_listing WHERE code = ? OR names != ''", forgotten.code)
    link = forgotten_room.get(f"/t/{forgotten_room.code}/")
    assert (link.status, "expired" in link.text, forgotten_room.socket().close_code()) == (410, True, 4403)

    seats = [visitor.connect() for visitor in paused]
    assert seats[0].snapshot["view"] == before["view"]
    play_hand(seats)
    seat = resting.connect()
    play_moves([seat], 8)

    for worker in psutil.Process(server.process.pid).children():
        if "spawn_main" in " ".join(worker.cmdline()):
            worker.kill()
    assert play_hand([seat])["hand"]["number"] == 1
    assert "worker stopped" in server.log


def test_players_are_told_while_the_database_is_locked_and_play_then_resumes(serve):
    server = serve()
    seats = [visitor.connect() for visitor in full_room(server.url)]
    play_moves(seats)
    mover, waiter = on_turn(seats)
    move = mover.move_fields()
    with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert mover.refusal("move", **move) == "unavailable"
        assert waiter.expect("pong")["paused"]
        assert Visitor(server.url).get("/healthz").status == 503
    assert not waiter.expect("pong")["paused"]
    mover.send("move", **move)
    assert waiter.until(lambda now: now["legal"])["hand"]["moves"] == 1
    assert Visitor(server.url).get("/healthz").status == 200
