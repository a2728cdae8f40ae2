from functools import cache

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.http import require_safe

from game.rules import GAMES
from spizzichino_site.lessons.catalog import LESSONS
from spizzichino_site.pages.games import BILLINGS, FAMILIES, family_of


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    """The easiest family comes first."""
    families = [
        (family, [(billing, LESSONS[billing.rules.name]) for billing in family.games]) for family in reversed(FAMILIES)
    ]
    return render(request, "lessons/index.html", {"families": families})


@require_safe
def lesson(request: HttpRequest, game: str) -> HttpResponse:
    if game not in LESSONS:
        raise Http404
    billing = BILLINGS[game]
    context = {
        "billing": billing,
        "game": billing.rules,
        "deck": family_of(billing).deck,
        "lesson": LESSONS[game],
        "base": GAMES.get(LESSONS[game].builds_on or ""),
        "problems": _problems(game, translation.get_language()),
    }
    return render(request, "lessons/lesson.html", context)


@cache
def _problems(game: str, language: str) -> object:
    with translation.override(language):
        steps = enumerate(LESSONS[game].steps, start=1)
        return msgspec.to_builtins([step.as_problem(GAMES[game], number) for number, step in steps])
