"""An onlooker's way to the review of a hand that is over."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from rooms.coach import sources
from rooms.coach.standings import Standing
from rooms.web import access
from rooms.web.errors import ProblemError, private


@require_safe
@private
async def review(request: HttpRequest, token: str, hand: str, seat: str) -> HttpResponse:
    table = await access.find_watched(token)
    past = next((each for each in table.open_hands() if each.number == int(hand) and each.record.moves), None)
    if past is None:
        raise ProblemError(404, gettext("No review yet"), gettext("A hand can be reviewed once it has been played."))
    return redirect(sources.url_of(past.record, int(seat), Standing(past.totals, past.setup.target)))
