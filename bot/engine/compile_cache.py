"""The folder in which Numba keeps the compiled engine.

Numba compiles again whatever it finds missing, so its files can be deleted under a running process.
"""

import hashlib
import pickletools
import tempfile
from contextlib import suppress
from pathlib import Path

_DIGITS = 16
_PICKLES = {".nbi": 2, ".nbc": 1}  # how many Numba writes to an index, and to a file of code


def prepare(root: Path, sources: Path) -> Path | None:
    """Returns a folder in `root` for this version of the sources, or None if none can be written to.

    Deletes the caches of other versions, and this version's if it is damaged.
    """
    # Numba checks a function's own file only, so after an upgrade it could keep old code inlined from another.
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources.rglob("*.py"))))
    folder = root / digest.hexdigest()[:_DIGITS]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if any(map(_is_damaged, _files(folder))):
            _empty(folder)
    except OSError:
        return None
    for other in set(root.glob("[0-9a-f]" * _DIGITS)) - {folder}:
        with suppress(OSError):  # a folder that is being written to stays until the next start
            _empty(other)
            for emptied in (*other.iterdir(), other):
                emptied.rmdir()
    return folder


def _files(folder: Path) -> list[Path]:
    return [path for suffix in _PICKLES for path in folder.glob(f"*/*{suffix}")]


def _empty(folder: Path) -> None:
    for path in _files(folder):
        path.unlink(missing_ok=True)


def _is_damaged(path: Path) -> bool:
    """A power cut can leave a file empty, cut short or filled with zeros, and Numba would fail on it for ever."""
    try:
        with path.open("rb") as file:
            for _ in range(_PICKLES[path.suffix]):
                list(pickletools.genops(file))
    except FileNotFoundError:  # another process has just deleted it
        return False
    except ValueError:
        return True
    return False
