"""What matters about a card in Tressette."""

from bot.engine.cards.bits import ALL_CARDS, SUIT, above, count, lowest, suit_mask
from bot.engine.jit import inner
from bot.engine.partnership.state import Menu, State
from bot.engine.partnership.thirds import ACE, KIND, TOP, sure_winners, top_four
from bot.engine.tressette.conventions import call_with, expected

# What a card does in the trick.
_LEADS, _LOSES, _SUPPORTS, _WINS, _DISCARDS = range(5)


@inner
def describe(state: State, menu: Menu) -> None:
    seat, place, best = state["turn"], -state["left"] & 3, state["best"]
    hand, tricks = state["hands"][seat], (state["left"] - 1) >> 2
    out = ALL_CARDS & ~state["gone"] & ~hand
    next_lacks, partner_lacks, last_lacks = (
        state["lacks"][seat + 1 & 3],
        state["lacks"][seat ^ 2],
        state["lacks"][seat + 3 & 3],
    )
    threats = 0 if place == 3 else out & ~(next_lacks & last_lacks if place == 0 else next_lacks)
    follows = hand & suit_mask(best) if place else 0
    legal, pot = follows or hand, min(state["pot"], 4) if place else 0
    is_ours = place > 0 and state["winner"] == seat ^ 2
    usual, breach = expected(state, legal, out, is_ours and not threats & above(best))
    winners = sure_winners(hand, out)
    menu["count"] = count(legal)
    for row in range(count(legal)):
        card = lowest(legal)
        legal &= legal - 1
        shift = card // 10 * 10
        height, mine, others = card - shift, hand >> shift & SUIT, out >> shift & SUIT
        kind, length, higher = KIND[height], count(mine), count(others >> height)
        wins = place == 0 or (follows != 0 and card > best)
        holder = 2 if wins else int(is_ours)
        role = _LEADS if place == 0 else _LOSES + holder if follows else _DISCARDS
        dangers = count(threats & above(card if wins else best))
        stage = ((place * 3 + holder) * 2 + (dangers == 0)) * 2 + (role == _DISCARDS)  # below 48
        honours = (mine >> ACE) * 8 + (others >> ACE)
        own_higher, is_lowest = count(mine >> height) - 1, mine & (1 << height) - 1 == 0
        voids = (partner_lacks >> card & 1) * 4 + (next_lacks >> card & 1) * 2 + (last_lacks >> card & 1)
        theirs = state["likes"][seat + 1 & 3] | state["likes"][seat + 3 & 3]
        leaders = (state["likes"][seat ^ 2] >> card & 1) * 2 + (theirs >> card & 1)
        ace = (mine >> ACE & 1) + 2 * (others >> ACE & 1)
        guarded = min(count(others >> TOP[mine]), 3) * 5 + min(length - 1, 4)
        top, runs = int(higher == 0), min(count(winners >> shift & SUIT), 3)

        menu["moves"][row] = card | call_with(state, card, out)
        menu["breaches"][row] = 0 if usual >> card & 1 else breach
        cases = (
            # The card and what is at stake
            (stage * 10 + height) * 5 + pot,
            # Who has the suit's honours
            ((role * 64 + honours) * 5 + kind) * 2 + (length > 2),
            # The suit's length, mine and theirs
            (((role * 6 + min(length - 1, 5)) * 8 + min(count(others), 7)) * 4 + min(higher, 3)) * 2 + (tricks < 4),
            # Timing
            ((stage * 10 + tricks) * 2 + top) * 4 + min(count(winners), 3),
            # What the others have shown in the suit
            (((role * 8 + voids) * 4 + leaders) * 5 + kind) * 4 + min(higher, 3),
            # Guarding my best card
            (((role * 20 + guarded) * 5 + KIND[TOP[mine]]) * 2 + (own_higher == 0)) * 2 + is_lowest,
            # Control of the last trick
            (((role * 10 + tricks) * 5 + min(tricks + 1 - count(winners), 4)) * 4 + runs) * 2 + top,
            # The top of the suit
            (((role * 81 + top_four(mine, 0, others)) * 3 + min(own_higher, 2)) * 3 + ace),
            # Risking or hunting the ace
            (((stage * 3 + ace) * 5 + kind) * 4 + min(dangers, 3)),
            # The card that it goes on
            (((stage * 2 + is_ours) * 3 + min(own_higher, 2)) * 2 + is_lowest) * 5 + (KIND[best % 10] if place else 0),
        )
        for trait in range(len(cases)):
            menu["traits"][row, trait] = cases[trait]
