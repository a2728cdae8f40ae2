"""The seeded plan: waves of faults that overlap, with at most one for each target in a wave."""

import random
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_LARGEST_WAVE = 4
_LATEST_START_SECONDS = 1
_SHORT_SECONDS = (0.1, 1.5)
_LONG_SECONDS = (4.5, 6)
"""Past the server's own patience with the database and with Redis."""
_LONG_SHARE = 0.08


class Fault(NamedTuple):
    target: str
    kind: str
    after: float
    lasts: float

    def __str__(self) -> str:
        return f"{self.target} {self.kind} ({self.lasts:.1f} s)"


def plan(kinds: Mapping[str, Iterable[str]], count: int, dice: random.Random) -> list[list[Fault]]:
    """`kinds` is by target. Each target goes through all its kinds, in a shuffled order, before it repeats one."""
    decks: dict[str, list[str]] = {target: [] for target in kinds}
    struck = dict.fromkeys(kinds, 0)
    waves = []
    while (left := count - sum(struck.values())) > 0:
        targets = sorted(kinds, key=lambda target: (struck[target], dice.random()))
        wave = []
        for target in targets[: min(left, _LARGEST_WAVE)]:
            decks[target] = decks[target] or sorted(kinds[target], key=lambda _: dice.random())
            struck[target] += 1
            lasts = dice.uniform(*(_LONG_SECONDS if dice.random() < _LONG_SHARE else _SHORT_SECONDS))
            wave.append(Fault(target, decks[target].pop(), dice.uniform(0, _LATEST_START_SECONDS), lasts))
        waves.append(wave)
    return waves
