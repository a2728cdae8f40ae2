"""Render the PNG icons and contact sheets."""

import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from art.icons import PREVIEW_FONT, app_icon, preview
from art.sheets import SHEET_WIDTH, contact_sheet
from art.sprite import WIDTH, Deck

PROGRAMS = ("rsvg-convert", "pngquant", "fc-list")
SHEET_CARD_WIDTHS = (68, 200)


def missing_tools() -> list[str]:
    """What rendering needs and this machine lacks. A missing font would otherwise be replaced in silence."""
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        return missing
    return [] if _run(["fc-list", PREVIEW_FONT]) else [f"the {PREVIEW_FONT} font"]


def write_pictures(root: Path, decks: Iterable[Deck]) -> None:
    pictures = {
        "static/icons/icon-192.png": (app_icon(1.16, corner=112), 192),
        "static/icons/icon-512.png": (app_icon(1.16, corner=112), 512),
        "static/icons/icon-maskable-512.png": (app_icon(0.92), 512),
        "static/icons/apple-touch-icon.png": (app_icon(1.14), 180),
        "static/icons/preview.png": (preview(), 1200),
    }
    for deck in decks:
        for card_width in SHEET_CARD_WIDTHS:
            width = round(SHEET_WIDTH * card_width / WIDTH)
            pictures[f"docs/images/deck-{deck.name}-{card_width}.png"] = (contact_sheet(deck), width)
    for path, (svg, width) in pictures.items():
        full_colour = _run(["rsvg-convert", f"--width={width}"], svg.encode())
        colours = "64" if path.startswith("docs/") else "128"
        (root / path).write_bytes(_run(["pngquant", "--nofs", "--strip", "--speed=1", colours, "-"], full_colour))


def _run(command: list[str], data: bytes = b"") -> bytes:
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout
