"""Assemble a deck into one SVG sprite."""

from collections.abc import Callable
from dataclasses import dataclass

from art.palette import paint
from art.parts import needed_by, use

RANKS = "A234567JQK"
SUITS = "DHSC"
WIDTH, HEIGHT = 200, 320

# Every part inherits this pen unless it sets its own, so a page's colours never reach a card.
PEN = 'fill="black" color="black" stroke="black" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round"'


@dataclass(frozen=True)
class Deck:
    name: str
    face: Callable[[str, str], str]
    """The picture and index for a rank and a suit."""
    back: str
    mark: Callable[[str], str]
    """The id of a suit's small mark, drawn 100 units wide about its origin."""


def sprite(deck: Deck) -> str:
    """The file that pages refer to."""
    return document(symbols(deck))


def symbols(deck: Deck) -> str:
    """The deck's forty faces, its back and its four suit marks."""
    pictures = {rank + suit: deck.face(rank, suit) for suit in SUITS for rank in RANKS}
    pictures["back"] = deck.back
    cards = [_symbol(f"card-{name}", WIDTH, HEIGHT, use("paper") + picture) for name, picture in pictures.items()]
    marks = [_symbol(f"suit-{suit}", 100, 100, use(deck.mark(suit), 50, 50)) for suit in SUITS]
    return "\n".join(cards + marks)


def card(name: str, transform: str) -> str:
    """Show one of the symbols, such as "3H" or "back"."""
    return f'<use href="#card-{name}" width="{WIDTH}" height="{HEIGHT}" transform="{transform}"/>'


def document(content: str, size: tuple[int, int] | None = None) -> str:
    """A whole SVG file, painted, with the parts that its content uses."""
    view_box = f' viewBox="0 0 {size[0]} {size[1]}"' if size else ""
    parts = f"<defs>\n{needed_by(content)}\n</defs>"
    return paint(f'<svg xmlns="http://www.w3.org/2000/svg"{view_box}>\n{parts}\n{content}\n</svg>\n')


def _symbol(name: str, width: int, height: int, picture: str) -> str:
    return f'<symbol id="{name}" viewBox="0 0 {width} {height}"><g {PEN}>{picture}</g></symbol>'
