"""The fault run, in short."""

import random
import signal
from pathlib import Path

import psutil
import pytest

from benchmarks.faults.plan import plan
from benchmarks.faults.programs import CAN_FILL_DISK
from benchmarks.faults.trial import FAILURES
from tests.support.programs import require


@pytest.mark.parametrize(("set_up", "seeded", "fixed"), [("embedded", 4, 2), ("cluster", 4, 3)])
def test_nothing_is_lost_doubled_or_stuck(figures, set_up, seeded, fixed):
    if set_up == "cluster":
        require("postgres"), require("redis-server")
    result = figures(f"faults --only {set_up} --tables 5 --faults {seeded} --patience 90")
    assert result["faults"] == seeded + fixed + CAN_FILL_DISK
    assert result["acknowledged"] >= 5 * 8
    assert result["reconnections"] >= 10
    assert result["frames"] > result["onlookers_frames"] > 0
    assert result["queue_tables"] >= 3
    assert result["evenings"] >= 1
    assert {name: result[name] for name in FAILURES} == dict.fromkeys(FAILURES, 0)


def test_a_server_that_acknowledges_before_it_stores_and_shows_onlookers_a_hand_is_caught(figures):
    result = figures("faults --only embedded --tables 2 --faults 0 --patience 3 --broken", status=1)
    assert result["lost"] > 0
    assert result["stuck"] > 0
    assert result["leaks"] > 0


def test_ctrl_c_leaves_nothing_behind(start):
    run = start("faults --only embedded --tables 1")
    assert any("all tables are playing" in line for line in run.stderr)
    children = psutil.Process(run.pid).children(recursive=True)
    folders = [Path(child.cwd()) for child in children]
    run.send_signal(signal.SIGINT)
    assert run.wait() == 130
    assert children
    assert not any(child.is_running() for child in children)
    assert not any(folder.exists() for folder in folders)


def test_the_plan_follows_its_seed_and_uses_every_kind():
    kinds = {"web": ["killed", "stopped", "frozen"], "database": ["locked"], "messages": ["cut", "doubled"]}
    waves = plan(kinds, 10, random.Random(1))
    assert waves == plan(kinds, 10, random.Random(1)) != plan(kinds, 10, random.Random(2))
    assert sum(map(len, waves)) == 10
    assert all(len({fault.target for fault in wave}) == len(wave) for wave in waves)
    assert {fault.kind for wave in waves for fault in wave} == {kind for each in kinds.values() for kind in each}
