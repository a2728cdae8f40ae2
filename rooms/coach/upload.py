"""The page where a record is uploaded or pasted for review."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from game.rules import GAMES
from game.rules.record import Record
from rooms.coach import sources
from rooms.coach.standings import Standing, standings
from rooms.rate_limits import Limit
from rooms.web import uploads

_uploads_made = Limit("uploads", settings.REVIEWS_PER_HOUR)


@require_http_methods(["GET", "HEAD", "POST"])
async def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "coach/upload.html", uploads.form_context(request, None))
    outcome = await uploads.read(request, _uploads_made)
    if not outcome.problem and not any(hand.record.moves for hand in outcome.hands):
        outcome = uploads.Upload(problem=gettext("No card was played in that record, so there is nothing to review."))
    games = [GAMES[hand.record.game] for hand in outcome.hands]
    if not outcome.problem and games and not any(game.has_coach for game in games):
        outcome = uploads.Upload(problem=sources.without_coach(games[0]))
    seat = int(request.POST.get("seat") == "dealer")
    hands = () if outcome.problem else outcome.hands
    offers = [(hand, _urls(hand.record, standing)) for hand, standing in zip(hands, standings(hands), strict=True)]
    if len(offers) == 1:
        return redirect(offers[0][1][seat])
    context = {"outcome": outcome, "offers": offers, "seat": seat} | uploads.form_context(request, outcome)
    return render(request, "coach/upload.html", context, status=outcome.status)


def _urls(record: Record, standing: Standing) -> list[str]:
    """Each seat's review, if the game has a coach and any card was played."""
    game = GAMES[record.game]
    return [sources.url_of(record, seat, standing) for seat in range(game.seats) if game.has_coach and record.moves]
