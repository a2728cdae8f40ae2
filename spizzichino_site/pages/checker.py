"""The page about sealed deals, and its checker of hand records."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from rooms.rate_limits import Limit
from rooms.web import uploads

checks_made = Limit("checks", 60)


@require_http_methods(["GET", "HEAD", "POST"])
async def sealed_deals(request: HttpRequest) -> HttpResponse:
    outcome = await uploads.read(request, checks_made) if request.method == "POST" else None
    context = {"outcome": outcome} | uploads.form_context(request, outcome)
    return render(request, "pages/sealed_deals.html", context, status=outcome.status if outcome else 200)
