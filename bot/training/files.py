"""The files that a training run keeps."""

import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from pickle import UnpicklingError
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

Arrays = dict[str, NDArray[np.float16]]


class CheckpointError(Exception):
    pass


@contextmanager
def reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, UnpicklingError, EOFError, LookupError, RuntimeError, TypeError, ValueError, zlib.error):
        raise CheckpointError(f"{path} is not a checkpoint of this training; move it away") from None


def write(path: Path, fill: Callable[[Path], None]) -> None:
    """A run that is cut off leaves the earlier file whole."""
    draft = path.with_stem(f"{path.stem}-draft")
    fill(draft)
    draft.replace(path)


def arrays_of(weights: Mapping[str, Tensor]) -> Arrays:
    return {name: tensor.half().numpy() for name, tensor in weights.items()}


def write_arrays(path: Path, arrays: Arrays) -> None:
    """For `network.load`."""
    write(path, lambda draft: np.savez_compressed(draft, allow_pickle=False, **arrays))
