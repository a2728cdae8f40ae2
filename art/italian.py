"""Neapolitan-pattern faces: where the pips and ornaments go."""

from functools import partial

from art.parts import use
from art.regional import MIDDLE, PAIR, SUIT_NAMES, TRIO, corners, facing_rows, grid, picture
from art.sprite import Deck

MARKS = {suit: f"mark-{name}" for suit, name in SUIT_NAMES.items()}
DAGGERS = ["pip-dagger"]
CUDGELS = ["pip-cudgel", "pip-cudgel-red"]

COINS = {
    "2": grid("pip-sun", [104], [90, 230], 1.2),
    "3": grid("pip-sun", [130], [66, 254], 1) + use("pip-sun", 70, 160),
    "4": grid("pip-coin", PAIR, [62, 258], 0.65) + use("emblem", MIDDLE, 162, 1.05),
    "5": grid("pip-coin", PAIR, [62, 258], 0.65) + use("pip-sun", MIDDLE, 160, 1.14),
    "6": grid("pip-coin", PAIR, [66, 160, 254], 0.65),
    "7": grid("pip-coin", PAIR, [56, 194, 266], 0.65) + use("pip-coin", MIDDLE, 125, 0.65),
}
CUPS = {
    "2": grid("pip-cup", [100], [88, 232], 1.32),
    "3": grid("pip-cup", [80], [68, 252], 1.04) + use("pip-cup", 146, 160, 1.04),
    "4": grid("pip-cup", PAIR, [68, 252], 0.94) + use("posy", MIDDLE, 160),
    "5": grid("pip-cup", PAIR, [62, 258], 0.9) + use("pip-cup", MIDDLE, 160, 0.9),
    "6": grid("pip-cup", PAIR, [62, 160, 258], 0.9),
    "7": grid("pip-cup", [72, 150], [50, 194, 271], 0.71) + use("pip-cup", MIDDLE, 122, 0.71),
}
SWORDS = {
    "2": grid("pip-sword", [72, 136], [160], 1) + use("ribbon-tails", 104, 140) + use("ribbon", 104, 140),
    "3": use("pip-sword", 104, 156, 0.98, -24)
    + use("pip-sword", 104, 156, 0.98, 24)
    + use("pip-sword", 104, 161, 1.04)
    + use("ribbon-streamers", 104, 152)
    + use("ribbon-knot", 104, 152),
    "4": use("pip-dagger", 81, 88, 1.1, 166)
    + use("pip-dagger", 141, 88, 1.1, 194)
    + use("pip-dagger", 81, 232, 1.1, 14)
    + use("pip-dagger", 141, 232, 1.1, -14),
    "5": facing_rows(DAGGERS, [76, 140], -84, 0.96) + use("pip-dagger", 108, 160, 1.1, 90),
    "6": facing_rows(DAGGERS, TRIO, -74, 1.04),
    "7": facing_rows(DAGGERS, TRIO, -84, 0.96) + use("pip-dagger", 108, 160, 1.1, 90),
}
BATONS = {
    "2": use("baton-leaf", 68, 206, turn=-42)
    + use("baton-leaf", 146, 114, turn=42)
    + use("pip-baton", 76, 160)
    + use("pip-baton-red", 138, 160, 1, 180),
    "3": use("pip-baton-red", 104, 186, 0.86, -28)
    + use("pip-baton-red", 114, 186, 0.86, 29)
    + use("pip-baton", 108, 158, 1.03)
    + use("mask", 108, 188, 1.12),
    "4": facing_rows(CUDGELS, [76, 140], 75, 1.1),
    "5": facing_rows(CUDGELS, [76, 140], 85, 0.96) + use("pip-cudgel", 106, 160, 1.08, 90),
    "6": facing_rows(CUDGELS, TRIO, 73, 0.97),
    "7": facing_rows(CUDGELS, TRIO, 85, 0.94) + use("pip-cudgel", 108, 160, 1.08, 90),
}
LAYOUTS = {"D": COINS, "H": CUPS, "S": SWORDS, "C": BATONS}


ITALIAN = Deck(
    "italian",
    partial(picture, LAYOUTS, ""),
    partial(corners, MARKS),
    f'<g fill="maroon" color="red">{use("back")}</g>',
    MARKS,
)
