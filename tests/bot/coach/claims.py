"""What each reason's sentence asserts, tested on the real cards by playing them through the rules.

Nothing here uses the coach's own helpers. A claim of certainty is tested on the hand that the other seat really holds.
"""

from functools import cached_property

from game.rules import GAMES
from game.rules.cards import card_of, taken_by
from game.rules.events import Sweep
from game.rules.scopa import PRIMIERA, captures, value_of
from game.rules.spizzichino import combinations


class Truth:
    def __init__(self, name, state, move):
        self.game, self.state, self.move, self.board = GAMES[name], state, move, state.board
        self.me = state.board.turn
        self.card, self.suit = card_of(move), move[1]
        self.hand, self.theirs = set(state.hands[self.me]), set(state.hands[1 - self.me])
        self.kept = self.hand - {self.card}
        self.out = self.theirs | set(state.stock)
        self.after = self.game.play(state, move)

    def legal(self, state):
        return self.game.legal(self.game.view(state, state.board.turn))

    @cached_property
    def others(self):
        return [Truth(self.game.name, self.state, move) for move in self.legal(self.state) if move != self.move]

    @cached_property
    def replies(self):
        return {move: self.game.play(self.after, move) for move in self.legal(self.after)}

    # Tricks

    def worth(self, card):
        return self.game.values[card[0]]

    def higher(self, card, among):
        ranks = list(self.game.values)
        return {other for other in among if other[1] == card[1] and ranks.index(other[0]) < ranks.index(card[0])}

    def suited(self, among, suit=None):
        return {card for card in among if card[1] == (suit or self.suit)}

    @property
    def beaters(self):
        """Their replies that really take my lead."""
        assert not self.board.trick
        return {move for move, state in self.replies.items() if state.board.last_trick.seat != self.me}

    @property
    def wins(self):
        assert self.board.trick
        return self.after.board.last_trick.seat == self.me

    @property
    def stake(self):
        return sum(map(self.worth, self.after.board.last_trick.cards))

    @property
    def winners(self):
        return {other.card for other in self.others if other.wins}

    def forces_last_trick(self, state):
        if state.board.turn is None:
            return state.board.last_trick.seat == self.me
        outcomes = (self.forces_last_trick(self.game.play(state, move)) for move in self.legal(state))
        return any(outcomes) if state.board.turn == self.me else all(outcomes)

    def completes(self, held, draw):
        is_possible = self.board.options["buongiochi"] and self.board.stock and draw in self.out
        return is_possible and draw not in self.board.shown[1 - self.me] and {*held, draw} in self._sets(draw)

    def _sets(self, draw):
        return list(map(set, combinations({*self.hand, draw})))

    # Briscola

    def trumps(self, among):
        return self.suited(among, self.board.trump)

    def carichi(self, among):
        return {card for card in among if card[0] in "A3" and card[1] != self.board.trump}

    @property
    def holdable(self):
        """What they could hold, for all that I can tell."""
        return self.out - set(self.board.face_up if self.board.stock else ())

    @property
    def threats(self):
        trumps = self.trumps(self.holdable) if self.suit != self.board.trump else set()
        return self.higher(self.card, self.holdable) | trumps

    def draws_turned_card(self, state):
        return self.board.face_up[0] in state.hands[self.me]

    # Scopa

    @property
    def pile(self):
        return {*self.board.piles[self.me], *self.haul}

    @property
    def haul(self):
        return {self.card, *taken_by(self.move)} if taken_by(self.move) else set()

    @property
    def total(self):
        return sum(map(value_of, set(self.board.table) - self.haul if self.haul else {*self.board.table, self.card}))

    def groups(self, card):
        return [set(group) for group in captures(card, self.after.board.table, self.board.options)]

    def takers(self, prize):
        return {card for card in self.out if any(prize in group for group in self.groups(card))}

    def is_really_taken(self, prize):
        return any(prize in taken_by(move) for move in self.replies)

    @property
    def real_sweeps(self):
        return {card_of(move) for move, state in self.replies.items() if self._sweeps(self.after, state)}

    @property
    def sweepers(self):
        return {card for card in self.out if set(self.after.board.table) in self.groups(card)}

    def _sweeps(self, before, after):
        return any(isinstance(event, Sweep) for event in after.board.log[len(before.board.log) :])

    @cached_property
    def ending(self):
        """The lines of the count, after any way of playing on."""
        state = self.after
        while state.board.turn is not None:
            state = self.game.play(state, self.legal(state)[0])
        return {line.name: line.points[self.me] for line in self.game.count(state.board).lines}


def _ace(t, r):
    return r.cards == ("A" + t.suit,)


def _short_of_guards(t, r, guards):
    threats = t.higher(r.kept[0], t.out)
    return (
        set(r.cards) == threats
        and t.suited(t.kept, r.kept[0][1]) - {r.kept[0]} == guards
        and len(guards) < len(threats)
    )


SPIZZICHINO = {
    "last_trick": lambda t, r: t.forces_last_trick(t.after),
    "last_trick_lost": lambda t, r: not t.forces_last_trick(t.after) and t.forces_last_trick(t.state),
    "all_winners": lambda t, r: not t.board.stock and not any(t.higher(card, t.theirs) for card in t.hand),
    "ace_caught": lambda t, r: _ace(t, r) and set(t.replies) == set(r.cards) and not t.beaters,
    "ace_hunted": lambda t, r: _ace(t, r) and r.cards[0] in t.theirs and not t.beaters,
    "ace_cashed": lambda t, r: t.card[0] == "A" and not t.beaters,
    "squeeze": lambda t, r: not t.suited(t.theirs) and all(map(t.worth, t.replies)),
    "known_void": lambda t, r: not t.suited(t.theirs) and not t.beaters,
    "last_of_suit": lambda t, r: t.suited(t.theirs) == set(r.cards) and not t.beaters,
    "sure_winner": lambda t, r: not t.beaters,
    "one_danger": lambda t, r: t.beaters <= set(r.cards) <= t.out - set(t.board.shown[1 - t.me]) and t.board.stock,
    "draws_out": lambda t, r: t.higher(r.kept[0], t.out) == set(r.cards) and r.kept[0][1] == t.suit,
    "costly_to_beat": lambda t, r: t.beaters <= set(r.cards) <= t.higher(t.card, t.out),
    "exit": lambda t, r: t.beaters == set(t.replies),
    "long_suit": lambda t, r: r.number == len(t.suited(t.hand)) >= 4,
    "sequence": lambda t, r: all(t.higher(card, t.out) == t.higher(t.card, t.out) != set() for card in r.kept),
    "few_beat_it": lambda t, r: r.number == len(t.higher(t.card, t.out)) and all(map(t.worth, t.beaters)),
    "beats_known": lambda t, r: t.beaters.isdisjoint(t.board.shown[1 - t.me]),
    "own_ace": lambda t, r: r.kept == ("A" + t.suit,),
    "no_ace_to_fear": lambda t, r: _ace(t, r) and r.cards[0] not in t.theirs,
    "cheap_lead": lambda t, r: not t.worth(t.card),
    "lone_card": lambda t, r: not t.suited(t.kept),
    "ace_taken": lambda t, r: t.wins and _ace(t, r) and r.cards == t.board.trick,
    "ace_home": lambda t, r: t.wins and t.card[0] == "A",
    "cheapest_win": lambda t, r: t.wins and t.stake == r.number and t.winners == t.higher(t.card, t.hand) != set(),
    "takes_points": lambda t, r: t.wins and t.stake == r.number > 0,
    "takes_lead": lambda t, r: t.wins and not t.worth(t.card),
    "holds_up": lambda t, r: not t.wins and t.stake == r.number <= 1 and r.kept[0] in t.winners,
    "gives_nothing": lambda t, r: not t.wins and not t.winners and not t.worth(t.card),
    "gives_least": lambda t, r: (
        not t.wins and not t.winners and t.worth(t.card) == 1 and all(t.worth(o.card) for o in t.others)
    ),
    "spare_loser": lambda t, r: set(r.cards) <= t.higher(t.card, t.theirs),
    "guard_kept": lambda t, r: (
        set(r.cards) == t.higher(r.kept[0], t.out) and t.suited(t.kept, r.kept[0][1]) == set(r.kept) and r.kept[1:]
    ),
    "buongioco_chased": lambda t, r: all(t.completes(r.kept, draw) for draw in r.cards),
    "catcher_kept": lambda t, r: (
        r.cards[0][0] == "A" and r.cards[0] in t.out and set(r.kept) == t.higher(r.cards[0], t.kept)
    ),
    "winners_kept": lambda t, r: not any(t.higher(card, t.out) for card in r.kept),
    "ace_held_back": lambda t, r: r.kept[0][0] == "A" and set(r.cards) <= t.higher(r.kept[0], t.out),
    "ace_given": lambda t, r: t.card[0] == "A" and not t.wins,
    "ace_exposed": lambda t, r: t.card[0] == "A" and t.beaters <= set(r.cards) <= t.higher(t.card, t.out),
    "feeds_ace": lambda t, r: _ace(t, r) and r.cards[0] in t.beaters,
    "may_feed_ace": lambda t, r: _ace(t, r) and r.cards[0] in t.beaters | set(t.state.stock),
    "guard_lost": lambda t, r: r.kept[0][1] == t.suit and _short_of_guards(t, r, t.suited(t.kept) - set(r.kept)),
    "buongioco_broken": lambda t, r: all(t.completes((t.card, *r.kept), draw) for draw in r.cards),
    "catcher_spent": lambda t, r: _ace(t, r) and r.cards[0] in t.out and t.higher(r.cards[0], t.hand) == {t.card},
    "points_given": lambda t, r: not t.wins and t.stake == r.number > 0,
    "winner_thrown": lambda t, r: not t.wins and not t.higher(t.card, t.out),
    "lead_lost": lambda t, r: r.cards[0] in t.beaters,
    "top_spent": lambda t, r: t.card[0] in "32",
}


def _wins_game(t, r):
    if t.board.trick:
        return t.wins and t.after.board.taken[t.me] == r.number >= 61
    return all(state.board.taken[t.me] >= r.number >= 61 for state in t.replies.values())


def _is_plain(t):
    return t.suit != t.board.trump


BRISCOLA = {
    "wins_game": _wins_game,
    "sure_winner": lambda t, r: not t.beaters,
    "bids_for_turned_card": lambda t, r: (
        r.cards == t.board.face_up and t.board.stock and all(t.draws_turned_card(t.replies[move]) for move in t.beaters)
    ),
    "only_trumps": lambda t, r: t.trumps(t.hand) == t.hand and t.higher(t.card, t.hand) == t.kept,
    "trump_lead": lambda t, r: not _is_plain(t) and t.beaters <= t.trumps(t.theirs) and r.number == len(t.threats),
    "no_cheap_lead": lambda t, r: t.beaters <= t.trumps(t.theirs) and t.hand == t.trumps(t.hand) | t.carichi(t.hand),
    "only_a_trump_beats": lambda t, r: t.beaters <= t.trumps(t.theirs) and r.number == len(t.trumps(t.holdable)),
    "no_carico_to_fear": lambda t, r: _is_plain(t) and not t.suited(t.carichi(t.theirs)),
    "few_beat_it": lambda t, r: t.beaters - t.trumps(t.theirs) <= set(r.cards) == t.higher(t.card, t.out),
    "blank_lead": lambda t, r: _is_plain(t) and not t.worth(t.card),
    "cheapest_lead": lambda t, r: r.number == t.worth(t.card) == min(map(t.worth, t.hand - t.trumps(t.hand))),
    "only_plain_card": lambda t, r: t.hand - t.trumps(t.hand) == {t.card},
    "carico_home": lambda t, r: t.wins and t.carichi({t.card}) and t.stake == r.number,
    "wins_in_suit": lambda t, r: t.wins and _is_plain(t) and t.stake == r.number > 0,
    "carico_trumped": lambda t, r: (
        t.wins and not _is_plain(t) and r.cards == t.board.trick and t.stake == r.number >= 10
    ),
    "others_give_points": lambda t, r: t.wins and not t.winners and min(o.stake for o in t.others) == r.number > 0,
    "lowest_trump": lambda t, r: t.wins and set(r.kept) == t.trumps(t.winners) == t.higher(t.card, t.hand),
    "trump_spent": lambda t, r: (
        t.wins and not _is_plain(t) and t.winners == t.trumps(t.winners) and t.stake == r.number > 0
    ),
    "takes_lead": lambda t, r: t.wins,
    "gets_turned_card": lambda t, r: not t.wins and t.board.stock and t.draws_turned_card(t.after),
    "not_worth_a_trump": lambda t, r: not t.wins and t.stake == r.number > 0 and set(r.kept) <= t.trumps(t.winners),
    "stays_second": lambda t, r: not t.wins and not t.stake and t.after.board.turn == 1 - t.me,
    "pays_to_stay_second": lambda t, r: not t.wins and t.stake == r.number > 0 and t.after.board.turn == 1 - t.me,
    "gives_nothing": lambda t, r: not t.wins and not t.winners and not t.worth(t.card),
    "gives_least": lambda t, r: (
        not t.wins and not t.winners and r.number == t.worth(t.card) == min(map(t.worth, t.hand - t.trumps(t.hand)))
    ),
    "carico_saved": lambda t, r: set(r.kept) <= t.carichi(t.kept),
    "trump_waits": lambda t, r: set(r.kept) == t.trumps(t.kept) and r.number == len(t.carichi(t.out)) > 0,
    "trump_kept": lambda t, r: set(r.kept) == t.trumps(t.kept),
    "higher_trump_kept": lambda t, r: not _is_plain(t) and set(r.kept) <= t.higher(t.card, t.kept),
    "points_kept": lambda t, r: r.number == t.worth(r.kept[0]) > 0,
    "carico_exposed": lambda t, r: r.number == t.worth(t.card) >= 10 and t.threats,
    "trump_led": lambda t, r: not _is_plain(t) and not t.board.trick,
    "invites_carico": lambda t, r: (
        set(r.cards) == t.carichi(t.higher(t.card, t.out)) and set(r.cards) & t.theirs <= t.beaters
    ),
    "points_exposed": lambda t, r: r.number == t.worth(t.card) > 0 and t.threats,
    "loses_game": lambda t, r: not t.wins and t.after.board.taken[1 - t.me] == r.number >= 61,
    "points_given": lambda t, r: not t.wins and t.stake == r.number > 0,
    "trump_thrown": lambda t, r: not t.wins and not _is_plain(t),
    "turned_card_lost": lambda t, r: t.wins and t.board.stock and r.cards[0] in t.after.hands[1 - t.me],
    "trump_too_high": lambda t, r: r.kept[0] in t.trumps(t.winners) and t.higher(r.kept[0], {t.card}),
    "trump_wasted": lambda t, r: t.wins and not _is_plain(t) and r.number == t.worth(t.board.trick[0]) < 10,
    "must_lead": lambda t, r: t.stake < 10 and t.after.board.turn == t.me,
}


def _coins(cards):
    return {card for card in cards if card[1] == "D"}


def _best_of_suit(t, card):
    return all(PRIMIERA[other[0]] < PRIMIERA[card[0]] for other in t.suited(t.pile, card[1]) - {card})


def _napola(t, r):
    ranks = "A234567JQK"
    return t.board.options["napola"] and {rank + "D" for rank in ranks[: r.number]} <= t.pile and r.number >= 3


def _is_laid(t):
    return t.card in t.after.board.table


def _a_seven_captures(t):
    return any(t.groups(card) for card in t.out if card[0] == "7")


SCOPA = {
    "sweep": lambda t, r: len(t.after.board.sweeps[t.me]) > len(t.board.sweeps[t.me]),
    "settebello": lambda t, r: "7D" in t.haul and t.ending["settebello"] == 1,
    "re_bello": lambda t, r: "KD" in t.haul and t.ending["re_bello"] == 1,
    "napola": lambda t, r: _napola(t, r) and t.ending["napola"] >= r.number,
    "coins_won": lambda t, r: r.number == len(_coins(t.pile)) and t.ending["coins"] == 1,
    "cards_won": lambda t, r: r.number == len(t.pile) and t.ending["cards"] == 1,
    "primiera_seven": lambda t, r: set(r.cards) == {card for card in t.haul if card[0] == "7"} and len(r.cards) <= 2,
    "coins": lambda t, r: set(r.cards) == _coins(t.haul) and r.number == len(_coins(t.pile)) < 6,
    "primiera_card": lambda t, r: set(r.cards) <= t.haul and all(_best_of_suit(t, card) for card in r.cards),
    "late_capture": lambda t, r: t.haul and not t.board.stock and t.total,
    "cards": lambda t, r: t.haul and r.number == len(t.pile) < 21,
    "out_of_reach": lambda t, r: _is_laid(t) and not t.is_really_taken(t.card),
    "sets_up": lambda t, r: t.card in r.cards and set(r.cards) in t.groups(r.kept[0]),
    "hardest_to_take": lambda t, r: (
        r.number == len(t.takers(t.card)) < min(len(o.takers(o.card)) for o in t.others if not o.haul)
    ),
    "only_its_like": lambda t, r: (
        t.takers(t.card) == {card for card in t.out if card[0] == t.card[0]} and r.number == len(t.takers(t.card))
    ),
    "cheap_card": lambda t, r: t.suit != "D" and PRIMIERA[t.card[0]] < 16,
    "too_much_to_sweep": lambda t, r: r.number == t.total > 10 and not t.real_sweeps,
    "no_sweeper_left": lambda t, r: r.number == t.total and not t.real_sweeps,
    "fewest_sweepers": lambda t, r: (
        t.real_sweeps <= set(r.cards) == t.sweepers and all(len(o.sweepers) > len(r.cards) for o in t.others)
    ),
    "settebello_shielded": lambda t, r: "7D" in t.after.board.table and not t.is_really_taken("7D"),
    "nothing_for_a_seven": lambda t, r: not any(move[0] == "7" and taken_by(move) for move in t.replies),
    "primiera_kept": lambda t, r: r.kept[0][0] in "76",
    "coin_kept": lambda t, r: r.kept[0][1] == "D" and len(_coins(t.board.piles[1 - t.me])) < 6,
    "capture_waits": lambda t, r: set(r.cards) in t.groups(r.kept[0]),
    "sweep_open": lambda t, r: (
        set(r.cards) == t.sweepers and set(r.cards) & set(t.after.hands[1 - t.me]) == t.real_sweeps
    ),
    "sweep_certain": lambda t, r: set(r.cards) == t.real_sweeps,
    "settebello_exposed": lambda t, r: "7D" in t.after.board.table and t.takers("7D"),
    "seven_exposed": lambda t, r: t.card[0] == "7" and _is_laid(t) and t.takers(t.card),
    "seven_invited": lambda t, r: _a_seven_captures(t),
    "coin_exposed": lambda t, r: t.suit == "D" and _is_laid(t) and t.takers(t.card),
    "easy_to_take": lambda t, r: _is_laid(t) and r.number == len(t.takers(t.card)) > 0,
}

CLAIMS = {"spizzichino": SPIZZICHINO, "briscola": BRISCOLA, "scopa": SCOPA}
