"""One training run, with its progress bars and its checkpoints."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

import numpy as np
from torch import Tensor
from tqdm import tqdm

from bot.engine.assessment import MASTERS
from bot.engine.search.network import Network, inputs_for, load
from bot.engine.search.simulator import Simulator
from bot.training import files
from bot.training.imitation import Imitator
from bot.training.recipe import CASUAL_SHARE, Recipe
from bot.training.rivals import CasualPlayers, PlayersOfHabit
from bot.training.selfplay import practice_deals
from bot.training.trainer import Trainer

_UPDATES_TO_A_CHECKPOINT = 100

Reports = Iterable[dict[str, float]]


def train(game: str, recipe: Recipe, folder: Path, progress: TextIO) -> Path:
    """Trains until `recipe.hands` have been played, counting those of a checkpoint. Returns the weights' path."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, weights = (folder / f"{game}-{recipe.seed}{suffix}" for suffix in (".pt", ".npz"))
    simulator, habits = MASTERS[game].simulator, MASTERS[game].habits
    trainer = Trainer(simulator, recipe, habits and PlayersOfHabit(habits))

    def keep() -> None:
        files.write(checkpoint, trainer.save)
        files.write_arrays(weights, files.arrays_of(trainer.average))

    if checkpoint.exists():
        with files.reading(checkpoint):
            trainer.resume(checkpoint)
    keep()  # so that a folder which cannot be written to is found out at once
    if recipe.pool:
        if not any(name.startswith("casual.") for name in trainer.average):
            # Beside the master's own weights it is saved and shipped with them, so the two cannot be parted.
            trainer.average |= _casual_weights(simulator, recipe, folder, progress)
            keep()
        trainer.rivals = CasualPlayers(Network(files.arrays_of(trainer.average), "casual", simulator.layout.by_suit))
    for _ in _shown(trainer.run(), "master", recipe, progress, trainer.updates):
        if trainer.updates % _UPDATES_TO_A_CHECKPOINT == 0:
            keep()
    keep()
    return weights


def _casual_weights(simulator: Simulator, recipe: Recipe, folder: Path, progress: TextIO) -> dict[str, Tensor]:
    """Trains the pool and then its imitator. A member that an earlier run has finished is not trained again."""
    hands, pool = max(1, round(recipe.hands * CASUAL_SHARE)), []
    for number, member in enumerate(recipe.pool, 1):
        stem = f"{simulator.game.name}-{recipe.seed}-pool-{number}-{hands}"
        halfway, last = folder / f"{stem}-halfway.npz", folder / f"{stem}.npz"
        if not (halfway.exists() and last.exists()):
            trainer = Trainer(simulator, replace(member, hands=hands, seed=recipe.seed * 100 + number))
            for _ in _shown(trainer.run(), f"pool {number} of {len(recipe.pool)}", trainer.recipe, progress):
                if trainer.updates == hands // member.batch // 2 + 1:
                    files.write_arrays(halfway, files.arrays_of(trainer.average))
            files.write_arrays(last, files.arrays_of(trainer.average))
        pool += [_policy_in(path, simulator) for path in (halfway, last)]
    imitator = Imitator(simulator, pool, hands, recipe.seed)
    for _ in _shown(imitator.run(), "casual player", imitator.recipe, progress):
        pass
    return dict(imitator.model.state_dict(prefix="casual."))


def _policy_in(path: Path, simulator: Simulator) -> Network:
    """It is tried once, so that a file which does not fit is named."""
    inputs = inputs_for(simulator, practice_deals(simulator, np.random.default_rng(0), 1))
    with files.reading(path):
        policy = load(simulator, path).policy
        policy(inputs)
    return policy


def _shown(reports: Reports, title: str, recipe: Recipe, progress: TextIO, updates: int = 0) -> Iterator[None]:
    """Moves a progress bar on after each batch."""
    pace, played = 0.5 if progress.isatty() else 30, min(recipe.hands, updates * recipe.batch)
    with tqdm(desc=title, total=recipe.hands, initial=played, unit="hand", file=progress, mininterval=pace) as bar:
        for report in reports:
            bar.set_postfix(report, refresh=False)
            bar.update(min(recipe.batch, recipe.hands - bar.n))
            yield
