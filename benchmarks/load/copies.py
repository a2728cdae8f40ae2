"""Filling a stopped server's SQLite database with copies of a table. Playing them all would take hours."""

import contextlib
import sqlite3

from rooms.table import codes
from tests.support.server import Server

_FRESH = {"id": "copy", "log_id": "copy", "code": "copy_code"}
_RENAMED = "json_set(body, '$.id', copy, '$.code', copy_code)"


def copy_table(server: Server, code: str, count: int, age: float = 0) -> list[str]:
    """Returns the copies' codes, which take the same cookies. All their times are `age` seconds earlier."""
    made = [codes.new() for _ in range(count)]
    aged = {name: f"{name} - {age}" for name in ("at", "active_at", "changed_at")}
    with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3")) as database, database:
        [(log_id,)] = database.execute("SELECT log_id FROM rooms_listing WHERE code = ?", [code])
        [(last,)] = database.execute("SELECT max(id) FROM game_log")
        database.execute("CREATE TEMP TABLE copies (copy, copy_code)")
        database.executemany("INSERT INTO copies VALUES (?, ?)", enumerate(made, last + 1))
        database.execute("INSERT INTO game_log SELECT copy FROM copies")
        for table in ("game_entry", "rooms_listing", "rooms_presence", "rooms_checkpoint"):
            changed = _FRESH | aged | ({"body": _RENAMED} if table == "rooms_checkpoint" else {})
            names = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
            columns = ", ".join(changed.get(name, name) for name in names)
            rows = f"SELECT {columns} FROM copies CROSS JOIN {table} WHERE log_id = {log_id}"
            database.execute(f"INSERT INTO {table} {rows}")
    return made
