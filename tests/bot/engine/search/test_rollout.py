import numpy as np

from bot.engine.assessment import MASTERS
from bot.engine.search.network_cache import Oracle
from bot.engine.search.rollout import Rollout
from bot.engine.search.simulator import LEFT, STOCK, TURN
from bot.training.selfplay import practice_deals

NO_STYLES = np.zeros(0, dtype=np.int64), np.zeros((0, 0), dtype=np.float32)


def test_taking_the_luck_of_the_draw_out_keeps_the_mean_and_narrows_the_spread(monkeypatch):
    master, rng = MASTERS["spizzichino"], np.random.default_rng(1)
    simulator = master.simulator
    states = np.repeat(practice_deals(simulator, rng, 1), 400, axis=0)
    stocks = states[:, STOCK : STOCK + states[0, LEFT]]
    stocks[:] = rng.permuted(stocks, axis=1)
    rollout = Rollout(simulator, Oracle(simulator, master.networks), None, states[0, TURN], *NO_STYLES)
    moves = rollout.oracle.moves(states)
    without_luck = rollout.worth(states.copy(), moves, 3)
    monkeypatch.setattr("bot.engine.search.rollout.windfalls", lambda before, after: 0)
    with_luck = rollout.worth(states.copy(), moves, 3)
    assert abs(without_luck.mean() - with_luck.mean()) < 3 * with_luck.std() / len(states) ** 0.5
    assert without_luck.std() < with_luck.std() / 2
