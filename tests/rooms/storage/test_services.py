from functools import partial

import pytest

from rooms.storage import services
from rooms.table import decisions, messages
from rooms.table.changes import Setup

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def table():
    setup = Setup(game="briscola", options={}, target=1, level="club")
    return services.open_table(setup, partial(decisions.against_computer, key="key"))


def by_player(decide, request):
    return partial(decide, chair=0, request=request)


def test_a_cached_table_that_is_behind_neither_overwrites_nor_refuses_wrongly(table):
    cut = services.submit(table, by_player(decisions.cut, messages.Cut(1, "a" * 32))).table
    late = services.submit(table, by_player(decisions.cut, messages.Cut(1, "b" * 32)))
    assert (late.refusal.code, late.table) == ("already_cut", cut)

    services.submit(cut, by_player(decisions.resign, messages.Resign(1)))
    again = services.submit(table, by_player(decisions.ready, messages.Next(1)))
    assert (again.refusal, again.table.hand.number) == (None, 2)
    assert services.fold(*services.read(table.code)) == again.table


@pytest.mark.parametrize(
    "decide", [by_player(decisions.cut, messages.Cut(1, "a" * 32)), by_player(decisions.resign, messages.Resign(1))]
)
def test_a_deleted_table_takes_no_more_changes(table, decide):
    services.discard(table)
    with pytest.raises(services.GoneError):
        services.submit(table, decide)
