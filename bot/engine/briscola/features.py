"""A Briscola position as the networks read it: one row a suit."""

from bot.engine.briscola.state import LEADER, PLAYED, TURNED, WORTH, beaters
from bot.engine.cards.bits import SUIT, count, lowest, suit_mask
from bot.engine.jit import inner, jit
from bot.engine.search.simulator import HAND, LEFT, PLY, TALLY, TURN, Floats, Ints, Layout, from_top, spell, unseen_by
from game.rules.briscola import POINTS_TO_WIN

_SEEN = 104
LAYOUT = Layout(rows=4, slots=10, seen=_SEEN, hidden=24, context=40, by_suit=True)

_FADING = 0.65  # about the chance that a card is still in hand a trick later
_STEPS = (2, 4, 7, 11, 15, 22, 32)


@inner
def _points_in(cards: int) -> int:
    points = 0
    while cards:
        points += WORTH[lowest(cards)]
        cards &= cards - 1
    return points


@inner
def _describe_suit(state: Ints, shift: int, unseen: int, row: Floats) -> None:
    me, turned, following = state[TURN], state[TURNED], state[PLY] % 2
    lead = state[PLAYED + state[PLY] - 1]
    led, winners = (1 << lead >> shift & SUIT, beaters(lead, turned) >> shift) if following else (0, 0)
    mine, unseen, bottom = state[HAND + me] >> shift & SUIT, unseen >> shift & SUIT, 1 << turned >> shift & SUIT
    trumps = SUIT if bottom else 0
    spell(row, 0, mine | unseen << 10 | led << 20 | bottom << 30 | (mine & trumps) << 40 | (mine & winners) << 50, 60)
    spell(row, 60, from_top(mine, mine | unseen | bottom), 5)
    row[65] = bottom != 0
    row[66] = count(unseen) / 4
    row[67] = _points_in(unseen) / 15
    row[68] = count(unseen) / (state[LEFT] + 2) * 3
    row[69] = count(unseen >> 8) / (state[LEFT] + 2) * 6
    row[70] = count(mine) / 2
    row[71] = following
    row[72] = following * WORTH[lead] / 5
    row[73] = state[LEFT] / 17 - 1
    yours = state[HAND + 1 - me] >> shift & SUIT
    spell(row, _SEEN, yours | (yours & trumps) << 10 | from_top(yours, mine | yours) << 20, 23)
    row[_SEEN + 23] = count(yours) / 2


@inner
def _describe_history(state: Ints, rows: Floats) -> None:
    """What the other seat led, what it answered with, and the leads that it let go. Older tricks count for less."""
    weight = 1.0
    for trick in range(state[PLY] // 2 - 1, -1, -1):
        lead, reply = state[PLAYED + 2 * trick], state[PLAYED + 2 * trick + 1]
        if state[LEADER + trick] != state[TURN]:
            rows[lead // 10, 74 + lead % 10] = weight
        else:
            rows[reply // 10, 84 + reply % 10] = weight
            if not beaters(lead, state[TURNED]) >> reply & 1:
                rows[lead // 10, 94 + lead % 10] = weight
        weight *= _FADING


@inner
def _describe_context(state: Ints, unseen: int, context: Floats) -> None:
    me, trumps = state[TURN], suit_mask(state[TURNED])
    context[state[PLY] // 2] = 1
    context[17] = state[PLY] % 2
    context[18] = state[LEFT] / 17 - 1
    context[19] = count(state[HAND + me] & trumps) / 2
    context[20] = count(unseen & trumps) / 4
    context[21] = _points_in(unseen) / 50
    context[22] = _points_in(state[HAND + me]) / 15
    context[23] = WORTH[state[TURNED]] / 5
    for place in range(2):
        lacking = POINTS_TO_WIN - state[TALLY + (me ^ place)]
        context[24 + 8 * place] = lacking <= 0
        for step in range(len(_STEPS)):
            context[25 + 8 * place + step] = lacking <= _STEPS[step]


@jit
def describe(states: Ints, rows: Floats, context: Floats, moves: Ints) -> None:
    for index in range(len(states)):
        state = states[index]
        unseen = unseen_by(state, state[TURN])
        for suit in range(4):
            _describe_suit(state, 10 * suit, unseen, rows[suit, index])
        _describe_history(state, rows[:, index])
        _describe_context(state, unseen, context[index])
        for card in range(40):
            if state[HAND + state[TURN]] >> card & 1:
                moves[index, card] = card
