"""The review's page, and trying again from one of its moves."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe
from msgspec import to_builtins
from msgspec.structs import replace

from bot.engine import DEFAULT_LEVEL
from game.rules import GAMES
from rooms.coach import sources
from rooms.coach.moves import before_own_move
from rooms.web import visits
from rooms.web.errors import private
from rooms.web.forms import read_number


@require_safe
@private
async def page(request: HttpRequest, /, **address: str) -> HttpResponse:
    subject = await sources.find(request, **address)
    game = GAMES[subject.record.game]
    config = {
        "setup": to_builtins(replace(subject.setup, bar=False)),  # a review hides nothing
        "values": list(game.values.items()),
        "you": subject.seat,
        "players": [{"chair": seat, **person._asdict()} for seat, person in enumerate(subject.people)],
        "score": subject.score,
    }
    return render(request, "coach/review.html", {"game": game, "subject": subject, "config": config})


@require_POST
@private
async def try_again(request: HttpRequest, /, **address: str) -> HttpResponse:
    record, seat, setup, score, *_ = await sources.find(request, **address)
    earlier, _ = before_own_move(record, seat, read_number(request.POST, "number"))
    return await visits.open_practice(request, replace(setup, level=setup.level or DEFAULT_LEVEL), earlier, seat, score)
