"""What a browser that keeps its results asks about a hand."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_GET

from rooms.coach import sources
from rooms.coach.standings import Standing
from rooms.web.errors import private


@require_GET
@private
async def link(request: HttpRequest, /, **address: str) -> HttpResponse:
    record, seat, setup, score, *_ = await sources.find(request, **address)
    return JsonResponse({"review": sources.url_of(record, seat, Standing(score, setup.target))})
