"""What each release stored must open, whole, in every later one. `freeze.py` adds a release; never edit one.

A folder holds a dump of its SQLite database and a backup of it, each seat's cookies and what it was shown, links that
worked, and records with their replays.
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
STORES = [file for folder in RELEASES for file in (folder / "database.sql", folder / "backup.gz") if file.exists()]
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


def load_database(server, file):
    server.data_dir.mkdir()
    with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3")) as database:
        database.executescript(file.read_text(encoding="utf-8"))


def restore_backup(server, file):
    assert server.manage("restore", "--keep-hands", str(file)).returncode == 0


@pytest.mark.parametrize("file", STORES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_its_tables_open_as_they_were_and_play_on(file, tmp_path):
    server, release = Server(tmp_path), file.parent
    (load_database if file.suffix == ".sql" else restore_backup)(server, file)
    for (table,) in server.sql("SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%active_at%'"):
        server.sql(f"UPDATE {table} SET active_at = ?", time.time())  # or they would be swept as idle

    with server:
        for page in (page for file in release.glob("pages.jsonl") for page in lines(file.read_text(encoding="utf-8"))):
            visitor = Visitor(server.url)
            visitor.cookies = page["cookies"]
            answer = visitor.get(page["path"])
            assert (answer.status, page["text"] in answer.text) == (200, True), page["path"]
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
                seal = play_hand(seats)["hand"]["seal"]
                assert (seal and seal["hash"]) == now["hand"]["hash"]
    assert server.sql("SELECT count(*) FROM rooms_sponsor") == [(1,)]
