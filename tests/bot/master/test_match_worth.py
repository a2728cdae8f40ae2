import numpy as np

from bot.engine import match
from bot.engine.briscola.simulator import SIMULATOR as BRISCOLA
from bot.engine.simulator import NEED
from bot.engine.spizzichino.simulator import SIMULATOR as SPIZZICHINO


def worths(simulator, needs, results):
    states = np.zeros((len(results), simulator.columns), dtype=np.int64)
    states[:, NEED : NEED + 2] = needs
    return match.worth(simulator, states, np.array(results))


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
