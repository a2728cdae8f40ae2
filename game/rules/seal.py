"""Sealed deals: the deck follows from a secret that was committed to before the players cut."""

import hashlib
import hmac
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from msgspec import Struct

from game.rules.cards import PACK, Cards
from game.rules.errors import SealError
from game.rules.interface import Game
from game.rules.options import Options

SECRET_BYTES = 32
CUT_PATTERN = r"\A[0-9a-f]{32}\Z"
COMPUTER_CUT = ""


class Seal(Struct, frozen=True):
    hash: str
    secret: str
    cuts: tuple[str, ...]
    """In the hand's seat order."""


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def _byte_stream(key: bytes) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(key, block.to_bytes(4, "big"), "sha256")


def _shuffle(stream: Iterator[int]) -> Cards:
    deck = list(PACK)
    for place in range(len(deck) - 1, 0, -1):
        choices = place + 1
        unbiased = 256 - 256 % choices
        while (byte := next(stream)) >= unbiased:
            pass
        deck[place], deck[byte % choices] = deck[byte % choices], deck[place]
    return tuple(deck)


def sealed_deck(game: Game[Any], secret: bytes, cuts: Sequence[str], options: Options) -> Cards:
    """The first shuffle that the game accepts. The options matter only where they decide what is dealt again."""
    stream = _byte_stream(hmac.digest(secret, "|".join(("spizzichino-deal-1", game.name, *cuts)).encode(), "sha256"))
    while not game.accepts(deck := _shuffle(stream), options):
        pass
    return deck


def verify(game: Game[Any], seal: Seal, deck: Cards, options: Options) -> None:
    if not re.fullmatch(r"[0-9a-fA-F]{64}", seal.secret):
        raise SealError("seal_secret")
    secret = bytes.fromhex(seal.secret)
    if commitment(secret) != seal.hash.lower():
        raise SealError("seal_hash")
    if len(seal.cuts) != game.seats:
        raise SealError("seal_cuts", seats=game.seats, given=len(seal.cuts))
    if not all(cut == COMPUTER_CUT or re.match(CUT_PATTERN, cut) for cut in seal.cuts):
        raise SealError("seal_cut")
    if sealed_deck(game, secret, seal.cuts, options) != deck:
        raise SealError("seal_deck")
