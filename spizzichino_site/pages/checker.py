"""The page about sealed deals, and its checker of hand records."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from game.rules import GAMES
from game.rules.options import Value
from rooms.rate_limits import Limit
from rooms.web import uploads
from spizzichino_site.pages.games import OPTIONS, Choice

checks_made = Limit("checks", 60)


class CheckedHand(NamedTuple):
    hand: uploads.UploadedHand
    options: list[tuple[Choice, Value]]
    """Each of the game's options, and its value in the record."""
    repeats: int | None
    """The number of an earlier hand with the same deck."""
    is_in_pairs: bool


@require_http_methods(["GET", "HEAD", "POST"])
async def sealed_deals(request: HttpRequest) -> HttpResponse:
    outcome = await uploads.read(request, checks_made) if request.method == "POST" else None
    checked = list(_checked(outcome.hands)) if outcome else []
    context = {"outcome": outcome, "checked": checked, "has_repeats": any(each.repeats for each in checked)}
    return render(
        request,
        "pages/sealed_deals.html",
        context | uploads.form_context(request, outcome),
        status=outcome.status if outcome else 200,
    )


def _checked(hands: Sequence[uploads.UploadedHand]) -> Iterator[CheckedHand]:
    decks = [hand.record.deck for hand in hands]
    for place, hand in enumerate(hands):
        first = decks.index(hand.record.deck)
        options = [(OPTIONS[name], value) for name, value in hand.record.options.items()]
        yield CheckedHand(hand, options, first + 1 if first < place else None, GAMES[hand.record.game].seats > 2)
