"""The day's page, opening a try, and its result."""

from datetime import date

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.seal import commitment
from rooms.coach import sources
from rooms.coach.standings import Standing
from rooms.daily import deals, field, master, tries
from rooms.live.upkeep import DAILY_SECONDS
from rooms.models import DailyDeal, DailyTry
from rooms.storage import database
from rooms.web import access, cookies, forms
from rooms.web.errors import private


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def daily(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return await _play(request)
    offers = [await database.run(_offer, game, _key(request)) for game in deals.GAME_NAMES]
    return render(request, "daily/page.html", {"offers": offers, "date": date.fromisoformat(deals.today())})


@require_safe
@private
async def result(request: HttpRequest, day: str, game: str) -> HttpResponse:
    """Only for the browser that has had its try. Anyone else is offered today's deals."""
    deal = await database.run(DailyDeal.objects.filter(day=day, game=game).first)
    own = await database.run(tries.find, deal, _key(request)) if deal else None
    if deal is None or own is None:
        return redirect("daily")
    if not own.is_over:
        return redirect("table", own.code)
    masters, everyone = await master.margin(deal), await database.run(field.of, deal)
    context = {
        "game": GAMES[game],
        "date": date.fromisoformat(day),
        "margin": own.margin,
        "master": masters,
        "place": None if own.margin is None else field.place(everyone, own.margin),
        "players": sum(everyone.values()),
        "resigned": everyone.get(None, 0),
        "bars": field.histogram(everyone, masters),
        "review_url": _review_url(deal, own),
        "share_url": access.absolute(request, reverse("daily")),
    }
    return render(request, "daily/result.html", context)


async def _play(request: HttpRequest) -> HttpResponse:
    game = forms.choice(request.POST, "game", deals.GAME_NAMES, deals.GAME_NAMES[0])
    # A first token follows from the form's cookie, so that two presses at once are one browser.
    form_cookie = request.COOKIES[settings.CSRF_COOKIE_NAME]
    token = cookies.token_in(request.COOKIES, cookies.DAILY_COOKIE) or cookies.digest(f"daily {form_cookie}")[:32]
    deal, key = await database.run(deals.todays, game), cookies.digest(token)
    if (own := await database.run(tries.find, deal, key)) is None:
        await access.count_new_table(request)
        own = await database.run(tries.begin, deal, key)
    master.start(deal)
    response = redirect("daily-result", deal.day, game) if own.is_over else redirect("table", own.code)
    cookies.give_lasting(request, response, cookies.DAILY_COOKIE, token, "/", DAILY_SECONDS)
    return response


def _key(request: HttpRequest) -> str:
    token = cookies.token_in(request.COOKIES, cookies.DAILY_COOKIE)
    return cookies.digest(token) if token else ""


def _offer(game: str, key: str) -> dict[str, object]:
    deal = deals.todays(game)
    return {"game": GAMES[game], "hash": commitment(bytes.fromhex(deal.secret)), "own": tries.find(deal, key)}


def _review_url(deal: DailyDeal, own: DailyTry) -> str:
    if not own.moves:
        return ""
    hand = deals.hand_of(deal)
    record = replace(hand.record(), moves=tuple(own.moves.split()))
    return sources.url_of(record, hand.seat_of(deals.CHAIR), Standing.at_start(hand.game))
