"""Faults between the players and the site. Each lasts as long as its `with` block."""

import asyncio
import contextlib
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from benchmarks.rig.link import Link
from benchmarks.rig.player import Player

_LONGEST_DELAY_SECONDS = 3


@contextlib.contextmanager
def _carried(players: Sequence[Player], carry: Callable[[Player, Link, bytes], None]) -> Iterator[None]:
    for player in players:
        player.carrier = partial(carry, player)
    yield
    for player in players:
        player.carrier = Link.send


@contextlib.contextmanager
def cut(players: Sequence[Player], dice: random.Random) -> Iterator[None]:
    """Some break at once, and others on the heels of a request, so that the player cannot know if it arrived."""

    def send_and_break(player: Player, link: Link, request: bytes) -> None:
        link.send(request)
        if dice.random() < 0.5:
            asyncio.get_running_loop().call_later(dice.uniform(0, 0.005), link.cut)

    for player in dice.sample(players, len(players) // 3):
        player.link.cut()
    with _carried(players, send_and_break):
        yield


@contextlib.contextmanager
def doubled(players: Sequence[Player], dice: random.Random) -> Iterator[None]:
    """Each request also goes through a second socket, to the other process if there is one, and again much later."""
    twins = {player: Link(player.sockets[-1], player.cookie) for player in dice.sample(players, len(players) // 2)}

    def send_copies(player: Player, link: Link, request: bytes) -> None:
        link.send(request)
        twins.get(player, link).send(request)
        asyncio.get_running_loop().call_later(dice.uniform(0, _LONGEST_DELAY_SECONDS), link.send, request)

    with _carried(players, send_copies):
        yield
    for twin in twins.values():
        twin.close()


@contextlib.contextmanager
def delayed(players: Sequence[Player], dice: random.Random) -> Iterator[None]:
    def send_late(player: Player, link: Link, request: bytes) -> None:
        asyncio.get_running_loop().call_later(dice.uniform(0, _LONGEST_DELAY_SECONDS), link.send, request)

    with _carried(players, send_late):
        yield


FAULTS = {"cut": cut, "doubled": doubled, "delayed": delayed}
