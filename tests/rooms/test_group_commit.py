"""Moves that wait for the database together are stored together, and one's conflict does not harm the rest."""

import contextlib
import sqlite3

import pytest

from tests.support.client import full_room, on_turn, play_moves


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
