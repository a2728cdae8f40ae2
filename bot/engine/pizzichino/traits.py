"""What matters about a card in Pizzichino."""

from bot.engine.cards.bits import ALL_CARDS, SUIT, count, lowest, suit_mask
from bot.engine.jit import inner
from bot.engine.partnership.state import Menu, State
from bot.engine.partnership.thirds import ACE, KIND, TOP, WORTH, sure_winners, top_four
from bot.engine.pizzichino.simulator import last_turned

# What a card does in the trick.
_LEADS, _LOSES, _WINS, _DISCARDS = range(4)


@inner
def describe(state: State, menu: Menu) -> None:
    seat, is_reply, led = state["turn"], state["left"] & 1, state["best"]
    hand, tricks = state["hands"][seat], (state["left"] - 1) >> 1
    seen = state["hands"][1 - seat] & state["shown"]
    unseen = ALL_CARDS & ~state["gone"] & ~hand & ~seen
    # In quarters, the share of the unseen cards that are in the other hand and not face down.
    share = 4 * (count(state["hands"][1 - seat]) - count(seen)) // (count(unseen) + 1)
    covers = deep_covers = 0
    for packet in range(4):
        top = state["tops"] & ~state["gone"] & 1 << last_turned(state, packet)
        covers |= top if state["depths"][packet] else 0
        deep_covers |= top if state["depths"][packet] > 2 else 0
    follows = hand & suit_mask(led) if is_reply else 0
    legal, pot = follows or hand, min(WORTH[led], 2) if is_reply else 0
    winners = sure_winners(hand, seen | unseen)
    menu["count"] = count(legal)
    for row in range(count(legal)):
        card = lowest(legal)
        legal &= legal - 1
        shift = card // 10 * 10
        height, mine, theirs = card - shift, hand >> shift & SUIT, seen >> shift & SUIT
        hidden, is_void = unseen >> shift & SUIT, state["lacks"][1 - seat] >> card & 1
        role = _LEADS if not is_reply else _DISCARDS if not follows else _WINS if card > led else _LOSES
        kind, length, others = KIND[height], count(mine), theirs | hidden
        beaten = 3 if theirs >> height else 0 if is_void else min(count(hidden >> height), 2)
        own_higher, is_lowest = min(count(mine >> height) - 1, 2), mine & (1 << height) - 1 == 0
        ace = (mine >> ACE & 1) + 2 * (hidden >> ACE & 1) + 3 * (theirs >> ACE & 1)
        uncovers = (covers >> card & 1) + (deep_covers >> card & 1)
        their_length, may_hold = min(count(theirs), 3), 0 if is_void else min(count(hidden) * (share + 1) + 3 >> 2, 4)
        guarded = min(count(others >> TOP[mine]), 3) * 5 + min(length - 1, 4)
        top, runs = int(others >> height == 0), min(count(winners >> shift & SUIT), 3)
        suit_covers = ((covers & seen) >> shift & SUIT != 0) * 2 + ((covers & hand) >> shift & SUIT != 0)
        forced = KIND[lowest(theirs)] + 1 if theirs else 0  # the least that they can be seen to follow with

        menu["moves"][row], menu["breaches"][row] = card, 0
        cases = (
            # The card and what is at stake
            (((role * 10 + height) * 3 + pot) * 4 + beaten) * 4 + ace,
            # The top of the suit
            ((role * 81 + top_four(mine, theirs, hidden)) * 3 + own_higher) * 4 + ace,
            # The suit's length, mine and theirs
            (((role * 7 + min(length - 1, 6)) * 4 + their_length) * 5 + may_hold) * 4 + beaten,
            # When to uncover a packet
            (((role * 20 + tricks) * 3 + uncovers) * 4 + beaten) * 3 + pot,
            # Making them uncover one
            (((role * 4 + suit_covers) * 3 + uncovers) * 4 + their_length) * 20 + may_hold * 4 + beaten,
            # Guarding my best card
            (((role * 20 + guarded) * 5 + KIND[TOP[mine]]) * 3 + own_higher) * 2 + is_lowest,
            # Control of the last trick
            (((role * 20 + tricks) * 6 + min(tricks + 1 - count(winners), 10) // 2) * 4 + runs) * 2 + top,
            # What they must follow with
            (((role * 6 + forced) * 5 + may_hold) * 4 + beaten) * 5 + kind,
            # Who has the suit's honours
            ((role * 64 + (mine >> ACE) * 8 + (others >> ACE)) * 5 + kind) * 3 + min(length - 1 >> 1, 2),
            # Setting up a long suit
            (((role * 8 + min(count(others), 7)) * 7 + min(length - 1, 6)) * 4 + runs) * 4 + top * 2 + (tricks < 8),
        )
        for trait in range(len(cases)):
            menu["traits"][row, trait] = cases[trait]
