"""A Spizzichino position as the networks read it: one row a suit."""

from bot.engine.cards.bits import NO_CARD, SUIT, count, suit_mask
from bot.engine.jit import inner, jit
from bot.engine.search.simulator import (
    BARRED,
    HAND,
    LEFT,
    OPTIONS,
    PLY,
    SHOWN,
    TURN,
    Floats,
    Ints,
    Layout,
    from_top,
    spell,
    unseen_by,
)
from bot.engine.spizzichino.solver import WORTH, thirds_in
from bot.engine.spizzichino.state import (
    ACE,
    CHEAPER,
    DISCARDS,
    LATEST,
    LEADS,
    LED,
    PASSED,
    REVEALED,
    THIRDS,
    completing,
)

_SEEN = 144
LAYOUT = Layout(rows=4, slots=10, seen=_SEEN, hidden=32, context=24, by_suit=True)


@inner
def _run(cards: int, live: int) -> int:
    """How many of the suit's best live cards are all among `cards`."""
    packed = from_top(cards, live)
    return count(packed & ~(packed + 1))


@inner
def _describe_seen(state: Ints, shift: int, unseen: int, row: Floats) -> None:
    me, you = state[TURN], 1 - state[TURN]
    mine, yours = state[HAND + me] >> shift & SUIT, state[SHOWN + you] >> shift & SUIT
    led = 0 if state[LED] == NO_CARD else 1 << state[LED] >> shift & SUIT
    hidden = count(state[HAND + you] & ~state[SHOWN + you])
    suspects = unseen & ~state[BARRED + you] if hidden else 0
    chance = hidden / max(1, count(suspects))
    suspects, unseen = suspects >> shift & SUIT, unseen >> shift & SUIT
    live = mine | yours | unseen | led
    spell(row, 0, mine | yours << 10 | unseen << 20 | led << 30, 40)
    for height in range(10):
        row[40 + height] = (suspects >> height & 1) * chance * 2
    spell(row, 50, state[SHOWN + me] >> shift, 10)
    spell(row, 60, state[REVEALED + you] >> shift, 10)
    spell(row, 70, mine & -led if led else 0, 10)
    spell(row, 80, from_top(mine, live), 6)
    spell(row, 86, from_top(yours | led, live), 6)
    spell(row, 92, (1 << count(mine)) - 1, 6)
    spell(row, 98, (1 << count(yours)) - 1, 4)
    row[102] = count(unseen) / 4
    row[103] = count(suspects) * chance / 2
    if state[OPTIONS]:
        spell(row, 104, (completing(state[HAND + me]) >> shift & unseen) >> ACE, 3)
        spell(row, 107, (completing(state[SHOWN + you]) >> shift & unseen) >> ACE, 3)
    for place, seat in enumerate((me, you)):
        start = 110 + 6 * place
        row[start] = count(state[LEADS + seat] >> shift & SUIT) / 2
        row[start + 1] = count(state[LEADS + seat] >> shift & 0b1111) / 2
        row[start + 2] = count(state[DISCARDS + seat] >> shift & SUIT) / 2
        row[start + 3] = state[LATEST + seat] >> shift & SUIT != 0
        row[start + 4] = state[BARRED + seat] >> shift & SUIT == SUIT
        row[start + 5] = count(state[REVEALED + seat] >> shift & SUIT) / 2
    row[122] = led != 0
    row[123] = state[LED] != NO_CARD
    row[124] = state[LEFT] / 10 - 1
    row[125] = _run(mine, live) / 2
    row[126] = thirds_in(live) / 4
    row[127] = (live >> ACE) & 1
    spell(row, 128, (state[PASSED + you] >> shift & suspects) >> 3, 7)
    spell(row, 135, state[CHEAPER + you] >> shift & suspects, 9)


@inner
def _describe_hidden(state: Ints, shift: int, unseen: int, row: Floats) -> None:
    me, you = state[TURN], 1 - state[TURN]
    mine, yours = state[HAND + me] >> shift & SUIT, state[HAND + you] >> shift & SUIT
    spell(row, 0, yours, 10)
    spell(row, 10, from_top(mine, mine | yours), 5)
    spell(row, 15, from_top(yours, mine | yours), 5)
    spell(row, 20, (1 << count(yours)) - 1, 5)
    for place, (cards, against) in enumerate(((mine, yours), (yours, mine))):
        run = _run(cards, mine | yours)
        row[25 + place] = (count(cards) if run >= count(against) else run) / 2
        row[27 + place] = max(0, count(cards) - count(against)) / 2
    if state[OPTIONS]:
        spell(row, 29, ((completing(state[HAND + you]) & unseen) >> shift & ~yours) >> ACE, 3)


@inner
def _describe_context(state: Ints, unseen: int, context: Floats) -> None:
    me, you = state[TURN], 1 - state[TURN]
    context[state[PLY] // 2] = 1
    if state[LED] != NO_CARD:
        context[10] = 1
        context[11] = WORTH[state[LED]] / 2
        context[12] = not state[HAND + me] & suit_mask(state[LED])
    context[13 + state[THIRDS + me] % 3] = 1
    context[16 + state[THIRDS + you] % 3] = 1
    context[19] = state[OPTIONS]
    context[20] = count(state[HAND + me] & ~state[SHOWN + me]) / 5
    context[21] = count(state[HAND + you] & ~state[SHOWN + you]) / 5
    context[22] = thirds_in(unseen) / 12
    context[23] = state[LEFT] / 10 - 1


@jit
def describe(states: Ints, rows: Floats, context: Floats, moves: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        unseen = unseen_by(state, state[TURN])
        for suit in range(4):
            _describe_seen(state, 10 * suit, unseen, rows[suit, index])
            _describe_hidden(state, 10 * suit, unseen, rows[suit, index, _SEEN:])
        _describe_context(state, unseen, context[index])
        legal = state[HAND + state[TURN]]
        if state[LED] != NO_CARD:
            legal = legal & suit_mask(state[LED]) or legal
        for card in range(40):
            if legal >> card & 1:
                moves[index, card] = card
