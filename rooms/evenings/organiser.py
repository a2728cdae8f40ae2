"""The organiser's side of an evening: making it, and running it from her private link."""

import secrets
import time
from functools import partial

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from rooms.evenings import changes, pages, rounds
from rooms.evenings.state import State
from rooms.live.hub import hub
from rooms.models import Evening, Pairing
from rooms.storage import database
from rooms.table import codes
from rooms.table.decisions import Decision, play, seating
from rooms.web import access, cookies, forms
from rooms.web.errors import ProblemError, bad_input, private

MOST_ROUNDS = 12


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def make(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "evenings/make.html", {"round_choices": range(2, MOST_ROUNDS + 1)})
    fields, token = request.POST, cookies.new_token()
    game = forms.read_game(fields)
    evening = Evening(
        code=codes.new(),
        key=cookies.digest(token),
        name=forms.read_name(fields),
        game=game.name,
        target=forms.choice(fields, "target", game.targets, game.default_target),
        system=forms.choice(fields, "system", Evening.System.values, Evening.System.SWISS.value),
        rounds=forms.choice(fields, "rounds", range(MOST_ROUNDS + 1), 0),
        active_at=time.time(),
    )
    await access.count_new_table(request)
    await database.run(evening.save)
    return redirect("run-evening", evening.code, token)


@require_http_methods(["GET", "HEAD", "POST"])
@private
async def run(request: HttpRequest, code: str, token: str) -> HttpResponse:
    found = await rounds.find(code)
    if not secrets.compare_digest(found.evening.key, cookies.digest(token)):
        raise ProblemError(403, gettext("This link does not work"), gettext("It is not the organiser’s link."))
    if request.method != "POST":
        return pages.show(request, found, "organiser")
    match request.POST.get("do"):
        case "add" | "new_phone":
            return await _give_place(request, found)
        case "start":
            await pages.change(changes.start, code)
        case "withdraw":
            await _close(await pages.change(changes.withdraw, code, _number(request, "member")))
        case "decide":
            side = forms.choice(request.POST, "winner", (0, 1), 0)
            scores = _number(request, "home"), _number(request, "away")
            await _close(await pages.change(changes.decide, code, _number(request, "pairing"), side, scores))
        case "finish":
            await pages.change(changes.finish, code)
        case _:
            raise bad_input(gettext("That cannot be done at an evening."))
    return redirect(request.path)


async def _give_place(request: HttpRequest, found: State) -> HttpResponse:
    """Makes a new key, for a latecomer or for a member's new phone, and shows its link this once."""
    code, token = found.evening.code, cookies.new_token()
    key = cookies.digest(token)
    if request.POST["do"] == "add":
        name = forms.read_name(request.POST)
        await pages.change(changes.enter, code, name, key, is_late=True)
    else:
        member = await pages.change(changes.give_key, code, _number(request, "member"), key)
        name, pairing = member.name, (await rounds.find(code)).open_pairing(member)
        await _submit(pairing, partial(seating.change_key, name=name, key=key))
    link = access.absolute(request, reverse("evening-place", args=[code, token]))
    picture = segno.make(link, micro=False).svg_inline(omitsize=True, light="#fff")
    return pages.show(request, found, "handover", player=name, place_link=link, picture=picture, back=request.path)


async def _close(pairing: Pairing | None) -> None:
    """A table that is still playing is told that the organiser has decided its match."""
    if pairing and pairing.winner is None:
        await _submit(pairing, partial(play.close, reason="decided"))


async def _submit(pairing: Pairing | None, decide: Decision) -> None:
    if pairing and (table := await hub().find(pairing.code)) and not table.closed:
        await hub().submit(table, decide)


def _number(request: HttpRequest, field: str) -> int:
    return forms.read_number({field: request.POST.get(field) or "0"}, field)
