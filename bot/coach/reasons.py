"""Reasons: claims about a move that can be checked from the mover's View. The browser puts them into words."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from bot.engine import AnyPosition
from game.rules.cards import Cards, Move
from game.rules.interface import View


class Reason(Struct, frozen=True, omit_defaults=True):
    code: str
    cards: Cards = ()
    """The cards that it speaks of, other than those in `kept`."""
    kept: Cards = ()
    """Cards that stay in the mover's hand."""
    number: int = 0

    def is_matched_by(self, others: Iterable["Reason"]) -> bool:
        """Whether as much can be said of another move."""
        return any(
            (other.code, other.kept) == (self.code, self.kept) and other.number >= self.number for other in others
        )


Finder = Callable[[View[Any], Move], Iterable[Reason]]
"""Every claim of one kind that is true of a legal move, the most telling first."""


class Teacher(NamedTuple):
    """What the coach knows about one game. Its figures are points of the hand's margin."""

    does: Finder
    """What a move achieves."""
    leaves: Finder
    """What is good about the position after it."""
    faults: Finder
    pot_lost: Callable[[AnyPosition, Move, Move], float]
    """How many more points the two players score between them after the best move than after the one played."""
    decisive: frozenset[str]
    """The codes of reasons that need no second."""
    slight: float
    """Moves closer than this are as good as each other."""
    doubt: float
    """Four hands in five end within this of what was expected at the deal."""
    fade: float
    """That range shrinks as this power of the share of the stock that is left."""

    def praise(self, view: View[Any], move: Move, worse: Sequence[Move]) -> tuple[Reason, ...]:
        """At most one reason of each kind. Those that set the move apart from a worse one come first."""
        deeds = list(self.does(view, move))
        deed = _telling(deeds, self.does, view, worse) or tuple(deeds[:1])
        if deeds and deeds[0].code in self.decisive:
            return (deeds[0],)
        mentioned = {card for reason in deed for card in reason.kept}
        prospects = [reason for reason in self.leaves(view, move) if mentioned.isdisjoint(reason.kept)]
        return deed + _telling(prospects, self.leaves, view, worse) or tuple(prospects[:1])

    def contrast(self, view: View[Any], better: Move, played: Move) -> tuple[tuple[Reason, ...], tuple[Reason, ...]]:
        """One thing wrong with the move played, and one thing right with the better. Neither is true of both."""
        faults = _telling(self.faults(view, played), self.faults, view, [better])
        deed = _telling(self.does(view, better), self.does, view, [played])
        # To say that the better move keeps the card played would only repeat the fault.
        prospects = (
            reason
            for reason in self.leaves(view, better)
            if not faults or not any(card in played for card in reason.kept)
        )
        return faults, deed or _telling(prospects, self.leaves, view, [played])


def _telling(reasons: Iterable[Reason], find: Finder, view: View[Any], rivals: Sequence[Move]) -> tuple[Reason, ...]:
    """The first reason that some rival lacks."""
    theirs = [list(find(view, rival)) for rival in rivals]
    return next(((reason,) for reason in reasons if not all(map(reason.is_matched_by, theirs))), ())
