"""`python -m art` writes the sprites."""

from pathlib import Path

from art.french import FRENCH
from art.italian import ITALIAN
from art.sprite import sprite

ROOT = Path(__file__).parent.parent

for deck in (FRENCH, ITALIAN):
    (ROOT / f"static/cards/{deck.name}.svg").write_text(sprite(deck), encoding="utf-8")
