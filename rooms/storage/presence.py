"""Who is connected, as every process can see it. A process that dies takes its sockets with it when its lease ends."""

import time
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from django.db.models import QuerySet

from rooms.models import Presence, Process
from rooms.table.state import Table

LEASE_SECONDS = 10
AWAY_SECONDS = 120
"""How long a seat must have been away before it can be given back, played by the computer or given up on."""
_FORGET_SECONDS = 24 * 60 * 60


def renew(process: str) -> None:
    lease = Process(process, time.time())
    Process.objects.bulk_create([lease], update_conflicts=True, unique_fields=["id"], update_fields=["seen_at"])


def save(process: str, sockets: Mapping[tuple[int, int], int]) -> None:
    """Records this process's sockets for some (table, chair) pairs."""
    now = time.time()
    Presence.objects.bulk_create(
        [
            Presence(log_id=table_id, chair=chair, process_id=process, sockets=count, changed_at=now)
            for (table_id, chair), count in sockets.items()
        ],
        update_conflicts=True,
        unique_fields=["log", "chair", "process"],
        update_fields=["sockets", "changed_at"],
    )


def withdraw(process: str) -> None:
    """Ends a process's sockets at once, so that its players' seats have room for them elsewhere."""
    Presence.objects.filter(process_id=process, sockets__gt=0).update(sockets=0, changed_at=time.time())


def connected() -> QuerySet[Presence]:
    return Presence.objects.filter(sockets__gt=0, process__seen_at__gt=time.time() - LEASE_SECONDS)


def sockets_at(table_ids: Collection[int], but: str = "") -> defaultdict[int, Counter[int]]:
    """Sockets by table and chair, in every process but one."""
    found: defaultdict[int, Counter[int]] = defaultdict(Counter)
    rows = connected().filter(log_id__in=list(table_ids)).exclude(process_id=but)
    for table_id, chair, sockets in rows.values_list("log_id", "chair", "sockets"):
        found[table_id][chair] += sockets
    return found


def absences(table: Table) -> dict[int, float]:
    """Seconds since each person's chair was last connected. Past a day, it counts from when they sat down."""
    last_seen: dict[int, float] = {}
    rows = Presence.objects.filter(log_id=table.id).values_list("chair", "sockets", "changed_at", "process__seen_at")
    for chair, sockets, changed_at, lease in rows:
        last_seen[chair] = max(last_seen.get(chair, 0), changed_at, lease if sockets else 0)
    now = time.time()
    return {chair: now - last_seen.get(chair, player.sat_at) for chair, player in table.people()}


def long_gone(table: Table) -> list[int]:
    """The chairs that have been away for two minutes, provided that someone is there to decide what to do."""
    if not connected().filter(log_id=table.id, chair__gte=0).exists():
        return []
    return [chair for chair, seconds in absences(table).items() if seconds >= AWAY_SECONDS]


def outdated() -> tuple[QuerySet[Presence], QuerySet[Process]]:
    limit = time.time() - _FORGET_SECONDS
    return Presence.objects.filter(sockets=0, changed_at__lt=limit), Process.objects.filter(seen_at__lt=limit)
