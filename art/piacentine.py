"""Piacentine-pattern faces: a tall frame, and figures and indices that read from either end."""

from art import regional
from art.parts import use
from art.regional import FIGURES, facing_rows, grid
from art.sprite import Deck, both_ways

MARKS = {"S": "mark-swords", "C": "mark-batons", "H": "mark-goblets", "D": "mark-rosettes"}
PAIR = [70, 130]
TRIO = [62, 100, 138]
GLAIVES = ["pip-glaive"]
CLUBS = ["pip-knotted", "pip-knotted-red"]

COINS = {
    "2": grid("pip-rosette", [100], [92, 228], 1.12),
    "3": grid("pip-rosette", [100], [62, 160, 258], 0.92),
    "4": grid("pip-rosette", PAIR, [56, 264], 0.56) + use("piacenza-arms", 100, 163, 1.14),
    "5": grid("pip-rosette", PAIR, [56, 264], 0.56) + use("pip-rosette", 100, 160, 1),
    "6": grid("pip-rosette", PAIR, [62, 160, 258], 0.56),
    "7": grid("pip-rosette", PAIR, [48, 196, 270], 0.56) + use("pip-rosette", 100, 122, 0.7),
}
CUPS = {
    "2": grid("pip-goblet", [100], [88, 232], 1.36),
    "3": use("pip-goblet", 100, 92, 1.2) + grid("pip-goblet", PAIR, [232], 1),
    "4": grid("pip-goblet", PAIR, [80, 240], 0.98),
    "5": grid("pip-goblet", PAIR, [62, 258], 0.9) + use("pip-goblet", 100, 160, 0.94),
    "6": grid("pip-goblet", PAIR, [62, 160, 258], 0.9),
    "7": grid("pip-goblet", PAIR, [60, 260], 0.86) + grid("pip-goblet", [48, 100, 152], [160], 0.86),
}
SWORDS = {
    "2": use("pip-scimitar", 72, 160) + use("pip-scimitar", 128, 160, 1, 180) + use("blossom-red", 100, 160),
    "3": use("pip-glaive-long", 100, 164, 0.94, -22)
    + use("pip-glaive-long", 100, 164, 0.94, 22)
    + use("pip-glaive-long", 100, 160, 1.02)
    + use("garland", 100, 164),
    "4": facing_rows(GLAIVES, PAIR, -76, 1.06),
    "5": facing_rows(GLAIVES, [60, 140], -82, 1) + use("pip-glaive", 100, 130, 1.1) + use("plant", 100, 238, 0.9),
    "6": facing_rows(GLAIVES, TRIO, -76, 1),
    "7": facing_rows(GLAIVES, TRIO, -86, 0.94) + use("pip-glaive", 100, 160, 1.1, 90),
}
BATONS = {
    "2": use("pip-knotted-long", 72, 162) + use("pip-knotted-long-red", 128, 158, 1, 180),
    "3": use("pip-knotted-long-red", 100, 178, 0.84, -24)
    + use("pip-knotted-long-red", 100, 178, 0.84, 24)
    + use("pip-knotted-long", 100, 162, 1.04)
    + use("ribbon-knot", 100, 180, 0.8),
    "4": facing_rows(CLUBS, PAIR, 75, 1.08),
    "5": facing_rows(CLUBS, PAIR, 85, 0.96) + use("pip-knotted", 100, 160, 1.1, 90),
    "6": facing_rows(CLUBS, TRIO, 74, 0.98),
    "7": facing_rows(CLUBS, TRIO, 85, 0.94) + use("pip-knotted-red", 100, 160, 1.1, 90),
}
LAYOUTS = {"D": COINS, "H": CUPS, "S": SWORDS, "C": BATONS}


def _picture(rank: str, suit: str) -> str:
    picture = regional.picture(LAYOUTS, "piacentine-", rank, suit)
    return use("tall-frame") + (both_ways(picture) + use("waistband") if rank in FIGURES else picture)


def _corners(rank: str, suit: str) -> dict[str, str]:
    corners = {
        ending: f'<g transform="translate(-1 1)scale(.94)">{use("frame-gap")}{corner}</g>'
        for ending, corner in regional.corners(MARKS, rank, suit).items()
    }
    # A value is shown at the top only: upside down, a 9 is a 6.
    return {ending: corner if ending == "-value" else both_ways(corner) for ending, corner in corners.items()}


PIACENTINE = Deck("piacentine", _picture, _corners, f'<g fill="navy" color="red">{use("back")}</g>', MARKS)
