"""A table loads from its last checkpoint, and earlier hands are found in the log."""

import asyncio
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest

from game import store
from rooms.models import Checkpoint
from rooms.storage import cache, database, reading, services
from rooms.table import checkpoints, messages
from rooms.table.decisions import consent
from tests.rooms.table.tables import Bench
from tests.support.server import ROOT

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(scope="module")
def evening():
    """Two whole matches and one that was given up. The last hand is in play."""
    bench = Bench("scopa", target=11)
    while bench.table.match.number < 3:
        bench.play().next_hand()
    bench.play(5).do(consent.resign, 0, messages.Resign(bench.hand))
    return bench.next_hand().play(7)


@pytest.fixture
def table(evening):
    opening, *rest = evening.log
    table = services.open_table(opening, lambda _: [])
    for change in rest:
        table = services.submit(table, lambda _, change=change: [change]).table
    return table


@pytest.fixture
def entries_read(monkeypatch):
    found, read = [], store.read

    def counted(*arguments, **named):
        found.extend(entries := read(*arguments, **named))
        return entries

    monkeypatch.setattr(store, "read", counted)
    return found


def awaited(work):
    with ThreadPoolExecutor() as thread:  # Playwright may have an event loop running in this one
        return thread.submit(asyncio.run, work).result()


def cold(code):
    table, is_partial = reading.load_part(code)
    while is_partial:
        table, is_partial = reading.load_part(code, table)
    return table


def test_a_load_reads_only_the_hand_in_play(table, entries_read):
    assert cold(table.code) == table
    assert len(entries_read) < 15 < 200 < table.revision


@pytest.mark.parametrize("damage", [{"version": "older"}, {"body": '{"id":'}])
def test_checkpoints_that_cannot_be_used_are_passed_over(table, damage):
    Checkpoint.objects.update(**damage)
    assert cold(table.code) == table


def test_a_log_with_no_checkpoint_is_folded_from_its_start_only_once(table, entries_read):
    Checkpoint.objects.all().delete()
    assert cold(table.code) == cold(table.code) == table
    assert len(entries_read) == table.revision + (table.revision - 1) % reading.ENTRIES_A_PART


@pytest.mark.parametrize("has_checkpoints", [True, False])
def test_every_hand_that_is_over_is_found_and_the_live_one_is_not(evening, table, has_checkpoints):
    if not has_checkpoints:
        Checkpoint.objects.all().delete()
    for unit, field in (("hand", "number"), ("match", "match")):
        for number in range(table.hands_dealt + 2):
            expected = [(hand.record, hand.points) for hand in evening.past if getattr(hand, field) == number]
            found = awaited(reading.open_hands(table, unit, number))
            assert [(hand.record, hand.points) for hand in found] == expected
    assert len(evening.past) == table.hands_dealt - 1


def test_moves_get_the_database_between_the_parts_of_a_long_match(table, entries_read, monkeypatch):
    at_each_call, run = [], database.run

    def counted(*arguments):
        at_each_call.append(len(entries_read))
        return run(*arguments)

    monkeypatch.setattr(database, "run", counted)
    monkeypatch.setattr(reading, "ENTRIES_A_PART", 10)
    assert len(awaited(reading.open_hands(table, "match", 1))) > 1
    assert max(after - before for before, after in pairwise([*at_each_call, len(entries_read)])) == 10


def test_a_new_option_in_a_games_rules_outdates_the_checkpoints(tmp_path):
    def version():
        program = "from rooms.table.checkpoints import VERSION; print(VERSION)"
        return subprocess.check_output([sys.executable, "-B", "-c", program], cwd=tmp_path, text=True).strip()

    scopa = shutil.copytree(ROOT / "game", tmp_path / "game") / "rules/scopa.py"
    assert version() == checkpoints.VERSION
    scopa.write_text(scopa.read_text().replace('Option("napola"', 'Option("new", False), Option("napola"'))
    assert version() != checkpoints.VERSION


def test_a_crowd_shares_one_load_even_if_the_first_to_ask_gives_up(table, entries_read):
    async def crowd():
        loader = cache.Loader()
        first, *others = (asyncio.create_task(loader.load(table.code)) for _ in range(20))
        await asyncio.sleep(0)
        first.cancel()
        return await asyncio.gather(*others)

    Checkpoint.objects.all().delete()
    assert awaited(crowd()) == [table] * 19
    assert len(entries_read) == table.revision


def test_a_table_that_changed_at_the_last_moment_does_not_expire(table):
    assert services.discard([table.id], idle_since=table.changed_at - 1) == 0
    assert services.discard([table.id], idle_since=table.changed_at) == 1
    assert (cold(table.code), Checkpoint.objects.count(), reading.has_expired(table.code)) == (None, 0, True)
