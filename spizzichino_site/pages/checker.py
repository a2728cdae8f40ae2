"""The page about sealed deals, and its checker of hand records."""

from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from asgiref.sync import sync_to_async
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.rules import GAMES
from game.rules.errors import RefusalError
from game.rules.interface import Scores, State
from game.rules.record import Record, RecordError, read_records
from rooms.access import address_of
from rooms.limits import Limit

# Far more than any match, and little enough that a check holds the interpreter only briefly.
MAX_HANDS = 100
MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 1_000_000

checks_made = Limit("checks", 60)
_one_at_a_time = ThreadPoolExecutor(1, "checker")


class CheckedHand(NamedTuple):
    title: str
    points: Scores | None
    """None if the hand was not finished."""
    seal: str | None


class Outcome(NamedTuple):
    hands: tuple[CheckedHand, ...] = ()
    problem: str = ""
    detail: str = ""
    """The record reader's own words, which are English."""

    def is_sealed(self) -> bool:
        return all(hand.seal for hand in self.hands)


def _summary(record: Record, state: State[Any]) -> CheckedHand:
    game = GAMES[record.game]
    points = game.count(state.board).points if state.board.turn is None else None
    return CheckedHand(game.title, points, record.seal.hash if record.seal else None)


def _problem(error: RecordError) -> str:
    if isinstance(error.__context__, RefusalError):
        return _("Hand %(number)s has a move that the rules forbid.")
    if str(error.__context__).startswith("broken seal"):
        return _("The seal of hand %(number)s is broken.")
    return _("Hand %(number)s cannot be read as a record.")


def check(data: bytes) -> Outcome:
    if not data.strip():
        return Outcome(problem=_("Choose a file or paste a record first."))
    if len(data) > MAX_BYTES:
        return Outcome(problem=_("That is over the limit of %(size)s MB.") % {"size": MAX_MEGABYTES})
    hands: list[CheckedHand] = []
    try:
        for record, state in read_records(data):
            if len(hands) == MAX_HANDS:
                return Outcome(problem=_("That is over the limit of %(most)s hands.") % {"most": MAX_HANDS})
            hands.append(_summary(record, state))
    except RecordError as error:
        return Outcome(tuple(hands), _problem(error) % {"number": len(hands) + 1}, str(error))
    return Outcome(tuple(hands))


def _check_form(request: HttpRequest) -> Outcome:
    upload = request.FILES.get("file")
    return check(upload.read(MAX_BYTES + 1) if upload else request.POST.get("record", "").encode())


@require_http_methods(["GET", "HEAD", "POST"])
async def sealed_deals(request: HttpRequest) -> HttpResponse:
    outcome, status = None, 200
    if request.method == "POST" and await checks_made.spend(address_of(request)):
        outcome = await sync_to_async(_check_form, thread_sensitive=False, executor=_one_at_a_time)(request)
        status = 400 if outcome.problem else 200
    elif request.method == "POST":
        problem = _("Too many records have been checked from your network. Try again in an hour.")
        outcome, status = Outcome(problem=problem), 429
    pasted = request.POST.get("record", "")
    if status == 200 or len(pasted) > MAX_BYTES:  # only text that can be mended is sent back
        pasted = ""
    context = {"outcome": outcome, "pasted": pasted, "max_hands": MAX_HANDS, "max_megabytes": MAX_MEGABYTES}
    return render(request, "pages/sealed_deals.html", context, status=status)
