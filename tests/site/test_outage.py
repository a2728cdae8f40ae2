import contextlib
import sqlite3

from tests.support.client import Visitor


def test_the_admin_says_that_the_database_is_away_instead_of_failing(serve):
    server = serve()
    with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3", timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = Visitor(server.url).post("/admin/login/", username="anna", password="wrong")
    assert (answer.status, answer.headers["Retry-After"]) == (503, "2")
    assert "cannot reach its database" in answer.text
