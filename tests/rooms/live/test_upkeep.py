"""What a table outlives, and what it does not."""

import contextlib
import sqlite3
import sys

import psutil

from tests.support.client import Visitor, full_room, on_turn, play_hand, play_moves, play_until
from tests.support.server import ROOT, wait_for

HOUR = 3600
DAY = 24 * HOUR
IMPATIENT = "import bot.pool, spizzichino_site.cli as cli; bot.pool.SILENCE_SECONDS = 6; cli.main()"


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
    damaged = [Visitor(server.url).open_room() for _ in range(2)]
    server.kill()
    wait_for(lambda: all(not each.is_running() or each.status() == "zombie" for each in workers), "workers to exit")

    age(server, paused[0], 29 * DAY)
    age(server, resting, 6 * HOUR - 600)
    for log in (age(server, damaged[0], 31 * DAY), age(server, damaged[1], 0)):
        server.sql("UPDATE game_entry SET body = 'x' WHERE log_id = ? AND number = 2", log)
    logs = age(server, forgotten_room, 30 * DAY + 1), age(server, forgotten, 6 * HOUR + 1)
    server.start()
    wait_for(lambda: not server.sql("SELECT 1 FROM game_entry WHERE log_id IN (?, ?)", *logs), "the sweep")

    assert [each.get(f"/t/{each.code}/").status for each in (*damaged, damaged[1])] == [410, 409, 409]
    assert server.log.count("cannot be read") == 1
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
    assert "another will take its place" in server.log


def test_whoever_is_at_a_table_is_told_when_it_expires(serve):
    hasty = "from rooms.live import upkeep; upkeep.ROOM_SECONDS, upkeep._INTERVAL_SECONDS = 5, 0.2"
    launcher = f"import django, spizzichino_site.cli as cli; django.setup(); {hasty}; cli.main()"
    env = {"PYTHONPATH": str(ROOT), "DJANGO_SETTINGS_MODULE": "spizzichino_site.settings"}
    server = serve((sys.executable, "-c", launcher), **env)
    server.sql("INSERT INTO rooms_presence (log_id, chair, process_id, sockets, changed_at) VALUES (99, 0, 'p', 0, 0)")
    seat = Visitor(server.url).open_room().connect()
    assert seat.until(lambda now: now["closed"])["closed"] == "expired"
    wait_for(lambda: not server.sql("SELECT 1 FROM game_entry UNION SELECT 1 FROM rooms_presence"), "the sweep")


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


def test_a_log_that_turns_unreadable_does_not_stop_the_other_open_tables(server):
    tables = [Visitor(server.url).open_room() for _ in range(2)]
    seats = [visitor.connect() for visitor in tables]
    for visitor, body in zip(tables, ["x", '{"kind":"closed","reason":"admin"}'], strict=True):
        server.sql(
            "INSERT INTO game_entry (log_id, number, at, body) VALUES (?, 4, 0, ?)", age(server, visitor, 0), body
        )
    assert seats[1].until(lambda now: now["closed"])["closed"] == "admin"
    seats[0].close()


def test_a_stopped_worker_is_reported_to_the_player_and_the_monitor_and_then_replaced(serve):
    server = serve((sys.executable, "-c", IMPATIENT), PYTHONPATH=str(ROOT))
    seat = Visitor(server.url).play_computer(level="beginner").connect()
    play_until([seat], lambda now: now["hand"]["moves"] > 1 and now["legal"])
    [worker] = [
        each for each in psutil.Process(server.process.pid).children() if "spawn_main" in " ".join(each.cmdline())
    ]
    worker.suspend()
    while seat.snapshot["legal"]:
        seat.step()
    assert seat.expect("pong")["stalled"]
    health = wait_for(lambda: (answer := Visitor(server.url).get("/healthz")).status == 503 and answer.json())
    assert (health["can_play"], health["computer"], health["database"]) == (False, False, True)
    play_hand([seat])
    assert Visitor(server.url).get("/healthz").status == 200
