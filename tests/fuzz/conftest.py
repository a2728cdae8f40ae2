"""Seeded fuzzing of a real server. `FUZZ_ROUNDS=50 pytest tests/fuzz` goes on for longer, with further seeds."""

import os
import random

import pytest

from tests.support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Its own, since fuzzing leaves odd things in the queue and the day's results."""
    with Server(tmp_path_factory.mktemp("fuzzed")) as running:
        yield running


@pytest.fixture(params=range(int(os.environ.get("FUZZ_ROUNDS", "1"))))
def dice(request, server):
    """The test fails if it makes the server log an error."""
    logged = len(server.log)
    yield random.Random(request.node.name)
    news = server.log[logged:]
    assert "Traceback" not in news, news
    assert " ERROR " not in news, news
