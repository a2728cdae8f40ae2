"""The page where a record is uploaded or pasted for review."""

import asyncio
from itertools import islice
from typing import Any, NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from game.rules import GAMES
from game.rules.errors import RefusalError
from game.rules.interface import Scores, State
from game.rules.record import Record, RecordError, read_records
from rooms import problems
from rooms.coach import subjects, work
from rooms.limits import Limit
from rooms.problems import ProblemError

MAX_HANDS = 100
MAX_MEGABYTES = 1
_MAX_BYTES = MAX_MEGABYTES * 1_000_000

_uploads = Limit("uploads", settings.REVIEWS_PER_HOUR)


class Offer(NamedTuple):
    """One hand of a file."""

    title: str
    points: Scores | None
    urls: list[str]
    """By seat. Empty for a hand in which no card was played."""


@require_http_methods(["GET", "HEAD", "POST"])
async def upload(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"max_hands": MAX_HANDS, "max_megabytes": MAX_MEGABYTES}
    if request.method != "POST":
        return render(request, "coach/upload.html", context)
    seat = int(request.POST.get("seat") == "dealer")
    try:
        await work.spend(request, _uploads)
        offers = await asyncio.to_thread(_read, request)
    except ProblemError as problem:
        context |= {"problem": problem.message, "detail": problem.__cause__, "pasted": request.POST.get("record", "")}
        return render(request, "coach/upload.html", context | {"seat": seat}, status=problem.status)
    if len(offers) == 1:
        return redirect(offers[0].urls[seat])
    return render(request, "coach/upload.html", context | {"offers": offers})


def _read(request: HttpRequest) -> list[Offer]:
    file = request.FILES.get("file")
    data = file.read(_MAX_BYTES + 1) if file else request.POST.get("record", "").encode()
    if len(data) > _MAX_BYTES:
        raise problems.bad_input(gettext("That is over the limit of %(size)s MB.") % {"size": MAX_MEGABYTES})
    if not data.strip():
        raise problems.bad_input(gettext("Choose a file or paste a record first."))
    try:
        offers = [_offer(*hand) for hand in islice(read_records(data), MAX_HANDS + 1)]
    except RecordError as error:
        if isinstance(error.__context__, RefusalError):
            raise problems.bad_input(gettext("The record has a move that the rules forbid.")) from error
        raise problems.bad_input(gettext("That cannot be read as a hand record.")) from error
    if len(offers) > MAX_HANDS:
        raise problems.bad_input(gettext("That is over the limit of %(most)s hands.") % {"most": MAX_HANDS})
    if not any(offer.urls for offer in offers):
        raise problems.bad_input(gettext("No card was played in that record, so there is nothing to review."))
    return offers


def _offer(record: Record, state: State[Any]) -> Offer:
    game = GAMES[record.game]
    points = game.count(state.board).points if state.board.turn is None else None
    return Offer(game.title, points, [subjects.url_of(record, seat) for seat in range(game.seats) if record.moves])
