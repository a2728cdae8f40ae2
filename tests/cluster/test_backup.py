"""A site is backed up while it serves, and restored: from PostgreSQL to SQLite, and from there back again."""

import gzip
import io
import subprocess

import pytest
from django.core.management import CommandError, call_command

from spizzichino_site.backups import archive
from tests.support.client import Visitor, full_room, play_moves
from tests.support.cluster import failure
from tests.support.server import Server

# As release 1.0 writes it. With so few migrations it also stands for a backup that is older than the code.
OLD_BACKUP = """\
{"part":"header","migrations":[["game","0001_initial"]],"format":1}
{"part":"rows","model":"game.entry","fields":["log_id","number","at","body"],"values":[[7,1,1.5,"{}"]]}
{"part":"rows","model":"game.log","fields":["id"],"values":[[7]]}
{"part":"end"}
"""
BALLAST = """
INSERT INTO game_log (id) VALUES (0);
INSERT INTO game_entry (log_id, number, at, body)
SELECT 0, n, 0, encode(sha512(n::text::bytea), 'hex') FROM generate_series(1, 4000) AS n
"""


def packed(text):
    return gzip.compress(text.encode())


def back_up_during_play(server, file, players):
    """With enough rows, a backup stalls on a pipe that nobody reads, part of the way through the tables."""
    command = [*server.command, "backup", "-"]
    with subprocess.Popen(command, env=server.env, stdout=subprocess.PIPE) as backup:
        start = backup.stdout.read(1000)
        play_on(server, players, 2)
        newcomer = Visitor(server.url).open_room()
        assert backup.poll() is None
        file.write_bytes(start + backup.stdout.read())
    assert backup.returncode == 0
    content = gzip.decompress(file.read_bytes()).decode()
    assert players[0].code in content
    assert newcomer.code not in content


def play_on(server, visitors, moves):
    """Returns what each seat could see on arriving, and on leaving after so many more moves."""
    seats = [visitor.connect(server.url) for visitor in visitors]
    before = [seat.snapshot["view"] for seat in seats]
    play_moves(seats, seats[0].snapshot["hand"]["moves"] + moves)
    for seat in seats:
        seat.close()
    return before, [seat.snapshot["view"] for seat in seats]


def test_a_site_moves_from_postgresql_to_sqlite_and_back(cluster, postgres, tmp_path):
    source, first, second = cluster.pair[0], tmp_path / "first", tmp_path / "second"
    players = full_room(source.url)
    _, views = play_on(source, players, 5)
    cluster.sql(BALLAST)
    back_up_during_play(source, first, players)
    cluster.sql("DELETE FROM game_entry WHERE log_id = 0")
    assert "stop it first" in failure(source.manage("restore", "--replace", str(first)))

    embedded = Server(tmp_path / "embedded")
    assert embedded.manage("restore", "--keep-hands", str(first)).stdout == "Restored.\n"
    with embedded:
        restored, later_views = play_on(embedded, players, 3)
        assert restored == views
        back_up_during_play(embedded, second, players)
        assert "stop it first" in failure(embedded.manage("restore", "--replace", str(second)))

    shared = Server(tmp_path / "shared", DATABASE_URL=postgres.new_database())
    assert shared.manage("restore", str(second)).returncode == 0
    first.write_bytes(first.read_bytes()[:-5000])
    assert "damaged or incomplete; nothing was changed" in failure(shared.manage("restore", "--replace", str(first)))
    with shared:
        seats = [visitor.connect(shared.url) for visitor in players]
        assert (seats[0].hand, seats[0].snapshot["phase"]) == (2, "cutting")
        assert seats[0].snapshot["hand"]["voided"]["hash"] != seats[0].snapshot["hand"]["hash"]
        assert play_moves(seats, 1)["view"]["hand"] != later_views[0]["hand"]
        Visitor(shared.url).open_room()  # with a number that no restored table has
        assert "each needs the same REDIS_URL" in failure(shared.manage("serve", "--port", "0"))


def test_an_older_backup_is_migrated_and_nothing_is_replaced_by_accident(tmp_path):
    site, file = Server(tmp_path), tmp_path / "old"
    file.write_bytes(packed(OLD_BACKUP))
    assert site.manage("restore", str(file)).returncode == 0
    site.sql("INSERT INTO rooms_sponsor (text, url) VALUES ('Bar Sport', 'https://example.org')")

    assert "add --replace" in failure(site.manage("restore", str(file)))
    for change, cause in [(("0001_initial", "0999_later"), "newer version"), (("[[7]]", "[[8]]"), "do not fit")]:
        file.write_bytes(packed(OLD_BACKUP.replace(*change)))
        assert cause in failure(site.manage("restore", "--replace", str(file)))

    copy = tmp_path / "copy"
    assert site.manage("backup", str(copy)).returncode == 0
    assert copy.stat().st_mode & 0o077 == 0
    site.sql("UPDATE rooms_sponsor SET text = 'Changed since'")
    assert site.manage("restore", "--replace", str(copy)).returncode == 0
    assert site.sql("SELECT text FROM rooms_sponsor") == [("Bar Sport",)]
    assert site.sql("SELECT log_id, number, at, body FROM game_entry") == [(7, 1, 1.5, "{}")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a Spizzichino backup"),
        (b"SQLite format 3\0", "not a Spizzichino backup"),
        (packed("[" * 100_000), "not a Spizzichino backup"),
        (packed(OLD_BACKUP.replace('"format":1', '"format":2')), "newer version"),
        (packed(OLD_BACKUP.removesuffix('{"part":"end"}\n')), "damaged"),
        (packed(OLD_BACKUP * 2), "damaged"),
        (packed(OLD_BACKUP)[:-8] + bytes(8), "damaged"),
    ],
    ids=["empty", "another kind", "nested", "later format", "cut short", "two in one", "wrong checksum"],
)
def test_a_bad_file_is_named_as_such(content, cause):
    with pytest.raises(archive.BadBackupError, match=cause):
        list(archive.read(io.BytesIO(content))[1])


@pytest.mark.parametrize(
    ("command", "name", "cause"),
    [
        ("restore", "missing", "cannot read .*missing: No such file"),
        ("restore", "notes", "notes is not a Spizzichino backup; nothing was changed"),
        ("backup", "notes", "notes exists already"),
        ("backup", "missing/copy", "cannot write .*copy: No such file"),
    ],
)
def test_a_wrong_path_is_refused_and_left_alone(tmp_path, command, name, cause):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(CommandError, match=cause):
        call_command(command, str(tmp_path / name))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
