"""A browser's one try at a deal, from its table to its result."""

from functools import partial

from django.db.models import Exists, OuterRef
from django.dispatch import receiver

from game import store
from rooms import metrics
from rooms.daily import deals
from rooms.models import DailyDeal, DailyTry, Listing
from rooms.storage import services
from rooms.storage.results import Result, match_finished
from rooms.table.changes import Opened
from rooms.table.decisions import seating


def find(deal: DailyDeal, key: str) -> DailyTry | None:
    """A try whose table was closed or cleared away is over too."""
    in_play = Listing.objects.filter(code=OuterRef("code"), status=Listing.Status.PLAYING)
    found = DailyTry.objects.filter(deal=deal, key=key).annotate(has_table=Exists(in_play)).first()
    if found and not found.has_table:
        found.is_over = True
    return found


def begin(deal: DailyDeal, key: str) -> DailyTry:
    """The try and its table are stored together. Of two requests at once, the second gets the first one's."""
    with store.brief_transaction():
        begun, is_new = DailyTry.objects.get_or_create(deal=deal, key=key)
        if is_new:
            seat = partial(seating.daily, key=key, secret=bytes.fromhex(deal.secret), first=deals.first_chair(deal))
            table = services.open_table(Opened(deals.setup_of(deal), access="visit"), seat, key)
            begun.log_id, begun.code = table.id, table.code
            begun.save()
            metrics.opened.labels(deal.game, "computer").inc()
    return begun


@receiver(match_finished)
def record(result: Result, **_: object) -> None:
    if result.is_daily:
        margin = None if result.resigned else result.hand.margin(deals.CHAIR)
        unfinished = DailyTry.objects.filter(log_id=result.table, code=result.code, is_over=False)
        unfinished.update(is_over=True, margin=margin, moves=" ".join(result.hand.moves))
