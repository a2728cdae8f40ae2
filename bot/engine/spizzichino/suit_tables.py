"""The solver's tables of the ways that one suit can lie between the seat on lead and the follower.

A lie's number has a ternary digit for each height: 0 for a card that is gone, 1 for the leader's, 2 for the follower's.
"""

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import SUIT, Numbering
from bot.engine.jit import inner
from game.rules.spizzichino import THIRDS

Column = NDArray[np.int16]

ACE_HEIGHT = 7

_WORTH = Numbering(THIRDS).worth[:10].tolist()
_TERNARY = np.array([int(f"{cards:b}", 3) for cards in range(SUIT + 1)], dtype=np.int32)
_COUNT = np.array([cards.bit_count() for cards in range(SUIT + 1)], dtype=np.int16)
_TOP = np.array([cards.bit_length() for cards in range(SUIT + 1)], dtype=np.int16)


def _owners(height: int) -> Column:
    return np.asarray(np.arange(3**10) // 3**height % 3, dtype=np.int16)


def _codes() -> Column:
    blanks, scorers, ace = (np.full(3**10, start, dtype=np.int16) for start in (1, 1, 0))
    for height in range(10):
        owner = _owners(height)
        owners = scorers if _WORTH[height] else blanks
        owners[:] = np.where(owner > 0, owners * 2 + owner - 1, owners)
        ace += (owner > 0) & ((height == ACE_HEIGHT) | (ace > 0))
    return ace << 12 | scorers << 5 | blanks


def _sure_tricks(mine: Column, theirs: Column) -> Column:
    tops = _COUNT[mine >> _TOP[theirs]]
    return np.where(tops >= _COUNT[theirs], _COUNT[mine], tops)


def _promise(leader: Column, follower: Column, height: int) -> Column:
    """The weights are fitted to keep the search small. They change no answer."""
    lead, ace, length = 1 << height, 1 << ACE_HEIGHT, _COUNT[follower]
    winners = follower & -lead
    likely = [winners & ace, winners, follower & ~ace]
    replies = np.select([cards > 0 for cards in likely], likely, follower)
    freed = _sure_tricks(follower ^ replies & -replies, leader & ~lead) - _sure_tricks(follower, leader)
    if_won = 7 * _WORTH[height] - 5 * _COUNT[leader] - 4 * freed + 4 * _sure_tricks(leader, follower)
    if_lost = -8 * length - 36 * freed
    return np.asarray(np.where(winners, if_lost, if_won) + 24 * (length == 1) - 11 * (length == 0))


def _promises() -> NDArray[np.int8]:
    leader, follower = (sum((_owners(height) == seat) << height for height in range(10)) for seat in (1, 2))
    hands = np.array([leader, follower], dtype=np.int16)
    by_height = [_promise(hands[0], hands[1], height).clip(-127, 127).astype(np.int8) for height in range(10)]
    return np.stack(by_height, axis=1)


CODES = _codes()
"""Fourteen bits for each lie, the same for lies that differ only in gaps between the cards."""
PROMISES = _promises()
"""By lie and height, how likely that lead is to settle the solver's question quickly."""


@inner
def lie_of(leader: int, follower: int, shift: int) -> int:
    """Of the suit whose lowest card has the number `shift`."""
    return int(_TERNARY[leader >> shift & SUIT] + 2 * _TERNARY[follower >> shift & SUIT])
