"""One training run, with its progress bars and its checkpoints."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from tqdm import tqdm

from bot.engine.assessment import MASTERS
from bot.engine.network import Network
from bot.engine.simulator import Simulator
from bot.training import files
from bot.training.imitation import Imitator
from bot.training.recipe import CASUAL_SHARE, Recipe
from bot.training.rivals import CasualPlayers, PlayersOfHabit
from bot.training.trainer import Trainer

_UPDATES_TO_A_CHECKPOINT = 100

Reports = Iterable[dict[str, float]]


def train(game: str, recipe: Recipe, folder: Path, progress: TextIO) -> Path:
    """Trains until `recipe.hands` have been played, counting those of a checkpoint. Returns the weights' path."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, weights = (folder / f"{game}-{recipe.seed}{suffix}" for suffix in (".pt", ".npz"))
    simulator, habits = MASTERS[game].simulator, MASTERS[game].habits
    trainer, casual = Trainer(simulator, recipe, habits and PlayersOfHabit(habits)), {}
    if checkpoint.exists():
        with files.reading(checkpoint):
            trainer.resume(checkpoint)
    files.write(checkpoint, trainer.save)  # so that a folder which cannot be written to is found out at once
    if recipe.pool:
        casual = _casual_player(simulator, recipe, folder, progress)
        trainer.rivals = CasualPlayers(Network(casual, "casual", simulator.layout.by_suit))

    def keep() -> None:
        files.write(checkpoint, trainer.save)
        files.write_arrays(weights, files.arrays_of(trainer.average) | casual)

    for _ in _shown(trainer.run(), "master", recipe, progress, trainer.updates):
        if trainer.updates % _UPDATES_TO_A_CHECKPOINT == 0:
            keep()
    keep()
    return weights


def _casual_player(simulator: Simulator, recipe: Recipe, folder: Path, progress: TextIO) -> files.Arrays:
    """Trains the pool and then its imitator. Each is kept, and a later run as long as this one skips it."""
    hands, pool = max(1, round(recipe.hands * CASUAL_SHARE)), []
    stem = f"{simulator.game.name}-{recipe.seed}-{hands}"
    for number, member in enumerate(recipe.pool, 1):
        halfway, last = (folder / f"{stem}-pool-{number}{stage}.npz" for stage in ("-halfway", ""))
        if not (halfway.exists() and last.exists()):
            trainer = Trainer(simulator, replace(member, hands=hands, seed=recipe.seed * 100 + number))
            for _ in _shown(trainer.run(), f"pool {number} of {len(recipe.pool)}", trainer.recipe, progress):
                if trainer.updates == hands // member.batch // 2 + 1:
                    files.write_arrays(halfway, files.arrays_of(trainer.average))
            files.write_arrays(last, files.arrays_of(trainer.average))
        pool += [Network(files.read_arrays(path), "policy", simulator.layout.by_suit) for path in (halfway, last)]
    if not (casual := folder / f"{stem}-casual.npz").exists():
        imitator = Imitator(simulator, pool, hands, recipe.seed)
        for _ in _shown(imitator.run(), "casual player", imitator.recipe, progress):
            pass
        files.write_arrays(casual, files.arrays_of(imitator.model.state_dict(prefix="casual.")))
    return files.read_arrays(casual)


def _shown(reports: Reports, title: str, recipe: Recipe, progress: TextIO, updates: int = 0) -> Iterator[None]:
    """Moves a progress bar on after each batch."""
    pace, played = 0.5 if progress.isatty() else 30, min(recipe.hands, updates * recipe.batch)
    with tqdm(desc=title, total=recipe.hands, initial=played, unit="hand", file=progress, mininterval=pace) as bar:
        for report in reports:
            bar.set_postfix(report, refresh=False)
            bar.update(min(recipe.batch, recipe.hands - bar.n))
            yield
