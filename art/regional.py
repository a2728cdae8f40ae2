"""What the regional patterns share: suits, figures, ways to lay out pips, and the corner index."""

from collections.abc import Mapping
from itertools import cycle

from art.parts import use

SUIT_NAMES = {"S": "swords", "C": "batons", "H": "cups", "D": "coins"}
FIGURES = {"J": "fante", "Q": "cavallo", "K": "re"}
INKS = {"S": "navy", "C": "darkgreen", "H": "maroon", "D": "black"}
# A figure's index, by the ending of its symbol's id.
INDICES = {
    "J": {"": "F", "-en": "J", "-value": "8"},
    "Q": {"": "C", "-en": "Kn", "-value": "9"},
    "K": {"": "R", "-en": "K", "-value": "10"},
}

# Full cards sit a little right of centre, to leave the index its corner.
MIDDLE = 111
PAIR = [76, 146]
TRIO = [66, 111, 156]


def grid(pip: str, columns: list[int], rows: list[int], size: float) -> str:
    return "".join(use(pip, x, y, size) for y in rows for x in columns)


def facing_rows(pips: list[str], columns: list[int], reach: int, size: float) -> str:
    """Two rows of long pips, `reach` above and below the middle, the lower one upside down. The pips take turns."""
    rows = [(160 - reach, 0, columns), (160 + reach, 180, columns if len(columns) % 2 else columns[::-1])]
    pip = cycle(pips)
    return "".join(use(next(pip), x, y, size, turn) for y, turn, row in rows for x in row)


def picture(layouts: Mapping[str, Mapping[str, str]], prefix: str, rank: str, suit: str) -> str:
    """A number card from `layouts`, or else the drawing of an ace or a figure, whose id starts with `prefix`."""
    return layouts[suit].get(rank) or use(f"{prefix}{FIGURES.get(rank, 'ace')}-{SUIT_NAMES[suit]}")


def corners(marks: Mapping[str, str], rank: str, suit: str) -> dict[str, str]:
    return {
        ending: f'<g stroke="{INKS[suit]}">{use(f"index-{index}", 24, 11, 0.92)}</g>{use(marks[suit], 24, 76, 0.32)}'
        for ending, index in INDICES.get(rank, {"": rank}).items()
    }
