"""Decks that fit what a seat has seen. `slots` gives, by card number, a mask of the slots that the card may be in."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import ALL_CARDS
from bot.engine.jit import jit
from bot.engine.partnership.state import Floats, Ints

Decks = NDArray[np.int8]

_STEPS = 24  # tries at moving cards, between one deck and the next
_PRIME = 65521  # a throw's remainder by this is as good as a second throw
_EVEN = np.ones((40, 40))


class Slots:
    """Builds such a list: cards that are known get a slot each, and the others share what is left."""

    def __init__(self) -> None:
        self._masks = [ALL_CARDS] * 40
        self._pinned: dict[int, int] = {}
        self._free = ALL_CARDS

    def pin(self, cards: Iterable[int], slots: int) -> None:
        """Gives each card that has no slot yet the first free one of `slots`."""
        for card in cards:
            if card not in self._pinned:
                free = slots & self._free
                self._pinned[card] = free & -free
                self._free ^= self._pinned[card]

    def limit(self, cards: Iterable[int], slots: int) -> None:
        for card in cards:
            self._masks[card] &= slots

    def masks(self) -> list[int]:
        return [self._pinned.get(card, mask & self._free) for card, mask in enumerate(self._masks)]


def span(first: int, length: int) -> int:
    """The mask of a run of slots."""
    return (1 << length) - 1 << first


def any_deck(slots: Sequence[int]) -> Decks:
    """One deck that fits. Raises ValueError if none does, which means that the View is not of a real hand."""
    deck: dict[int, int] = {}
    free = ALL_CARDS

    def place(card: int, tried: set[int]) -> bool:
        """In a free slot, or else in that of a card which can move."""
        nonlocal free
        if found := slots[card] & free:
            slot = found.bit_length() - 1
            deck[slot], free = card, free ^ 1 << slot
            return True
        for slot in range(40):
            if slots[card] >> slot & 1 and slot not in tried:
                tried.add(slot)
                if place(deck[slot], tried):
                    deck[slot] = card
                    return True
        return False

    if not all(place(card, set()) for card in range(40)):
        raise ValueError("no deal fits the cards played and the calls made")
    return np.array([deck[slot] for slot in range(40)], dtype=np.int8)


def random_decks(slots: Sequence[int], number: int, rng: np.random.Generator, odds: Floats = _EVEN) -> Decks:
    """Drawn from all that fit, by a random walk. Neighbours in the result are somewhat alike.

    A deck comes up in proportion to the product of its `odds`, which are by slot and card.
    """
    deck, masks = any_deck(slots), np.array(slots, dtype=np.int64)
    loose = np.flatnonzero(masks[deck] & masks[deck] - 1)
    decks = np.tile(deck, (number + _STEPS, 1))
    if len(loose):
        _walk(decks, masks, odds, loose, rng.integers(1 << 48, size=(len(decks), _STEPS)))
    return decks[_STEPS:]  # the first few still resemble the start


@jit
def _walk(decks: Decks, masks: Ints, odds: Floats, loose: Ints, dice: Ints) -> None:
    """Each step swaps two cards or rotates three, if they fit. Swaps alone cannot get round three seats' voids.

    A step to a less likely deck is taken only in proportion (the Metropolis rule).
    """
    for index in range(1, len(decks)):
        for slot in range(40):
            decks[index, slot] = decks[index - 1, slot]
        for step in range(_STEPS):
            throw = dice[index, step]
            a, b = loose[(throw & 0xFFFF) * len(loose) >> 16], loose[(throw >> 16 & 0xFFFF) * len(loose) >> 16]
            c = loose[(throw >> 32) * len(loose) >> 16] if step % 3 == 0 else b
            x, y, z = decks[index, a], decks[index, b], decks[index, c]
            bar = throw % _PRIME / _PRIME * odds[a, x] * odds[b, y]
            if b == c and masks[x] >> b & masks[y] >> a & 1 and odds[a, y] * odds[b, x] > bar:
                decks[index, a], decks[index, b] = y, x
            elif (
                a != b != c != a
                and masks[x] >> b & masks[y] >> c & masks[z] >> a & 1
                and odds[a, z] * odds[b, x] * odds[c, y] > bar * odds[c, z]
            ):
                decks[index, a], decks[index, b], decks[index, c] = z, x, y
