"""What each sentence in static/js/coach/words/captures.js asserts.

A sentence that names the cards, the coins or the primiera also implies that the point is still to play for.
"""

from functools import cache, cached_property
from itertools import combinations

from tests.bot.coach.claims import truth
from tests.bot.coach.claims.truth import suited

HANDS = {"scopa": 60, "scopa-pairs": 25, "scopone": 12}
WORDING = "ca4099200208"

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
    def is_open(self):
        return self.out == self.cards_of(self.next) and self.partner is None

    @property
    def deals(self):
        assert self.game.name == "scopone"
        return self.side == 1

    @property
    def unpairs(self):
        """The change in how many ranks have an odd number of cards in the hands and on the table."""

        def unpaired(state):
            ranks = [card[0] for cards in (state.board.table, *state.hands) for card in cards]
            return sum(ranks.count(rank) % 2 for rank in set(ranks))

        return unpaired(self.after) - unpaired(self.state)

    @property
    def partner_laid(self):
        """Their last card, if they laid it down."""
        return [play.move for play in self.plays[-2:-1] if play.seat == self.partner and len(play.move) == 2]

    @property
    def twins(self):
        return {card for card in self.kept if card[0] == self.card[0]}

    def next_passed_up(self, card):
        """Whether one of its rank would have captured when the next player last laid down, from the same hand."""
        assert self.game.name == "scopone"
        lays = [at for at, play in enumerate(self.plays) if play.seat == self.next and not play.takes]
        if not lays:
            return False
        at = lays[-1]
        came = {*self.board.face_up, *(play.card for play in self.plays[:at] if not play.takes)}
        table = came.difference(*(play.takes for play in self.plays[:at]))
        is_out = any(other[0] == card[0] for other in self.out)
        return is_out and _groups(_value(card), frozenset(table), self.board.options["fewest_cards"])

    def falls_short(self, measure):
        return max(measure(other.haul) for other in self.others) - measure(self.haul)

    @property
    def pile(self):
        return set(self.after.board.piles[self.side])

    @property
    def haul(self):
        return self.pile - set(self.board.piles[self.side])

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

    @cached_property
    def raiders(self):
        return {card for card in self.out if self.groups(card)}

    @property
    def sweepers(self):
        """The last card of the hand scores no scopa."""
        is_last = len(self.out) + len(self.kept) == 1
        return {card for card in self.out if self.table in self.groups(card) and not is_last}

    @property
    def real_sweeps(self):
        had = self.board.sweeps[1 - self.side]
        return {move[:2] for move, state in self.replies.items() if state.board.sweeps[1 - self.side] != had}

    def is_really_taken(self, prize):
        return any(prize in move[2:] for move in self.replies)

    @cached_property
    def final_piles(self):
        """Mine and theirs: at every end of the last round, and before it if either took all the rest."""
        if self.is_open:
            return [(end.board.piles[self.side], end.board.piles[1 - self.side]) for end in self.endings(self.after)]
        theirs, loose = set(self.board.piles[1 - self.side]), self.out | self.kept | self.table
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


def _can_wait(t, prize):
    return (
        any(card[0] == prize[0] for card in t.kept)
        and prize in t.table
        and not t.takers(prize)
        and not t.is_really_taken(prize)
    )


def _serves_partner(t, r):
    return t.partner_laid and (t.partner_laid[0] in t.table or (t.is_laid and t.card[0] == t.partner_laid[0][0]))


def _a_seven_captures(t):
    return any(t.groups(card) for card in t.out if card[0] == "7")


def _sevens(cards):
    return {card for card in cards if card[0] == "7"}


def _coins(cards):
    return len(suited(cards, "D"))


def _coins_gathered(t, r):
    return set(r.cards) == suited(t.haul, "D") and r.number == _coins(t.pile) < 6 and 1 in t.fates("coins")


def _newly_won(t, point, measure, half):
    return measure(t.pile - t.haul) <= half < measure(t.pile) and t.fates(point) == {1}


CLAIMS = {
    "scopa_made": lambda t, r: len(t.after.board.sweeps[t.side]) > len(t.board.sweeps[t.side]),
    "settebello_won": lambda t, r: r.cards == ("7D",) and "7D" in t.haul,
    "re_bello": lambda t, r: r.cards == ("KD",) and "KD" in t.haul and t.board.options["re_bello"],
    "napola": _napola,
    "coins_won": lambda t, r: _newly_won(t, "coins", _coins, 5),
    "cards_won": lambda t, r: _newly_won(t, "cards", len, 20),
    "seven_won": lambda t, r: set(r.cards) == _sevens(t.haul) and t.is_at_stake("primiera"),
    "sweep_too_high": lambda t, r: t.total > 10 and not t.real_sweeps,
    "sweep_counted_out": lambda t, r: t.table and not t.sweepers and not t.real_sweeps,
    "sweep_few": lambda t, r: (
        not t.is_open  # where any risk is a certainty
        and t.real_sweeps <= set(r.cards) == t.sweepers
        and len(r.cards) <= 2
    ),
    "settebello_shielded": lambda t, r: (
        r.cards[0] in t.table and not t.takers(r.cards[0]) and not t.is_really_taken(r.cards[0])
    ),
    "pairs_mended": lambda t, r: t.deals and t.unpairs < 0,
    "pairs_broken": lambda t, r: not t.deals and t.unpairs > 0 and len(t.haul) > 2,
    "pairs_kept": lambda t, r: t.deals and not t.unpairs and len(t.haul) == 2,
    "coins_gathered": _coins_gathered,
    "coins_banked": lambda t, r: r.cards == (t.card,) and _coins_gathered(t, r),
    "primiera_card": lambda t, r: (
        set(r.cards) <= t.haul and all(_is_best_of_suit(t, card) for card in r.cards) and t.is_at_stake("primiera")
    ),
    "last_capture": lambda t, r: t.haul and t.table and len(t.out | t.kept) <= t.seats,
    "cards_gathered": lambda t, r: t.haul and r.number == len(t.pile) < 21 and 1 in t.fates("cards"),
    "reach_none": lambda t, r: t.is_laid and not t.takers(t.card) and not t.is_really_taken(t.card),
    "rank_doubled": lambda t, r: t.is_laid and set(r.cards) == t.twins,
    "partner_served": _serves_partner,
    "partner_robbed": lambda t, r: t.partner_laid == list(r.cards) and r.cards[0] in t.haul,
    "capture_set_up": lambda t, r: t.card in r.cards and _waits(t, r),
    "reach_few": lambda t, r: set(r.cards) == t.takers(t.card) and len(r.cards) <= 3,
    "reach_by_rank": lambda t, r: {card[0] for card in t.takers(t.card)} == {t.card[0]},
    "seven_starved": lambda t, r: not _a_seven_captures(t) and t.is_at_stake("primiera"),
    "primiera_kept": lambda t, r: (
        r.kept[0][0] in "76" and _PRIMIERA[t.card[0]] < _PRIMIERA[r.kept[0][0]] and t.is_at_stake("primiera")
    ),
    "coins_kept": lambda t, r: r.kept[0][1] == "D" != t.suit and t.is_at_stake("coins"),
    "capture_waits": _waits,
    "capture_made": lambda t, r: t.haul and any(o.is_laid and o.takers(o.card) for o in t.others),
    "capture_reserved": lambda t, r: r.kept[0][0] == r.cards[0][0] and _can_wait(t, r.cards[0]),
    "capture_hurried": lambda t, r: r.cards[0] in t.haul and any(_can_wait(o, r.cards[0]) for o in t.each.values()),
    "reach_passed": lambda t, r: t.is_laid and t.next_passed_up(t.card),
    "sweep_passed": lambda t, r: set(r.cards) == t.sweepers and t.next_passed_up(r.cards[0]),
    "cheap_card": lambda t, r: t.is_laid and t.suit != "D" and t.card[0] not in "76A",
    "scopa_missed": lambda t, r: t.table and any(not o.table for o in t.others),
    "sweep_open": lambda t, r: (
        set(r.cards) == t.sweepers
        and _value(r.cards[0]) == t.total
        and set(r.cards) & set(t.after.hands[t.next]) == t.real_sweeps
    ),
    "sweep_certain": lambda t, r: set(r.cards) == t.real_sweeps == t.sweepers,
    "settebello_exposed": lambda t, r: t.takers("7D"),
    "primiera_exposed": lambda t, r: t.card[0] in "76" and t.takers(t.card) and t.is_at_stake("primiera"),
    "coins_exposed": lambda t, r: t.suit == "D" and t.takers(t.card) and t.is_at_stake("coins"),
    "seven_missed": lambda t, r: t.falls_short(lambda haul: len(_sevens(haul))) > 0 and t.is_at_stake("primiera"),
    "pairs_spoiled": lambda t, r: t.deals and t.unpairs > 0,
    "pairs_restored": lambda t, r: not t.deals and t.unpairs < 0,
    "capture_declined": lambda t, r: t.is_laid and any(o.haul for o in t.others),
    "coins_missed": lambda t, r: t.falls_short(_coins) > 0 and t.is_at_stake("coins"),
    "cards_missed": lambda t, r: t.falls_short(len) > 0 and t.is_at_stake("cards"),
    "seven_invited": lambda t, r: _a_seven_captures(t) and t.is_at_stake("primiera"),
    "reach_easy": lambda t, r: r.number == len(t.takers(t.card)) > 0,
    "table_tight": lambda t, r: set(r.cards) == t.raiders and any(len(o.raiders) > len(r.cards) for o in t.others),
    "table_loose": lambda t, r: r.number == len(t.raiders) > 0,
    "sums_left": lambda t, r: any(len(group) > 1 for card in t.out for group in t.groups(card)),
    "pairs_unbroken": lambda t, r: not t.deals and t.haul and not t.unpairs and any(o.unpairs > 0 for o in t.others),
    "heard_rank": lambda t, r: t.partner_laid == list(r.cards) and any(card[0] == r.cards[0][0] for card in t.out),
    "tells_rank": lambda t, r: t.is_laid and t.twins,
}
