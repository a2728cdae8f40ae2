"""What each sentence in static/js/coach/words/scopa.js asserts.

A sentence that names the cards, the coins or the primiera also implies that the point is still to play for.
"""

from functools import cache, cached_property
from itertools import combinations

from tests.bot.coach.claims import truth
from tests.bot.coach.claims.truth import suited

HANDS = 110
WORDING = "50f60c8253e6"

_PRIMIERA = dict(zip("76A5432JQK", (21, 18, 16, 15, 14, 13, 12, 10, 10, 10), strict=True))


def _value(card):
    return " A234567JQK".index(card[0])


@cache
def _groups(value, table, takes_fewest):
    small = [card for card in table if _value(card) <= value]
    found = [
        set(group) for size in range(1, 8) for group in combinations(small, size) if sum(map(_value, group)) == value
    ]
    if found and (takes_fewest or len(found[0]) == 1):
        return [group for group in found if len(group) == len(found[0])]
    return found


def _primiera(pile):
    best = [max((_PRIMIERA[card[0]] for card in suited(pile, suit)), default=0) for suit in "SCHD"]
    return sum(best) if all(best) else 0


_MEASURES = {"cards": len, "coins": lambda pile: len(suited(pile, "D")), "primiera": _primiera}


class Truth(truth.Truth):
    @property
    def pile(self):
        return set(self.after.board.piles[self.me])

    @property
    def haul(self):
        return self.pile - set(self.board.piles[self.me])

    @property
    def table(self):
        return set(self.after.board.table)

    @property
    def total(self):
        return sum(map(_value, self.table))

    @property
    def is_laid(self):
        return self.card in self.table

    def groups(self, card, *laid):
        return _groups(_value(card), frozenset((*self.table, *laid)), self.board.options["fewest_cards"])

    def takers(self, prize):
        return {card for card in self.out if any(prize in group for group in self.groups(card))}

    @property
    def sweepers(self):
        """The last card of the hand scores no scopa."""
        is_last = len(self.out) + len(self.kept) == 1
        return {card for card in self.out if self.table in self.groups(card) and not is_last}

    @property
    def real_sweeps(self):
        had = self.board.sweeps[self.them]
        return {move[:2] for move, state in self.replies.items() if state.board.sweeps[self.them] != had}

    def is_really_taken(self, prize):
        return any(prize in move[2:] for move in self.replies)

    @cached_property
    def final_piles(self):
        """Mine and theirs: at every end of the last round, and before it if either took all the rest."""
        if not self.state.stock:
            return [(end.board.piles[self.me], end.board.piles[self.them]) for end in self.endings(self.after)]
        theirs, loose = set(self.board.piles[self.them]), self.out | self.kept | self.table
        return [(self.pile | loose, theirs), (self.pile, theirs | loose)]

    def fates(self, point):
        """1 if I can get the point after this move, -1 if they can, and 0 if it can be tied."""
        amounts = (map(_MEASURES[point], piles) for piles in self.final_piles)
        return {(mine > theirs) - (mine < theirs) for mine, theirs in amounts}

    def is_at_stake(self, point):
        return len(self.fates(point)) > 1 or len(self.fates(point).union(*(o.fates(point) for o in self.others))) > 1


def _is_best_of_suit(t, card):
    return all(_PRIMIERA[other[0]] < _PRIMIERA[card[0]] for other in suited(t.pile, card[1]) - {card})


def _napola(t, r):
    run = {card for card in t.pile if card[1] == "D" and _value(card) <= r.number + 1}
    is_whole = sorted(map(_value, run)) == list(range(1, r.number + 1))
    return t.board.options["napola"] and is_whole and r.number >= 3 and run & t.haul


def _waits(t, r):
    laid = [card for card in t.out if not t.groups(card)]
    really = [t.legal(state) for move, state in t.replies.items() if len(move) == 2]
    return (
        laid
        and all(set(r.cards) in t.groups(r.kept[0], card) for card in laid)
        and all(any({move[:2], *move[3:].split("+")} == {*r.kept, *r.cards} for move in moves) for moves in really)
    )


def _a_seven_captures(t):
    return any(t.groups(card) for card in t.out if card[0] == "7")


CLAIMS = {
    "sweep": lambda t, r: len(t.after.board.sweeps[t.me]) > len(t.board.sweeps[t.me]),
    "settebello": lambda t, r: r.cards == ("7D",) and "7D" in t.haul,
    "re_bello": lambda t, r: r.cards == ("KD",) and "KD" in t.haul and t.board.options["re_bello"],
    "napola": _napola,
    "coins_won": lambda t, r: r.number == len(suited(t.pile, "D")) and t.fates("coins") == {1},
    "cards_won": lambda t, r: r.number == len(t.pile) and t.fates("cards") == {1},
    "primiera_seven": lambda t, r: set(r.cards) == {c for c in t.haul if c[0] == "7"} and t.is_at_stake("primiera"),
    "coins": lambda t, r: (
        set(r.cards) == suited(t.haul, "D") and r.number == len(suited(t.pile, "D")) < 6 and 1 in t.fates("coins")
    ),
    "primiera_card": lambda t, r: (
        set(r.cards) <= t.haul and all(_is_best_of_suit(t, card) for card in r.cards) and t.is_at_stake("primiera")
    ),
    "late_capture": lambda t, r: t.haul and not t.state.stock and len(t.out | t.kept) <= 2,
    "cards": lambda t, r: t.haul and r.number == len(t.pile) < 21 and 1 in t.fates("cards"),
    "out_of_reach": lambda t, r: t.is_laid and not t.takers(t.card) and not t.is_really_taken(t.card),
    "sets_up": _waits,
    "hardest_to_take": lambda t, r: (
        0 < r.number == len(t.takers(t.card)) < min(len(o.takers(o.card)) for o in t.others if o.is_laid)
    ),
    "only_its_like": lambda t, r: (
        t.takers(t.card) == {card for card in t.out if card[0] == t.card[0]} and r.number == len(t.takers(t.card)) > 0
    ),
    "cheap_card": lambda t, r: t.suit != "D" and t.card[0] not in "76A",
    "too_much_to_sweep": lambda t, r: r.number == t.total > 10 and not t.real_sweeps,
    "no_sweeper_left": lambda t, r: r.number == t.total and not t.sweepers and not t.real_sweeps,
    "fewest_sweepers": lambda t, r: (
        t.state.stock  # without one, any risk is a certainty
        and t.real_sweeps <= set(r.cards) == t.sweepers
        and all(len(o.sweepers) > len(r.cards) for o in t.others)
    ),
    "settebello_shielded": lambda t, r: (
        r.cards[0] in t.table and not t.takers(r.cards[0]) and not t.is_really_taken(r.cards[0])
    ),
    "nothing_for_a_seven": lambda t, r: not _a_seven_captures(t) and t.is_at_stake("primiera"),
    "primiera_kept": lambda t, r: r.kept[0][0] in "76" and t.is_at_stake("primiera"),
    "coin_kept": lambda t, r: r.kept[0][1] == "D" and 1 in t.fates("coins") and t.is_at_stake("coins"),
    "capture_waits": _waits,
    "sweep_open": lambda t, r: (
        set(r.cards) == t.sweepers
        and _value(r.cards[0]) == t.total
        and set(r.cards) & set(t.after.hands[t.them]) == t.real_sweeps
    ),
    "sweep_certain": lambda t, r: set(r.cards) == t.real_sweeps == t.sweepers,
    "settebello_exposed": lambda t, r: t.takers("7D"),
    "seven_exposed": lambda t, r: t.card[0] == "7" and t.takers(t.card) and t.is_at_stake("primiera"),
    "seven_invited": lambda t, r: _a_seven_captures(t) and t.is_at_stake("primiera"),
    "coin_exposed": lambda t, r: t.suit == "D" and t.takers(t.card) and t.is_at_stake("coins"),
    "easy_to_take": lambda t, r: r.number == len(t.takers(t.card)) > 0,
}
