"""Reasons with trumps: Briscola, for two and in pairs. A `number` is in card points unless it counts cards."""

from collections.abc import Iterable, Iterator
from itertools import chain

from bot.coach.reasons import Reason
from bot.coach.tricks import TrickReading
from game.rules.briscola import POINTS_TO_WIN, BriscolaBoard
from game.rules.cards import Card, Cards, Move, suit_of, without

_CARICO = 10
_KING = 4
_FEW = 3


class Trumps(TrickReading[BriscolaBoard]):
    grave = frozenset({"game_lost", "carico_exposed", "carico_given"})
    minor = frozenset({"easy_to_beat", "partner_burdened", "lead_won", "higher_used", "trick_open", "hard_least"})

    @property
    def trump(self) -> str:
        return self.board.trump

    def possible(self, seat: int) -> Cards:
        board = self.board
        hidden = without(self.out, *board.face_up, *self.view.partner, *chain(*board.shown))
        return board.shown[seat] + (hidden if board.held[seat] > len(board.shown[seat]) else ())

    def trumps(self, cards: Iterable[Card]) -> Cards:
        """The highest first."""
        return self.in_suit(tuple(cards), self.trump)

    def plain(self, cards: Iterable[Card]) -> Cards:
        return tuple(card for card in cards if suit_of(card) != self.trump)

    def carichi(self, cards: Iterable[Card]) -> Cards:
        """The aces and 3s outside trumps."""
        return tuple(card for card in self.plain(cards) if self.worth(card) >= _CARICO)

    def reaches_win(self, side: int, card: Card) -> bool:
        return self.board.taken[side] < POINTS_TO_WIN <= self.board.taken[side] + self.pot(card)

    @property
    def is_last_draw(self) -> bool:
        return self.board.stock == self.game.seats

    def is_staked(self, card: Card) -> bool:
        """Whether it is a carico, on a trick that either side may yet win."""
        return bool(self.carichi([card])) and not self.is_safe(card) and not self.is_lost(card)

    def merits(self, move: Move) -> Iterator[Reason]:
        if self.is_safe(move) and self.reaches_win(self.side, move):
            yield Reason("game_won")
        if not self.board.trick:
            yield from self._leading(move)
            yield from self._choosing_suit(move)
        else:
            yield from self._winning(move) if self.takes(move) else self._not_winning(move)
        if self.later[-1:] == (self.partner,) and self.board.stock and self.is_staked(move):
            yield Reason("partner_last")
        if self.trumps([move]) and self.takes(move) and 0 < len(threats := self.threats(move)) <= _FEW:
            yield Reason("trump_firm", threats, number=-len(threats))
        yield from self._keeping(move)
        if not self.board.trick and self.threats(move) and not self.worth(move):
            yield Reason("points_spared")
        if self.board.trick and self.is_safe(move) and self.takes(move):
            yield Reason("lead_won")

    def _leading(self, card: Card) -> Iterator[Reason]:
        threats, plain = self.threats(card), self.plain(self.own)
        masters = [held for held in self.trumps(self.view.partner) if not self.above(held, self.to_come)]
        if masters and card in plain and self.worth(card):
            yield Reason("partner_fed", (masters[-1],), number=self.worth(card))
        if not threats:
            yield Reason("sure_winner")
        elif card not in plain:
            if not plain and card == self.trumps(self.own)[-1]:
                yield Reason("trump_lowest")
            yield Reason("trump_shuts_out")
        else:
            if self.is_last_draw:
                yield Reason("turned_bid", self.board.face_up)
            if self.worth(card) >= _CARICO and not self.plain(threats) and len(threats) <= _FEW:
                yield Reason("carico_ventured", threats)
            if not self.plain(threats):
                yield Reason("suit_topped")
            elif len(above := self.plain(threats)) < _FEW or (len(above) == _FEW and self.worth(card)):
                yield Reason("hard_to_beat", above, number=-len(above))
            if 0 < self.worth(card) == min(map(self.worth, plain)) and len(plain) > 1:
                yield Reason("points_fewest", number=self.worth(card))

    def _choosing_suit(self, card: Card) -> Iterator[Reason]:
        if not self.plain([card]):
            return
        carichi, above = self.carichi(self.in_suit(self.to_come, suit_of(card))), self.plain(self.threats(card))
        if not carichi and not self.carichi([card]):
            yield Reason("safe_suit")
        elif (
            len(carichi) == 1
            and carichi[0] in above
            and any(len(self.carichi(self.threats(held))) > 1 for held in self.own)
        ):
            yield Reason("carico_few", carichi, number=-1)
        others = [len(self.plain(self.threats(held))) for held in self.plain(without(self.own, card))]
        if others and 1 < len(above) <= min(others):
            yield Reason("hard_least", above, number=-len(above))

    def _winning(self, card: Card) -> Iterator[Reason]:
        pot, is_trump, threats = self.pot(card), suit_of(card) == self.trump, self.threats(card)
        if not threats and self.carichi([card]):
            yield Reason("carico_home", number=pot)
        if is_trump and not self.partner_is_winning and (prey := self.carichi(self.board.trick)):
            yield Reason("trump_used", prey)
        if is_trump and self.partner_is_winning and self.best and self.carichi([self.best]) and self.later:
            yield Reason("carico_covered", (self.best,))
        if (
            not threats
            and self.partner_is_winning
            and self.best
            and any(self.beats(c, self.best) for c in self.to_come)
        ):
            yield Reason("trick_secured")
        if not threats and not is_trump and pot:
            yield Reason("trick_in_suit", number=pot)
        if is_trump and card == self.trumps(self.takers)[-1] and (higher := self.above(card, self.takers)):
            yield Reason("higher_not_needed", kept=higher[-1:])
        if not threats and pot and not self.partner_is_winning:
            yield Reason("trick_won", number=pot)
        if is_trump and not threats and self.worth(card):
            yield Reason("points_banked", number=self.worth(card))
        if is_trump and threats:
            yield Reason("trump_shuts_out")
        if not is_trump and threats:
            yield Reason("trick_contested")

    def _not_winning(self, card: Card) -> Iterator[Reason]:
        worth, threats = self.worth(card), self.threats(card)
        if self.partner_is_winning:
            if worth and not threats:
                yield Reason("points_to_partner", number=worth)
            if worth and 0 < len(threats) <= _FEW:
                yield Reason("points_ventured", threats)
            if worth and threats and self.best and self.trumps([self.best]):
                yield Reason("points_on_trump")
            if self.takers:
                yield Reason("partner_left", kept=self.takers[-1:])
            if threats and not worth:
                yield Reason("points_wait")
        elif self.is_lost(card):
            yield from self._losing(card)
        else:
            if self.best and (cover := tuple(held for held in self.view.partner if self.beats(held, self.best))):
                yield Reason("partner_covers", cover)
            if not worth:
                yield Reason("partner_to_come")

    def _losing(self, card: Card) -> Iterator[Reason]:
        if self.is_last_draw:
            yield Reason("turned_won", self.board.face_up)
        if self.takers and self.pot(card) < _CARICO and not self.reaches_win(1 - self.side, card):
            if not self.plain(self.takers):
                yield Reason("trick_not_worth_it", kept=self.takers[-1:])
            yield Reason("trick_ducked")
        if not self.takers and self.worth(card) == min(map(self.worth, self.own)):
            yield Reason("points_least") if self.worth(card) else Reason("points_withheld")

    def _keeping(self, card: Card) -> Iterator[Reason]:
        kept = without(self.own, card)
        for held in self.carichi(kept):
            if not self.is_safe(held) and not self.carichi([card]):
                yield Reason("carico_saved", kept=(held,))
        for held in self.trumps(kept):
            if suit_of(card) == self.trump and self.beats(held, card):
                yield Reason("higher_kept", kept=(held,))
            elif suit_of(card) != self.trump:
                prey = self.carichi(without(self.out, *self.view.partner))
                yield Reason("trump_waits", prey, (held,)) if prey else Reason("trump_kept", kept=(held,))
        for held in self.plain(kept):
            if self.worth(card) < self.worth(held) < _CARICO and not self.is_safe(held):
                yield Reason("points_kept", kept=(held,), number=self.worth(held))

    def faults(self, move: Move) -> Iterator[Reason]:
        worth, pot, is_lost, is_safe = self.worth(move), self.pot(move), self.is_lost(move), self.is_safe(move)
        if is_lost and self.reaches_win(1 - self.side, move):
            yield Reason("game_lost")
        if worth >= _CARICO and not is_safe:
            yield Reason("carico_given" if is_lost else "carico_exposed")
        if self.board.trick and is_safe and self.is_last_draw:
            yield Reason("turned_lost", self.board.face_up)
        if is_lost and self.takers and pot:
            yield Reason("trick_given", number=pot)
        if suit_of(move) == self.trump:
            yield from self._trump_faults(move)
        if self.is_ours(move) and (carichi := self.carichi(self.threats(move))):
            yield Reason("carico_invited", carichi, number=len(carichi))
        if 0 < worth < _CARICO and not is_safe:
            yield Reason("points_given" if is_lost else "points_risked", number=worth)
        for held in without(self.own, move) if self.board.trick else ():
            if self.plain([held]) and self.is_safe(held) and self.worth(held) > worth:
                yield Reason("points_unbanked", kept=(held,), number=self.worth(held))
        if self.board.trick and self.takes(move) and is_safe and pot <= _KING and not self.partner_is_winning:
            yield Reason("lead_taken")
        if self.is_burden(move):
            yield Reason("partner_burdened")
        if self.board.trick and self.is_ours(move) and self.plain(self.threats(move)):
            yield Reason("trick_open")
        if self.trumps([move]) and (lowest := self.trumps(self.own)[-1]) != move:
            yield Reason("higher_used", kept=(lowest,))
        if not self.board.trick and self.plain(self.threats(move)):
            yield Reason("easy_to_beat", number=len(self.plain(self.threats(move))))

    def _trump_faults(self, card: Card) -> Iterator[Reason]:
        if not self.board.trick:
            yield Reason("trump_led")
        elif not self.takes(card):
            yield Reason("trump_thrown")
        else:
            if self.partner_is_winning:
                yield Reason("partner_overtaken")
            if lower := [held for held in self.trumps(self.takers) if self.beats(card, held)]:
                yield Reason("higher_spent", kept=(lower[-1],))
            if self.worth(*self.board.trick) < _CARICO:
                yield Reason("trump_wasted")

    def heard(self, move: Move) -> Iterator[Reason]:
        if not self.board.trick and self.worth(move) and (trumps := self.trumps(self.view.partner)):
            yield Reason("heard_trumps", trumps)
        if self.partner is not None and self.partner not in self.later:
            played = self.board.trick[-2]
            if self.carichi([played]) and self.takes(move):
                yield Reason("heard_carico", (played,))
            elif self.trumps([played]) and self.partner_is_winning and self.worth(move) and not self.takes(move):
                yield Reason("heard_trump", (played,))
            elif self.plain([played]) and not self.worth(played) and self.takers and not self.takes(move):
                yield Reason("heard_blank", (played,))

    def tells(self, move: Move) -> Iterator[Reason]:
        if self.partner not in self.later or not self.board.stock:
            return
        if self.is_staked(move):
            yield Reason("tells_carico")
        elif self.trumps([move]) and self.takes(move) and len(self.threats(move)) <= _FEW:
            yield Reason("tells_trump")
        elif not self.pot(move) and self.plain([move]):
            yield Reason("tells_blank")
