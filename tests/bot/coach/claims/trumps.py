"""What each sentence in static/js/coach/words/trumps.js asserts."""

from tests.bot.coach.claims.truth import TRICK_CLAIMS, TrickTruth, suited

HANDS = {"briscola": 50, "briscola-pairs": 50}
WORDING = "1debcfafffd9"


class Truth(TrickTruth):
    RANKS = "A3KQJ76542"
    WORTHS = (11, 10, 4, 3, 2, 0, 0, 0, 0, 0)

    @property
    def trump(self):
        return self.board.trump

    def trumps(self, among):
        return suited(among, self.trump)

    def plain(self, among):
        return set(among) - self.trumps(among)

    def carichi(self, among):
        """The aces and 3s outside trumps."""
        return {card for card in self.plain(among) if card[0] in "A3"}

    @property
    def is_trump(self):
        return self.suit == self.trump

    @property
    def partner_shows(self):
        return set() if self.state.stock or self.partner is None else self.cards_of(self.partner)

    def holdable(self, seat):
        """What a seat could hold, for all that I can tell."""
        turned, real = set(self.board.face_up), self.cards_of(seat)
        return real if real <= turned else (self.out - turned - self.partner_shows) | (real & turned)

    def last_draw_goes(self, cards, side):
        """Whether that side gets the turned card if the other wins this trick."""
        is_last = len(self.state.stock) == self.seats and cards == self.state.stock[-1:]
        return is_last and (self.later or any(cards[0] in hand for hand in self.after.hands[side::2]))

    def wins_game_for(self, side):
        return self.board.taken[side] < 61 <= self.board.taken[side] + self.pot


def _lets_go(t):
    """Of a small trick that I could fight for, and that does not hand them the game."""
    return t.is_lost and t.takers and t.pot < 10 and not t.wins_game_for(1 - t.side)


def _wins(t):
    return not t.leads and t.takes and t.is_safe


def _partner_played(t, r):
    return (t.plays[-2].seat, (t.plays[-2].card,)) == (t.partner, r.cards) and r.cards[0] in t.board.trick


def _is_worth(t, r):
    return t.worth(t.card) == r.number > 0


CLAIMS = TRICK_CLAIMS | {
    "game_won": lambda t, r: t.is_safe and t.wins_game_for(t.side),
    "trump_lowest": lambda t, r: not t.plain(t.hand) and t.higher(t.card, t.hand) == t.kept,
    "trump_shuts_out": lambda t, r: t.is_trump and t.takes and t.threats and not t.plain(t.threats),
    "turned_bid": lambda t, r: t.leads and t.threats and not t.is_trump and t.last_draw_goes(r.cards, t.side),
    "carico_ventured": lambda t, r: t.carichi([t.card]) and set(r.cards) == t.threats == t.trumps(t.threats),
    "safe_suit": lambda t, r: t.leads and not t.is_trump and not t.carichi({t.card, *suited(t.to_come, t.suit)}),
    "hard_to_beat": lambda t, r: t.leads and set(r.cards) == t.plain(t.threats) and len(r.cards) <= 3,
    "suit_topped": lambda t, r: t.leads and not t.is_trump and t.threats and not t.plain(t.threats),
    "carico_few": lambda t, r: t.leads and not t.is_trump and [*t.carichi(t.threats)] == [*r.cards],
    "carico_covered": lambda t, r: (
        _partner_played(t, r) and t.carichi(r.cards) and t.is_trump and t.takes and not t.plain(t.threats)
    ),
    "trick_secured": lambda t, r: _wins(t) and t.partner_was_ahead and t.beating(t.board.trick[-2], t.to_come),
    "points_banked": lambda t, r: _wins(t) and t.is_trump and _is_worth(t, r),
    "points_on_trump": lambda t, r: t.ahead == t.partner and t.trumps(t.board.trick[-2:-1]) and t.worth(t.card),
    "partner_last": lambda t, r: t.later[-1:] == [t.partner] and t.carichi([t.card]) and not (t.is_safe or t.is_lost),
    "points_fewest": lambda t, r: not t.is_trump and _is_worth(t, r) and r.number == min(map(t.worth, t.plain(t.hand))),
    "carico_home": lambda t, r: _wins(t) and t.carichi([t.card]) and t.pot == r.number,
    "trump_used": lambda t, r: t.takes and t.is_trump and set(r.cards) == t.carichi(t.board.trick),
    "trick_in_suit": lambda t, r: _wins(t) and not t.is_trump and t.pot == r.number > 0,
    "higher_not_needed": lambda t, r: (
        t.takes and t.is_trump and set(r.kept) <= t.trumps(t.takers) == t.higher(t.card, t.hand)
    ),
    "trick_won": lambda t, r: _wins(t) and t.pot == r.number > 0,
    "trick_contested": lambda t, r: t.takes and not t.is_trump and t.threats,
    "lead_won": lambda t, r: _wins(t),
    "points_to_partner": lambda t, r: t.is_safe and t.ahead == t.partner and _is_worth(t, r),
    "partner_covers": lambda t, r: (
        not t.is_ours
        and t.partner in t.later
        and set(r.cards) == t.beating(t.board.trick[(t.ahead - t.board.leader) % 4], t.partner_shows)
    ),
    "partner_fed": lambda t, r: (
        t.leads
        and not t.is_trump
        and _is_worth(t, r)
        and set(r.cards) <= t.trumps(t.partner_shows)
        and not t.beating(r.cards[0], t.to_come)
    ),
    "turned_won": lambda t, r: t.is_lost and t.last_draw_goes(r.cards, t.side),
    "trick_not_worth_it": lambda t, r: _lets_go(t) and set(r.kept) <= t.trumps(t.takers),
    "trick_ducked": lambda t, r: _lets_go(t),
    "points_least": lambda t, r: t.cannot_win and t.worth(t.card) == min(map(t.worth, t.hand)),
    "carico_saved": lambda t, r: not t.carichi([t.card]) and t.carichi(r.kept) and not t.instead(r.kept[0]).is_safe,
    "trump_waits": lambda t, r: (
        not t.is_trump and t.trumps(r.kept) and set(r.cards) == t.carichi(t.out - t.partner_shows)
    ),
    "trump_kept": lambda t, r: not t.is_trump and t.trumps(r.kept),
    "higher_kept": lambda t, r: t.is_trump and t.higher(t.card, r.kept),
    "points_kept": lambda t, r: r.number == t.worth(*r.kept) > t.worth(t.card),
    "game_lost": lambda t, r: t.is_lost and t.wins_game_for(1 - t.side),
    "carico_given": lambda t, r: t.is_lost and t.worth(t.card) >= 10,
    "carico_exposed": lambda t, r: not t.is_lost and not t.is_safe and t.worth(t.card) >= 10,
    "turned_lost": lambda t, r: t.is_safe and t.last_draw_goes(r.cards, 1 - t.side),
    "carico_invited": lambda t, r: t.is_ours and set(r.cards) == t.carichi(t.threats),
    "points_risked": lambda t, r: not t.is_lost and not t.is_safe and _is_worth(t, r),
    "points_unbanked": lambda t, r: t.instead(r.kept[0]).is_safe and r.number == t.worth(*r.kept) > t.worth(t.card),
    "lead_taken": lambda t, r: _wins(t) and t.pot <= 4 and t.kept,
    "trick_open": lambda t, r: not t.leads and t.is_ours and t.plain(t.threats),
    "higher_used": lambda t, r: t.is_trump and t.higher(r.kept[0], [t.card]),
    "trump_firm": lambda t, r: t.is_trump and t.takes and set(r.cards) == t.threats and len(r.cards) <= 3,
    "hard_least": lambda t, r: (
        t.leads
        and set(r.cards) == t.plain(t.threats)
        and all(len(t.plain(o.threats)) >= len(r.cards) for o in t.others if not o.is_trump)
    ),
    "easy_to_beat": lambda t, r: t.leads and len(t.plain(t.threats)) == r.number > 0,
    "trump_led": lambda t, r: t.is_trump and t.leads,
    "trump_thrown": lambda t, r: t.is_trump and t.higher(t.card, t.board.trick),
    "partner_overtaken": lambda t, r: t.is_trump and t.takes and t.partner_was_ahead,
    "higher_spent": lambda t, r: t.takes and r.kept[0] in t.trumps(t.takers) and t.higher(r.kept[0], [t.card]),
    "trump_wasted": lambda t, r: t.is_trump and t.takes and not t.leads and t.worth(*t.board.trick) < 10,
    "heard_trumps": lambda t, r: set(r.cards) == t.trumps(t.partner_shows),
    "heard_carico": lambda t, r: _partner_played(t, r) and t.carichi(r.cards),
    "heard_trump": lambda t, r: _partner_played(t, r) and t.trumps(r.cards) and t.partner_was_ahead,
    "heard_blank": lambda t, r: _partner_played(t, r) and t.plain(r.cards) and not t.worth(*r.cards),
    "tells_carico": lambda t, r: t.partner in t.later and t.carichi([t.card]) and not t.is_safe,
    "tells_trump": lambda t, r: t.partner in t.later and t.is_trump and t.takes and len(t.threats) <= 3,
    "tells_blank": lambda t, r: t.partner in t.later and not t.pot and not t.is_trump,
}
