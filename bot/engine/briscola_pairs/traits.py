"""What matters about a card in Briscola in pairs, and what a partner expects."""

import numpy as np

from bot.engine.briscola_pairs.simulator import TURNED, beaters, trumps_of
from bot.engine.cards.bits import ALL_CARDS, EACH_SUIT, above, count, lowest, suit_mask
from bot.engine.jit import inner
from bot.engine.partnership.state import Menu, State

_KIND = np.array([0, 0, 0, 0, 0, 1, 1, 1, 2, 3])  # by height: a blank, a figure, the 3 or the ace
_POT = np.searchsorted([1, 3, 6, 10, 14, 20], np.arange(45), side="right")
_LOADS, _SCORERS = EACH_SUIT * 0b1100000000, EACH_SUIT * 0b1111100000


@inner
def _kind(card: int, trumps: int) -> int:
    """Below 8."""
    return int(_KIND[card % 10] + 4 * (trumps >> card & 1))


@inner
def describe(state: State, menu: Menu) -> None:
    seat, place, best, trumps = state["turn"], -state["left"] & 3, state["best"], trumps_of(state)
    hand, tricks, turned = state["hands"][seat], (state["left"] - 1) >> 2, state["deck"][TURNED]
    out = ALL_CARDS & ~state["gone"] & ~hand & ~((tricks > 2) << turned)
    is_ours, pot = int(place > 0 and state["winner"] == seat ^ 2), _POT[state["pot"]]
    is_sure = is_ours and (place == 3 or not out & beaters(best, trumps))
    gifts = hand & _SCORERS & ~trumps if is_sure else 0
    held = count(hand & trumps) * 4 + count(hand & _LOADS & ~trumps)
    over = _kind(best, trumps) if place else 0
    last_draw = _KIND[turned % 10] + 1 if tricks == 3 else 0
    rest = hand
    menu["count"] = count(hand)
    for row in range(count(hand)):
        card = lowest(rest)
        rest &= rest - 1
        wins = place == 0 or beaters(best, trumps) >> card & 1 != 0
        holder, top, kind = 2 if wins else is_ours, card if wins else best, _kind(card, trumps)
        stage = place * 3 + holder
        play = stage * 8 + kind  # below 96
        kept, others = hand ^ 1 << card, 0
        while kept:
            other = _kind(lowest(kept), trumps) + 1
            kept &= kept - 1
            others = max(others, other) * 9 + min(others, other) if others else other
        loads_over, trumps_over = count(out & above(top) & _LOADS), count(out & trumps & beaters(top, trumps))

        menu["moves"][row] = card
        menu["breaches"][row] = gifts != 0 and not _SCORERS >> card & 1
        cases = (
            # The card and what is at stake
            ((stage * 10 + card % 10) * 2 + (trumps >> card & 1)) * 7 + pot,
            # Timing
            (play * 10 + tricks) * 2 + is_ours,
            # The trumps, aces and 3s in my hand
            play * 16 + held,
            # What could still take the trick
            ((play * 3 + loads_over) * 2 + (trumps >> top & 1)) * 6 + min(trumps_over, 5),
            # The cards that I keep
            (others * 8 + kind) * 3 + holder,
            # Who gets the turned card
            (play * 5 + last_draw) * 2 + (state["winner"] == seat + 1 & 3 and not wins),
            # The card that it goes on
            (play * 8 + over) * 2 + is_ours,
            # The ace and 3 of its suit
            (play * 3 + count(out & suit_mask(card) & _LOADS)) * 3 + count(hand & suit_mask(card) & _LOADS),
            # Whether the pot is worth it
            ((stage * 7 + pot) * 10 + tricks) * 4 + min(trumps_over, 3),
            # The card's later use
            ((play * 4 + min(count(out & above(card)), 3)) * 3 + min(tricks // 3, 2)) * 3
            + count(out & trumps & _LOADS),
        )
        for trait in range(len(cases)):
            menu["traits"][row, trait] = cases[trait]
