from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from rooms.daily import deals
from rooms.live import upkeep
from rooms.web import queue, visits
from spizzichino_site.pages.cards import DECKS
from spizzichino_site.pages.games import BILLINGS, FAMILIES, LEVELS, Billing, family_of


@require_safe
@cache_control(no_store=True)  # or Back would show a page from before the hand, with no way to return to it
async def home(request: HttpRequest) -> HttpResponse:
    context = {
        "unfinished": [reverse("table", args=[code]) for code in await visits.unfinished(request)],
        "waiting": await queue.waiting(request),
        "has_queue": settings.QUEUE_IS_ON,
        "levels": LEVELS,
        "families": FAMILIES,
        "first": FAMILIES[0].games[0],
    }
    return render(request, "pages/home.html", context)


@require_safe
def game(request: HttpRequest, game: str) -> HttpResponse:
    billing = _billing(game)
    family = family_of(billing)
    siblings = [other for other in family.games if other is not billing]
    context = {"billing": billing, "game": billing.rules, "siblings": siblings, "deck": family.deck}
    return render(request, "pages/game.html", context)


@require_safe
def rules(request: HttpRequest, game: str, template: str) -> HttpResponse:
    billing, deck = _billing(game), request.GET.get("deck")
    family = family_of(billing)
    context = {"billing": billing, "family": family, "game": game, "deck": deck if deck in DECKS else family.deck}
    return render(request, template, context)


@require_safe
@cache_control(no_cache=True)
def results(request: HttpRequest) -> HttpResponse:
    """The results themselves are in the browser."""
    config = {"titles": {name: billing.rules.title for name, billing in BILLINGS.items()}, "today": deals.today()}
    return render(request, "results/page.html", {"config": config})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    context = {
        "language_cookie": settings.LANGUAGE_COOKIE_NAME,
        "computer_hours": upkeep.COMPUTER_TABLE_SECONDS // upkeep.HOUR,
        "daily_days": upkeep.DAILY_SECONDS // (24 * upkeep.HOUR),
        "room_days": upkeep.ROOM_SECONDS // (24 * upkeep.HOUR),
    }
    return render(request, "pages/privacy.html", context)


def _billing(game: str) -> Billing:
    if game not in BILLINGS:
        raise Http404
    return BILLINGS[game]
