"""Who can sit down in the arena: one of our levels, a random player, or another program."""

import os
import random
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from bot.arena.protocol import write_request
from bot.engine import LEVELS, AnyPosition
from bot.engine.levels import choose, warm_up
from game.rules import GAMES
from game.rules.cards import Move
from game.rules.errors import MalformedError, quote

Player = Callable[[AnyPosition], Move]

COMMAND_PREFIX = "cmd:"
_MAX_ANSWER_BYTES = 1000
_SECONDS_TO_EXIT = 2


class PlayerError(Exception):
    """A player that cannot start or go on. The message is one line."""


@contextmanager
def open_player(name: str, game: str, seed: str, timeout: float) -> Iterator[Player]:
    """`seed` is for the random player, and `timeout` the seconds that a program has for each move."""
    if name in LEVELS:
        if name not in GAMES[game].levels:
            raise PlayerError(f"the levels of {GAMES[game].title} are {', '.join(GAMES[game].levels)}")
        warm_up([game], [name])
        yield lambda position: choose(position, name)
    elif name == "random":
        dice = random.Random(seed)
        yield lambda position: dice.choice(GAMES[game].legal(position.view))
    elif name.startswith(COMMAND_PREFIX):
        program = Program(name, timeout)
        try:
            yield program.choose
        finally:
            program.close()
    else:
        raise PlayerError(f"unknown player {quote(name)}; use {', '.join(LEVELS)}, random or {COMMAND_PREFIX}COMMAND")


class Program:
    """Another engine, spoken to over the engine protocol."""

    def __init__(self, name: str, timeout: float) -> None:
        self._name, self._timeout = name, timeout
        try:
            words = shlex.split(name.removeprefix(COMMAND_PREFIX))
            if not words:
                raise ValueError("the command is empty")
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except (OSError, ValueError) as error:
            raise self._failure(f"could not be started: {error}") from None
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Either pipe can block for ever, so a thread waits on them and the arena waits on the thread.
        Thread(target=self._converse, args=(self._process.stdin, self._process.stdout), daemon=True).start()

    def choose(self, position: AnyPosition) -> Move:
        self._requests.put(write_request(position) + b"\n")
        try:
            line = self._answers.get(timeout=self._timeout)
        except Empty:
            self._kill()
            raise self._failure(f"gave no answer within {self._timeout:g} s") from None
        if not line:
            raise self._failure(f"stopped without answering (exit status {self.close()})")
        answer = line.decode(errors="replace").strip()
        game = GAMES[position.game]
        legal = game.legal(position.view)
        with suppress(MalformedError):
            if (move := game.parse_move(answer)) in legal:
                return move
        raise self._failure(f"answered {answer[:200]!r}; the legal moves were {' '.join(legal)}")

    def close(self) -> int:
        """Ends the program's input, then the program if it lingers. Returns its exit status."""
        self._requests.put(b"")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        self._kill()
        return self._process.wait()

    def _kill(self) -> None:
        """Ends the program and all that it started, since a command is often a wrapper round the real engine."""
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _converse(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                stdin.write(request)
                stdin.flush()
                self._answers.put(stdout.readline(_MAX_ANSWER_BYTES))
        self._answers.put(b"")

    def _failure(self, what: str) -> PlayerError:
        return PlayerError(f"{self._name!r} {what}")
