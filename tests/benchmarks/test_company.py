"""The fault run notices those who get nowhere, and its own players do not give up."""

import asyncio
import contextlib
import json
from functools import partial

from benchmarks.faults import rooms, strangers
from benchmarks.faults.club import Club
from benchmarks.faults.company import Browser, Company
from benchmarks.rig.link import Link
from benchmarks.rig.tables import Lobby
from tests.support.server import PATIENCE


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while True:
            if condition():
                return
            await asyncio.sleep(0.02)


def test_a_stranger_and_a_club_have_not_gone_on_until_they_are_at_a_table(serve):
    async def run(url):
        company = Company([url], seed=1)
        club = Club(company)
        visits = [asyncio.create_task(strangers.keep_queueing(company, "first", "scopa"))]
        await until(lambda: any(place.link.is_open for place in company.present))
        checks = company.checks()
        assert {name: bool(check()) for name, check in checks.items()} == {"the club": False, "first": False}
        visits += map(asyncio.create_task, (strangers.keep_queueing(company, "second", "scopa"), club.keep_meeting()))
        await until(lambda: all(check() for check in checks.values()))

    asyncio.run(run(serve().url))


def test_a_table_has_not_gone_on_while_its_onlooker_sees_nothing(server):
    async def run():
        company = Company([server.url], seed=1)
        with contextlib.ExitStack() as stay:
            [table] = await rooms.open_rooms(company, [server.url], 1, stay)
            onlooker, check = company.sittings[table.code].onlooker, company.checks()[table.code]
            onlooker.link.close()
            await table.play(3)
            assert not check()
            onlooker._connect()
            await until(check)

    asyncio.run(run())


def test_a_wrong_answer_over_http_is_noted(server):
    async def run():
        company, browser = Company([server.url], seed=1), Browser("")
        asking = asyncio.create_task(company.ask(browser, partial(browser.post, "/queue/", game="poker"), 302))
        await until(lambda: company.bad_answers)
        assert (company.bad_answers[0].startswith("400 instead of 302"), asking.done()) == (True, False)

    asyncio.run(run())


def test_a_player_offers_a_rematch_again_when_the_offer_has_lapsed(server):
    async def run():
        with Lobby([server.url]) as lobby:
            table = await lobby.open_one(game="briscola", target=1)
            first, second = table.players
            held, frames = [], []

            def hold_rematch(link, request):
                if b'"next"' in request and second.snapshot.phase == "over":
                    held.append(request)
                else:
                    link.send(request)

            def sees_first(state):
                now = [each for each in map(json.loads, frames) if each["type"] == "snapshot"][-1]
                return now["players"][1 - now["you"]][state]

            second.carrier, second.overhear = hold_rematch, frames.append
            while not held:
                await until(lambda: held or first.may_move or second.may_move)
                for player in table.players:
                    if player.may_move:
                        player.move()
            await until(lambda: sees_first("ready"))
            first.link.close()
            await until(lambda: not sees_first("present"))
            second.carrier = Link.send
            second.link.send(held[0])
            await until(lambda: not sees_first("ready"))
            first._connect()
            await until(lambda: first.snapshot.match.number == 2)

    asyncio.run(run())
