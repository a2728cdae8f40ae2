import msgspec
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext, pgettext_lazy
from django.views.decorators.http import require_GET, require_safe

from bot.puzzles import PUZZLE_GAMES
from bot.puzzles.collection import Puzzle, shipped
from game.rules import GAMES
from game.rules.errors import FormatError, RefusalError
from game.rules.match import Hand
from rooms.coach import worker
from rooms.web import errors
from spizzichino_site.lessons.positions import CHAIR, after, set_up
from spizzichino_site.pages.games import BILLINGS
from spizzichino_site.puzzles import outcomes

GRADE_NAMES = {
    1: pgettext_lazy("puzzle", "Easy"),
    2: pgettext_lazy("puzzle", "Medium"),
    3: pgettext_lazy("puzzle", "Hard"),
}


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    games = [
        (BILLINGS[game], [(name, _numbers(game, grade)) for grade, name in GRADE_NAMES.items()])
        for game in PUZZLE_GAMES
    ]
    return render(request, "puzzles/index.html", {"games": games})


@require_safe
def page(request: HttpRequest, game: str, number: int) -> HttpResponse:
    puzzle, hand = _find(game, number)
    context = {
        "game": hand.game,
        "number": number,
        "grade": GRADE_NAMES[puzzle.grade],
        "count": len(shipped(game)),
        "problem": outcomes.problem(hand, puzzle.margin),
    }
    return render(request, "puzzles/puzzle.html", context)


@require_GET
@errors.private
async def attempt(request: HttpRequest, game: str, number: int) -> HttpResponse:
    """What comes of `move`, once both seats have played the moves in `after`."""
    _, hand = _find(game, number)
    try:
        for earlier in request.GET.getlist("after"):
            hand = hand.with_move(hand.game.parse_move(earlier))
        move = hand.game.parse_move(request.GET.get("move"))
        after(hand, move)
    except (FormatError, RefusalError):
        raise errors.bad_input(gettext("Those moves cannot be played in this puzzle.")) from None
    if hand.chair_on_turn != CHAIR:
        raise errors.bad_input(gettext("After those moves it is not your turn."))
    answer = await worker.answer(request, worker.ADVICE, "attempt", hand.record(), move, module="bot.puzzles.jobs")
    return JsonResponse(outcomes.outcome(hand, move, msgspec.json.decode(answer.content, type=outcomes.Attempt)))


def _numbers(game: str, grade: int) -> list[int]:
    return [number for number, puzzle in enumerate(shipped(game), 1) if puzzle.grade == grade]


def _find(game: str, number: int) -> tuple[Puzzle, Hand]:
    if game not in PUZZLE_GAMES or not 1 <= number <= len(shipped(game)):
        raise Http404
    puzzle = shipped(game)[number - 1]
    return puzzle, set_up(GAMES[game], puzzle.deck, " ".join(puzzle.moves), number)
