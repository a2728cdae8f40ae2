"""A Scopa position as the networks read it: one row a move, with the table that the move leaves."""

from bot.engine.cards.bits import EACH_SUIT, SUIT, count
from bot.engine.jit import inner, jit
from bot.engine.scopa.shortlist import LISTED, SEVENS, SIXES, appeal, chance_held, richest, shortlist
from bot.engine.scopa.state import FACED, LAST_TAKER, MADE, PILE, ROUND, TABLE
from bot.engine.scopa.table import BEST_PRIME, COINS, FIRST_COIN, SEVEN_OF_COINS
from bot.engine.search.simulator import (
    CARD_BITS,
    HAND,
    OPTIONS,
    PLY,
    STYLED,
    TAKEN_SHIFT,
    TURN,
    Floats,
    Ints,
    Layout,
    spell,
    unseen_by,
)

_SEEN = 112
LAYOUT = Layout(rows=LISTED, slots=1, seen=_SEEN, hidden=36, context=122, by_suit=False)


@inner
def _by_value(features: Floats, start: int, cards: int) -> None:
    """Twenty features: how many of the cards have each value, and which are coins."""
    for height in range(10):
        features[start + height] = count(cards & EACH_SUIT << height) * 0.7
    spell(features, start + 10, cards >> FIRST_COIN, 10)


@inner
def _prime(pile: int) -> int:
    total = 0
    for shift in range(0, 40, 10):
        total += max(8, BEST_PRIME[pile >> shift & SUIT])
    return total


@inner
def _prime_hope(mine: int, theirs: int) -> float:
    """My lead in primiera if the cards still in play were shared out kindly to both."""
    return (_prime(mine) - _prime(theirs) + _prime(~theirs) - _prime(~mine)) / 2


@inner
def _describe_move(state: Ints, move: int, unseen: int, row: Floats) -> None:
    me, card, taken = state[TURN], move & CARD_BITS, move >> TAKEN_SHIFT
    table, won = state[TABLE] ^ (taken or 1 << card), taken | 1 << card if taken else 0
    hand, yours = state[HAND + me] ^ 1 << card, state[HAND + 1 - me]
    pile, other_pile = state[PILE + me], state[PILE + 1 - me]
    row[card % 10] = 1
    _by_value(row, 10, table)
    _by_value(row, 30, hand)
    _by_value(row, _SEEN, yours)
    for height in range(10):
        group = richest(height, table, state[OPTIONS], table & 0)
        if group:
            alike, sweeps = EACH_SUIT << height, group == table
            chance = chance_held(state, unseen, alike)
            gain = appeal(group | 1 << height) + sweeps
            row[50 + height], row[60 + height], row[70 + height] = 1, 2 * chance, 2 * chance * gain
            row[80] += 3 * chance * sweeps
            row[81] += chance * gain
            row[82] += chance
            if hand & alike:
                row[83], row[84] = max(row[83], gain), row[84] + 1
                row[85] += sweeps
            if yours & alike:
                row[_SEEN + 20 + height] = 1
                row[_SEEN + 30] = max(row[_SEEN + 30], gain + appeal(yours & alike & COINS))
                row[_SEEN + 31] += sweeps
                row[_SEEN + 32] = 1
                row[_SEEN + 33] += (group | yours & alike) >> SEVEN_OF_COINS & 1
    row[_SEEN + 34], row[_SEEN + 35] = appeal(yours), count(yours & COINS)
    row[86], row[87], row[88], row[89] = 1, taken != 0, table == 0, card >= FIRST_COIN
    row[90], row[91], row[92] = count(won) / 2, count(won & COINS), appeal(won)
    row[93], row[94] = count(won & SEVENS), count(won & SIXES)
    row[95] = (_prime_hope(pile | won, other_pile) - _prime_hope(pile, other_pile)) / 3
    row[96], row[97] = count(table) / 3, appeal(table)
    row[98], row[99] = count(unseen & EACH_SUIT << card % 10) / 2, count(hand & EACH_SUIT << card % 10)
    row[100], row[101] = count(hand) / 2, me
    spell(row, 102, won >> FIRST_COIN, 10)


@inner
def _describe_round(state: Ints, context: Floats) -> None:
    """For each value, what the other seat could have taken with it this round, beyond what it did take."""
    for play in range(1 - state[TURN], state[PLY] % ROUND, 2):
        table, card, taken = state[FACED + play], state[MADE + play] & CARD_BITS, state[MADE + play] >> TAKEN_SHIFT
        made = appeal(taken) + (taken == table) if taken else 0.0
        for height in range(10):
            group = richest(height, table, state[OPTIONS], table & 0)
            if group:
                context[60 + height] += not taken
                context[70 + height] += min(1.0, 3 * max(0.0, appeal(group) + (group == table) - made))
        context[80 + card % 10] += not taken


@inner
def _describe_context(state: Ints, unseen: int, context: Floats) -> None:
    me = state[TURN]
    mine, theirs = state[PILE + me], state[PILE + 1 - me]
    _by_value(context, 0, unseen)
    _by_value(context, 20, state[TABLE])
    spell(context, 40, mine >> FIRST_COIN | theirs >> FIRST_COIN << 10, 20)
    _describe_round(state, context)
    spell(context, 90, 1 << state[PLY] % ROUND | 1 << ROUND + state[PLY] // ROUND | state[OPTIONS] << 11, 14)
    context[104] = state[LAST_TAKER] * (1 - 2 * me)
    live = ~(mine | theirs)
    for place, cards in enumerate((EACH_SUIT * SUIT, COINS, SEVENS, SIXES)):
        lead = (count(mine & cards) - count(theirs & cards)) / (count(live & cards) + 0.5) ** 0.5
        context[105 + 3 * place] = min(3.0, max(-3.0, lead))
        context[106 + 3 * place] = 1 / (1 + lead * lead)
        context[107 + 3 * place] = abs(count(mine & cards) - count(theirs & cards)) > count(live & cards)
    context[117] = _prime_hope(mine, theirs) / 8
    context[118] = (_prime(mine) - _prime(theirs)) / 12
    context[119] = _prime(mine) > _prime(~mine) or _prime(theirs) > _prime(~theirs)
    context[120], context[121] = state[STYLED] == 1 - 2 * me, state[STYLED] == 2 * me - 1


@jit
def describe(states: Ints, rows: Floats, context: Floats, moves: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        unseen = unseen_by(state, state[TURN])
        for place in range(shortlist(state, moves[index])):
            _describe_move(state, moves[index, place], unseen, rows[place, index])
        _describe_context(state, unseen, context[index])
