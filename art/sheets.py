"""Contact sheets: a whole deck on the baize, one suit a row."""

from art.sprite import HEIGHT, RANKS, SUITS, WIDTH, Deck, card, document, symbols

GAP = 12
SHEET_WIDTH = (len(RANKS) + 1) * (WIDTH + GAP) + GAP
SHEET_HEIGHT = len(SUITS) * (HEIGHT + GAP) + GAP


def contact_sheet(deck: Deck) -> str:
    """The forty faces, then a column with the back and the suit marks."""
    faces = [card(rank + suit, _cell(x, y)) for y, suit in enumerate(SUITS) for x, rank in enumerate(RANKS)]
    marks = "".join(
        f'<circle cx="100" cy="{80 + 166 * row}" r="70" fill="ivory"/>'
        f'<use href="#suit-{suit}" x="55" y="{35 + 166 * row}" width="90" height="90"/>'
        for row, suit in enumerate(SUITS)
    )
    extras = card("back", _cell(len(RANKS), 0)) + f'<g transform="{_cell(len(RANKS), 1)}">{marks}</g>'
    baize = f'<rect width="{SHEET_WIDTH}" height="{SHEET_HEIGHT}" fill="darkgreen"/>'
    return document(symbols(deck) + baize + "".join(faces) + extras, (SHEET_WIDTH, SHEET_HEIGHT))


def _cell(column: int, row: int) -> str:
    return f"translate({GAP + column * (WIDTH + GAP)} {GAP + row * (HEIGHT + GAP)})"
