"""Where the hidden cards may be: imagined deals, each with the chance that the play so far gives it."""

from typing import Any

import numpy as np

from bot.engine.partnership.club import Club
from bot.engine.partnership.deals import random_decks
from bot.engine.partnership.state import Floats, States
from game.rules.interface import View

_RULED_OUT = 1e-20  # not zero, in case no deal that was drawn fits
_RIDGE = 6.0  # keeps the odds of a card near even where few scouts bear on them
_SLOTS = np.arange(40)


def imagine(
    club: Club, view: View[Any], deals: int, scouts: int, memory: int, rng: np.random.Generator
) -> tuple[States, Floats]:
    """Deals that fit the View, and their chances.

    After many plays, few deals drawn evenly explain them. So `scouts` are drawn first, to find where to draw the rest.
    """
    simulator = club.simulator
    slots, odds = simulator.slots(view), np.ones((40, 40))
    if scouts:
        odds = _odds(club.replay(view, random_decks(slots, scouts, rng), memory))
    decks = random_decks(slots, deals, rng, odds)
    states = club.replay(view, decks, memory)
    fits = simulator.fits(view.board, states) if simulator.fits else True
    credits = states["credit"] / odds[_SLOTS, decks].prod(axis=1)  # or the odds would count twice
    weights = (credits + _RULED_OUT * (credits.max() or 1)) * np.where(fits, 1, _RULED_OUT)
    return states, weights / weights.sum()


def _odds(scouts: States) -> Floats:
    """By slot and card, how much that card in that slot's hand multiplies a deal's credit, by least squares."""
    scouts = scouts[scouts["credit"] > 0]
    if not len(scouts):
        return np.ones((40, 40))
    holds = (scouts["hands"][..., None] >> _SLOTS & 1).reshape(len(scouts), -1)  # by deal, then seat and card
    varies = holds.std(axis=0) > 0
    facts = holds[:, varies] - holds[:, varies].mean(axis=0)
    effects = np.zeros(holds.shape[1])
    effects[varies] = np.linalg.solve(
        facts.T @ facts + _RIDGE * np.eye(varies.sum()), facts.T @ np.log(scouts["credit"])
    )
    seats = scouts["hands"][0] >> scouts["deck"][0][:, None] & 1  # by slot and seat
    return np.asarray(np.exp(seats @ effects.reshape(4, 40)))
