"""An onlooker's way to the review of a hand that is over."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from rooms.coach import sources
from rooms.coach.standings import Standing
from rooms.web import access
from rooms.web.errors import private


@require_safe
@private
async def review(request: HttpRequest, token: str, hand: str, seat: str) -> HttpResponse:
    past = await sources.played_hand(await access.find_watched(token), int(hand))
    return redirect(sources.url_of(past.record, int(seat), Standing(past.totals, past.setup.target)))
