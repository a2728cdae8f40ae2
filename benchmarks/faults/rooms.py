"""Rooms and computer tables, for two and for four, that play match after match."""

import contextlib
import itertools
from collections.abc import Sequence

from benchmarks.faults.company import Company
from benchmarks.rig.player import Player
from benchmarks.rig.tables import GAMES_FOR_FOUR, GAMES_FOR_TWO, Lobby, Table

_LEVEL = "beginner"
_KINDS: list[tuple[int, dict[str, str]]] = [
    (2, {}),
    (4, {"opponents": _LEVEL}),
    (2, {"level": _LEVEL}),
    (4, {}),
    (4, {"level": _LEVEL}),
    *[(2, {})] * 5,
]
"""Of every ten tables: the seats, and where the computer sits."""
_WATCHED_ONE_IN = 3


async def open_rooms(company: Company, urls: Sequence[str], count: int, stay: contextlib.ExitStack) -> list[Table]:
    def seat(table: Table) -> None:
        for player in table.players:
            company.seat(table.code, stay.enter_context(company.joined(player)))

    lobby = Lobby(urls, company.dice.getrandbits(32), seat)
    games = {2: itertools.cycle(GAMES_FOR_TWO), 4: itertools.cycle(GAMES_FOR_FOUR)}
    for number, (seats, fields) in zip(range(count), itertools.cycle(_KINDS)):
        table = await lobby.open_one(game=next(games[seats]), **fields)
        if number % _WATCHED_ONE_IN == 0:
            stay.enter_context(company.watch(company.sittings[table.code], table.snapshot.watch))
    return lobby.tables


async def keep_playing(company: Company, code: str, player: Player) -> None:
    """Each player moves on what they can see, whether or not the others have seen it.

    A table that has recovered rests until the next wave, which leaves the processor to those that have not.
    """
    while True:
        await company.think()
        if player.may_move and code not in company.recovered:
            player.move()
