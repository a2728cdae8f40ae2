"""Compiling leaves little behind."""

import subprocess
import sys

from tests.bot.playing import ROOT

# In a process of its own, whose heap has no room that a leak could hide in.
OPTIMISE_OFTEN = """
import llvmlite.binding as llvm, psutil
import bot.engine.jit

llvm.initialize_native_target()
machine = llvm.Target.from_default_triple().create_target_machine()
builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
before = psutil.Process().memory_info().rss
for _ in range(2000):
    builder.getModulePassManager().close()
    builder.getFunctionPassManager().close()
print(psutil.Process().memory_info().rss - before)
"""


def test_the_optimisers_of_a_compilation_are_freed():
    run = subprocess.run([sys.executable, "-c", OPTIMISE_OFTEN], cwd=ROOT, capture_output=True, text=True, check=True)
    assert int(run.stdout) < 10e6
