import numpy as np

from bot.engine import Position
from bot.engine.assessment import MASTERS
from bot.engine.search.playouts import Effort, Search
from bot.engine.search.rollout import Rollout


def test_heats_drop_a_hopeless_move_at_once_and_go_on_with_the_close_ones(random_hands, monkeypatch):
    master, rng, heats = MASTERS["spizzichino"], np.random.default_rng(1), []
    simulator = master.simulator
    _, states, _ = next(random_hands(simulator.game, 1))
    view = simulator.game.view(states[0], 0)
    best, close, hopeless = moves = [simulator.code(card) for card in view.hand[:3]]
    truth = {best: 1, close: 0.9, hopeless: -4}

    def noisy_worth(rollout, states, moves, depth):
        heats.append(set(moves))
        return np.array([truth[move] for move in moves]) + rng.normal(size=len(moves))

    monkeypatch.setattr(Rollout, "worth", noisy_worth)
    search = Search(simulator, master.networks, None, Position("spizzichino", view))
    ratings = search.rate(np.array(moves), Effort(lines=90, trust=1e-6, reach=100, heats=200))
    assert ratings.argmax() == 0
    assert heats[0] == set(moves)
    assert heats[1:] == [{best, close}] * (len(heats) - 1)
    assert 1 < len(heats) < 200
