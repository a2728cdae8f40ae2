import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.pool import Pool
from game.rules import GAMES
from game.rules.errors import RefusalError
from rooms.daily import deals, field, master, tries
from rooms.live import computer, upkeep
from rooms.models import DailyDeal, DailyTry, Evening, Pairing
from rooms.storage import cache, services
from rooms.table import messages
from rooms.table.decisions import consent, play
from tests.support.client import Visitor

database = pytest.mark.django_db(transaction=True)


@pytest.fixture
def set_clock(monkeypatch):
    return lambda moment: monkeypatch.setattr(time, "time", datetime.fromisoformat(moment).timestamp)


def table_of(own):
    return cache.load(own.code)


def played(table, moves=100):
    while table.phase == "playing" and len(table.hand.moves) < moves:
        hand = table.hand
        move = table.game.legal(table.game.view(hand.state, hand.state.board.turn))[0]
        decide = partial(play.move, chair=table.chair_on_turn, request=messages.Move(1, len(hand.moves), move))
        table = services.submit(table, decide).table
    return table


def resign(table):
    return services.submit(table, partial(consent.resign, chair=0, request=messages.Resign(1)))


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("2027-01-10T22:59:59Z", "2027-01-10"),
        ("2027-01-10T23:00:00Z", "2027-01-11"),
        ("2027-07-10T21:59:59Z", "2027-07-10"),
        ("2027-07-10T22:00:00Z", "2027-07-11"),
    ],
)
def test_the_day_changes_at_midnight_in_italy(set_clock, moment, day):
    set_clock(moment)
    assert deals.today() == day


@database
@pytest.mark.parametrize("game", deals.GAME_NAMES)
def test_a_hand_outlasts_midnight_and_a_restore_and_counts_once_for_its_own_day(set_clock, game):
    set_clock("2027-01-10T22:50:00Z")
    deal = deals.todays(game)
    anna, bruno = (tries.begin(deals.todays(game), key) for key in ("anna", "bruno"))
    assert table_of(anna).hand == table_of(bruno).hand == deals.hand_of(deal)
    assert tries.begin(deal, "anna").code == anna.code
    before = played(table_of(anna), moves=5)
    services.mark_restored()
    assert table_of(anna).hand == before.hand
    assert DailyDeal.objects.count() == 1

    set_clock("2027-01-10T23:10:00Z")
    tomorrow = deals.todays(game)
    table = played(table_of(anna))
    points, seat = table.game.count(table.hand.state.board).points, table.hand.seat_of(0)
    assert table.phase == "over"
    assert resign(table).refusal.code == "match_over"
    assert (field.of(deal), field.of(tomorrow)) == ({points[seat] - points[1 - seat]: 1}, {})
    assert tomorrow.secret != deal.secret
    assert deals.hand_of(tomorrow).first != table.hand.first

    set_clock("2027-01-17T12:00:00Z")
    for rows in upkeep._outdated():
        rows.delete()
    assert (list(DailyDeal.objects.all()), DailyTry.objects.count()) == ([tomorrow], 0)


@database
def test_a_level_hand_is_over_with_no_winner():
    drawn = DailyDeal(day="2027-01-10", game="scopa")
    for number in range(100):
        drawn.secret = f"{number:064x}"
        hand = deals.hand_of(drawn)
        while not hand.is_counted:
            hand = hand.with_move(GAMES["scopa"].legal(hand.game.view(hand.state, hand.state.board.turn))[0])
        if hand.margin(0) == 0:
            break
    drawn.save()
    table = played(table_of(tries.begin(drawn, "anna")))
    assert (table.phase, table.match.winner, field.of(drawn)) == ("over", None, {0: 1})


@database
def test_a_table_that_gets_the_id_of_an_expired_one_gives_its_result_to_nobody_else():
    left, finished = deals.todays("briscola"), deals.todays("scopa")
    services.discard([tries.begin(left, "anna").log_id])
    table = table_of(tries.begin(finished, "bruno"))
    DailyTry.objects.update(log_id=table.id)  # as after a restore, which numbers on from the last table kept
    evening = Evening.objects.create(target=1, rounds=1, active_at=0)
    pairing = Pairing.objects.create(evening=evening, round=1, home=1, away=2, log_id=table.id)
    resign(table)
    pairing.refresh_from_db()
    assert (field.of(left), field.of(finished), pairing.winner) == ({}, {None: 1}, None)


@database
def test_resigning_or_walking_away_uses_up_the_try_and_scores_nothing():
    deal = deals.todays("briscola")
    assert deal.secret != deals.todays("scopa").secret
    quitter, idler = (table_of(tries.begin(deal, key)) for key in ("anna", "bruno"))
    assert not tries.find(deal, "bruno").is_over
    over = resign(played(quitter, moves=8)).table
    services.discard([idler.id])
    assert [(own.is_over, own.margin) for own in map(partial(tries.find, deal), ("anna", "bruno"))] == [
        (True, None)
    ] * 2
    assert field.of(deal) == {None: 1}
    with pytest.raises(RefusalError, match="one hand"):
        play.ready(over, 0, messages.Next(1), present=[0])
    with pytest.raises(RefusalError, match="one hand"):
        consent.rematch(over, 0, messages.Rematch(1, game="scopa"))


@given(st.dictionaries(st.integers(-120, 120), st.integers(1, 999), min_size=1), st.integers(-120, 120))
def test_the_histogram_holds_everyone_once_and_the_master(made, master):
    bars = field.histogram(made | {None: 3}, master)
    assert len(bars) <= 9
    assert sum(bar.players for bar in bars) == sum(made.values())
    assert all(sum(margin in bar.margins for bar in bars) == 1 for margin in (*made, master))
    assert all((bar.percent > 0) == (bar.players > 0) and bar.percent <= 100 for bar in bars)


def test_equal_margins_share_a_place():
    assert [field.place({5: 2, 0: 3, -1: 1, None: 4}, margin) for margin in (5, 0, -1)] == [1, 3, 6]


def test_presses_at_once_open_one_table_where_the_server_refuses_all_help(server):
    visitor = Visitor(server.url)
    page = visitor.get("/daily/").text
    tabs = [Visitor(server.url) for _ in range(6)]
    for tab in tabs:
        tab.cookies = dict(visitor.cookies)
    with ThreadPoolExecutor(len(tabs)) as pool:
        [path] = set(pool.map(lambda tab: tab.post("/daily/", game="scopa").headers["Location"], tabs))

    visitor.cookies = {"daily": tabs[0].cookies["daily"]}  # as after the browser was closed
    assert path in visitor.get("/").text
    assert visitor.post("/daily/", game="scopa").headers["Location"] == path
    assert Visitor(server.url).post("/daily/", game="scopa").headers["Location"] != path
    seat = visitor.connect(code=path.split("/")[2])
    now = seat.until(lambda now: now["legal"])
    assert (now["hand"]["hash"] in page, now["hand"]["seal"], now["setup"]["level"]) == (True, None, "master")
    assert [visitor.get(f"{path}coach/{ask}?hand=1&number=0").status for ask in ("hint", "verdict")] == [403, 403]
    assert [visitor.get(path + ask).status for ask in ("record?hand=1", "review/1/link", "review/1/lost")] == [404] * 3
    assert seat.refusal("take_back", hand=1, number=0) == "no_take_back"

    seat.send("resign", hand=1)
    seat.until(lambda now: now["phase"] == "over")
    assert seat.refusal("next", hand=1) == "one_hand"
    seat.close()
    result = visitor.post("/daily/", game="scopa").headers["Location"]
    assert result == f"/daily/{now['setup']['daily']}/scopa/"
    assert "You did not finish this hand" in visitor.get(result).text
    assert Visitor(server.url).get(result).headers["Location"] == "/daily/"
    assert visitor.get("/daily/2999-01-01/scopa/").headers["Location"] == "/daily/"
    assert server.sql("SELECT * FROM rooms_dailydeal WHERE day > ?", deals.today()) == []
    refused = visitor.post("/daily/", game="tressette")
    assert (refused.status, "spizzichino, scopa, briscola" in refused.text) == (400, True)


@database
def test_the_masters_score_comes_from_what_a_table_would_show_it_and_is_worked_out_once(monkeypatch):
    asked = []

    async def first_legal(_, job, position, level, **order):
        asked.append((position, level))
        return GAMES[position.game].legal(position.view)[0]

    async def ask_thrice():
        return [*await asyncio.gather(master.margin(deal), master.margin(deal)), await master.margin(deal)]

    monkeypatch.setattr(Pool, "run", first_legal)
    deal = deals.todays("briscola")
    margins = asyncio.run(ask_thrice())
    table = table_of(tries.begin(deal, "anna"))
    for number, question in enumerate(asked):
        assert question == (computer.position_of(table, table.chair_on_turn), "master")
        table = played(table, number + 1)
    assert (len(asked), margins) == (40, [tries.find(deal, "anna").margin] * 3)
