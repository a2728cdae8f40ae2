import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import browser, new_page, playwright  # noqa: F401
from tests.support.server import MANAGE, Server

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_under_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_under_ci((yield))


def _no_skips_under_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"a skip is a failure under CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that needs no settings of its own. Nothing may make it log a traceback."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def serve(tmp_path):
    """Starts a server of the test's own, with the given environment."""
    servers = []

    def start(command=MANAGE, **env):
        servers.append(Server(tmp_path / f"server-{len(servers)}", command, **env))
        return servers[-1].start()

    yield start
    for each in servers:
        each.stop()
    for each in servers:
        assert "Traceback" not in each.log, each.log
