"""Whether playing for the match wins more matches than playing each hand for its margin.

    python -m benchmarks.match_play [GAME] [--matches N] [--seed S]

The master's policy plays both sides, without its search so that enough matches can be played. Only one side is told
the score. Each run of deals is played twice, with the seats swapped.
"""

import argparse

import numpy as np

from bot.arena.duel import interval
from bot.engine.assessment import MASTERS
from bot.engine.search.master import Master
from bot.engine.search.network import likeliest
from bot.engine.search.simulator import NEED, TURN, Ints
from bot.training.selfplay import shuffled

_PAIRS_AT_ONCE = 250


def play_hands(master: Master, decks: Ints, needs: Ints, seats: Ints) -> Ints:
    """The points of the side that is told the score, which sits in `seats`, and of the other. `needs` is alike."""
    simulator, order = master.simulator, np.stack([seats, 1 - seats], axis=1)
    states = simulator.dealt(decks, simulator.option_bits(simulator.game.default_options))
    for _ in range(simulator.plies):
        states[:, NEED : NEED + 2] = np.take_along_axis(needs, order, axis=1) * (states[:, TURN] == seats)[:, None]
        simulator.play(states, likeliest(simulator, master.networks.policy, states))
    return np.take_along_axis(simulator.settle(states), order, axis=1)


def play_pairs(master: Master, rng: np.random.Generator) -> list[float]:
    """For each pair of matches, the share won by the side that is told the score."""
    simulator, target = master.simulator, master.simulator.game.default_target
    seats, totals = np.repeat([0, 1], _PAIRS_AT_ONCE), np.zeros((2 * _PAIRS_AT_ONCE, 2), dtype=np.int64)
    while (live := (totals.max(axis=1) < target) | (totals[:, 0] == totals[:, 1])).any():
        decks = np.tile(shuffled(simulator, rng, _PAIRS_AT_ONCE), (2, 1))[live]
        goal = simulator.goal
        needs = np.full_like(totals[live], goal) if goal else np.maximum(1, target - totals[live])
        points = play_hands(master, decks, needs, seats[live])
        totals[live] += points >= goal if goal else points
        seats = 1 - seats
    return list((totals[:, 0] > totals[:, 1]).reshape(2, -1).mean(axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Plays the master that knows the match score against one that does not."
    )
    parser.add_argument("game", nargs="?", choices=("spizzichino", "briscola"), default="spizzichino")
    parser.add_argument("--matches", type=int, default=10_000, help="each played twice; default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.matches < 1 or arguments.seed < 0:
        parser.error("--matches must be at least 1, and --seed at least 0")
    rng, shares = np.random.default_rng(arguments.seed), list[float]()
    while len(shares) < arguments.matches:
        shares += play_pairs(MASTERS[arguments.game], rng)
    mean, error = interval(shares[: arguments.matches])
    print(f"matches won by the side that knows the score: {mean:.2%} ± {error:.2%} (95% interval)")


if __name__ == "__main__":
    main()
