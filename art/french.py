"""French faces: where the pips, courts and indices go."""

from art.parts import use
from art.regional import INDICES
from art.sprite import Deck, both_ways

SUIT_NAMES = {"S": "spade", "C": "club", "H": "heart", "D": "diamond"}
MARKS = {suit: f"pip-{name}" for suit, name in SUIT_NAMES.items()}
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


def _picture(rank: str, suit: str) -> str:
    if rank == "A":
        return use(f"ace-{SUIT_NAMES[suit]}", 100, 160)
    if rank in COURTS:
        half = f"{COURTS[rank]}-{SUIT_NAMES[suit]}"
        belt = use("court-belt") + use(MARKS[suit], 100, 160, 0.21)
        return use("court-frame") + both_ways(use(half)) + belt
    size, centres = LAYOUTS[rank]
    return "".join(use(MARKS[suit], x, y, size, 180 if y > 160 else 0) for x, y in centres)


def _corners(rank: str, suit: str) -> dict[str, str]:
    index = use(f"index-{rank}", 26, 13, 1.04) + use(MARKS[suit], 26, 83, 0.3)
    corners = {"": both_ways(index)}
    if rank in COURTS:
        # These courts are told apart by their letters, so the value goes below and not instead.
        value = use("value-plate") + use(f"index-{INDICES[rank]['-value']}", 28, 113, 0.8)
        corners |= {"-en": corners[""], "-value": value + corners[""]}
    return {ending: f'<g stroke="{INKS[suit]}">{corner}</g>' for ending, corner in corners.items()}


FRENCH = Deck("french", _picture, _corners, f'<g fill="navy" color="blue">{use("back")}</g>', MARKS)
