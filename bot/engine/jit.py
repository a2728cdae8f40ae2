"""Numba's compiler as typed decorators."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import llvmlite.binding
import numba.extending

F = TypeVar("F", bound=Callable[..., object])

_numba: Any = numba


def _digest_of_sources(folder: Path) -> str:
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.rglob("*.py")))).hexdigest()[:16]


# Numba checks a function's own file only, so after an upgrade it could keep old code inlined from another.
if _numba.config.CACHE_DIR:
    _numba.config.CACHE_DIR = str(Path(_numba.config.CACHE_DIR, _digest_of_sources(Path(__file__).parent)))


def _free_pass_managers() -> None:
    """In llvmlite 0.50 a base class hides their clean-up, so compiling the engine would leak over 40 MB."""
    for manager in (llvmlite.binding.ModulePassManager, llvmlite.binding.FunctionPassManager):
        owners = [base for base in manager.__mro__ if "_dispose" in vars(base)]
        if len(owners) > 1 and owners[0] is llvmlite.binding.ffi.ObjectRef:
            manager._dispose = owners[1]._dispose


_free_pass_managers()


def jit(function: F) -> F:
    """Compiles on the first call and keeps the result under NUMBA_CACHE_DIR."""
    compiled = _numba.njit(cache=True, no_cfunc_wrapper=True)(function)  # C entry points would cost 18 MB
    # Numba would compile a function afresh for every constant that other compiled code passes to it.
    template = compiled.get_call_template
    compiled.get_call_template = lambda types, named: template(tuple(map(_numba.types.unliteral, types)), named)
    return cast("F", compiled)


def inner(function: F) -> F:
    """For a helper of compiled code. It gets no compiled entry point from Python, which saves 12 MB in all."""
    return cast("F", _numba.extending.register_jitable(no_cfunc_wrapper=True)(function))
