"""Exact play of Spizzichino once the stock is gone and both hands are known.

Hands are masks in `NUMBERING`. Values are the thirds still to be taken, a card already led and the last trick included.
The search asks "can the leader take this many?", and keeps what it proves in a table of fixed size. Entries are exact
bounds under exact keys, so what the table held before changes the speed of an answer and never the answer.
"""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from bot.engine.cards.bits import EACH_SUIT, NO_CARD, SUIT, Numbering, count, lowest, suit_mask
from bot.engine.jit import inner, jit
from bot.engine.spizzichino.suit_tables import ACE_HEIGHT, CODES, PROMISES, lie_of
from game.rules.spizzichino import LAST_TRICK_THIRDS, THIRDS

Table = np.void

NUMBERING = Numbering(THIRDS)
WORTH = NUMBERING.worth
ILLEGAL = -1

ACES = EACH_SUIT << ACE_HEIGHT
BLANKS = EACH_SUIT * 0b1111
ONE_THIRD = EACH_SUIT * SUIT & ~ACES & ~BLANKS

_TABLE_BITS = 16
_KEY_BITS = 56
_KEY_MASK = (1 << _KEY_BITS) - 1
_MIXER = 0x9E3779B97F4A7D  # odd, so that multiplying by it maps keys one to one
_TAG_MASK = (1 << _KEY_BITS - _TABLE_BITS) - 1
# As globals, the tables of lies would be copied into every compiled caller, at a cost of 20 MB.
_FIELDS: dict[str, NDArray[np.integer]] = {
    "bounds": np.zeros(1 << _TABLE_BITS, dtype=np.int64),
    "codes": CODES,
    "promises": PROMISES,
}


def new_table() -> Table:
    """Of 1.2 MB, to be kept and reused. One thread may use it at a time."""
    layout = np.dtype([(name, field.dtype, field.shape) for name, field in _FIELDS.items()], align=True)
    return cast("Table", np.array([tuple(_FIELDS.values())], dtype=layout)[0])


@jit
def thirds_in(cards: int) -> int:
    return count(cards & ONE_THIRD) + 3 * count(cards & ACES)


@inner
def _code(table: Table, leader: int, follower: int, shift: int) -> int:
    return int(table["codes"][lie_of(leader, follower, shift)])


@inner
def _key(table: Table, leader: int, follower: int) -> int:
    """The same for all endings that differ only by gaps or by the order of the suits."""
    a, b = _code(table, leader, follower, 0), _code(table, leader, follower, 10)
    c, d = _code(table, leader, follower, 20), _code(table, leader, follower, 30)
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return (a << 42 | min(b, c) << 28 | max(b, c) << 14 | d) * _MIXER & _KEY_MASK


@inner
def _distinct(hand: int, others: int) -> int:
    """The lowest of each run of cards that are worth the same and have none of `others` between them."""
    live = hand | others
    # Adding carries a bit from each card through the gap above it, onto the next card that is still in play.
    ones, one_gaps = hand & ONE_THIRD & ~(EACH_SUIT << 9), ~live & EACH_SUIT * 0b0111110000
    blanks, blank_gaps = hand & EACH_SUIT * 0b0111, ~live & EACH_SUIT * 0b0111
    return hand & ~((one_gaps + (ones << 1)) & ONE_THIRD | (blank_gaps + (blanks << 1)) & BLANKS)


@inner
def _at_or_below(cards: int) -> int:
    """In each suit, the highest of `cards` and every rank under it."""
    cards |= cards >> 1 & EACH_SUIT * (SUIT >> 1)
    cards |= cards >> 2 & EACH_SUIT * (SUIT >> 2)
    cards |= cards >> 4 & EACH_SUIT * (SUIT >> 4)
    return cards | cards >> 8 & EACH_SUIT * (SUIT >> 8)


@inner
def _cashable(leader: int, follower: int) -> int:
    """The cards that win a trick each if the leader plays them off now."""
    winners = leader & ~_at_or_below(follower)
    for shift in range(0, 40, 10):
        suit = SUIT << shift
        if count(winners & suit) >= count(follower & suit):
            winners |= leader & suit
    return winners


@inner
def _surrendered(cashed: int, follower: int) -> int:
    """At least how many scoring cards the follower must play to these winners, for want of blanks."""
    scorers = discards = spare_blanks = 0
    for shift in range(0, 40, 10):
        suit = SUIT << shift
        tricks, blanks = count(cashed & suit), count(follower & suit & BLANKS)
        followed = min(tricks, count(follower & suit))
        scorers += max(0, followed - blanks)
        spare_blanks += max(0, blanks - followed)
        discards += tricks - followed
    return scorers + max(0, discards - spare_blanks)


@inner
def _next_lead(table: Table, leads: int, leader: int, follower: int) -> int:
    """The most promising of the leads not yet tried, as a bit."""
    best, most = 0, -128
    while leads:
        card = lowest(leads)
        leads &= leads - 1
        shift = card // 10 * 10
        promise = table["promises"][lie_of(leader, follower, shift), card - shift]
        if promise > most:
            best, most = 1 << card, promise
    return best


@inner
def _next_reply(replies: int, winners: int) -> int:
    """The likeliest of the replies not yet tried, as a bit: a win with the ace, the cheapest win, the cheapest loss."""
    choice = replies & winners & ACES or replies & winners or replies & BLANKS or replies & ONE_THIRD or replies
    return choice & -choice


@jit
def reaches(table: Table, leader: int, follower: int, need: int) -> bool:
    """Whether the seat on lead can make sure of `need` thirds. Each hand holds at least one card."""
    total = thirds_in(leader | follower) + LAST_TRICK_THIRDS
    if need <= 0 or need > total:
        return need <= 0
    cashable = _cashable(leader, follower)
    if cashable == leader or thirds_in(cashable) + _surrendered(cashable, follower) >= need:
        return True
    if leader & (leader - 1) == 0:
        return False

    key = _key(table, leader, follower)
    slot, tag = key >> _KEY_BITS - _TABLE_BITS, (key & _TAG_MASK) + 1
    entry = int(table["bounds"][slot])
    floor, ceiling = (entry >> 8 & 255, entry & 255) if entry >> 16 == tag else (0, total)
    if need <= floor or need > ceiling:
        return need <= floor

    leads = _distinct(leader, follower)
    made = False
    while leads and not made:
        lead = _next_lead(table, leads, leader, follower)
        leads ^= lead
        suit = suit_mask(lowest(lead))
        winners = suit & -lead
        replies = _distinct(follower, leader) & (follower & suit or follower)
        made = True
        while replies and made:
            reply = _next_reply(replies, winners)
            replies ^= reply
            if reply & winners:
                made = not reaches(table, follower ^ reply, leader ^ lead, total - thirds_in(lead | reply) - need + 1)
            else:
                made = reaches(table, leader ^ lead, follower ^ reply, need - thirds_in(lead | reply))
    table["bounds"][slot] = tag << 16 | (need << 8 | ceiling if made else floor << 8 | need - 1)
    return made


@jit
def solve(table: Table, leader: int, follower: int) -> int:
    """The thirds that the seat on lead takes with best play on both sides."""
    low, high = 0, thirds_in(leader | follower) + LAST_TRICK_THIRDS
    while low < high:
        need = (low + high + 1) // 2
        low, high = (need, high) if reaches(table, leader, follower, need) else (low, need - 1)
    return low


@jit
def solve_points(table: Table, leader: int, follower: int, taken: int) -> int:
    """The card points that the seat on lead ends with, having `taken` thirds already. Quicker than `solve`."""
    low, high = taken // 3, (taken + thirds_in(leader | follower) + LAST_TRICK_THIRDS) // 3
    while low < high:
        points = (low + high + 1) // 2
        low, high = (points, high) if reaches(table, leader, follower, 3 * points - taken) else (low, points - 1)
    return low


@inner
def _after_trick(table: Table, leader: int, follower: int, lead: int, reply: int) -> int:
    """The leader's thirds from this trick on. Both cards are still in the hands."""
    total = thirds_in(leader | follower) + LAST_TRICK_THIRDS
    trick = int(WORTH[lead] + WORTH[reply])
    leader, follower = leader ^ 1 << lead, follower ^ 1 << reply
    if reply > lead and reply // 10 == lead // 10:
        return total - trick - solve(table, follower, leader) if leader else 0
    return trick + solve(table, leader, follower) if leader else total


@jit
def move_values(table: Table, mine: int, theirs: int, led: int) -> NDArray[np.int64]:
    """By card number, the thirds that I take if I play that card now, or ILLEGAL.

    `led` is the card that the other seat has led, no longer in `theirs`, or NO_CARD when I am on lead.
    """
    values = np.empty(40, dtype=np.int64)
    leader, follower = (mine, theirs) if led == NO_CARD else (theirs | 1 << led, mine)
    total = thirds_in(leader | follower) + LAST_TRICK_THIRDS
    for card in range(40):
        values[card] = ILLEGAL
        if not mine >> card & 1:
            continue
        lead = card if led == NO_CARD else led
        replies = follower & suit_mask(lead) or follower
        if led == NO_CARD:
            values[card] = total
            while replies:
                values[card] = min(values[card], _after_trick(table, leader, follower, lead, lowest(replies)))
                replies &= replies - 1
        elif replies >> card & 1:
            values[card] = total - _after_trick(table, leader, follower, lead, card)
    return values
