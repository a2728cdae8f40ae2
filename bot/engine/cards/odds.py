"""The odds of what the other seat holds, in a trick-taking game."""

from typing import NamedTuple

from bot.engine.cards.bits import count


class Holding(NamedTuple):
    """The other hand: the `shown` cards, and `hidden` more from among the `possible` ones."""

    shown: int
    possible: int
    hidden: int


def chance_of_any(holding: Holding, cards: int) -> float:
    if holding.shown & cards:
        return 1.0
    pool, misses = count(holding.possible), count(holding.possible & ~cards)
    none = 1.0
    for drawn in range(holding.hidden):
        none *= max(misses - drawn, 0) / (pool - drawn)
    return 1 - none


def expected_count(holding: Holding, cards: int) -> float:
    return count(holding.shown & cards) + holding.hidden * count(holding.possible & cards) / (
        count(holding.possible) or 1
    )
