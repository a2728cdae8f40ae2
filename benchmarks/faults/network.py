"""Faults between the visitors and the site. Each lasts as long as its `with` block."""

import asyncio
import contextlib
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from benchmarks.rig.client import Client
from benchmarks.rig.link import Link

_LONGEST_DELAY_SECONDS = 3


@contextlib.contextmanager
def _carried(clients: Sequence[Client], carry: Callable[[Client, Link, bytes], None]) -> Iterator[None]:
    for client in clients:
        client.carrier = partial(carry, client)
    yield
    for client in clients:
        client.carrier = Link.send


@contextlib.contextmanager
def cut(clients: Sequence[Client], dice: random.Random) -> Iterator[None]:
    """Some break at once, and others on the heels of a request, so that the client cannot know if it arrived."""

    def send_and_break(client: Client, link: Link, request: bytes) -> None:
        link.send(request)
        if dice.random() < 0.5:
            asyncio.get_running_loop().call_later(dice.uniform(0, 0.005), link.cut)

    for client in dice.sample(clients, len(clients) // 3):
        client.link.cut()
    with _carried(clients, send_and_break):
        yield


@contextlib.contextmanager
def doubled(clients: Sequence[Client], dice: random.Random) -> Iterator[None]:
    """Each request also goes through a second socket, to the other process if there is one, and again much later."""
    twins = {
        client: Link(client.sockets[-1], client.cookie, client.overhear)
        for client in dice.sample(clients, len(clients) // 2)
    }

    def send_copies(client: Client, link: Link, request: bytes) -> None:
        link.send(request)
        twins.get(client, link).send(request)
        asyncio.get_running_loop().call_later(dice.uniform(0, _LONGEST_DELAY_SECONDS), link.send, request)

    with _carried(clients, send_copies):
        yield
    for twin in twins.values():
        twin.close()


@contextlib.contextmanager
def delayed(clients: Sequence[Client], dice: random.Random) -> Iterator[None]:
    def send_late(client: Client, link: Link, request: bytes) -> None:
        asyncio.get_running_loop().call_later(dice.uniform(0, _LONGEST_DELAY_SECONDS), link.send, request)

    with _carried(clients, send_late):
        yield


FAULTS = {"cut": cut, "doubled": doubled, "delayed": delayed}
