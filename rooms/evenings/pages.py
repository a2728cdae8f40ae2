"""What an evening's pages share, and the ones that anyone with its link may see."""

import csv
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from rooms.evenings import rounds
from rooms.evenings.changes import EveningError
from rooms.evenings.standings import standings
from rooms.evenings.state import State
from rooms.storage import database
from rooms.web import access, seats
from rooms.web.errors import bad_input, private

P = ParamSpec("P")
T = TypeVar("T")


async def change(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    try:
        return await database.run(work, *args, **kwargs)
    except EveningError as error:
        raise bad_input(str(error.args[0])) from None


def show(request: HttpRequest, found: State, name: str, **more: object) -> HttpResponse:
    evening, active = found.evening, found.active_entries()
    rows = [
        {**row._asdict(), "name": found.name_of(row.entry), "withdrawn": row.entry not in active}
        for row in standings(found.entries(), found.meetings())
    ]
    tables = [{"pairing": each, "names": [found.name_of(entry) for entry in each.entries]} for each in found.pairings]
    context = {
        "evening": evening,
        "game": found.game,
        "is_in_pairs": found.entry_size > 1,
        "rounds": rounds.rounds_of(found),
        "members": found.members,
        "unpartnered": found.unpartnered(),
        "rows": rows,
        "tables": tables,
        "link": access.absolute(request, reverse("evening", args=[evening.code])),
    }
    return render(request, f"evenings/{name}.html", context | more)


@require_safe
@private
async def standings_page(request: HttpRequest, code: str) -> HttpResponse:
    return show(request, await rounds.find(code), "standings")


@require_safe
@private
async def qr(request: HttpRequest, code: str) -> HttpResponse:
    await rounds.find(code)
    return seats.qr_code(access.absolute(request, reverse("evening", args=[code])))


@require_safe
@private
async def download(request: HttpRequest, code: str, part: str) -> HttpResponse:
    found = await rounds.find(code)
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")  # or Excel garbles the accents
    response["Content-Disposition"] = f'attachment; filename="{part}.csv"'

    def name(entry: int | None) -> str:
        """A spreadsheet would read any other beginning as a formula or a number."""
        text = "" if entry is None else found.name_of(entry)
        return text if text[:1].isalpha() or not text else f"'{text}"

    writer = csv.writer(response)
    if part == "standings":
        writer.writerow(["place", "name", "played", "wins", "opponents_wins", "difference"])
        writer.writerows((row.place, name(row.entry), *row[2:]) for row in standings(found.entries(), found.meetings()))
    else:
        writer.writerow(["round", "home", "away", "home_score", "away_score", "winner"])
        writer.writerows(
            (each.round, name(each.home), name(each.away), each.home_score, each.away_score, name(each.winner))
            for each in found.pairings
        )
    return response
