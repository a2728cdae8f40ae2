from functools import partial

import pytest

from rooms.storage import cache, results, services
from rooms.table import messages
from rooms.table.changes import Opened, Setup
from rooms.table.decisions import consent, play, seating

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table():
    setup = Setup(game="briscola", options={}, target=1, level="club")
    return services.open_table(Opened(setup), partial(seating.against_computer, key="key"))


def by_player(decide, request):
    return partial(decide, chair=0, request=request)


def test_a_cached_table_that_is_behind_neither_overwrites_nor_refuses_wrongly(table):
    cut = services.submit(table, by_player(play.cut, messages.Cut(1, "a" * 32))).table
    late = services.submit(table, by_player(play.cut, messages.Cut(1, "b" * 32)))
    assert (late.refusal.code, late.table) == ("already_cut", cut)

    services.submit(cut, by_player(consent.resign, messages.Resign(1)))
    again = services.submit(table, partial(by_player(play.ready, messages.Next(1)), present=[0]))
    assert (again.refusal, again.table.hand.number) == (None, 2)
    assert cache.load(table.code) == again.table


@pytest.mark.parametrize(
    "decide", [by_player(play.cut, messages.Cut(1, "a" * 32)), by_player(consent.resign, messages.Resign(1))]
)
def test_a_deleted_table_takes_no_more_changes(table, decide):
    services.discard([table.id])
    with pytest.raises(services.GoneError):
        services.submit(table, decide)


def test_a_finished_match_is_announced_once(table):
    heard = []

    def hear(result, **_):
        heard.append((result.table, result.match, result.winner, result.resigned))

    results.match_finished.connect(hear)
    for _ in range(2):
        services.submit(table, by_player(consent.resign, messages.Resign(1)))
    results.match_finished.disconnect(hear)
    assert heard == [(table.id, 1, 1, True)]
