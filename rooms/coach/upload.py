"""The page where a record is uploaded or pasted for review."""

from collections.abc import Iterator, Sequence

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods

from game.rules import GAMES
from game.rules.match import rotate
from rooms.coach import sources
from rooms.coach.standings import standings
from rooms.rate_limits import Limit
from rooms.web import uploads

SEATS = {
    "first": gettext_lazy("First player"),
    "second": gettext_lazy("Second"),
    "third": gettext_lazy("Third"),
    "dealer": gettext_lazy("Dealer"),
}

_uploads_made = Limit("uploads", settings.REVIEWS_PER_HOUR)


@require_http_methods(["GET", "HEAD", "POST"])
async def upload(request: HttpRequest) -> HttpResponse:
    seat = request.POST.get("seat", "")
    form = {"seats": SEATS, "seat": seat if seat in SEATS else "first"}
    if request.method != "POST":
        return render(request, "coach/upload.html", form | uploads.form_context(request, None))
    outcome = await uploads.read(request, _uploads_made)
    if not outcome.problem and not any(hand.record.moves for hand in outcome.hands):
        outcome = uploads.Upload(problem=gettext("No card was played in that record, so there is nothing to review."))
    games = [GAMES[hand.record.game] for hand in outcome.hands]
    if not outcome.problem and games and not any(game.has_coach for game in games):
        outcome = uploads.Upload(problem=sources.without_coach(games[0]))
    if not outcome.problem and seat == "third" and games[0].seats == 2:
        outcome = uploads.Upload(problem=gettext("That game is for two, so choose the first player or the dealer."))
    match = [] if outcome.problem else list(_followed(outcome.hands, list(SEATS).index(seat) if seat in SEATS else 0))
    if len(match) == 1:
        return redirect(match[0].url)
    context = {"outcome": outcome, "match": match} | form | uploads.form_context(request, outcome)
    return render(request, "coach/upload.html", context, status=outcome.status)


def _followed(hands: Sequence[uploads.UploadedHand], seat: int) -> Iterator[sources.Listed]:
    """The hands that can be reviewed, each from the seat of the player who had `seat` in the first."""
    for hand, standing in zip(hands, standings(hands), strict=True):
        game = GAMES[hand.record.game]
        seat = min(seat, game.seats - 1)
        if game.has_coach and hand.record.moves:
            url = sources.url_of(hand.record, seat, standing)
            yield sources.Listed(url, game.name, seat, hand.points and rotate(hand.points, seat))
        if hand.points:  # the deal passes on only after a count
            seat = (seat - 1) % game.seats
