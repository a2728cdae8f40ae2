"""French faces: where the pips, courts and indices go."""

from art.parts import use
from art.sprite import Deck

SUIT_NAMES = {"S": "spade", "C": "club", "H": "heart", "D": "diamond"}
INKS = {"S": "black", "C": "black", "H": "red", "D": "red"}
COURTS = {"J": "jack", "Q": "queen", "K": "king"}

_CORNERS = [(x, y) for y in (58, 262) for x in (73, 127)]
_SIDES = [(73, 160), (127, 160)]
# The size of the pips, then their centres.
LAYOUTS = {
    "2": (0.7, [(100, 80), (100, 240)]),
    "3": (0.66, [(100, 66), (100, 160), (100, 254)]),
    "4": (0.49, _CORNERS),
    "5": (0.49, [*_CORNERS, (100, 160)]),
    "6": (0.49, [*_CORNERS, *_SIDES]),
    "7": (0.49, [*_CORNERS, *_SIDES, (100, 109)]),
}


def _mark(suit: str) -> str:
    return f"pip-{SUIT_NAMES[suit]}"


def _picture(rank: str, suit: str) -> str:
    if rank == "A":
        return use(f"ace-{SUIT_NAMES[suit]}", 100, 160)
    if rank in COURTS:
        half = f"{COURTS[rank]}-{SUIT_NAMES[suit]}"
        belt = use("court-belt") + use(_mark(suit), 100, 160, 0.21)
        return use("court-frame") + use(half) + use(half, 200, 320, turn=180) + belt
    size, centres = LAYOUTS[rank]
    return "".join(use(_mark(suit), x, y, size, 180 if y > 160 else 0) for x, y in centres)


def _face(rank: str, suit: str) -> str:
    index = use(f"index-{rank}", 26, 13, 1.04) + use(_mark(suit), 26, 83, 0.3)
    corners = f'<g>{index}</g><g transform="rotate(180 100 160)">{index}</g>'
    return f'{_picture(rank, suit)}<g stroke="{INKS[suit]}">{corners}</g>'


FRENCH = Deck("french", _face, f'<g fill="navy" color="blue">{use("back")}</g>', _mark)
