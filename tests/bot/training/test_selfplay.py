import sys

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from bot.engine.assessment import MASTERS
from bot.engine.search.simulator import NEED, OPTIONS, STYLED
from bot.management.commands.train import Command
from bot.training.rivals import Rivals
from bot.training.selfplay import play_out, practice_deals


def played(simulator, seed):
    rng = np.random.default_rng(seed)
    return play_out(simulator, practice_deals(simulator, rng, 16), lambda inputs: np.zeros(inputs.moves.shape), rng)


@pytest.mark.parametrize("game", MASTERS)
def test_self_play_is_legal_and_follows_its_seed(game):
    simulator = MASTERS[game].simulator
    hands = played(simulator, 1)
    assert np.take_along_axis(hands.legal, hands.slots[..., None], axis=2).all()
    assert np.array_equal(hands.states, played(simulator, 1).states)
    assert not np.array_equal(hands.states, played(simulator, 2).states)


@pytest.mark.parametrize("game", MASTERS)
def test_practice_covers_every_mix_of_options_in_and_out_of_matches(game):
    simulator = MASTERS[game].simulator
    states = practice_deals(simulator, np.random.default_rng(1), 4000)
    mixes = {(state[OPTIONS], state[NEED] > 0) for state in states}
    assert len(mixes) == 2 * 2 ** len(simulator.game.default_options)


def test_players_of_habit_take_one_seat_in_some_hands_and_have_no_choice():
    master, rng = MASTERS["scopa"], np.random.default_rng(1)
    states = practice_deals(master.simulator, rng, 200)
    hands = play_out(master.simulator, states, lambda inputs: np.zeros(inputs.moves.shape), rng, Rivals(master.habits))
    assert set(states[:, STYLED]) == {-1, 0, 1}
    assert list(hands.legal[0].sum(axis=1) == 1) == list(states[:, STYLED] == 1)
    assert list(hands.legal[1].sum(axis=1) == 1) == list(states[:, STYLED] == -1)
    assert hands.worth[states[:, STYLED] == 1].mean() > 0 > hands.worth[states[:, STYLED] == -1].mean()


def test_training_without_pytorch_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(CommandError, match=r"pip install '\.\[train\]'"):
        call_command(Command(), "scopa")


def test_a_bad_number_of_hands_is_refused():
    with pytest.raises(CommandError, match="not a whole number"):
        call_command(Command(), "scopa", "--hands", "0")
