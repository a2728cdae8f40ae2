"""What each sentence in static/js/coach/words/following.js asserts. A number of points is in thirds."""

from functools import cached_property

from tests.bot.coach.claims.truth import TRICK_CLAIMS, TrickTruth, suited

HANDS = {"spizzichino": 28, "pizzichino": 15, "tressette": 25}
WORDING = "3397bbc93571"

_FAMILIES = [{rank + suit for suit in "SCHD"} for rank in "32A"] + [{rank + suit for rank in "32A"} for suit in "SCHD"]


def _buongiochi(cards):
    return [family & set(cards) for family in _FAMILIES if len(family & set(cards)) >= 3]


class Truth(TrickTruth):
    RANKS = "32AKQJ7654"
    WORTHS = (1, 1, 3, 1, 1, 1, 0, 0, 0, 0)

    @property
    def ace(self):
        return "A" + self.suit

    @property
    def mine(self):
        return suited(self.hand, self.suit)

    @property
    def discards(self):
        return not self.leads and self.suit != self.board.trick[0][1]

    def tops(self, seat):
        return self.cards_of(seat) - set(self.state.hands[seat])

    def covering(self, seat):
        packets = self.board.packets[seat] if self.game.name == "pizzichino" else ()
        return {packet.top for packet in packets if packet.top and packet.depth > 1}

    def voids(self, seat):
        plays = [(play, self.plays[at - at % self.seats]) for at, play in enumerate(self.plays) if play.seat == seat]
        return {lead.move[1] for play, lead in plays if play.move[1] != lead.move[1] or play.move.endswith("volo")}

    def holdable(self, seat):
        """What a seat could play from, for all that I can tell. It is the same for every move."""
        return next(iter(self.each.values()))._holdable[seat]

    @cached_property
    def _holdable(self):
        found, seats = {}, set(range(self.seats)) - {self.me}
        placed = set().union(*self.board.shown, *map(self.tops, seats))
        for seat in seats:
            shown, voids = set(self.board.shown[seat]), self.voids(seat)
            hidden = {card for card in self.out - placed if card[1] not in voids and {*self.state.hands[seat]} != shown}
            if self.board.options["buongiochi"] and self.board.last_trick:
                hidden = {card for card in hidden if not any(card in each for each in _buongiochi({*shown, card}))}
            found[seat] = shown | hidden | self.tops(seat)
        return found

    def known_of(self, seat):
        real = self.cards_of(seat)
        return real if self.holdable(seat) == real else self.tops(seat) | set(self.board.shown[seat])

    @cached_property
    def known(self):
        return set().union(*map(self.known_of, self.opponents))

    @property
    def partner_lead(self):
        """The move."""
        return [play.move for play in self.plays[:: self.seats] if play.seat == self.partner][-1:]

    def is_partners_suit(self, suit):
        """They led it last, and may have more."""
        return [lead[1] for lead in self.partner_lead] == [suit] and suited(self.holdable(self.partner), suit)

    @property
    def is_knocked(self):
        return not self.leads and self.board.leader == self.partner and self.board.call == "busso"

    def forces_last_trick(self, state):
        if state.board.turn is None:
            return state.board.last_trick.seat == self.me
        outcomes = (self.forces_last_trick(self.game.play(state, move)) for move in self.legal(state))
        return any(outcomes) if state.board.turn == self.me else all(outcomes)

    def would_score(self, held, draws):
        """Whether each may still come, and would make a buongioco of `held`."""
        can_come = (self.state.stock or self.covering(self.me)) and set(draws) <= self.out - self.known
        is_possible = self.board.options["buongiochi"] and can_come
        return is_possible and all({*held, draw} in _buongiochi({*self.hand, draw}) for draw in draws)

    def is_stronger(self, card, than):
        """Whether some card still out beats only the lower of the two."""
        return card[1] == than[1] and self.higher(card, self.out) < self.higher(than, self.out)


def _is_ace(t, r):
    return r.cards == (t.ace,)


def _ace_caught(t, r):
    holders = [seat for seat in t.opponents if t.ace in t.known_of(seat)]
    return _is_ace(t, r) and t.leads and t.is_safe and any(suited(t.holdable(s), t.suit) == {t.ace} for s in holders)


def _guard_kept(t, r):
    honour, *guards = r.kept
    return guards and set(r.cards) <= t.higher(honour, t.out) and suited(t.kept, honour[1]) == set(r.kept)


def _guard_lost(t, r):
    guards = suited(t.kept, t.suit) - set(r.kept)
    is_guard = r.kept[0][1] == t.suit and t.higher(t.card, r.kept)
    return is_guard and set(r.cards) == t.higher(r.kept[0], t.out) and len(guards) < len(r.cards)


def _called(call):
    return lambda t, r: t.partner_lead == [f"{r.cards[0]}!{call}"]


def _partner_cannot_follow(t, r):
    suit = (*t.board.trick, t.card)[0][1]
    is_known = r.cards[0][1] == suit and suit in t.voids(t.partner)
    return is_known and t.partner in t.later and not suited(t.cards_of(t.partner), suit)


def _banks(t):
    return not t.leads and t.is_safe and t.card[0] in "KQJ" and t.higher(t.card, t.out)


def _wins(t):
    return not t.leads and t.takes and t.is_safe


CLAIMS = TRICK_CLAIMS | {
    "last_trick": lambda t, r: not any(t.state.zones.values()) and t.forces_last_trick(t.after),
    "ace_caught": _ace_caught,
    "ace_hunted": lambda t, r: _is_ace(t, r) and t.leads and t.ace in t.known and t.is_safe,
    "ace_cashed": lambda t, r: t.card == t.ace and t.leads and t.is_safe,
    "suit_returned": lambda t, r: t.leads and t.is_partners_suit(t.suit),
    "void_run": lambda t, r: t.leads and not suited(t.to_come, t.suit),
    "draws_out": lambda t, r: len(r.cards) == 1 and t.higher(r.kept[0], t.out) == set(r.cards) == t.threats,
    "long_suit": lambda t, r: (
        r.number == len(t.mine) == max(len(suited(t.hand, suit)) for suit in "SCHD") and suited(t.to_come, t.suit)
    ),
    "costly_to_beat": lambda t, r: set(r.cards) == t.threats and t.card != t.ace,
    "lead_passed": lambda t, r: (
        t.threats == suited(t.to_come, t.suit)
        and t.threats & t.known
        and all(state.board.turn == t.next for state in t.replies.values())
    ),
    "safe_suit": lambda t, r: _is_ace(t, r) and t.leads and t.ace not in {*t.to_come, t.card},
    "packets_shut": lambda t, r: t.leads and t.covering(t.next) and not suited(t.covering(t.next), t.suit),
    "beats_known": lambda t, r: t.leads and t.known and not t.higher(t.card, t.known),
    "suit_emptied": lambda t, r: t.mine == {t.card} and suited(t.out, t.suit),
    "suit_idle": lambda t, r: not any(card[0] in "A23" for card in t.mine),
    "long_kept": lambda t, r: set(r.kept) == suited(t.hand, r.kept[0][1]) and len(r.kept) >= 4,
    "packet_opened": lambda t, r: t.card in t.covering(t.me),
    "ace_taken": lambda t, r: _wins(t) and all(card[0] == "A" and card in t.board.trick for card in r.cards),
    "ace_home": lambda t, r: _wins(t) and t.card == t.ace,
    "ace_to_partner": lambda t, r: t.is_safe and t.ahead == t.partner and t.card == t.ace,
    "busso_answered": lambda t, r: t.is_knocked and not t.discards and not t.higher(t.card, t.hand),
    "points_to_partner": lambda t, r: t.is_safe and t.ahead == t.partner and t.worth(t.card),
    "points_banked": lambda t, r: _banks(t) and t.takes,
    "points_unbanked": lambda t, r: not t.worth(t.card) and _banks(t.instead(r.kept[0])),
    "trick_won": lambda t, r: _wins(t) and t.pot == r.number > 0,
    "lead_won": lambda t, r: _wins(t) and not t.worth(t.card),
    "cheapest_win": lambda t, r: (
        _wins(t) and t.higher(t.card, r.kept) and all(t.higher(t.card, [o.card]) for o in t.others if _wins(o))
    ),
    "trick_contested": lambda t, r: not t.leads and t.takes and t.threats,
    "forces_high": lambda t, r: t.takes and t.threats == set(r.cards) and all(card[0] in "A23" for card in r.cards),
    "trick_ducked": lambda t, r: t.is_lost and t.pot <= 1 and set(r.kept) <= t.takers,
    "points_least": lambda t, r: t.cannot_win and t.worth(t.card) == 1 and all(t.worth(o.card) for o in t.others),
    "loser_thrown": lambda t, r: t.discards and set(r.cards) <= t.higher(t.card, t.known),
    "guard_kept": _guard_kept,
    "buongioco_chased": lambda t, r: t.would_score(r.kept, r.cards),
    "catcher_kept": lambda t, r: r.cards[0] in t.out and set(r.kept) == t.higher(r.cards[0], t.kept),
    "ace_kept": lambda t, r: r.kept[0][0] == "A" and set(r.cards) == t.higher(r.kept[0], t.out),
    "winner_kept": lambda t, r: not t.higher(r.kept[0], t.out),
    "higher_kept": lambda t, r: t.is_stronger(r.kept[0], t.card),
    "hard_to_beat": lambda t, r: t.leads and set(r.cards) == t.threats,
    "partner_trusted": lambda t, r: t.is_safe and t.ahead == t.partner and not t.worth(t.card),
    "loser_spent": lambda t, r: not t.takes and set(r.cards) == t.higher(t.card, t.out),
    "ace_given": lambda t, r: t.card == t.ace and t.is_lost,
    "ace_exposed": lambda t, r: t.card == t.ace and t.is_ours and set(r.cards) == t.threats,
    "ace_unguarded": lambda t, r: t.card == t.ace and not t.is_ours and t.partner_may_win,
    "ace_fed": lambda t, r: r.cards[0][0] == "A" and t.is_ours and r.cards[0] in t.threats & t.known,
    "ace_invited": lambda t, r: r.cards[0][0] == "A" and t.is_ours and r.cards[0] in t.threats - t.known,
    "ace_stranded": lambda t, r: (
        t.card != t.ace and t.instead(r.kept[0]).is_safe and set(r.cards) == t.higher(r.kept[0], t.out)
    ),
    "last_trick_lost": lambda t, r: not t.forces_last_trick(t.after) and t.forces_last_trick(t.state),
    "busso_ignored": lambda t, r: t.is_knocked and not t.discards and t.higher(t.card, t.hand),
    "busso_dropped": lambda t, r: (
        t.leads and t.plays[-4].move in t.partner_lead and t.plays[-4].call == "busso" and t.plays[-4].card[1] != t.suit
    ),
    "partner_overtaken": lambda t, r: t.partner_was_ahead and t.takes and not t.higher(t.board.trick[-2], t.to_come),
    "guard_lost": _guard_lost,
    "buongioco_broken": lambda t, r: t.would_score((t.card, *r.kept), r.cards),
    "winner_thrown": lambda t, r: not t.takes and not t.higher(t.card, t.out),
    "catcher_spent": lambda t, r: _is_ace(t, r) and t.ace in t.out and t.higher(t.ace, t.hand) == {t.card},
    "lead_lost": lambda t, r: t.leads and r.cards[0] in t.threats & t.known,
    "cheapest_missed": lambda t, r: _wins(t) and _wins(t.instead(r.kept[0])) and t.higher(r.kept[0], [t.card]),
    "winner_spent": lambda t, r: (
        t.takes and t.is_safe and t.card[0] in "32" and suited(t.out, t.suit) - t.higher(t.card, t.out)
    ),
    "trick_declined": lambda t, r: t.is_lost and t.takers,
    "points_risked": lambda t, r: t.worth(t.card) == 1 and not t.is_safe and not t.is_lost,
    "packets_freed": lambda t, r: t.leads and set(r.cards) == suited(t.covering(t.next), t.suit) <= set(t.replies),
    "long_shortened": lambda t, r: t.discards and r.number == len(t.mine) >= 4,
    "long_theirs": lambda t, r: t.leads and len(t.mine) <= 2 and set(r.cards) == suited(t.out, t.suit) and t.threats,
    "packet_waits": lambda t, r: t.card not in t.covering(t.me) and t.covering(t.me) & set(t.each),
    "higher_spent": lambda t, r: t.is_stronger(t.card, r.kept[0]) and not t.is_safe,
    "trick_cheap": lambda t, r: t.is_ours and r.cards[0] in t.threats and r.cards[0][0] not in "A23",
    "points_left": lambda t, r: t.is_safe and any(o.is_safe and o.pot > t.pot for o in t.others),
    "suit_weakened": lambda t, r: any(card[0] in "A23" for card in t.mine),
    "lead_risked": lambda t, r: t.leads and t.threats,
    "heard_void": _partner_cannot_follow,
    "heard_busso": _called("busso"),
    "heard_volo": lambda t, r: (
        (t.partner, f"{r.cards[0]}!volo") in {(play.seat, play.move) for play in t.plays}
        and not suited(t.cards_of(t.partner), r.cards[0][1])
    ),
    "heard_striscio": _called("striscio"),
    "heard_lead": lambda t, r: t.partner_lead == list(r.cards),
    "heard_more": lambda t, r: t.is_partners_suit(r.cards[0][1]) and t.takes and suited(t.kept, r.cards[0][1]),
    "tells_busso": lambda t, r: t.after.board.call == "busso",
    "tells_volo": lambda t, r: t.after.board.call == "volo" and t.mine == {t.card},
    "tells_striscio": lambda t, r: t.after.board.call == "striscio" and len(t.mine) > 1,
    "tells_void": lambda t, r: t.discards and r.cards[0][1] == t.board.trick[0][1],
    "tells_suit": lambda t, r: t.leads and len(t.mine) >= 3,
}
