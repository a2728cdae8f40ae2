"""Scopone: Scopa in pairs with the whole pack dealt at once, nine or ten cards to a seat."""

from msgspec.structs import replace

from game.rules.cards import Cards
from game.rules.interface import State, deal_round
from game.rules.options import Option, Options
from game.rules.scopa import Scopa, ScopaBoard, ScopaPairs


class Scopone(ScopaPairs):
    name = "scopone"
    title = "Scopone"
    options = (Option("cards", 9, (9, 10)), *Scopa.options)
    targets = (11, 16, 21, 31)
    default_target = 21

    def deal(self, deck: Cards, options: Options) -> State[ScopaBoard]:
        if options["cards"] == 10:
            return State(self.opening((), options), deal_round(deck, self.seats, 5))
        hands = deal_round(deck[:12] + deck[14:26] + deck[28:], self.seats, 3)
        return State(self.opening(deck[12:14] + deck[26:28], options), hands)

    def opening(self, face_up: Cards, options: Options) -> ScopaBoard:
        return replace(super().opening(face_up, options), held=(options["cards"],) * self.seats, stock=0)
