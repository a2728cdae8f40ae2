"""Whatever a visitor can create is deleted in the end, and not before its time."""

import asyncio
import contextlib
import time
from datetime import UTC, datetime
from functools import partial

import pytest
from axes.models import AccessAttempt
from django.apps import apps
from django.utils import timezone

from rooms.daily import deals, tries
from rooms.evenings import changes as evenings
from rooms.evenings import state
from rooms.live import upkeep
from rooms.models import Checkpoint, Evening
from rooms.storage import presence, services, tickets
from rooms.table.changes import Opened, Setup
from rooms.table.decisions import seating

HOUR = 3600
DAY = 24 * HOUR
OPERATORS = {"Sponsor"}
"""What only an admin can create."""


def stored():
    models = [*apps.get_app_config("rooms").get_models(), *apps.get_app_config("game").get_models(), AccessAttempt]
    return {model.__name__: model.objects.count() for model in models if model.__name__ not in OPERATORS}


def visit_everything():
    setup = Setup(game="scopa", options={}, target=11)
    room = services.open_table(Opened(setup, access="invitation"), partial(seating.host, key="anna", name="Anna"))
    Checkpoint.objects.create(log_id=room.id, revision=1, hand_number=0, match_number=1)
    presence.renew("process")
    presence.save("process", {(room.id, 0): 1})
    tickets.join("key", "salt", "seat", "scopa", 45)
    tries.begin(deals.todays("scopa"), "anna")
    Evening.objects.create(code="club", game="scopa", target=11, system="swiss", rounds=1, active_at=time.time())
    for name in "ABCD":
        evenings.enter("club", name, name)
    evenings.start("club")
    evenings.seat_round(state.read("club"), 1, [(0, 1), (2, 3)])
    AccessAttempt.objects.create(failures_since_start=1)


async def sweep(monkeypatch):
    """One pass of the server's own upkeep."""
    sleep = asyncio.sleep

    async def stop_at_the_long_rest(seconds):
        if seconds == upkeep._INTERVAL_SECONDS:
            raise StopAsyncIteration
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", stop_at_the_long_rest)
    with contextlib.suppress(StopAsyncIteration):
        await upkeep.run(find=None, submit=None)


@pytest.mark.django_db(transaction=True)
def test_each_kind_of_row_lasts_its_stated_time(monkeypatch):
    start = datetime(2027, 1, 10, 12, tzinfo=UTC).timestamp()

    def set_clock(seconds):
        monkeypatch.setattr(time, "time", lambda: start + seconds)
        monkeypatch.setattr(timezone, "now", lambda: datetime.fromtimestamp(start + seconds, UTC))

    def gone_after(seconds):
        set_clock(seconds)
        before = stored()
        asyncio.run(sweep(monkeypatch))
        return {name for name, count in stored().items() if before[name] and not count}

    set_clock(0)
    visit_everything()
    assert all(stored().values()), "a new kind of row needs a lifetime, here and in docs/running.md"
    for seconds, slack, kinds in [
        (HOUR, 1, {"AccessAttempt"}),
        (6 * HOUR, 1, {"Ticket"}),
        (DAY, 1, {"Process", "Presence"}),
        (7 * DAY, DAY, {"DailyDeal", "DailyTry"}),
        (30 * DAY, 301, {"Evening", "Member", "Pairing", "Log", "Entry", "Checkpoint"}),
        (395 * DAY, 600, {"Listing"}),
    ]:
        assert (gone_after(seconds - slack), gone_after(seconds + slack)) == (set(), kinds)
    assert not any(stored().values())
