"""Reasons: claims about a move that can be checked from the mover's View. The browser puts them into words."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import ClassVar, Generic

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import PACK, Cards, Move, card_of, without
from game.rules.events import Play
from game.rules.interface import B, Game, View

_SAME_CLAIM = {
    "sweep_counted_out": "sweep_too_high",
    "sweep_few": "sweep_too_high",
    "reach_few": "reach_none",
    "coins_banked": "coins_gathered",
    "suit_topped": "hard_to_beat",
    "hard_least": "hard_to_beat",
    "carico_few": "safe_suit",
}
"""Codes that give another ground for one claim."""
_IF_BEATABLE = {"points_spared", "hard_to_beat", "trump_firm"}
"""Merits that count for nothing against a sure winner."""
_GRAVER = {
    "ace_invited": {"ace_fed"},
    "lead_risked": {"lead_lost"},
    "points_risked": {"carico_exposed", "ace_exposed", "ace_unguarded"},
    "points_given": {"carico_given"},
}
"""A fault is no objection to the rival if the move has one of its graver forms."""


class Reason(Struct, frozen=True, omit_defaults=True):
    code: str
    cards: Cards = ()
    """The cards that it speaks of, other than those in `kept`."""
    kept: Cards = ()
    """Cards that the mover still has afterwards."""
    number: int = 0
    """The higher it is, the stronger the claim."""

    @property
    def topic(self) -> str:
        """Codes that begin with the same word say much the same thing."""
        return self.code.partition("_")[0]

    def is_matched_by(self, others: Iterable["Reason"]) -> bool:
        """Whether as much can be said of another move."""
        return any(
            (other._claim() == self._claim() and other.number >= self.number)
            or (other.code == "sure_winner" and self.code in _IF_BEATABLE)
            for other in others
        )

    def _claim(self) -> tuple[str, Cards]:
        return _SAME_CLAIM.get(self.code, self.code), self.kept


class Lesson(Struct, frozen=True):
    """What there is to say for one move and against another."""

    principle: Reason | None = None
    """True of the move, and not of its rival."""
    objection: Reason | None = None
    """True of the rival, and not of the move."""
    price: Reason | None = None
    """What the move gives up."""
    heard: Reason | None = None
    """What the partner's play has told the mover."""
    tells: Reason | None = None
    """What the move tells the partner."""


class Reading(ABC, Generic[B]):
    """A position as the seat on turn can read it. Each family of games has its own.

    Its four finders give every claim of their kind that is true of a legal move, the most telling first.
    """

    grave: ClassVar[frozenset[str]]
    """The faults that are admitted even if the rival has them too."""
    minor: ClassVar[frozenset[str]]
    """Faults that are not worth admitting, and merits that are given only for want of another."""

    def __init__(self, game: Game[B], view: View[B]) -> None:
        assert view.seat is not None
        self.game, self.view, self.board, self.me = game, view, view.board, view.seat
        self.side = game.side_of(self.me)
        self.partner = game.partner_of(self.me) if game.seats > game.sides else None
        self.own, self.legal = game.own_cards(view), game.moves(view)

    @abstractmethod
    def merits(self, move: Move) -> Iterator[Reason]: ...

    @abstractmethod
    def faults(self, move: Move) -> Iterator[Reason]: ...

    @abstractmethod
    def heard(self, move: Move) -> Iterator[Reason]: ...

    @abstractmethod
    def tells(self, move: Move) -> Iterator[Reason]: ...

    @cached_property
    def plays(self) -> list[Play]:
        return [event for event in self.board.log if isinstance(event, Play)]

    @cached_property
    def out(self) -> Cards:
        """The cards that are still to be played, other than the mover's own."""
        return without(PACK, *self.own, *(play.card for play in self.plays))

    def lesson(
        self, move: Move, rival: Move | None, equals: Collection[Move] = (), stale: Collection[str] = ()
    ) -> Lesson:
        """`equals` are moves just as good, so keeping their cards is no merit.

        A principle or an objection among the `stale` codes is given only for want of another.
        """
        faults, rival_faults = list(self.faults(move)), list(self.faults(rival)) if rival else []
        codes = {fault.code for fault in faults}
        objections = (fault for fault in _worse(rival_faults, faults) if codes.isdisjoint(_GRAVER.get(fault.code, ())))
        objection = min(objections, key=lambda fault: fault.code in stale, default=None)
        spare = {card_of(equal) for equal in equals}
        merits = _apart(self.merits(move), list(self.merits(rival)) if rival else [])
        principle = min(
            (merit for merit in merits if spare.isdisjoint(merit.kept)),
            key=lambda merit: (merit.code in self.minor, merit.code in stale, _echoes(merit, objection, rival)),
            default=None,
        )
        lesser = (fault for fault in _worse(faults, rival_faults) if rival and fault.code not in self.minor)
        price = next(iter((*self.perils(move, self.legal), *(f for f in lesser if not _repeats(f, principle)))), None)
        if self.partner is None:
            return Lesson(principle, objection, price)
        heard, tells = (next((r for r in find(move) if r.code not in stale), None) for find in (self.heard, self.tells))
        return Lesson(principle, objection, price, heard, tells)

    def without_echo(self, lesson: Lesson, rival: Move | None) -> Lesson:
        """Drops an objection to playing the very card that the principle says to keep, for the same reason."""
        principle, objection = lesson.principle, lesson.objection
        if not (principle and objection and rival) or objection.code in self.grave:
            return lesson
        is_echo = principle.topic == objection.topic and card_of(rival) in principle.kept
        return replace(lesson, objection=None) if is_echo else lesson

    def perils(self, move: Move, others: Iterable[Move]) -> list[Reason]:
        """Its grave faults that one of `others` is free of."""
        codes = [{fault.code for fault in self.faults(other)} for other in others]
        grave = (fault for fault in self.faults(move) if fault.code in self.grave)
        return [fault for fault in grave if not all(fault.code in each for each in codes)]


def _echoes(principle: Reason, objection: Reason | None, rival: Move | None) -> bool:
    """Whether it only says the objection again, as a card that is kept."""
    if objection is None or rival is None or not principle.kept:
        return False
    return principle.topic == objection.topic or card_of(rival) in principle.kept


def _repeats(price: Reason, principle: Reason | None) -> bool:
    """Whether the principle has already said as much."""
    return principle is not None and (price.topic == principle.topic or () != price.cards == principle.cards)


def _apart(reasons: Iterable[Reason], others: Collection[Reason]) -> list[Reason]:
    return [reason for reason in reasons if not reason.is_matched_by(others)]


def _worse(faults: Iterable[Reason], others: Collection[Reason]) -> list[Reason]:
    """Those that the other move does not have as badly, even with other cards."""
    return [f for f in faults if not any(other.code == f.code and other.number >= f.number for other in others)]
