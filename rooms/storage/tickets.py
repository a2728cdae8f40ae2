"""The queue for strangers. A ticket counts only while an open socket keeps renewing it."""

import secrets
import time
from functools import partial
from typing import NamedTuple

from django.db.models import Count, QuerySet

from game import store
from game.rules import GAMES
from rooms import metrics
from rooms.models import Ticket
from rooms.storage import services
from rooms.table.changes import Opened, Setup
from rooms.table.decisions import seating

COMPUTERS_AFTER_SECONDS = 30
_LEASE_SECONDS = 3
_KEPT_SECONDS = 6 * 60 * 60
_NAMES = (
    *("Ada", "Aldo", "Bice", "Bruno", "Carla", "Ciro", "Dora", "Dino", "Elsa", "Enzo", "Flora", "Furio", "Gina"),
    *("Gino", "Ida", "Ivo", "Lia", "Lino", "Mara", "Nino", "Olga", "Otto", "Pia", "Remo", "Rita", "Tino", "Vera"),
    "Vito",
)


class Standing(NamedTuple):
    """What a waiting browser is told."""

    game: str
    title: str
    is_called: bool
    waiting: int
    seats: int
    offers_computers: bool


def join(key: str, salt: str, seat_key: str, game: str, clock: int) -> None:
    """A browser has one ticket, so it cannot meet itself. A new one replaces the old."""
    ticket = Ticket(key=key, salt=salt, seat_key=seat_key, game=game, clock=clock, joined_at=time.time())
    fields = ["salt", "seat_key", "game", "clock", "joined_at", "socket", "seen_at", "code"]
    Ticket.objects.bulk_create([ticket], update_conflicts=True, unique_fields=["key"], update_fields=fields)


def find(key: str) -> Ticket | None:
    return Ticket.objects.filter(key=key).first()


def leave(key: str) -> None:
    Ticket.objects.filter(key=key).delete()


def step_away(key: str, socket: str) -> None:
    """The ticket keeps its place, but is passed over until a socket renews it."""
    Ticket.objects.filter(key=key, socket=socket).update(seen_at=0)


def renew(key: str, socket: str, takes_computers: bool = False) -> Standing | None:
    """Renews a ticket, and seats those who have waited longest if they can fill a table."""
    Ticket.objects.filter(key=key, code="").update(socket=socket, seen_at=time.time())
    if (ticket := find(key)) is None or ticket.game not in GAMES:
        return None
    game = GAMES[ticket.game]
    offers_computers = game.seats > 2 and time.time() - ticket.joined_at >= COMPUTERS_AFTER_SECONDS
    fewest = 1 if takes_computers and offers_computers else game.seats
    waiting = 0 if ticket.code else _waiting().filter(game=game.name).count()
    is_called = bool(ticket.code) or (waiting >= fewest and key in _seat(game.name, fewest))
    return Standing(game.name, game.title, is_called, min(waiting, game.seats), game.seats, offers_computers)


def waiting_by_game(but: str) -> dict[str, int]:
    return dict(_waiting().exclude(key=but).values_list("game").annotate(Count("key")))


def outdated() -> QuerySet[Ticket]:
    limit = time.time() - _KEPT_SECONDS
    return Ticket.objects.filter(joined_at__lt=limit, seen_at__lt=limit)


def _waiting() -> QuerySet[Ticket]:
    return Ticket.objects.filter(code="", seen_at__gt=time.time() - _LEASE_SECONDS)


def _seat(name: str, fewest: int) -> list[str]:
    """The keys of the tickets seated. Their rows are locked, so no other process can seat them or let them leave."""
    game, dice = GAMES[name], secrets.SystemRandom()
    with store.brief_transaction():
        first = _waiting().filter(game=name).order_by("joined_at").select_for_update(skip_locked=True)
        tickets = list(first[: game.seats])
        if len(tickets) < fewest:
            return []
        dice.shuffle(tickets)
        people = list(zip((ticket.seat_key for ticket in tickets), dice.sample(_NAMES, len(tickets)), strict=True))
        clock = max(ticket.clock for ticket in tickets)
        setup = Setup(game=name, options=dict(game.default_options), target=game.default_target, clock=clock)
        table = services.open_table(Opened(setup, access="queue"), partial(seating.gathered, people=people))
        keys = [ticket.key for ticket in tickets]
        Ticket.objects.filter(key__in=keys).update(code=table.code)
    metrics.opened.labels(name, "strangers").inc()
    return keys
