"""The compiled and remembered answers are those of the plain arithmetic."""

import numpy as np

from bot.engine import Position
from bot.engine.assessment import MASTERS
from bot.engine.search.network import Networks, inputs_for, likeliest, preferences
from bot.engine.search.network_cache import Oracle
from bot.engine.search.sampling import dice_for, some_deals, state_of, suspects
from bot.engine.search.simulator import NEED, OPTIONS, STYLED, TALLY
from bot.training.selfplay import practice_deals


def self_play(master, deals):
    simulator = master.simulator
    states = practice_deals(simulator, np.random.default_rng(1), deals)
    for _ in range(simulator.plies):
        yield states
        simulator.play(states, likeliest(simulator, master.networks.policy, states))


def plain_rows(weights, name, inputs):
    """What the last layer writes for each row and state."""

    def layer(key, features):
        matrix = weights[f"{name}.{key}.weight"].astype(float)
        return features[..., : matrix.shape[1]] @ matrix.T + weights.get(f"{name}.{key}.bias", 0)

    rows, whole = layer("read_rows", inputs.rows).clip(0), layer("read_context", inputs.context)
    for block in range(sum(key.startswith(f"{name}.think.") for key in weights)):
        whole = whole + layer(f"gather.{block}", np.hstack([whole, rows.mean(axis=0)])).clip(0)
        rows = rows + (layer(f"think.{block}", rows) + layer(f"scatter.{block}", whole)).clip(0)
    return layer("write_slots", rows)


def test_the_networks_do_their_sums_right(master):
    with np.load(master.weights) as archive:
        weights = dict(archive)
    for states in self_play(master, 5):
        inputs = inputs_for(master.simulator, states)
        for name in {key.partition(".")[0] for key in weights}:
            network = getattr(master.networks, name)
            outputs, expected = network(inputs), plain_rows(weights, name, inputs)
            assert np.allclose(outputs.value, expected[..., 0].mean(axis=0), atol=1e-3)
            assert np.allclose(outputs.slots, np.hstack(expected[..., 1:]), atol=1e-3)


def test_the_oracle_gives_the_networks_answers_and_asks_for_each_once(master):
    simulator, (policy, critic), rng, asked = master.simulator, master.networks, np.random.default_rng(1), []

    def counted_critic(inputs):
        asked.append(len(inputs.context))
        return critic(inputs)

    oracle = Oracle(simulator, Networks(policy, counted_critic))
    for states in self_play(master, 12):
        asked.clear()
        heats = rng.integers(len(states), size=(3, 10))
        for heat in heats:
            logits, moves = preferences(simulator, policy, states[heat])
            assert np.allclose(logits[moves == oracle.moves(states[heat])[:, None]], logits.max(axis=1), atol=1e-3)
            outputs = critic(inputs_for(simulator, states[heat]))
            assert np.allclose(oracle.values(states[heat]), outputs.value, atol=1e-3)
            assert np.allclose(oracle.worths_of_cards(states[heat]), outputs.cards, atol=1e-3)
        assert sum(asked) == 2 * len(set(heats.flat))


def test_the_policy_is_asked_once_for_all_deals_that_look_alike_to_the_mover(master, random_hands):
    simulator, asked = master.simulator, []
    _, reals, _ = next(random_hands(simulator.game, 1))
    state = state_of(simulator, Position(simulator.game.name, simulator.game.view(reals[0], 0)))
    rng = dice_for(state)
    deals = some_deals(state, *suspects(simulator, state, np.zeros(40, dtype=np.float32), 30, rng), 30, rng)

    def counted_policy(inputs):
        asked.append(len(inputs.context))
        return master.networks.policy(inputs)

    Oracle(simulator, master.networks._replace(policy=counted_policy)).moves(deals.states)
    assert asked == [1]


def test_the_oracle_tells_apart_states_that_differ_in_one_thing():
    master, columns = MASTERS["scopa"], [NEED, OPTIONS, STYLED, TALLY]
    states = np.repeat(next(self_play(master, 1)), 1 + len(columns), axis=0)
    states[:, NEED : NEED + 2] = 5
    states[np.arange(1, len(states)), columns] ^= 1
    assert len(set(Oracle(master.simulator, master.networks).values(states))) == len(states)
