"""The page about sealed deals, and its checker of hand records."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def sealed_deals(request: HttpRequest) -> HttpResponse:
    return render(request, "pages/page.html")
