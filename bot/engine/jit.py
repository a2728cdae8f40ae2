"""Numba's compiler as one typed decorator."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

F = TypeVar("F", bound=Callable[..., object])


def jit(function: F) -> F:
    """Compiles on the first call and keeps the result under NUMBA_CACHE_DIR."""
    compiled: Any = numba.njit(cache=True, no_cfunc_wrapper=True)(function)  # C entry points would cost 18 MB
    # Numba would compile a function afresh for every constant that other compiled code passes to it.
    template = compiled.get_call_template
    compiled.get_call_template = lambda types, named: template(tuple(map(numba.types.unliteral, types)), named)
    return cast("F", compiled)
