"""What a partner expects in Tressette. `out` is the cards that the other three seats hold between them."""

from bot.engine.cards.bits import EACH_SUIT, SUIT, above, count, suit_mask
from bot.engine.jit import inner
from bot.engine.partnership.state import State
from bot.engine.partnership.thirds import ACE, THREE, TOP, TWO, WITH_CALLS
from bot.engine.tressette.simulator import BUSSO, STRISCIO, VOLO

CUSTOM, DUTY = 1, 8  # how bad a breach is
_ACES, _BLANKS = EACH_SUIT << ACE, EACH_SUIT * 0b1111


@inner
def _best_of(cards: int, card: int) -> int:
    """The highest of `cards` in this card's suit, as a mask."""
    shift = card // 10 * 10
    return int(cards & 1 << shift + TOP[cards >> shift & SUIT])


@inner
def _wants_busso(suit: int) -> bool:
    """For a ten-bit suit: the ace, the 2 or the 3 but not both, and at least two more."""
    return suit >> ACE in (0b011, 0b101) and count(suit) >= 4


@inner
def _opening_leads(hand: int) -> int:
    """From a longest suit: the 3 from the 3 and 2, or the best card under the ace for a busso."""
    leads = longest = 0
    for shift in range(0, 40, 10):
        suit = choice = hand >> shift & SUIT
        if suit >> TWO == 0b11:
            choice = 1 << THREE
        elif _wants_busso(suit):
            choice = 1 << TOP[suit & (1 << ACE) - 1]
        if count(suit) > longest:
            leads, longest = 0, count(suit)
        if count(suit) == longest:
            leads |= choice << shift
    return leads


@inner
def expected(state: State, legal: int, out: int, is_partners: bool) -> tuple[int, int]:
    """The cards that keep to the conventions, and the breach in playing another.

    `is_partners` says that the partner is sure of the trick.
    """
    seat, best = state["turn"], state["best"]
    hand, asked = state["hands"][seat], state["asked"][seat]
    if state["left"] & 3 == 0:
        if hand & asked:
            return _best_of(hand, count(~asked & asked - 1)), DUTY
        is_opening = not state["likes"][seat] | state["likes"][seat ^ 2] and state["left"] > 24
        return _opening_leads(hand) if is_opening else legal, CUSTOM
    follows = legal & suit_mask(best)
    if state["left"] & 3 == 2 and follows & asked & above(best):
        return _best_of(hand, best), DUTY
    if is_partners and follows & _ACES:
        return follows & _ACES, CUSTOM
    guards = spare_aces = 0
    for shift in range(0, 40, 10):
        if hand >> shift + TWO & out >> shift + THREE & 1 and count(hand >> shift & SUIT) == 2:
            guards |= SUIT << shift
        if out >> shift + TWO & 0b11:
            spare_aces |= legal & 1 << shift + ACE
    if is_partners and spare_aces:
        return spare_aces, CUSTOM
    return legal & ~guards if not follows and legal & ~guards & _BLANKS else legal, CUSTOM


@inner
def call_with(state: State, card: int, out: int) -> int:
    """Busso by the convention, volo with a last card, and striscio with a winner that has more behind it."""
    if not state["rules"] & WITH_CALLS or state["left"] & 3 or state["left"] == 4:
        return 0
    shift = card // 10 * 10
    suit = state["hands"][state["turn"]] >> shift & SUIT
    if _wants_busso(suit) and card - shift < ACE and out >> shift + TWO & 0b11:
        return BUSSO
    if count(suit) == 1:
        return VOLO
    return 0 if out & above(card) else STRISCIO
