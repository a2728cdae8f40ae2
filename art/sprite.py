"""Assemble a deck into one SVG sprite."""

from collections.abc import Callable, Mapping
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
    picture: Callable[[str, str], str]
    """The face of a rank and a suit, without its index."""
    corners: Callable[[str, str], dict[str, str]]
    """Each way to index that face, by the ending of its symbol's id."""
    back: str
    marks: Mapping[str, str]
    """The id of each suit's small mark, drawn 100 units wide about its origin."""


def sprite(deck: Deck) -> str:
    """The file that pages refer to."""
    return document(symbols(deck))


def symbols(deck: Deck) -> str:
    """The deck's forty faces, plain and with each of their indices, its back and its four suit marks."""
    pictures = {"back": use("paper") + deck.back}
    for suit in SUITS:
        for rank in RANKS:
            plain = f"{rank}{suit}-plain"
            pictures[plain] = use("paper") + deck.picture(rank, suit)
            for ending, corner in deck.corners(rank, suit).items():
                pictures[rank + suit + ending] = card(plain) + corner
    cards = [_symbol(f"card-{name}", WIDTH, HEIGHT, picture) for name, picture in pictures.items()]
    marks = [_symbol(f"suit-{suit}", 100, 100, use(deck.marks[suit], 50, 50)) for suit in SUITS]
    return "\n".join(cards + marks)


def sample(deck: Deck) -> str:
    """Two cards as a picture of their own, so that a picker can show the deck without fetching it."""
    faces = (
        f'<g transform="translate({x} 1)">{use("paper")}{deck.picture(rank, suit)}</g>'
        for x, rank, suit in ((1, "A", "D"), (WIDTH + 9, "J", "H"))
    )
    return document(f"<g {PEN}>{''.join(faces)}</g>", (2 * WIDTH + 10, HEIGHT + 2))


def both_ways(markup: str) -> str:
    """Something, and the same again for whoever holds the card upside down."""
    return f'{markup}<g transform="rotate(180 {WIDTH // 2} {HEIGHT // 2})">{markup}</g>'


def card(name: str, transform: str = "") -> str:
    """Show one of the symbols, such as "3H" or "back"."""
    placed = f' transform="{transform}"' if transform else ""
    return f'<use href="#card-{name}" width="{WIDTH}" height="{HEIGHT}"{placed}/>'


def document(content: str, size: tuple[int, int] | None = None) -> str:
    """A whole SVG file, painted, with the parts that its content uses."""
    view_box = f' viewBox="0 0 {size[0]} {size[1]}"' if size else ""
    parts = f"<defs>\n{needed_by(content)}\n</defs>"
    return paint(f'<svg xmlns="http://www.w3.org/2000/svg"{view_box}>\n{parts}\n{content}\n</svg>\n')


def _symbol(name: str, width: int, height: int, picture: str) -> str:
    return f'<symbol id="{name}" viewBox="0 0 {width} {height}"><g {PEN}>{picture}</g></symbol>'
