"""Numba's compiler as typed decorators."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba.extending

from bot.engine import compile_cache

F = TypeVar("F", bound=Callable[..., object])

_numba: Any = numba
_SOURCES = Path(__file__).parent

_cache = compile_cache.prepare(Path(_numba.config.CACHE_DIR or _SOURCES / "__pycache__"), _SOURCES)
if _cache:
    _numba.config.CACHE_DIR = str(_cache)


def _free_pass_managers() -> None:
    """In llvmlite 0.50 a base class hides their clean-up. The leak of 40 MB would take a worker over 250 MB."""
    for manager in (llvmlite.binding.ModulePassManager, llvmlite.binding.FunctionPassManager):
        owners = [base for base in manager.__mro__ if "_dispose" in vars(base)]
        if len(owners) > 1 and owners[0] is llvmlite.binding.ffi.ObjectRef:
            manager._dispose = owners[1]._dispose


_free_pass_managers()


def jit(function: F) -> F:
    """Compiles on the first call, and keeps the result under NUMBA_CACHE_DIR if that can be written to."""
    compiler = _numba.njit(cache=bool(_cache), no_cfunc_wrapper=True)  # C entry points would cost 18 MB
    return cast("F", compiler(function))


def inner(function: F) -> F:
    """For a helper of compiled code. It gets no compiled entry point from Python, which saves 12 MB in all."""
    return cast("F", _numba.extending.register_jitable(no_cfunc_wrapper=True)(function))
