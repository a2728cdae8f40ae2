"""Fits the club's weights for a game in pairs, or for Pizzichino, by self-play.

    python -m bot.training.club GAME [--steps N]

Each step stops some hands at random points, and plays out every move from there. The weights then shift towards the
moves that did best. The result replaces the game's weights file.
"""

import argparse
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from bot.engine.assessment import PARTNERSHIP_MASTERS
from bot.engine.partnership.club import Club
from bot.engine.partnership.kernels import kernels
from bot.engine.partnership.state import CASES, TRAITS, Floats, States

STEPS = 1200
_HANDS = 2000  # a step
_RATE = 0.08
_DECAY = 0.02  # keeps the weights of rare cases small
_HEAT = 0.06  # in the simulator's unit: a move that loses this much scores about 1 less
_NOISE = 0.3  # added to the weights on the way to a position, so that the club meets those that other players reach


def positions(club: Club, hands: int, rng: np.random.Generator) -> States:
    """Under a random mix of options. Each option has its default more often than not."""
    decks = rng.permuted(np.tile(np.arange(40, dtype=np.int8), (hands, 1)), axis=1)
    options = {
        option.name: option.default if rng.random() < 0.3 else rng.choice(option.choices)
        for option in club.game.options
    }
    states, compiled = club.simulator.undealt(decks, options), kernels(club.simulator)
    nothing = np.zeros(0, dtype=np.int64)
    compiled.replay(states, nothing, nothing, club.menu)
    weights = club.menu["weights"].copy()
    club.menu["weights"] += _NOISE * rng.standard_normal(weights.shape)
    until = rng.integers(3, states["left"] + 1)
    compiled.play_out(states, np.full(hands, -1), until, club.menu, np.empty((hands, 2), dtype=np.int64))
    club.menu["weights"] = weights
    return states


def gradient(club: Club, states: States) -> Floats:
    """Of the expected margin and a reward for keeping choices open, if moves were drawn by the softmax of scores."""
    survey = club.survey(states)
    owners, starts = survey.states, np.flatnonzero(np.diff(survey.states, prepend=-1))
    points = club.play_out(states.take(owners), survey.moves)
    margins = (points[:, 0] - points[:, 1]) * (1 - 2 * (states["turn"][owners] & 1)) / club.simulator.unit
    odds = np.exp(survey.scores - np.maximum.reduceat(survey.scores, starts)[owners])
    chances = odds / np.add.reduceat(odds, starts)[owners]
    gains = margins - _HEAT * survey.scores
    pulls = chances * (gains - np.add.reduceat(chances * gains, starts)[owners])
    return np.array([np.bincount(survey.traits[:, trait], pulls, CASES) for trait in range(TRAITS)])


def fit(club: Club, steps: int, hands: int = _HANDS) -> NDArray[np.float16]:
    """New weights, from zero. The same arguments give the same weights on the same machine."""
    club, rng = replace(club, weights=None), np.random.default_rng(1)
    weights, power = np.zeros((TRAITS, CASES)), np.zeros((TRAITS, CASES))
    for step in range(steps):
        pull = gradient(club, positions(club, hands, rng)) - _DECAY * weights
        power += (pull**2 - power) / min(step + 1, 100)
        weights += _RATE * (1 - step / steps) * pull / np.sqrt(power + 1)
        club.menu["weights"] = weights
    return weights.astype(np.float16)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the club's weights for one game, and replaces its file.")
    parser.add_argument("game", choices=PARTNERSHIP_MASTERS)
    parser.add_argument("--steps", type=int, default=STEPS, help=f"of {_HANDS} hands each; default: %(default)s")
    arguments = parser.parse_args()
    if arguments.steps < 1:
        parser.error("--steps must be at least 1")
    club = PARTNERSHIP_MASTERS[arguments.game].club
    assert club.weights
    np.savez_compressed(club.weights, weights=fit(club, arguments.steps))
    print(f"The weights are in {club.weights}")


if __name__ == "__main__":
    main()
