"""What matters about a move in Scopone and in Scopa in pairs, and what a partner expects."""

from bot.engine.cards.bits import ALL_CARDS, EACH_SUIT, SUIT, count, lowest
from bot.engine.jit import inner
from bot.engine.partnership.state import CARD, TAKES, Menu, State
from bot.engine.scopa.table import COINS, FIRST_COIN, KING_OF_COINS, KING_SCORES, NAPOLA, SEVEN_OF_COINS, next_capture
from bot.engine.scopone.simulator import ranks_in, total_of

_SEVEN = 6  # its height
_SEVENS, _SIXES = EACH_SUIT << _SEVEN, EACH_SUIT << _SEVEN - 1


@inner
def _odd_ranks(cards: int) -> int:
    """The heights of which there is an odd number. Only taking a sum changes them."""
    return (cards ^ cards >> 10 ^ cards >> 20 ^ cards >> 30) & SUIT


@inner
def _sums(table: int) -> int:
    """The heights of the cards that could take two or more from the table."""
    singles = sums = 0
    while table:
        value = lowest(table) % 10 + 1
        table &= table - 1
        sums |= (sums | singles) << value & SUIT
        singles |= 1 << value - 1
    return sums


@inner
def _race(mine: int, theirs: int, half: int) -> int:
    """How a point for the majority stands: 0 if it is decided, or else from 1, behind, to 3, ahead."""
    if max(mine, theirs) > half:
        return 0
    return 2 + (4 * (mine - theirs) > half) - (4 * (theirs - mine) > half)


@inner
def _list_moves(state: State, menu: Menu, takers: int) -> None:
    """`takers` has the heights that can capture."""
    hand, row = state["hands"][state["turn"]], 0
    while hand:
        card = lowest(hand)
        hand &= hand - 1
        takes = state["table"] & 0
        if takers >> card % 10 & 1:
            takes = next_capture(card, state["table"], state["rules"], takes)
        else:
            menu["moves"][row] = card
            row += 1
        while takes:
            menu["moves"][row] = card + TAKES * takes
            row += 1
            takes = next_capture(card, state["table"], state["rules"], takes)
    menu["count"] = row


@inner
def _openings(hand: int, out: int) -> int:
    """For an empty table: never a 7, and the rank that the other seats can have fewest of."""
    cards, fewest = 0, 4
    for height in range(10):
        rank = EACH_SUIT << height
        if hand & rank and height != _SEVEN and count(out & rank) <= fewest:
            cards = hand & rank | (cards if count(out & rank) == fewest else 0)
            fewest = count(out & rank)
    return cards or hand


@inner
def describe(state: State, menu: Menu) -> None:
    seat, before, left = state["turn"], state["table"], state["left"] - 1
    hand, side, ours, theirs = state["hands"][seat], seat & 1, state["piles"][seat & 1], state["piles"][1 - (seat & 1)]
    out = ALL_CARDS & ~state["gone"] & ~hand
    threats, helps = out & ~state["lacks"][seat + 1 & 3], out & ~state["lacks"][seat ^ 2]
    threat_ranks, free_ranks = ranks_in(threats), ~ranks_in(out)
    next_held, phase = count(state["hands"][seat + 1 & 3]), min(left >> 3, 3)
    # The chance that the next seat holds a given unseen card, in steps of about a tenth.
    reach = min(10 * next_held // (count(out) + 1), 3)
    odd_before = count(_odd_ranks(ALL_CARDS & ~ours & ~theirs))
    cards_race, coins_race = _race(count(ours), count(theirs), 20), _race(count(ours & COINS), count(theirs & COINS), 5)
    sevens = min(count(ours & _SEVENS), 3) * 4 + min(count(theirs & _SEVENS), 3)
    sevens_out = min(count(threats & _SEVENS), 2)
    prizes = (state["rules"] & KING_SCORES != 0) << KING_OF_COINS | (state["rules"] & NAPOLA != 0) * 7 << FIRST_COIN
    usual = hand if before else _openings(hand, out)
    ranks_before, sums_before, total_before = ranks_in(before), _sums(before), total_of(before)
    _list_moves(state, menu, ranks_before | sums_before)
    for row in range(menu["count"]):
        card, takes = menu["moves"][row] & CARD, menu["moves"][row] // TAKES
        height, kept, is_coin = card % 10, hand ^ 1 << card, int(card >= FIRST_COIN)
        rank, gain, table = EACH_SUIT << height, takes | 1 << card if takes else 0, before ^ (takes or 1 << card)
        action = min(count(takes), 2) if table else 3  # lays, pairs, takes a sum, sweeps
        total, size, ranks = (
            total_before + (-height - 1 if takes else height + 1),
            min(count(table), 5),
            ranks_in(table),
        )
        sums = _sums(table) if takes else sums_before | (sums_before | ranks_before) << height + 1 & SUIT
        sweepers = EACH_SUIT << total - 1 if 0 < total <= 10 and left > 1 else 0
        risk = min(count(threats & sweepers), 3) + 1 if sweepers else 0
        signs = (state["likes"][seat + 1 & 3] & sweepers != 0) * 2 + (helps & sweepers != 0)
        twins, twins_out = count(kept & rank), count(out & rank)
        odd = _odd_ranks(ALL_CARDS & ~ours & ~theirs & ~gain)
        seven_open = 2 if ranks >> _SEVEN & 1 else sums >> _SEVEN & 1
        settebello = (table >> SEVEN_OF_COINS & 1) + 2 * (kept >> SEVEN_OF_COINS & 1) + 3 * (out >> SEVEN_OF_COINS & 1)
        seven_takers = sevens_out * 3 + min(count(kept & _SEVENS), 2)
        seven_signs = (table & _SEVENS != 0) * 2 + (helps & _SEVENS != 0)
        exposed = table & EACH_SUIT * threat_ranks
        offered = (min(count(exposed), 3) * 3 + min(count(exposed & COINS), 2)) * 4 + min(count(sums & threat_ranks), 3)
        reserved = min(count(ranks & ranks_in(kept) & free_ranks), 2)
        layers = (state["likes"][seat ^ 2] >> card & 1) * 2 + (state["likes"][seat + 1 & 3] >> card & 1)
        # Whether the next seat, by pairing a card, would leave the partner a total to sweep.
        lures = 0
        if 10 < total <= 20:
            lures = min(count(ranks & threat_ranks & -(1 << total - 11)), 2) + 1
        primes = (min(count(gain & _SEVENS), 2) * 3 + min(count(gain & _SIXES), 2)) * 2 + (gain & EACH_SUIT != 0)
        stakes = min(count(gain & prizes), 2) * 2 + (table & prizes != 0)

        menu["breaches"][row] = 1 - (usual >> card & 1)
        cases = (
            # Sweeps, and capturing last
            ((min(left, 15) * 4 + action) * 2 + (state["winner"] & 1 == side)) * 12 + size * 2 + (state["size"] == 3),
            # The risk of a sweep in reply
            ((((risk * 4 + reach) * 2 + (kept & sweepers != 0)) * 2 + (size > 1)) * 4 + action) * 4 + signs,
            # The card, and who has the rest of its rank
            (((height * 2 + is_coin) * 4 + action) * 4 + twins) * 4 + twins_out,
            # Primiera and the single prizes
            ((primes * 16 + sevens) * 2 + (gain >> SEVEN_OF_COINS & 1)) * 6 + stakes,
            # The races for cards and coins
            ((min(count(gain), 5) * 4 + cards_race) * 4 + min(count(gain & COINS), 3)) * 16 + coins_race * 4 + phase,
            # Leaving a seven to be taken
            ((seven_open * 4 + settebello) * 9 + seven_takers) * 16 + reach * 4 + seven_signs,
            # Spariglio
            (((min(count(odd), 6) * 7 + min(odd_before, 6)) * 4 + seat) * 4 + phase) * 2 + (odd >> _SEVEN & 1),
            # What else the next seat could take
            (((offered * 3 + reserved) * 2 + side) * 4 + phase) * 2 + (exposed & _SIXES != 0),
            # Following the ranks that others have laid
            ((((layers * 4 + action) * 4 + twins) * 4 + twins_out) * 2 + side) * 8 + phase * 2 + (threats & rank != 0),
            # The shape of the table
            (((min(total, 24) * 6 + size) * 4 + lures) * 3 + min(count((ranks | sums) & ranks_in(kept)), 2)) * 2 + side,
        )
        for trait in range(len(cases)):
            menu["traits"][row, trait] = cases[trait]
