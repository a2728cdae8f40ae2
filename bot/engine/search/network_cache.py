"""The networks' answers within one search. Imagined deals often meet again, so no question is put twice."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.search.network import Networks, inputs_for, likeliest
from bot.engine.search.simulator import HAND, OWN, STOCK, TURN, UNDEALT, Floats, Ints, Simulator, by_seat

_MIXERS = np.random.default_rng(0).integers(1 << 62, size=128) * 2 + 1
_MIXERS[STOCK:OWN] = 0  # no network reads the order of the stock


class _Memo:
    def __init__(self, answer: Callable[[Ints], NDArray[Any]]) -> None:
        self._answer = answer
        self._places: dict[int, int] = {}
        self._answers: NDArray[Any] = np.empty(0)

    def __call__(self, states: Ints, looks: Ints) -> NDArray[Any]:
        """States that look the same have the same answer. A 64-bit hash is trusted to tell them apart."""
        known, keys = len(self._places), (looks @ _MIXERS[: looks.shape[1]]).tolist()
        places = np.array([self._places.setdefault(key, len(self._places)) for key in keys])
        if len(self._places) > known:
            examples = np.empty(len(self._places), dtype=np.int64)
            examples[places] = np.arange(len(places))
            answers = self._answer(states[examples[known:]])
            self._answers = np.concatenate([self._answers, answers]) if known else answers
        return np.take(self._answers, places, axis=0)


class Oracle:
    def __init__(self, simulator: Simulator, networks: Networks) -> None:
        self._moves = _Memo(partial(likeliest, simulator, networks.policy))
        self._values = _Memo(lambda states: networks.critic(inputs_for(simulator, states)).value)
        self._cards = _Memo(lambda states: networks.critic(inputs_for(simulator, states)).cards)

    def moves(self, states: Ints) -> Ints:
        """The policy's, which cannot tell the other hand from the stock."""
        viewed, other = states.copy(), 1 - states[:, TURN]
        viewed[:, UNDEALT] |= by_seat(states, HAND, other)
        viewed[np.arange(len(states)), HAND + other] = 0
        return self._moves(states, viewed)

    def values(self, states: Ints) -> Floats:
        return self._values(states, states)

    def worths_of_cards(self, states: Ints) -> Floats:
        """To the mover, of each card's being drawn next by itself and by the other seat."""
        return self._cards(states, states)
