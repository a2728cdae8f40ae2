"""Compiling the engines at start, in a process of its own, so that no move is stuck behind a compiler.

The code goes to Numba's cache on disk, from which the computer's workers load it. The process then ends, and so gives
back the compiler's memory.
"""

import asyncio
import contextlib

from bot.engine import DEFAULT_LEVEL, Level
from bot.pool import JobFailedError, Pool
from game.rules import GAMES

Engine = tuple[str, Level]
"""A game and a level."""

DEFAULT_ENGINE: Engine = (next(iter(GAMES)), DEFAULT_LEVEL)
_COMPILED_LEVELS: tuple[Level, ...] = ("club", "master")

_pending: dict[Engine, asyncio.Event] = {}
_awaited: list[Engine] = []


async def compile_all() -> None:
    """Those that a table is waiting for go first. If one fails, its first move compiles it instead."""
    engines = [(name, level) for level in _COMPILED_LEVELS for name, game in GAMES.items() if level in game.levels]
    _pending.update({engine: asyncio.Event() for engine in engines})
    compiler = Pool(1, niceness=10, module="bot.engine.levels")
    while _pending:
        engine = name, level = next(each for each in (*_awaited, *_pending) if each in _pending)
        with contextlib.suppress(JobFailedError):
            await compiler.run("bot.engine.levels:warm_up", [name], [level])
        _pending.pop(engine).set()
    compiler.stop()


def holds_up(engine: Engine) -> bool:
    """The default engine has little to compile until its ending, and is first in line, so it need not wait."""
    return engine in _pending and engine != DEFAULT_ENGINE


async def wait_for(engine: Engine) -> None:
    if holds_up(engine):
        if engine not in _awaited:
            _awaited.append(engine)
        await _pending[engine].wait()
