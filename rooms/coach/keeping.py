"""What a browser that keeps its results asks about a hand."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET

from rooms.coach import sources, worker
from rooms.coach.standings import Standing
from rooms.rate_limits import Limit
from rooms.web.errors import private

# Nobody is waiting for these, so they leave room in the queue and use up nobody's reviews.
_LOSSES = worker.Allowance(Limit("losses", settings.REVIEWS_PER_HOUR), queue=2)


@require_GET
@private
async def link(request: HttpRequest, /, **address: str) -> HttpResponse:
    record, seat, setup, score, *_ = await sources.find(request, **address)
    return JsonResponse({"review": sources.url_of(record, seat, Standing(score, setup.target))})


@require_GET
@private
async def lost(request: HttpRequest, /, **address: str) -> HttpResponse:
    record, seat, setup, score, *_ = await sources.find(request, **address)
    return await worker.answer(request, _LOSSES, "lost", record, seat, score, setup.target)
