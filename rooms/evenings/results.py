"""Records a table's result in the transaction that ends its match, so that it counts exactly once."""

from django.dispatch import receiver

from rooms.models import Pairing
from rooms.storage.results import Result, match_finished


@receiver(match_finished)
def record(result: Result, **_: object) -> None:
    """Only a table's first match counts, and not if the organiser has already decided it."""
    if result.match == 1 and result.winner is not None:
        Pairing.objects.filter(log_id=result.table, code=result.code, winning_side=None).update(
            winning_side=result.winner, home_score=result.totals[0], away_score=result.totals[1]
        )
