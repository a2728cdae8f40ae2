"""What each sentence in static/js/coach/words/spizzichino.js asserts. A number of points is in thirds."""

from functools import cached_property

from game.rules.events import Play
from tests.bot.coach.claims.truth import TrickTruth, suited

HANDS = 70
WORDING = "559c209f4a99"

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
    def shown(self):
        return set(self.board.shown[self.them])

    @cached_property
    def holdable(self):
        """What they could hold, for all that I can tell."""
        plays = [event for event in self.board.log if isinstance(event, Play)]
        tricks = zip(plays[::2], plays[1::2], strict=False)
        voids = {led.move[1] for led, reply in tricks if reply.seat == self.them and reply.move[1] != led.move[1]}
        hidden = {card for card in self.out - self.shown if card[1] not in voids and self.theirs != self.shown}
        if self.board.options["buongiochi"]:
            hidden = {card for card in hidden if not any(card in each for each in _buongiochi({*self.shown, card}))}
        assert self.theirs <= self.shown | hidden
        return self.shown | hidden

    @property
    def known(self):
        return self.theirs if self.holdable == self.theirs else self.shown

    @property
    def threats(self):
        assert not self.board.trick
        return self.higher(self.card, self.holdable)

    def forces_last_trick(self, state):
        if state.board.turn is None:
            return state.board.last_trick.seat == self.me
        outcomes = (self.forces_last_trick(self.game.play(state, move)) for move in self.legal(state))
        return any(outcomes) if state.board.turn == self.me else all(outcomes)

    def would_score(self, held, draws):
        """Whether each may be drawn, and would make a buongioco of `held`."""
        is_possible = self.board.options["buongiochi"] and set(draws) <= self.out - self.known
        return is_possible and all({*held, draw} in _buongiochi({*self.hand, draw}) for draw in draws)


def _sequence(t, r):
    return all(card[1] == t.suit and t.higher(card, t.out) == t.higher(t.card, t.out) for card in r.kept)


def _guard_kept(t, r):
    honour, *guards = r.kept
    return guards and set(r.cards) <= t.higher(honour, t.out) and suited(t.kept, honour[1]) == set(r.kept)


def _guard_lost(t, r):
    guards = suited(t.kept, t.suit) - set(r.kept)
    return r.kept[0][1] == t.suit and set(r.cards) == t.higher(r.kept[0], t.out) and len(guards) < len(r.cards)


def _is_ace(t, r):
    return r.cards == (t.ace,)


CLAIMS = {
    "last_trick": lambda t, r: not t.state.stock and t.forces_last_trick(t.after),
    "all_winners": lambda t, r: (
        not t.state.stock and not t.beaters and not any(t.higher(card, t.theirs) for card in t.hand)
    ),
    "ace_caught": lambda t, r: (
        _is_ace(t, r) and set(t.replies) == suited(t.theirs, t.suit) == {t.ace} and not t.beaters
    ),
    "ace_hunted": lambda t, r: _is_ace(t, r) and t.ace in t.theirs and not t.beaters,
    "ace_cashed": lambda t, r: t.card == t.ace and not t.threats,
    "squeeze": lambda t, r: not suited(t.holdable, t.suit) and all(map(t.worth, t.holdable)),
    "known_void": lambda t, r: not suited(t.holdable, t.suit) and not t.beaters,
    "last_of_suit": lambda t, r: suited(t.theirs, t.suit) == set(r.cards) == set(t.replies) and not t.beaters,
    "sure_winner": lambda t, r: not t.threats and all(state.board.turn == t.me for state in t.replies.values()),
    "one_danger": lambda t, r: t.threats == set(r.cards) and len(r.cards) == 1 and not t.threats & t.known,
    "draws_out": lambda t, r: len(r.cards) == 1 and t.higher(r.kept[0], t.out) == set(r.cards) <= t.threats,
    "costly_to_beat": lambda t, r: t.beaters <= set(r.cards) == t.threats,
    "exit": lambda t, r: t.beaters == set(t.replies) and t.kept,
    "long_suit": lambda t, r: r.number == len(suited(t.hand, t.suit)) == max(len(suited(t.hand, s)) for s in "SCHD"),
    "sequence": _sequence,
    "few_beat_it": lambda t, r: r.number == len(t.higher(t.card, t.out)) > 1 and not t.higher(t.card, t.shown),
    "beats_known": lambda t, r: t.known and not t.threats & t.known,
    "own_ace": lambda t, r: r.kept == (t.ace,) and not any(card[0] == "A" for card in t.beaters),
    "no_ace_to_fear": lambda t, r: _is_ace(t, r) and t.ace not in {*t.holdable, t.card},
    "cheap_lead": lambda t, r: t.threats and not t.worth(t.card),
    "lone_card": lambda t, r: not suited(t.kept, t.suit),
    "ace_taken": lambda t, r: t.wins and _is_ace(t, r) and r.cards == t.board.trick,
    "ace_home": lambda t, r: t.wins and t.card == t.ace,
    "cheapest_win": lambda t, r: t.wins and t.stake == r.number > 0 and t.winners == t.higher(t.card, t.hand) != set(),
    "takes_points": lambda t, r: t.wins and t.stake == r.number > 0 and t.after.board.turn == t.me,
    "takes_lead": lambda t, r: t.wins and not t.worth(t.card) and t.after.board.turn == t.me,
    "holds_up": lambda t, r: not t.wins and t.stake == r.number <= 1 and set(r.kept) <= t.winners,
    "gives_nothing": lambda t, r: t.cannot_win and not t.worth(t.card),
    "gives_least": lambda t, r: t.cannot_win and t.worth(t.card) == 1 and all(t.worth(o.card) for o in t.others),
    "spare_loser": lambda t, r: set(r.cards) <= t.higher(t.card, t.known),
    "guard_kept": _guard_kept,
    "buongioco_chased": lambda t, r: t.would_score(r.kept, r.cards),
    "catcher_kept": lambda t, r: r.cards[0] in t.out and set(r.kept) == t.higher(r.cards[0], t.kept),
    "winners_kept": lambda t, r: not any(t.higher(card, t.out) for card in r.kept),
    "ace_held_back": lambda t, r: set(r.cards) <= t.higher(r.kept[0], t.holdable),
    "ace_given": lambda t, r: t.card == t.ace and not t.wins,
    "ace_exposed": lambda t, r: t.card == t.ace and t.beaters <= set(r.cards) == t.threats,
    "feeds_ace": lambda t, r: _is_ace(t, r) and r.cards[0] in t.beaters,
    "may_feed_ace": lambda t, r: _is_ace(t, r) and t.ace in t.threats - t.known,
    "last_trick_lost": lambda t, r: not t.forces_last_trick(t.after) and t.forces_last_trick(t.state),
    "guard_lost": _guard_lost,
    "buongioco_broken": lambda t, r: t.would_score((t.card, *r.kept), r.cards),
    "catcher_spent": lambda t, r: _is_ace(t, r) and t.ace in t.out and t.higher(t.ace, t.hand) == {t.card},
    "points_given": lambda t, r: not t.wins and t.stake == r.number > 0,
    "winner_thrown": lambda t, r: not t.wins and not t.higher(t.card, t.out),
    "lead_lost": lambda t, r: t.replies[r.cards[0]].board.turn == t.them,
    "top_spent": lambda t, r: t.card[0] in "32" and suited(t.out, t.suit) - t.higher(t.card, t.out),
}
