"""One training run, with its progress bar and its checkpoints."""

from pathlib import Path
from typing import TextIO

from tqdm import tqdm

from bot.engine.assessment import MASTERS
from bot.training import files
from bot.training.recipe import Recipe
from bot.training.rivals import Rivals
from bot.training.trainer import Trainer

_UPDATES_TO_A_CHECKPOINT = 100


def train(game: str, recipe: Recipe, folder: Path, progress: TextIO) -> Path:
    """Trains until `recipe.hands` have been played, counting those of a checkpoint. Returns the weights' path."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, weights = (folder / f"{game}-{recipe.seed}{suffix}" for suffix in (".pt", ".npz"))
    simulator, habits = MASTERS[game].simulator, MASTERS[game].habits
    trainer = Trainer(simulator, recipe, habits and Rivals(habits))

    def keep() -> None:
        files.write(checkpoint, trainer.save)
        files.write_arrays(weights, files.arrays_of(trainer.average))

    if checkpoint.exists():
        with files.reading(checkpoint):
            trainer.resume(checkpoint)
    keep()  # so that a folder which cannot be written to is found out at once
    pace, played = 0.5 if progress.isatty() else 30, min(recipe.hands, trainer.updates * recipe.batch)
    with tqdm(desc="master", total=recipe.hands, initial=played, unit="hand", file=progress, mininterval=pace) as bar:
        for report in trainer.run():
            bar.set_postfix(report, refresh=False)
            bar.update(min(recipe.batch, recipe.hands - bar.n))
            if trainer.updates % _UPDATES_TO_A_CHECKPOINT == 0:
                keep()
    keep()
    return weights
