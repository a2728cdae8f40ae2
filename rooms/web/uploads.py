"""Reading hand records from a form, as a file or as pasted text."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from asgiref.sync import sync_to_async
from django.http import HttpRequest
from django.utils.translation import gettext

from game.rules import GAMES
from game.rules.interface import Scores
from game.rules.record import Record, RecordError, read_records
from rooms.rate_limits import Limit
from rooms.web import record_errors
from rooms.web.access import address_of

# Far more than any match, and little enough that reading holds the interpreter only briefly.
MAX_HANDS = 100
MAX_MEGABYTES = 1
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_SENT_BACK = 200_000
"""Characters of a bad paste that return to the form for mending. Escaping can make a page six times as long."""

_one_at_a_time = ThreadPoolExecutor(1, "uploads")


class UploadedHand(NamedTuple):
    record: Record
    title: str
    points: Scores | None
    """None if the hand was not finished."""
    match_points: Scores
    """What it added to the match score."""


class Upload(NamedTuple):
    hands: tuple[UploadedHand, ...] = ()
    """With a problem, those that came before it."""
    problem: str = ""
    detail: str = ""
    is_over_limit: bool = False

    @property
    def status(self) -> int:
        return 429 if self.is_over_limit else 400 if self.problem else 200

    def is_sealed(self) -> bool:
        return all(hand.record.seal for hand in self.hands)


async def read(request: HttpRequest, limit: Limit) -> Upload:
    if not await limit.spend(address_of(request)):
        problem = gettext("Too many records have been checked from your network. Try again in an hour.")
        return Upload(problem=problem, is_over_limit=True)
    return await sync_to_async(_read, thread_sensitive=False, executor=_one_at_a_time)(request)


def form_context(request: HttpRequest, upload: Upload | None) -> dict[str, object]:
    """What pages/parts/record_fields.html needs."""
    pasted = request.POST.get("record", "") if upload and upload.status == 400 else ""
    return {
        "pasted": pasted.encode(errors="replace").decode() if len(pasted) <= MAX_SENT_BACK else "",
        "max_hands": MAX_HANDS,
        "max_megabytes": MAX_MEGABYTES,
    }


def _read(request: HttpRequest) -> Upload:
    file = request.FILES.get("file")
    data = file.read(MAX_BYTES + 1) if file else request.POST.get("record", "").encode(errors="surrogatepass")
    if len(data) > MAX_BYTES:
        return Upload(problem=gettext("That is over the limit of %(size)s MB.") % {"size": MAX_MEGABYTES})
    if not data.strip():
        return Upload(problem=gettext("Choose a file or paste a record first."))
    hands: list[UploadedHand] = []
    try:
        for record, state in read_records(data):
            if len(hands) == MAX_HANDS:
                return Upload(problem=gettext("That is over the limit of %(most)s hands.") % {"most": MAX_HANDS})
            game = GAMES[record.game]
            if state.board.turn is None:
                hands.append(
                    UploadedHand(record, game.title, game.count(state.board).points, game.match_points(state.board))
                )
            else:
                hands.append(UploadedHand(record, game.title, None, (0,) * game.sides))
    except RecordError as error:
        return Upload(tuple(hands), record_errors.headline(error), record_errors.detail(error))
    return Upload(tuple(hands))
