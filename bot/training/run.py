"""One training run, with its progress bar and its files."""

from collections.abc import Callable
from pathlib import Path
from pickle import UnpicklingError
from typing import TextIO

from tqdm import tqdm

from bot.engine.assessment import MASTERS
from bot.training.recipe import Recipe
from bot.training.trainer import Trainer

_UPDATES_TO_A_CHECKPOINT = 100


class CheckpointError(Exception):
    pass


def train(game: str, recipe: Recipe, folder: Path, progress: TextIO) -> Path:
    """Trains until `recipe.hands` have been played, counting those of a checkpoint. Returns the weights' path."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, weights = (folder / f"{game}-{recipe.seed}{suffix}" for suffix in (".pt", ".npz"))
    trainer = Trainer(MASTERS[game].simulator, recipe, MASTERS[game].habits)
    if checkpoint.exists():
        try:
            trainer.resume(checkpoint)
        except (UnpicklingError, EOFError, LookupError, RuntimeError, TypeError, ValueError):
            raise CheckpointError(f"{checkpoint} is not a checkpoint of this training; move it away") from None

    def keep() -> None:
        _write(checkpoint, trainer.save)
        _write(weights, trainer.export)

    keep()  # so that a folder which cannot be written to is found out at once
    pace, played = 0.5 if progress.isatty() else 30, min(recipe.hands, trainer.updates * recipe.batch)
    with tqdm(total=recipe.hands, initial=played, unit="hand", file=progress, mininterval=pace) as bar:
        for report in trainer.run():
            bar.set_postfix(report, refresh=False)
            bar.update(min(recipe.batch, recipe.hands - bar.n))
            if trainer.updates % _UPDATES_TO_A_CHECKPOINT == 0:
                keep()
    keep()
    return weights


def _write(path: Path, write: Callable[[Path], None]) -> None:
    """A run that is cut off leaves the earlier file whole."""
    draft = path.with_stem(f"{path.stem}-draft")
    write(draft)
    draft.replace(path)
