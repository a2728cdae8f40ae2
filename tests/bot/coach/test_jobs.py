import subprocess
import sys

from tests.bot.playing import ROOT

LOADED_AFTER_WARM_UP = """
import gc
from numba.core.dispatcher import Dispatcher
from bot.coach import jobs
from tests.bot.playing import random_record

def loaded():
    functions = (thing for thing in gc.get_objects() if isinstance(thing, Dispatcher))
    return {(function.__name__, types) for function in functions for types in function.signatures}

jobs.warm_up("scopa")
ready = loaded()
assert ready
jobs.review(random_record("scopa", 0), 0, (0, 0), 11)
print(*(name for name, _ in loaded() - ready))
"""


def test_a_review_of_poor_play_compiles_nothing_after_the_warm_up():
    fresh_process = subprocess.run(
        [sys.executable, "-c", LOADED_AFTER_WARM_UP], cwd=ROOT, stdout=subprocess.PIPE, check=True
    )
    assert fresh_process.stdout.split() == []
