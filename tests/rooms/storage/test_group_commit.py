"""Moves that wait for the database together are stored together, and one's conflict does not harm the rest."""

import asyncio
import contextlib
import gc
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rooms.storage.database import DatabaseAwayError
from rooms.storage.group_commit import GroupCommit
from rooms.table.changes import Readied
from tests.rooms.table.tables import Bench
from tests.support.client import full_room, on_turn, play_moves
from tests.support.server import ROOT


@pytest.mark.parametrize("copies", [1, 2])
def test_moves_that_queue_behind_a_lock_are_each_stored_once(serve, copies):
    server = serve()
    rooms = [full_room(server.url) for _ in range(5)]
    tables = [[player.connect() for player in room] for room in rooms]
    movers = []
    for room, seats in zip(rooms, tables, strict=True):
        play_moves(seats)
        mover = on_turn(seats)[0]
        movers += [mover, *(room[seats.index(mover)].connect() for _ in range(copies - 1))]
    requests = [mover.move_fields() for mover in movers]
    with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        for mover, request in zip(movers, requests, strict=True):
            mover.send("move", **request)
        for seats in tables:  # once the waiting seats are answered, the server has read the moves
            waiting = on_turn(seats)[1]
            waiting.sync()
            assert waiting.snapshot["hand"]["moves"] == 0
    for mover, request in zip(movers, requests, strict=True):
        while mover.snapshot["hand"]["moves"] == 0:
            if mover.receive().get("code") == "unavailable":
                mover.send("move", **request)
    stored = server.sql("SELECT count(*) FROM game_entry WHERE body LIKE '%moved%' GROUP BY log_id")
    assert stored == [(1,)] * 5


def test_a_commit_that_fails_after_its_players_have_left_logs_nothing(monkeypatch, caplog):
    async def leave_and_fail():
        async def run(*_):
            player.cancel()
            await asyncio.wait([player])
            raise DatabaseAwayError

        monkeypatch.setattr("rooms.storage.database.run", run)
        player = asyncio.create_task(GroupCommit().submit(Bench().table, lambda _: [Readied(0)]))
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.wait(others)
        assert player.cancelled()

    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop running in this one
        thread.submit(asyncio.run, leave_and_fail()).result()
    gc.collect()
    assert caplog.text == ""


def test_players_who_cut_together_do_not_send_their_group_back_to_the_log(serve):
    no_lone_writes = "from rooms.storage import services; services.submit = None"
    launcher = f"import django, spizzichino_site.cli as cli; django.setup(); {no_lone_writes}; cli.main()"
    server = serve(
        (sys.executable, "-c", launcher), PYTHONPATH=str(ROOT), DJANGO_SETTINGS_MODULE="spizzichino_site.settings"
    )
    seats = [player.connect() for _ in range(3) for player in full_room(server.url)]
    for seat in seats:
        seat.send("cut", hand=1, cut="a" * 32)
    assert [seat.until(lambda now: now["view"])["phase"] for seat in seats] == ["playing"] * 6
