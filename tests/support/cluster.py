"""Several server processes that share one database and one Redis."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.support.client import Visitor, full_room
from tests.support.server import Server, wait_for


def health(server):
    answer = Visitor(server.url).get("/healthz")
    return answer.json() | {"status": answer.status}


def failure(done):
    """The one line with which a command failed."""
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    return done.stderr


class Cluster:
    """The processes also share a data folder, as they do in docker-compose.yml."""

    def __init__(self, folder, postgres, redis, **env):
        self.folder, self.postgres = folder, postgres
        shared = {"SPIZZICHINO_DATA_DIR": str(folder / "data"), "REDIS_URL": redis.url}
        self.env = shared | env | {"DATABASE_URL": postgres.new_database()}
        self.servers = []
        self.sockets = contextlib.ExitStack()

    @property
    def pair(self):
        return self.servers[:2]

    def start(self, count=1):
        """Starts more processes, all at the same moment."""
        first = len(self.servers)
        self.servers += [Server(self.folder / f"web{first + more}", **self.env).launch() for more in range(count)]
        return [server.wait() for server in self.servers[first:]]

    def wait_until_well(self):
        for server in self.servers:
            if server.process.poll() is None:
                wait_for(lambda server=server: all(health(server).values()), "the database and Redis to be reached")

    def connect(self, visitor, server):
        return self.sockets.enter_context(contextlib.closing(visitor.connect(server.url)))

    def room(self, servers=None, **fields):
        """A host and a guest on different processes, then their sockets, once each has seen the other arrive."""
        servers = servers or self.pair
        visitors = full_room(*(server.url for server in servers), **fields)
        seats = [self.connect(visitor, server) for visitor, server in zip(visitors, servers, strict=True)]
        for seat in seats:
            seat.until(lambda now: all(player["present"] for player in now["players"]))
        return visitors, seats

    @contextlib.contextmanager
    def writes_held(self):
        """Yields a function that waits until so many writes to the tables' logs are queued."""
        queued = "SELECT count(*) FROM pg_locks WHERE relation = 'game_entry'::regclass AND NOT granted"
        with psycopg.connect(self.env["DATABASE_URL"]) as gate:
            gate.execute("LOCK game_entry IN EXCLUSIVE MODE")
            yield lambda count: wait_for(lambda: gate.execute(queued).fetchone() == (count,), "the writes to queue")

    def race(self, sockets, type, **fields):
        """Sends one message on each socket, so that all reach the database before any lands. Returns the refusals."""
        with self.writes_held() as wait_for_writes:
            for socket in sockets:
                socket.send(type, **fields)
            wait_for_writes(len(sockets))
        return [frame["code"] for socket in sockets for frame in socket.sync() if frame["type"] == "refused"]

    def sql(self, statement, *values):
        return self.postgres.sql(statement, *values, url=self.env["DATABASE_URL"])

    def stored_moves(self, code):
        query = (
            "SELECT count(*) FROM game_entry JOIN rooms_listing USING (log_id) "
            "WHERE code = %s AND body::json ->> 'kind' = 'moved'"
        )
        return self.sql(query, code)[0][0]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.sockets.close()
        with ThreadPoolExecutor() as threads:
            list(threads.map(Server.stop, self.servers))
