"""Sicilian-pattern faces: where the pips go, and the little scenes between them."""

from functools import partial

from art.parts import use
from art.regional import MIDDLE, PAIR, TRIO, corners, facing_rows, grid, picture
from art.sprite import Deck

MARKS = {"S": "mark-swords", "C": "mark-maces", "H": "mark-kraters", "D": "mark-ducats"}
BLADES = ["pip-stiletto"]
MACES = ["pip-mace", "pip-mace-red"]

COINS = {
    "2": grid("pip-ducat-king", [106], [88, 232], 1.24),
    "3": grid("pip-ducat", [106], [52, 268], 0.8) + use("pip-ducat-trinacria", 106, 160, 1.3),
    "4": grid("pip-ducat", PAIR, [62, 258], 0.66) + use("scene-cart", 108, 158, 1.6),
    "5": grid("pip-ducat", PAIR, [58, 262], 0.66) + use("pip-ducat-garibaldi", MIDDLE, 160, 1.2),
    "6": grid("pip-ducat", PAIR, [66, 160, 254], 0.66),
    "7": grid("pip-ducat", PAIR, [54, 196, 268], 0.66) + use("pip-ducat", MIDDLE, 125, 0.66),
}
CUPS = {
    "2": grid("pip-krater", [106], [68, 254], 1.12) + use("scene-dog", 106, 158, 1.1),
    "3": use("pip-krater", 108, 66, 1.04)
    + grid("pip-krater", [62, 144], [252], 1.04)
    + use("scene-boat", 104, 160, 1.2),
    "4": grid("pip-krater", PAIR, [64, 256], 0.94) + use("scene-temple", MIDDLE, 158, 1.35),
    "5": grid("pip-krater", PAIR, [62, 258], 0.9) + use("pip-krater", MIDDLE, 160, 0.9),
    "6": grid("pip-krater", PAIR, [62, 160, 258], 0.9),
    "7": grid("pip-krater", PAIR, [50, 194, 271], 0.72) + use("pip-krater", MIDDLE, 122, 0.72),
}
SWORDS = {
    "2": use("pip-rapier", 106, 136, 0.9, -17)
    + use("pip-rapier", 106, 136, 0.9, 17)
    + use("scene-boat", 106, 283, 0.9),
    "3": use("pip-rapier", 106, 160, 0.96, -22)
    + use("pip-rapier", 106, 160, 0.96, 22)
    + use("pip-rapier", 106, 160, 1.03)
    + use("garland", 106, 156),
    "4": facing_rows(BLADES, [62, 160], -82, 1) + use("scene-peasant", MIDDLE, 158, 1.05),
    "5": facing_rows(BLADES, [62, 160], -82, 1)
    + use("pip-stiletto", MIDDLE, 160, 1)
    + use("scene-house", MIDDLE, 56, 0.78)
    + use("scene-dog", MIDDLE, 262, 0.78),
    "6": facing_rows(BLADES, TRIO, -76, 1.04),
    "7": facing_rows(BLADES, TRIO, -84, 0.96) + use("pip-stiletto", 108, 160, 1.1, 90),
}
BATONS = {
    "2": use("pip-mace-long", 110, 134, 0.9, -19)
    + use("pip-mace-long-red", 110, 134, 0.9, 19)
    + use("scene-house", 108, 282, 0.9),
    "3": use("pip-mace-long-red", 106, 184, 0.88, -28)
    + use("pip-mace-long-red", 106, 184, 0.88, 28)
    + use("pip-mace-long", 106, 160, 1.04)
    + use("ribbon-knot", 106, 186, 0.8),
    "4": facing_rows(MACES, [68, 154], 86, 0.96) + use("scene-etna", MIDDLE, 156, 1),
    "5": facing_rows(MACES, PAIR, 85, 0.96) + use("pip-mace", 108, 160, 1.08, 90),
    "6": facing_rows(MACES, TRIO, 74, 1),
    "7": facing_rows(MACES, TRIO, 85, 0.94) + use("pip-mace-red", 108, 160, 1.08, 90),
}
LAYOUTS = {"D": COINS, "H": CUPS, "S": SWORDS, "C": BATONS}

SICILIAN = Deck(
    "sicilian",
    partial(picture, LAYOUTS, "sicilian-"),
    partial(corners, MARKS),
    f'<g fill="brown" color="orange">{use("back")}</g>',
    MARKS,
)
