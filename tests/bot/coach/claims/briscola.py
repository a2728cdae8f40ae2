"""What each sentence in static/js/coach/words/briscola.js asserts."""

from tests.bot.coach.claims.truth import TrickTruth, suited

HANDS = 80
WORDING = "9b346a4e65e9"


class Truth(TrickTruth):
    RANKS = "A3KQJ76542"
    WORTHS = (11, 10, 4, 3, 2, 0, 0, 0, 0, 0)

    def trumps(self, among):
        return suited(among, self.board.trump)

    def plain(self, among):
        return set(among) - self.trumps(among)

    def carichi(self, among):
        """The aces and 3s outside trumps."""
        return {card for card in self.plain(among) if card[0] in "A3"}

    @property
    def is_trump(self):
        return self.suit == self.board.trump

    @property
    def holdable(self):
        """What they could hold, for all that I can tell."""
        return self.out - set(self.state.stock[-1:])

    def threats(self, lead):
        return self.higher(lead, self.holdable) | self.trumps(self.holdable if self.plain([lead]) else ())

    def could_lose(self, card):
        return card not in self.winners if self.board.trick else bool(self.threats(card))

    def last_draw_gives(self, cards, seat, state):
        return cards == self.state.stock[-1:] and not state.stock and self.trumps(cards) & set(state.hands[seat])


def _wins_game(t, r):
    ends = [t.after] if t.board.trick else t.replies.values()
    return all(state.board.taken[t.me] >= r.number >= 61 > t.board.taken[t.me] for state in ends)


def _lets_go(t):
    """Of a trick that I could win, and that does not hand them the game."""
    keeps_game = t.after.board.taken[t.them] < 61 or t.board.taken[t.them] >= 61
    return not t.wins and t.winners and t.after.board.turn == t.them and keeps_game


def _least(t, cards):
    return min(map(t.worth, cards))


CLAIMS = {
    "wins_game": _wins_game,
    "sure_winner": lambda t, r: not t.beaters and not t.threats(t.card),
    "bids_for_turned_card": lambda t, r: (
        t.threats(t.card)
        and r.cards == t.state.stock[1:]
        and all(t.last_draw_gives(r.cards, t.me, t.replies[move]) for move in t.beaters)
    ),
    "only_trumps": lambda t, r: not t.plain(t.hand) and t.higher(t.card, t.hand) == t.kept,
    "trump_lead": lambda t, r: t.is_trump and not t.plain(t.beaters) and r.number == len(t.threats(t.card)) > 0,
    "no_cheap_lead": lambda t, r: not t.plain(t.threats(t.card)) and t.plain(t.hand) == t.carichi(t.hand),
    "only_a_trump_beats": lambda t, r: not t.plain(t.threats(t.card)) and r.number == len(t.trumps(t.holdable)) > 0,
    "no_carico_to_fear": lambda t, r: not {"A" + t.suit, "3" + t.suit} & t.holdable,
    "few_beat_it": lambda t, r: t.plain(t.beaters) <= set(r.cards) == t.plain(t.threats(t.card)) and _least(t, r.cards),
    "blank_lead": lambda t, r: not t.is_trump and not t.worth(t.card),
    "cheapest_lead": lambda t, r: (
        not t.is_trump and t.threats(t.card) and r.number == t.worth(t.card) == _least(t, t.plain(t.hand))
    ),
    "only_plain_card": lambda t, r: t.plain(t.hand) == {t.card},
    "carico_home": lambda t, r: t.wins and t.carichi({t.card}) and t.stake == r.number,
    "wins_in_suit": lambda t, r: t.wins and not t.is_trump and t.stake == r.number > 0,
    "carico_trumped": lambda t, r: t.wins and t.is_trump and r.cards == t.board.trick and t.stake == r.number >= 10,
    "others_give_points": lambda t, r: t.wins and not t.winners and min(o.stake for o in t.others) == r.number > 0,
    "lowest_trump": lambda t, r: (
        t.wins and t.is_trump and set(r.kept) == t.trumps(t.winners) == t.higher(t.card, t.hand)
    ),
    "trump_spent": lambda t, r: t.wins and t.is_trump and not t.plain(t.winners) and t.stake == r.number > 0,
    "draws_first": lambda t, r: t.wins and t.state.stock and t.state.stock[0] in t.after.hands[t.me],
    "takes_lead": lambda t, r: t.wins and t.after.board.turn == t.me,
    "gets_turned_card": lambda t, r: not t.wins and t.last_draw_gives(r.cards, t.me, t.after),
    "not_worth_a_trump": lambda t, r: _lets_go(t) and t.stake == r.number > 0 and set(r.kept) <= t.trumps(t.winners),
    "stays_second": lambda t, r: _lets_go(t) and not t.stake,
    "pays_to_stay_second": lambda t, r: _lets_go(t) and t.stake == r.number > 0,
    "gives_nothing": lambda t, r: t.cannot_win and not t.worth(t.card),
    "gives_least": lambda t, r: t.cannot_win and r.number == t.worth(t.card) == _least(t, t.hand),
    "gives_least_plain": lambda t, r: (
        t.cannot_win and r.number == t.worth(t.card) == _least(t, t.plain(t.hand)) > _least(t, t.trumps(t.kept))
    ),
    "carico_saved": lambda t, r: all(map(t.could_lose, r.kept)),
    "trump_waits": lambda t, r: not t.plain(r.kept) and r.number == len(t.carichi(t.out)) > 0,
    "trump_kept": lambda t, r: not t.plain(r.kept),
    "higher_trump_kept": lambda t, r: t.is_trump and len(r.kept) == 1 and t.higher(t.card, r.kept),
    "points_kept": lambda t, r: [r.number] == list(map(t.worth, r.kept)) != [0],
    "carico_exposed": lambda t, r: not t.board.trick and r.number == t.worth(t.card) > 0 and t.threats(t.card),
    "trump_led": lambda t, r: t.is_trump and not t.board.trick and set(t.replies) == t.theirs,
    "invites_carico": lambda t, r: set(r.cards) <= t.threats(t.card) and set(r.cards) & t.theirs <= t.beaters,
    "points_exposed": lambda t, r: not t.board.trick and r.number == t.worth(t.card) > 0 and t.threats(t.card),
    "loses_game": lambda t, r: not t.wins and t.after.board.taken[t.them] == r.number >= 61,
    "points_given": lambda t, r: not t.wins and t.stake == r.number > 0,
    "trump_thrown": lambda t, r: not t.wins and t.is_trump,
    "turned_card_lost": lambda t, r: t.wins and t.last_draw_gives(r.cards, t.them, t.after),
    "trump_too_high": lambda t, r: t.wins and r.kept[0] in t.trumps(t.winners) and t.higher(r.kept[0], {t.card}),
    "trump_wasted": lambda t, r: t.is_trump and r.number == t.worth(t.board.trick[0]) < 10,
    "must_lead": lambda t, r: (
        t.stake < 10 and t.after.board.turn == t.me and not t.board.taken[t.me] < 61 <= t.after.board.taken[t.me]
    ),
}
