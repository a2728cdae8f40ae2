"""Reading the other seat: which hidden cards, and which way of playing, best explain the plays that it has made.

The hand is replayed with each suspected holding, and Bayes's rule weighs each by the chance of those very plays.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from bot.engine.search.ending import Ending
from bot.engine.search.habits import Habits, chances_of
from bot.engine.search.network import Network, preferences
from bot.engine.search.sampling import draw_evenly, stocks_beside
from bot.engine.search.simulator import HAND, NEED, OPTIONS, PLY, TURN, Floats, Ints, Simulator, cards_of
from game.rules.cards import taken_by
from game.rules.events import Play
from game.rules.interface import View

_GAP = -1
_SHARPNESS = np.array([0.7, 0.3, 0.1], dtype=np.float32)  # how closely a strong, fair or weak player follows the policy
_SHARES = np.array([0.5, 0.3, 0.2], dtype=np.float32)
_STYLES_KEPT = 48
_STYLES_KEPT_FOR_AN_ENDING = 256
_RESPECT = 0.1  # anyone may find the best reply


class Reading(NamedTuple):
    styles: Floats
    """Of players of habit."""
    chances: Floats
    """By holding and way of playing: each of the styles, and last the policy's own way."""


class _Choice(NamedTuple):
    """One play of the other seat's."""

    states: Ints
    """Before it, one for each hand that the seat may have had."""
    places: Ints
    """By suspected holding, its place among those."""
    move: int


class Reader(NamedTuple):
    simulator: Simulator
    policy: Network
    habits: Habits | None

    def read(self, view: View[Any], state: Ints, hands: Ints, priors: Floats) -> Reading:
        """`hands` are the suspected sets of hidden cards, and `priors` their chances if no play said anything."""
        return self._weigh(self._choices(view, state, hands), priors)

    def unread(self, priors: Floats) -> Reading:
        """As if no play said anything."""
        return self._weigh([], priors)

    def _weigh(self, choices: list[_Choice], priors: Floats) -> Reading:
        by_policy = priors * (_evidence(choices, self._as_the_policy) * _SHARES).sum(axis=1)
        styles, by_style = np.zeros((0, 0), dtype=np.float32), np.zeros((1, 0), dtype=np.float32)
        if habits := self.habits:
            styles, by_style = _as_styles(habits, choices)
            by_style, by_policy = by_style * habits.share, by_policy * (1 - habits.share)
        chances = np.column_stack([priors[:, None] * by_style, by_policy])
        return Reading(styles, (chances / chances.sum()).astype(np.float32))

    def read_ending(self, view: View[Any], state: Ints) -> tuple[Ending, Floats]:
        """Once nothing is hidden: the players whom the other seat may be, and the chance of each."""
        assert self.habits
        simulator, habits, seat = self.simulator, self.habits, int(state[TURN])
        choices = self._choices(view, state, cards_of(state[None, HAND + 1 - seat]))
        early = [choice for choice in choices if choice.states[0, PLY] < simulator.plies]
        by_policy = (1 - habits.share) * (_evidence(early, self._as_the_policy) * _SHARES).sum()
        by_style = np.full(len(habits.styles), habits.share / len(habits.styles)) * _evidence(early, habits.logits)[0]
        chances = np.append((1 - habits.diligence) * by_style, habits.diligence * by_style.sum() + by_policy)
        for choice in choices[len(early) :]:
            chances *= _evidence([choice], Ending(simulator, habits, seat).logits)[0]
        careless = (1 - _RESPECT) * chances[:-1] / chances.sum()
        few, shares = _thinned(habits, careless, _STYLES_KEPT_FOR_AN_ENDING)
        return Ending(simulator, few, seat), np.append(shares * careless.sum(), 1 - careless.sum()).astype(np.float32)

    def _choices(self, view: View[Any], state: Ints, hands: Ints) -> list[_Choice]:
        """The other seat's plays, except those that cannot have been a choice."""
        simulator, choices = self.simulator, []
        states = simulator.dealt(self._decks(view, state, hands), int(state[OPTIONS]))
        states[:, NEED : NEED + 2] = state[NEED : NEED + 2]
        for play in [event for event in view.board.log if isinstance(event, Play)]:
            move, held = simulator.code(play.move), states[:, HAND + play.seat]
            if play.seat != view.seat and (int(held[0]).bit_count() > 1 or taken_by(play.move)):
                _, firsts, places = np.unique(held, return_index=True, return_inverse=True)
                choices.append(_Choice(states[firsts], places, move))
            simulator.play(states, np.full(len(states), move))
        return choices

    def _as_the_policy(self, states: Ints) -> tuple[Floats, Ints]:
        logits, moves = preferences(self.simulator, self.policy, states)
        return logits[..., None] * _SHARPNESS, moves

    def _decks(self, view: View[Any], state: Ints, hands: Ints) -> Ints:
        assert self.simulator.deck
        number = self.simulator.numbering.number
        deck = np.array([_GAP if card is None else number[card] for card in self.simulator.deck(view)])
        decks = np.tile(deck, (len(hands), 1))
        decks[:, deck == _GAP] = np.column_stack([hands, stocks_beside(state, hands)])
        return decks


def _as_styles(habits: Habits, choices: list[_Choice]) -> tuple[Floats, Floats]:
    """A few styles that stand for all, and by holding the chance of meeting each and seeing these plays.

    Plays from a hand that is known by now choose the few, so that many holdings can be read quickly.
    """
    known = [choice for choice in choices if len(choice.states) == 1]
    hidden = [choice for choice in choices if len(choice.states) > 1]
    chances = np.ones(len(habits.styles), dtype=np.float32) * _evidence(known, habits.logits)[0]
    few, shares = _thinned(habits, chances, _STYLES_KEPT)
    return few.styles, shares * chances.mean() * _evidence(hidden, few.logits)


def _thinned(habits: Habits, chances: Floats, draws: int) -> tuple[Habits, Floats]:
    """The habits with only some styles, drawn by these chances, and the share of all that each stands for."""
    kept, counts = np.unique(draw_evenly(chances, draws), return_counts=True)
    return habits._replace(styles=habits.styles[kept]), (counts / draws).astype(np.float32)


def _evidence(choices: list[_Choice], logits: Callable[[Ints], tuple[Floats, Ints]]) -> Floats:
    """The chance of all these plays, by holding and player. An axis that makes no difference has length 1."""
    if not choices:
        return np.ones((1, 1), dtype=np.float32)
    sizes = [len(choice.states) for choice in choices]
    made = np.repeat([choice.move for choice in choices], sizes)
    chances = chances_of(*logits(np.concatenate([choice.states for choice in choices])), made)
    places = np.cumsum([0, *sizes[:-1]])[:, None] + [choice.places for choice in choices]
    return np.asarray(chances[places if max(sizes) > 1 else places[:, :1]].prod(axis=0, dtype=np.float64))
