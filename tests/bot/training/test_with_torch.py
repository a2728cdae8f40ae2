import io
from dataclasses import replace

import numpy as np
import pytest
import torch

from bot.engine.assessment import MASTERS
from bot.engine.search import network
from bot.training.files import CheckpointError, arrays_of, write_arrays
from bot.training.recipe import Recipe
from bot.training.run import train
from bot.training.selfplay import practice_deals
from bot.training.trainer import Trainer

TINY = Recipe(hands=32, batch=8, width=8, breadth=12, blocks=2)


@pytest.mark.parametrize("game", MASTERS)
def test_numpy_computes_what_pytorch_does(game, tmp_path):
    simulator = MASTERS[game].simulator
    trainer = Trainer(simulator, TINY)
    for name, weights in trainer.average.items():
        trainer.average[name] = (torch.randn_like(weights) / 4).half().float()
    trainer.models.load_state_dict(trainer.average)
    write_arrays(tmp_path / "weights.npz", arrays_of(trainer.average))
    inputs = network.inputs_for(simulator, practice_deals(simulator, np.random.default_rng(1), 5))
    networks = network.load(simulator, tmp_path / "weights.npz")
    for ours, model in ((networks.policy, trainer.policy), (networks.critic, trainer.critic)):
        expected = model(torch.from_numpy(inputs.rows), torch.from_numpy(inputs.context))
        for output, wanted in zip(ours(inputs), expected, strict=True):
            assert np.allclose(output, wanted.detach().numpy(), atol=1e-3)


def test_a_resumed_run_ends_with_the_same_weights_and_another_seed_does_not(tmp_path):
    whole = np.load(train("briscola", TINY, tmp_path / "whole", io.StringIO()))
    cut_off = Trainer(MASTERS["briscola"].simulator, TINY)
    next(cut_off.run())
    cut_off.save(tmp_path / "briscola-1.pt")
    resumed = np.load(train("briscola", TINY, tmp_path, io.StringIO()))
    other = np.load(train("briscola", replace(TINY, seed=2), tmp_path, io.StringIO()))
    assert all(np.array_equal(whole[name], resumed[name]) for name in whole)
    assert not all(np.array_equal(whole[name], other[name]) for name in whole)


def test_what_the_policy_says_of_a_slot_with_no_move_teaches_nothing():
    def favour_empty_rows(_, inputs, outputs):
        return outputs[0] + 500 * ~inputs[0].any(dim=2).T, *outputs[1:]

    plain, skewed = trainers = [Trainer(MASTERS["scopa"].simulator, TINY) for _ in range(2)]
    skewed.policy.register_forward_hook(favour_empty_rows)
    assert list(plain.run()) == list(skewed.run())
    assert all(map(torch.equal, *(trainer.average.values() for trainer in trainers)))


def test_leaving_out_the_policy_where_there_is_no_choice_changes_nothing_that_is_learned(monkeypatch):
    def reports():
        return list(Trainer(MASTERS["scopa"].simulator, TINY).run())

    with_every_state = reports()
    monkeypatch.setattr("bot.training.trainer._SIZE_STEP", 1)
    assert reports() == [pytest.approx(report, rel=1e-3) for report in with_every_state]


def test_a_damaged_checkpoint_is_named_and_kept(tmp_path):
    (tmp_path / "scopa-1.pt").write_text("something else")
    with pytest.raises(CheckpointError, match=r"scopa-1\.pt"):
        train("scopa", TINY, tmp_path, io.StringIO())
    assert (tmp_path / "scopa-1.pt").read_text() == "something else"
