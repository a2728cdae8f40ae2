"""How a card stands in the trick, for two players or four."""

from abc import abstractmethod
from functools import cached_property

from bot.coach.reasons import Reading
from game.rules.cards import Card, Cards, rank_of, suit_of
from game.rules.tricks import B, beats


class TrickReading(Reading[B]):
    @property
    def trump(self) -> str | None:
        return None

    @abstractmethod
    def possible(self, seat: int) -> Cards:
        """The cards that another seat may be able to play."""

    def worth(self, *cards: Card) -> int:
        return sum(self.game.values[rank_of(card)] for card in cards)

    def pot(self, card: Card) -> int:
        return self.worth(*self.board.trick, card)

    def beats(self, card: Card, other: Card) -> bool:
        return beats(card, other, self.game.values, self.trump)

    def in_suit(self, cards: Cards, suit: str) -> Cards:
        """The highest first."""
        return tuple(rank + suit for rank in self.game.values if rank + suit in cards)

    def above(self, card: Card, cards: Cards) -> Cards:
        """In its own suit, the highest first."""
        return tuple(other for other in self.in_suit(cards, suit_of(card)) if self.beats(other, card))

    @cached_property
    def later(self) -> tuple[int, ...]:
        """The seats that play to this trick after the mover."""
        return self.board.playing_order()[len(self.board.trick) + 1 :]

    @cached_property
    def to_come(self) -> Cards:
        """The cards that an opponent may yet play to this trick."""
        return self.game.in_order({card for seat in self.later if seat != self.partner for card in self.possible(seat)})

    @cached_property
    def best(self) -> Card | None:
        """The card that is winning so far."""
        board = self.board
        return None if board.winning is None else board.trick[board.playing_order().index(board.winning)]

    @property
    def partner_is_winning(self) -> bool:
        return self.partner is not None and self.board.winning == self.partner

    def takes(self, card: Card) -> bool:
        """Whether it would be the best card so far."""
        return self.best is None or self.beats(card, self.best)

    @cached_property
    def takers(self) -> Cards:
        """The legal cards that beat the one now winning, the highest first."""
        return self.game.in_order(card for card in self.legal if self.takes(card)) if self.best else ()

    def is_ours(self, card: Card) -> bool:
        return self.takes(card) or self.partner_is_winning

    def threats(self, card: Card) -> Cards:
        """What an opponent may yet play to beat the best card, once this one is down."""
        best = self.best if self.best and not self.takes(card) else card
        return tuple(other for other in self.to_come if self.beats(other, best))

    def is_safe(self, card: Card) -> bool:
        """Whether the mover's side is then certain of the trick."""
        return self.is_ours(card) and not self.threats(card)

    def is_burden(self, card: Card) -> bool:
        """Whether it leaves the partner to win a trick in which the mover could get ahead."""
        return not self.is_ours(card) and self.partner_may_win and bool(self.takers)

    def is_lost(self, card: Card) -> bool:
        """Whether the other side is."""
        return not self.is_ours(card) and not self.partner_may_win

    @cached_property
    def partner_may_win(self) -> bool:
        """Whether they are still to play, and may hold a card that beats the best so far."""
        if self.partner is None or self.partner not in self.later or self.best is None:
            return False
        return any(self.beats(card, self.best) for card in self.view.partner or self.possible(self.partner))
