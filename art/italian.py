"""Neapolitan-pattern faces: where the pips, ornaments, figures and index go."""

from art.parts import use
from art.sprite import Deck

SUIT_NAMES = {"S": "swords", "C": "batons", "H": "cups", "D": "coins"}
INKS = {"S": "navy", "C": "darkgreen", "H": "maroon", "D": "black"}
# The index letter and the name of each figure.
FIGURES = {"J": ("F", "fante"), "Q": ("C", "cavallo"), "K": ("R", "re")}


def _grid(pip: str, columns: list[int], rows: list[int], size: float, turn: int = 0) -> str:
    return "".join(use(pip, x, y, size, turn) for y in rows for x in columns)


def _facing_rows(pip: str, columns: list[int], reach: int, size: float) -> str:
    """Two rows of long pips, `reach` above and below the middle, the lower one upside down."""
    return _grid(pip, columns, [160 - reach], size) + _grid(pip, columns, [160 + reach], size, 180)


COINS = {
    "2": _grid("pip-sun", [100], [92, 228], 1.08),
    "3": use("pip-sun", 122, 64, 0.9) + use("pip-sun", 78, 160, 0.9) + use("pip-sun", 122, 256, 0.9),
    "4": _grid("pip-coin", [73, 137], [56, 264], 0.6) + use("emblem", 105, 160),
    "5": _grid("pip-coin", [73, 137], [56, 264], 0.6) + use("pip-sun", 105, 160, 1.04),
    "6": _grid("pip-coin", [73, 137], [64, 160, 256], 0.6),
    "7": _grid("pip-coin", [73, 137], [50, 196, 270], 0.6) + use("pip-coin", 105, 123, 0.6),
}
CUPS = {
    "2": _grid("pip-cup", [100], [88, 232], 1.25),
    "3": use("pip-cup", 86, 64) + use("pip-cup", 134, 160) + use("pip-cup", 76, 256),
    "4": _grid("pip-cup", [73, 137], [88, 232], 0.9),
    "5": _grid("pip-cup", [73, 137], [64, 256], 0.86) + use("pip-cup", 105, 160, 0.86),
    "6": _grid("pip-cup", [73, 137], [62, 160, 258], 0.84),
    "7": _grid("pip-cup", [73, 137], [50, 192, 272], 0.72) + use("pip-cup", 105, 118, 0.72),
}
SWORDS = {
    "2": use("ribbon-tails", 102, 140)
    + _grid("pip-sword", [72, 132], [160], 1)
    + use("ribbon", 102, 140),
    "3": use("ribbon-tails", 102, 140)
    + use("pip-sword", 102, 160, 1, -14)
    + use("pip-sword", 102, 160, 1, 14)
    + use("pip-sword", 102, 160)
    + use("ribbon-knot", 102, 150),
    "4": use("pip-dagger", 78, 88, 1.06, 166)
    + use("pip-dagger", 132, 88, 1.06, 194)
    + use("pip-dagger", 78, 232, 1.06, 14)
    + use("pip-dagger", 132, 232, 1.06, -14),
    "5": _facing_rows("pip-dagger", [72, 136], -82, 1) + use("pip-dagger", 102, 160, 1.1, 90),
    "6": _facing_rows("pip-dagger", [66, 110, 154], -74, 1.02),
    "7": _facing_rows("pip-dagger", [66, 110, 154], -84, 0.98)
    + use("pip-dagger", 108, 160, 1.06, 90),
}
BATONS = {
    "2": use("pip-baton", 74, 160) + use("pip-baton", 138, 160, 1, 180),
    "3": use("pip-baton", 106, 162, 0.98, -17)
    + use("pip-baton", 106, 162, 0.98, 19)
    + use("pip-baton", 106, 160)
    + use("mask", 106, 164),
    "4": _facing_rows("pip-cudgel", [76, 136], 74, 1.08),
    "5": _facing_rows("pip-cudgel", [76, 136], 85, 0.98) + use("pip-cudgel", 104, 160, 1.05, 90),
    "6": _facing_rows("pip-cudgel", [66, 110, 154], 74, 1.02),
    "7": _facing_rows("pip-cudgel", [66, 110, 154], 85, 0.96)
    + use("pip-cudgel", 108, 160, 1.05, 90),
}
LAYOUTS = {"D": COINS, "H": CUPS, "S": SWORDS, "C": BATONS}


def _mark(suit: str) -> str:
    return f"mark-{SUIT_NAMES[suit]}"


def _face(rank: str, suit: str) -> str:
    if rank in FIGURES:
        letter, figure = FIGURES[rank]
        picture = use(f"{figure}-{SUIT_NAMES[suit]}")
    elif rank == "A":
        letter, picture = rank, use(f"ace-{SUIT_NAMES[suit]}")
    else:
        letter, picture = rank, LAYOUTS[suit][rank]
    index = f'<g stroke="{INKS[suit]}">{use(f"index-{letter}", 25, 12, 0.88)}</g>'
    return picture + index + use(_mark(suit), 24, 77, 0.34)


ITALIAN = Deck("italian", _face, f'<g fill="maroon" color="red">{use("back")}</g>', _mark)
