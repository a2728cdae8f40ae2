"""A real `spizzichino serve` on loopback."""

import contextlib
import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent.parent
MANAGE = (sys.executable, str(ROOT / "manage.py"))
_WITHOUT_DEADLINE = "import bot.pool, spizzichino_site.cli as cli; bot.pool.SILENCE_SECONDS = 600; cli.main()"
PATIENT = {"command": (sys.executable, "-c", _WITHOUT_DEADLINE), "PYTHONPATH": str(ROOT)}
"""For a server that leaves a stopped worker alone, however long the test takes."""
PATIENCE = 90
"""Seconds. Generous, since a wait ends as soon as its condition holds and the first move may wait for a compiler."""

_QUICK = {
    "SPIZZICHINO_BEAT_MS": "0",
    "SPIZZICHINO_WARM_UP": "off",
    "SPIZZICHINO_TABLES_PER_HOUR": "1000000",
    "SPIZZICHINO_WRONG_CODES_PER_HOUR": "1000000",
    "SPIZZICHINO_MESSAGES_PER_SECOND": "10000",
}


def wait_for(condition, what="a condition", patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


@contextlib.contextmanager
def stopped(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`env` overrides the quick test settings, and an empty value gives the product's default."""

    def __init__(self, folder, command=MANAGE, **env):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self.command = command
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("DJANGO_")}
        self.env = inherited | _QUICK | {"SPIZZICHINO_DATA_DIR": str(self.data_dir)} | env
        self.port = 0
        self.process = None
        self._log = self.folder / "server.log"
        self._log.touch()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return self._log.read_text()

    def launch(self):
        """Starts it without waiting, on the port that it had before if it has run already."""
        self._logged = len(self.log)
        with self._log.open("a") as log:
            command = [*self.command, "serve", "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self.env, cwd=self.folder, stdout=log, stderr=log)
        return self

    def wait(self):
        def address():
            assert self.process.poll() is None, f"the server stopped:\n{self.log}"
            return re.search(r"is at http://127\.0\.0\.1:(\d+)/", self.log[self._logged :])

        self.port = int(wait_for(address, "the server to start")[1])
        return self

    def start(self):
        return self.launch().wait()

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            self.process.send_signal(signal.SIGCONT)
            try:
                self.process.wait(30)
            finally:
                self.process.kill()
        return self.process and self.process.returncode

    def kill(self):
        self.stop(signal.SIGKILL)

    def restart(self):
        self.stop()
        return self.start()

    def workers(self):
        """The computer's and the coach's processes, oldest first."""
        spawned = [each for each in psutil.Process(self.process.pid).children() if "spawn_main" in str(each.cmdline())]
        return sorted(spawned, key=lambda each: (each.create_time(), each.pid))

    def manage(self, *arguments, **env):
        """Runs another command in this server's environment."""
        command = [*self.command, *arguments]
        return subprocess.run(command, env=self.env | env, cwd=self.folder, capture_output=True, text=True, timeout=180)

    def sql(self, statement, *values):
        """Reaches into the SQLite database, as when a test has to make time pass."""
        with contextlib.closing(sqlite3.connect(self.data_dir / "spizzichino.sqlite3", timeout=30)) as db, db:
            return db.execute(statement, values).fetchall()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()
