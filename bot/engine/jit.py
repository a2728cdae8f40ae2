"""Numba's compiler as one typed decorator."""

from collections.abc import Callable
from typing import TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])


def jit(function: F) -> F:
    """Compiles on the first call and keeps the result under NUMBA_CACHE_DIR."""
    return cast("F", numba.njit(cache=True)(function))
