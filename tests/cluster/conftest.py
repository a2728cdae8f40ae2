"""One PostgreSQL, one Redis and two server processes for the whole suite. A test that breaks one puts it back."""

import contextlib

import pytest

from tests.support.cluster import Cluster
from tests.support.services import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    """With PostgreSQL's own defaults, under which it logs each statement that fails."""
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(scope="session")
def _cluster(tmp_path_factory, postgres, redis):
    settings = {
        "SPIZZICHINO_PROXIES": "1",  # so that a test can have an address, and its limits, to itself
        "SPIZZICHINO_TABLES_PER_HOUR": "40",
        "SPIZZICHINO_WRONG_CODES_PER_HOUR": "4",
        "SPIZZICHINO_METRICS_TOKEN": "let-me-read",
    }
    with Cluster(tmp_path_factory.mktemp("cluster"), postgres, redis, **settings) as running:
        running.start(2)
        yield running


@pytest.fixture
def cluster(_cluster):
    _cluster.wait_until_well()
    with contextlib.closing(_cluster.sockets):
        yield _cluster
    for server in _cluster.servers:
        assert "Traceback" not in server.log, server.log
