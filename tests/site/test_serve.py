import contextlib
import gzip
import http.client
import resource
import socket
import sqlite3
import time
import urllib.request

import psutil
import pytest

from spizzichino_site import startup
from tests.support.client import Visitor, play_moves
from tests.support.cluster import failure
from tests.support.server import PATIENCE, Server


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in failure(Server(tmp_path).manage("serve", "--port", str(taken.getsockname()[1])))


def test_a_data_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    server = Server(tmp_path, SPIZZICHINO_DATA_DIR=str(tmp_path / "file" / "data"))
    assert "cannot write to the data folder" in failure(server.manage("serve", "--port", "0"))


def test_a_database_that_is_not_one(tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "spizzichino.sqlite3").write_text("not a database " * 100)
    assert "cannot use the database" in failure(Server(tmp_path).manage("serve", "--port", "0"))


def test_a_second_server_on_the_same_sqlite_file(server):
    assert "another server is using" in failure(server.manage("serve", "--port", "0"))


def test_help_leads_with_our_commands(tmp_path):
    text = Server(tmp_path).manage("--help").stdout
    assert text.index("serve") < text.index("replay") < text.index("arena") < text.index("createsuperuser")


def test_the_secret_key_is_made_once_and_kept_private(server):
    key = server.data_dir / "secret-key"
    assert len(key.read_text()) >= 50
    assert key.stat().st_mode & 0o077 == 0


def test_static_files_are_compressed_and_revalidated(server):
    request = urllib.request.Request(f"{server.url}/static/cards/french.svg", headers={"Accept-Encoding": "gzip"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        assert b"<svg" in gzip.decompress(answer.read())
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert "max-age=0" in answer.headers["Cache-Control"]
    assert Visitor(server.url).get("/static/cards/french.svg", If_None_Match=answer.headers["ETag"]).status == 304


def test_a_request_that_comes_in_as_the_server_stops_cannot_keep_it_running(serve):
    server = serve()
    seat = Visitor(server.url).play_computer().connect()
    kept_open = http.client.HTTPConnection("127.0.0.1", server.port)
    kept_open.request("GET", "/healthz")
    kept_open.getresponse().read()
    database = sqlite3.connect(server.data_dir / "spizzichino.sqlite3", timeout=30)
    with contextlib.closing(kept_open), contextlib.closing(database):
        database.execute("BEGIN IMMEDIATE")  # so that the server's last write is slow, and this request slower
        server.process.terminate()
        assert seat.close_code() == 4503
        time.sleep(1)
        kept_open.request("GET", "/t/0000-0000-0000/")
        assert server.process.wait(PATIENCE) == 0


def test_the_computer_thinks_in_another_process(server):
    play_moves([Visitor(server.url).play_computer(level="beginner").connect()], 2)
    process = psutil.Process(server.process.pid)

    def has_compiler(process):
        return any("llvmlite" in region.path for region in process.memory_maps())

    assert not has_compiler(process)
    assert any(map(has_compiler, process.children()))


@pytest.mark.parametrize(
    ("soft", "hard", "raised_to"),
    [(1024, 500_000, [500_000]), (256, resource.RLIM_INFINITY, [10_240]), (60_000, resource.RLIM_INFINITY, [])],
)
def test_the_open_file_limit_is_raised_to_a_number_that_macos_accepts_too(monkeypatch, soft, hard, raised_to):
    asked = []
    monkeypatch.setattr(resource, "getrlimit", lambda kind: (soft, hard))
    monkeypatch.setattr(resource, "setrlimit", lambda kind, limits: asked.append(limits[0]))
    startup.allow_many_sockets()
    assert asked == raised_to
