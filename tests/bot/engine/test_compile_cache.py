"""The computer moves whatever state its compile cache is in."""

import os
import shutil
import subprocess
import sys

import pytest

from bot.arena.protocol import write_request
from bot.engine import compile_cache
from bot.engine.levels import choose
from tests.bot.playing import ROOT, positions

# Prints, for each line of its input, a compiled function's answer and how often it has been loaded from the cache.
PROGRAM = """
import sys
from bot.engine.jit import jit

@jit
def double(number):
    return 2 * number

for line in sys.stdin:
    print(double(eval(line)), double.stats.cache_hits.total(), flush=True)
"""
DAMAGE = {
    "emptied": lambda whole: b"",
    "cut short": lambda whole: whole[:-20],
    "zeroed": lambda whole: bytes(len(whole)),
}


@pytest.fixture
def start(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "compiled"), "PYTHONPATH": str(ROOT)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return lambda: subprocess.Popen([sys.executable, tmp_path / "program.py"], env=environment, **pipes)


def test_a_damaged_cache_is_compiled_again_and_then_used(start, tmp_path):
    assert start().communicate("21")[0] == "42 0\n"
    root, whole = tmp_path / "compiled", tmp_path / "whole"
    shutil.copytree(root, whole)
    for pattern in ("*.nbi", "*.nbc"):
        for damage in DAMAGE.values():
            shutil.copytree(whole, root, dirs_exist_ok=True)
            (path,) = root.rglob(pattern)
            path.write_bytes(damage(path.read_bytes()))
            assert not list(compile_cache.prepare(root, ROOT / "bot" / "engine").rglob("*.nb?"))
    shutil.copytree(whole, root, dirs_exist_ok=True)
    next(root.rglob("*.nbi")).write_bytes(b"")
    assert [start().communicate("21")[0] for _ in range(2)] == ["42 0\n", "42 1\n"]


def test_an_upgrade_removes_the_old_cache_and_the_old_process_goes_on(start, tmp_path):
    root = tmp_path / "compiled"
    with start() as older:
        print("21", file=older.stdin, flush=True)
        assert older.stdout.readline() == "42 0\n"
        (foreign := root / "another_program" / "function.nbi").parent.mkdir()
        foreign.touch()
        newer = compile_cache.prepare(root, sources=tmp_path)
        assert set(root.rglob("*")) == {newer, foreign.parent, foreign}
        assert older.communicate("0.25")[0] == "0.5 0\n"


def test_the_engine_moves_with_nowhere_to_write(tmp_path):
    # A file where a folder should be stops even root, whom permissions would not.
    (home := tmp_path / "home").touch()
    for package in ("bot", "game", "rooms", "spizzichino_site"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=shutil.ignore_patterns("__pycache__"))
    for module in tmp_path.rglob("__init__.py"):
        module.with_name("__pycache__").touch()
    position = positions("scopa", 1)[-3]
    done = subprocess.run(
        [sys.executable, "-c", "from spizzichino_site.cli import main; main()", "engine"],
        input=write_request(position),
        cwd=tmp_path,
        env={"HOME": str(home)},
        capture_output=True,
        check=False,
    )
    assert (done.stdout.decode().strip(), done.stderr) == (choose(position, "club"), b"")
