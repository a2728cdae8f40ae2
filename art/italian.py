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


# Full cards sit a little right of centre, to leave the index its corner.
MIDDLE = 110
PAIR = [76, 144]
TRIO = [68, 112, 156]

COINS = {
    "2": _grid("pip-sun", [104], [90, 230], 1.14),
    "3": _grid("pip-sun", [130], [66, 254], 0.96) + use("pip-sun", 70, 160, 0.96),
    "4": _grid("pip-coin", PAIR, [52, 268], 0.63) + use("emblem", MIDDLE, 162, 1.05),
    "5": _grid("pip-coin", PAIR, [52, 268], 0.63) + use("pip-sun", MIDDLE, 160, 1.1),
    "6": _grid("pip-coin", PAIR, [62, 160, 258], 0.63),
    "7": _grid("pip-coin", PAIR, [50, 196, 270], 0.63) + use("pip-coin", MIDDLE, 123, 0.63),
}
CUPS = {
    "2": _grid("pip-cup", [102], [88, 232], 1.28),
    "3": _grid("pip-cup", [82], [62, 258], 0.98) + use("pip-cup", 146, 160, 0.98),
    "4": _grid("pip-cup", PAIR, [62, 258], 0.88) + use("posy", MIDDLE, 160),
    "5": _grid("pip-cup", PAIR, [60, 260], 0.88) + use("pip-cup", MIDDLE, 160, 0.88),
    "6": _grid("pip-cup", PAIR, [60, 160, 260], 0.88),
    "7": _grid("pip-cup", PAIR, [48, 196, 273], 0.72) + use("pip-cup", MIDDLE, 122, 0.72),
}
SWORDS = {
    "2": _grid("pip-sword", [72, 136], [160], 1) + use("ribbon-tails", 104, 140) + use("ribbon", 104, 140),
    "3": use("pip-sword", 109, 160, 0.96, -19)
    + use("pip-sword", 103, 160, 0.96, 19)
    + use("pip-sword", 106, 163, 1.05)
    + use("ribbon-streamers", 106, 150)
    + use("ribbon-knot", 106, 150),
    "4": use("pip-dagger", 79, 88, 1.1, 163)
    + use("pip-dagger", 141, 88, 1.1, 197)
    + use("pip-dagger", 79, 232, 1.1, 17)
    + use("pip-dagger", 141, 232, 1.1, -17),
    "5": _facing_rows("pip-dagger", [76, 140], -84, 0.96) + use("pip-dagger", 106, 160, 1.1, 90),
    "6": _facing_rows("pip-dagger", TRIO, -74, 1.04),
    "7": _facing_rows("pip-dagger", TRIO, -84, 0.96) + use("pip-dagger", 106, 160, 1.1, 90),
}
BATONS = {
    "2": use("pip-baton", 76, 160) + use("pip-baton", 140, 160, 1, 180),
    "3": use("pip-baton", 106, 172, 0.9, -20)
    + use("pip-baton", 112, 172, 0.9, 24)
    + use("pip-baton", 108, 158, 1.03)
    + use("mask", 106, 172, 1.1),
    "4": _facing_rows("pip-cudgel", [76, 140], 75, 1.1),
    "5": _facing_rows("pip-cudgel", [76, 140], 85, 0.96) + use("pip-cudgel", 106, 160, 1.08, 90),
    "6": _facing_rows("pip-cudgel", TRIO, 74, 1.04),
    "7": _facing_rows("pip-cudgel", TRIO, 85, 0.96) + use("pip-cudgel", 108, 160, 1.08, 90),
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
    index = f'<g stroke="{INKS[suit]}">{use(f"index-{letter}", 24, 11, 0.92)}</g>'
    return picture + index + use(_mark(suit), 24, 78, 0.36)


ITALIAN = Deck("italian", _face, f'<g fill="maroon" color="red">{use("back")}</g>', _mark)
