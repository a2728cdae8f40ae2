"""The fault run notices those who get nowhere."""

import asyncio
import contextlib
from functools import partial

from benchmarks.faults import rooms, strangers
from benchmarks.faults.club import Club
from benchmarks.faults.company import Browser, Company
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
