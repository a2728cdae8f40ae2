"""A member's side of an evening: entering it, and being taken to each table."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from rooms.evenings import changes, pages, rounds
from rooms.web import cookies, errors, forms
from rooms.web.errors import ProblemError, private


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def page(request: HttpRequest, code: str) -> HttpResponse:
    """A member's key also holds each of their seats. It is set before they enter, so that a double tap enters once."""
    found = await rounds.find(code)
    token = cookies.token_in(request.COOKIES, cookies.MEMBER_COOKIE) or cookies.new_token()
    if request.method == "POST":
        name, partner = forms.read_name(request.POST), request.POST.get("partner", "")
        await pages.change(changes.enter, code, name, cookies.digest(token), partner)
        return _as_member(request, redirect("evening", code), code, token)
    member = found.member_with(cookies.digest(token))
    pairing = found.open_pairing(member) if member and not found.evening.is_over else None
    table = reverse("table", args=[pairing.code]) if pairing else None
    if errors.wants_json(request):
        response: HttpResponse = JsonResponse({"table": table, "is_over": found.evening.is_over})
    else:
        response = pages.show(request, found, "member", member=member, table=table)
    if pairing:
        cookies.give_seat(request, response, pairing.code, token)
    return _as_member(request, response, code, token)


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def place(request: HttpRequest, code: str, token: str) -> HttpResponse:
    """The private link with which the organiser gives someone their place. Opening it changes nothing."""
    found = await rounds.find(code)
    if (member := found.member_with(cookies.digest(token))) is None:
        message = gettext("It is not the key to a place at this evening. Ask the organiser for another.")
        raise ProblemError(403, gettext("This link does not work"), message)
    if request.method == "POST":
        return _as_member(request, redirect("evening", code), code, token)
    return pages.show(request, found, "place", member=member)


def _as_member(request: HttpRequest, response: HttpResponse, code: str, token: str) -> HttpResponse:
    cookies.give_place(request, response, code, token)
    return response
