"""Exact play of Scopa's last round, when both hands are known."""

from bot.engine.cards.bits import lowest
from bot.engine.jit import jit
from bot.engine.scopa.table import margin, next_capture

_WORST = -99


@jit
def after_play(
    card: int, taken: int, hands: tuple[int, int], piles: tuple[int, int], table: int, last_taker: int, rules: int
) -> int:
    """The mover's final margin if it plays `card` and takes `taken`, earlier sweeps aside.

    `hands` and `piles` have the mover's first. `last_taker` is 1 for the mover, -1 for the other seat, 0 for nobody.
    """
    mine, theirs = hands[0] ^ 1 << card, hands[1]
    my_pile, their_pile = piles
    if taken:
        my_pile, table, last_taker = my_pile | taken | 1 << card, table ^ taken, 1
    else:
        table |= 1 << card
    if not theirs:
        return margin(my_pile | table * (last_taker > 0), their_pile | table * (last_taker < 0), rules)

    best, untried = _WORST, theirs
    while untried:
        reply = lowest(untried)
        untried &= untried - 1
        group = 0
        while True:
            following = next_capture(reply, table, rules, group)
            if group and not following:
                break
            group = following
            best = max(best, after_play(reply, group, (theirs, mine), (their_pile, my_pile), table, -last_taker, rules))
            if not group:
                break
    return (table == 0) - best
