"""What each release stored must open, whole, in every later one. Add a folder for a release; never edit one.

A folder holds a dump of its SQLite database, each seat's cookies and what it was shown, and records with their replays.
"""

import contextlib
import json
import sqlite3
import time
from pathlib import Path

import pytest

from tests.support.client import Visitor, play_hand
from tests.support.server import Server

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def lines(text):
    return [json.loads(line) for line in text.splitlines()]


def cut_to(now, then):
    """`now` without the fields that have been added since `then`."""
    return {name: cut_to(now[name], value) for name, value in then.items()} if isinstance(then, dict) else now


@each_release
def test_its_records_replay_as_they_did(release, tmp_path):
    replayed = lines(Server(tmp_path).manage("replay", str(release / "hands.jsonl")).stdout)
    expected = lines((release / "replayed.jsonl").read_text())
    assert [cut_to(now, then) for now, then in zip(replayed, expected, strict=True)] == expected


@each_release
def test_its_tables_open_as_they_were_and_play_on(release, tmp_path):
    server = Server(tmp_path)
    server.data_dir.mkdir()
    with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3")) as database:
        database.executescript((release / "database.sql").read_text(encoding="utf-8"))
    server.sql("UPDATE rooms_listing SET active_at = ?", time.time())  # or they would be swept as idle

    with server:
        for table in lines((release / "tables.jsonl").read_text(encoding="utf-8")):
            seats = []
            for seat in table["seats"]:
                visitor = Visitor(server.url)
                visitor.cookies = seat["cookies"]
                seats.append(visitor.connect(code=table["code"]))
                now = seats[-1].snapshot
                assert cut_to(now, seat["snapshot"]) == seat["snapshot"], table["about"]
                assert (now["view"] and now["view"]["hand"]) == seat["cards"]
            if now["phase"] in ("cutting", "playing"):
                assert play_hand(seats)["hand"]["seal"]["hash"] == now["hand"]["hash"]
    assert server.sql("SELECT count(*) FROM rooms_sponsor") == [(1,)]
