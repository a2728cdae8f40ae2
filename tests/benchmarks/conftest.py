import json
import subprocess
import sys

import pytest

from tests.support.server import ROOT


@pytest.fixture
def start():
    """Starts `python -m benchmarks.NAME ...`."""
    started = []

    def run(command_line):
        name, *arguments = command_line.split()
        command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, cwd=ROOT, text=True, **pipes))
        return started[-1]

    yield run
    for process in started:
        process.terminate()
        process.communicate()


@pytest.fixture
def figures(start):
    """Runs it to the end, expecting an exit status, and gives its last line."""

    def run(command_line, status=0):
        process = start(command_line)
        out, err = process.communicate()
        assert process.returncode == status, out + err
        assert "Traceback" not in err, err
        return json.loads(out.splitlines()[-1])

    return run
