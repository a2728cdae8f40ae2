import numpy as np
import pytest

from bot.engine.briscola.simulator import SIMULATOR as BRISCOLA
from bot.engine.search import match_value
from bot.engine.search.simulator import NEED, TALLY, TURN
from bot.engine.spizzichino.simulator import SIMULATOR as SPIZZICHINO


def worths(simulator, needs, results):
    states = np.zeros((len(results), simulator.columns), dtype=np.int64)
    states[:, NEED : NEED + 2] = needs
    return match_value.worth(simulator, states, np.array(results))


def test_without_a_match_a_hand_is_worth_its_margin():
    assert list(worths(SPIZZICHINO, (0, 0), [(7, 4), (2, 12)])) == [3, -10]


def test_the_point_that_decides_a_match_is_worth_most():
    # At 17-19 to 21, seven points of the eleven win and six lose.
    gains = np.diff(worths(SPIZZICHINO, (4, 2), [(points, 11 - points) for points in range(12)]))
    assert gains.min() > 0
    assert gains[6] > 10 * np.delete(gains, 6).max()


def test_briscola_is_played_for_61():
    lost, level, won, crushed = worths(BRISCOLA, (61, 61), [(59, 61), (60, 60), (61, 59), (90, 30)])
    assert (level, lost) == (0, -won)
    assert 0 < crushed - won < won


def test_the_networks_are_told_the_match_from_the_movers_side():
    # Seat 0 lacked 13 points and has made 2, seat 1 lacked 4 and has made 5. The third hand is in no match.
    states, context = np.zeros((3, SPIZZICHINO.columns), dtype=np.int64), np.zeros((3, 10), dtype=np.float32)
    states[:2, NEED : NEED + 2], states[:, TALLY : TALLY + 2], states[1, TURN] = (13, 4), (6, 15), 1
    match_value.describe(SPIZZICHINO, states, context)
    margin, lead, far = 3 / 5.5, 12 / (5.5 * (8.5 / 6.5 + 0.3) ** 0.5 / 0.85), np.exp(-11 / 6.5)
    assert context[0] == pytest.approx([0, 0, 1, -margin, -lead, -np.tanh(2 * lead), far, 1, far**4, 1], rel=1e-5)
    assert context[1] == pytest.approx([0, 0, 1, margin, lead, np.tanh(2 * lead), 1, far, 1, far**4], rel=1e-5)
    assert not context[2].any()
