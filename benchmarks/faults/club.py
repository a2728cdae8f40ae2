"""A club that holds one evening after another."""

import asyncio
import csv
import io
import itertools
from functools import partial

from benchmarks.faults.company import Browser, Company
from benchmarks.faults.results import Rows

_EVENINGS = ((5, {"game": "briscola", "system": "swiss"}), (6, {"game": "briscola-pairs", "system": "round_robin"}))
"""Members, and the form. Briscola has the shortest matches, and either evening leaves an entry out of each round."""


class Club:
    def __init__(self, company: Company) -> None:
        self.codes: list[str] = []
        """Of its evenings."""
        self._company, self._organiser = company, Browser("")
        self._playing = 0
        company.waiting["the club"] = lambda: self._playing

    async def keep_meeting(self) -> None:
        ask, organiser = self._company.ask, self._organiser
        for count, form in itertools.cycle(_EVENINGS):
            own = (await ask(organiser, partial(organiser.post, "/evenings/", target=1, **form), 302)).headers[
                "Location"
            ]
            self.codes.append(code := own.split("/")[2])
            members = await asyncio.gather(*(self._enter(code, f"Member {number}") for number in range(count)))
            await ask(organiser, partial(organiser.post, own, do="start"), 302)
            await asyncio.gather(*(self._attend(code, member) for member in members))

    async def download(self, code: str, part: str) -> Rows:
        answer = await self._company.ask(self._organiser, partial(self._organiser.get, f"/e/{code}/{part}.csv"))
        return list(csv.DictReader(io.StringIO(answer.text.removeprefix("\ufeff"))))

    async def _enter(self, code: str, name: str) -> Browser:
        member = Browser("")
        await self._company.ask(member, partial(member.get, f"/e/{code}/"))
        await self._company.ask(member, partial(member.post, f"/e/{code}/", name=name), 302)
        return member

    async def _attend(self, code: str, member: Browser) -> None:
        """Every member's asking races to seat the next round."""
        look, played = partial(member.get, f"/e/{code}/", Accept="application/json"), set()
        while not (news := (await self._company.ask(member, look)).json())["is_over"]:
            if news["table"] and news["table"] not in played:
                played.add(news["table"])
                self._playing += 1
                await self._company.play_match(member, news["table"].split("/")[2])
                self._playing -= 1
            else:
                await asyncio.sleep(1)
