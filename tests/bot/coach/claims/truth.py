"""One move, with every card open, for the claims to be tried on.

Each family's file here has a `Truth`, its `CLAIMS` by code, and the digest of the `WORDING` that they were written for.
They play cards through the rules, and work out all else for themselves: none imports from `bot`, or the rules' helpers.
A certainty is tried on the cards that the others really hold, and a possibility on those that they may hold.
"""

from functools import cached_property
from itertools import chain

from game.rules import GAMES
from game.rules.events import Play


def suited(cards, suit):
    return {card for card in cards if card[1] == suit}


class Truth:
    @classmethod
    def of_each(cls, name, state):
        """By legal move."""
        found = {}
        for move in GAMES[name].legal(GAMES[name].view(state, state.board.turn)):
            found[move] = cls(name, state, move, found)
        return found

    def __init__(self, name, state, move, each):
        self.game, self.state, self.move, self.board, self.each = GAMES[name], state, move, state.board, each
        self.me, self.seats = state.board.turn, len(state.hands)
        self.side, self.next = self.me % 2, (self.me + 1) % self.seats
        self.partner = (self.me + 2) % 4 if self.seats == 4 else None
        self.opponents = range(1 - self.side, self.seats, 2)
        self.card, self.suit = move[:2], move[1]
        self.hand = self.cards_of(self.me)
        self.kept = self.hand - {self.card}
        self.out = set(chain(*map(self.cards_of, range(self.seats)), *state.zones.values())) - self.hand

    def cards_of(self, seat):
        return set(self.game.own_cards(self.game.view(self.state, seat)))

    def legal(self, state):
        return self.game.legal(self.game.view(state, state.board.turn))

    @cached_property
    def plays(self):
        return [event for event in self.board.log if isinstance(event, Play)]

    @cached_property
    def after(self):
        return self.game.play(self.state, self.move)

    @property
    def others(self):
        return [other for other in self.each.values() if other is not self]

    @cached_property
    def replies(self):
        """The state after each of the next player's moves."""
        assert self.after.board.turn == self.next
        return {move: self.game.play(self.after, move) for move in self.legal(self.after)}

    def endings(self, state):
        """Every state in which the hand can end."""
        if state.board.turn is None:
            return [state]
        return [end for move in self.legal(state) for end in self.endings(self.game.play(state, move))]


class TrickTruth(Truth):
    RANKS = ""
    """From the highest."""
    WORTHS = ()
    trump = None
    partner_shows = frozenset()

    def worth(self, *cards):
        return sum(self.WORTHS[self.RANKS.index(card[0])] for card in cards)

    def higher(self, card, among):
        return {other for other in suited(among, card[1]) if self.RANKS.index(other[0]) < self.RANKS.index(card[0])}

    def beating(self, card, among):
        return self.higher(card, among) | (set() if card[1] == self.trump else suited(among, self.trump))

    @property
    def leads(self):
        return not self.board.trick

    @property
    def pot(self):
        return self.worth(*self.board.trick, self.card)

    @property
    def later(self):
        return [(self.me + step) % self.seats for step in range(1, self.seats - len(self.board.trick))]

    @cached_property
    def ahead(self):
        """The seat with the best card, once mine is down."""
        return self.after.board.winning if self.later else self.after.board.last_trick.seat

    @property
    def takes(self):
        return self.ahead == self.me

    @property
    def is_ours(self):
        return self.ahead % 2 == self.side

    @property
    def partner_was_ahead(self):
        return self.partner is not None and self.board.winning == self.partner

    @cached_property
    def to_come(self):
        """What an opponent may still play to this trick, for all that I can tell."""
        seats = set(self.later) & set(self.opponents)
        assert all(self.cards_of(seat) <= self.holdable(seat) for seat in seats)
        return set().union(*map(self.holdable, seats))

    @property
    def best(self):
        return (*self.board.trick, self.card)[(self.ahead - self.board.leader) % self.seats]

    @cached_property
    def threats(self):
        return self.beating(self.best, self.to_come)

    @property
    def is_safe(self):
        return self.is_ours and not self.threats

    @property
    def is_lost(self):
        return not self.is_ours and not self.partner_may_win

    @cached_property
    def partner_may_win(self):
        if self.partner not in self.later:
            return False
        cards = self.partner_shows or self.holdable(self.partner)
        assert self.cards_of(self.partner) <= cards
        return self.beating(self.best, cards)

    @property
    def takers(self):
        """My other cards that would get ahead of those on the table."""
        return {other.card for other in self.others if other.takes and not self.leads}

    @property
    def cannot_win(self):
        return self.is_lost and not self.takers

    def instead(self, card):
        return self.each[card]


def _ducks_for_partner(t, r):
    return t.partner_was_ahead and not t.takes and set(r.kept) <= t.takers


TRICK_CLAIMS = {
    "sure_winner": lambda t, r: t.leads and t.is_safe,
    "points_spared": lambda t, r: t.leads and t.threats and not t.worth(t.card),
    "partner_left": _ducks_for_partner,
    "partner_to_come": lambda t, r: not t.is_ours and t.partner_may_win and not t.worth(t.card),
    "partner_burdened": lambda t, r: not t.is_ours and t.partner_may_win and t.takers,
    "points_ventured": lambda t, r: t.ahead == t.partner and t.worth(t.card) and set(r.cards) == t.threats,
    "points_wait": lambda t, r: t.partner_was_ahead and not t.takes and t.threats and not t.worth(t.card),
    "points_withheld": lambda t, r: t.cannot_win and not t.worth(t.card),
    "trick_given": lambda t, r: t.is_lost and t.takers and t.pot == r.number > 0,
    "points_given": lambda t, r: t.is_lost and t.worth(t.card) == r.number > 0,
}
