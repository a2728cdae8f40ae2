import sys
from argparse import ArgumentParser
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bot.management.arguments import whole_number
from bot.training.recipe import RECIPES


class Command(BaseCommand):
    help = "Trains the master level at one game by self-play, on one core. Run it again to go on from its checkpoint."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", type=lambda name: name.strip().lower(), choices=RECIPES)
        parser.add_argument(
            "--hands", type=whole_number, metavar="N", help="in all; default: as for the shipped weights"
        )
        parser.add_argument("--seed", type=whole_number, default=1, metavar="S", help="default: %(default)s")
        parser.add_argument(
            "--folder", type=Path, default=Path("training"), help="for weights and checkpoints; default: %(default)s"
        )

    def handle(self, *args: Any, **given: Any) -> None:
        if find_spec("torch") is None:
            raise CommandError("training needs PyTorch: in the source folder, run pip install '.[train]'")
        from bot.training.files import CheckpointError
        from bot.training.run import train

        recipe = RECIPES[given["game"]]
        recipe = replace(recipe, hands=given["hands"] or recipe.hands, seed=given["seed"])
        try:
            weights = train(given["game"], recipe, given["folder"], sys.stderr)
        except (CheckpointError, OSError) as error:
            raise CommandError(error) from None
        except KeyboardInterrupt:
            raise CommandError("interrupted; the same command goes on from the checkpoint", returncode=130) from None
        self.stdout.write(f"The weights are in {weights}")
