"""How everyone did at one deal."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import Count

from rooms.models import DailyDeal, DailyTry

Field = Mapping[int | None, int]
"""How many players made each margin. Those who resigned are under None."""

_MOST_BARS = 9
_WIDTHS = (1, 2, 5, 10, 20, 50)


class Bar(NamedTuple):
    margins: range
    players: int
    percent: int
    """Of the longest bar."""

    @property
    def low(self) -> int:
        return self.margins[0]

    @property
    def high(self) -> int:
        return self.margins[-1]


def of(deal: DailyDeal) -> Field:
    return dict(DailyTry.objects.filter(deal=deal, is_over=True).values_list("margin").annotate(Count("pk")))


def histogram(field: Field, master: int | None) -> list[Bar]:
    """The best first, and wide enough to hold the master's margin too."""
    made = {margin: players for margin, players in field.items() if margin is not None}
    if not made:
        return []
    span = [*made, *([] if master is None else [master])]
    low, high = min(span), max(span)
    width = next(width for width in _WIDTHS if high // width - low // width < _MOST_BARS)
    bands = [range(step * width, (step + 1) * width) for step in range(high // width, low // width - 1, -1)]
    counts = [sum(made.get(margin, 0) for margin in band) for band in bands]
    return [Bar(band, count, -(-100 * count // max(counts))) for band, count in zip(bands, counts, strict=True)]


def place(field: Field, margin: int) -> int:
    """Equal margins share a place."""
    return 1 + sum(players for other, players in field.items() if other is not None and other > margin)
