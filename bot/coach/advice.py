"""A hint before a move and a verdict after it. Both depend on the mover's Position alone."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import astuple

from bot.coach.reasons import Lesson, Reason
from bot.coach.teachers import TEACHERS, read
from bot.engine import AnyPosition
from bot.engine.assessment import Estimate, assess
from bot.engine.levels import ENGINES
from game.rules import GAMES
from game.rules.cards import Move

Estimates = Mapping[Move, Estimate]
"""The master's move first."""

Grade = Literal["forced", "close", "sound", "mistake"]

_ERRORS_TO_BE_SURE = 2
_SOUND_SHARE = 0.4  # of the game's slight difference
_EQUAL_SHARE = 0.2


class Hint(Struct, frozen=True, kw_only=True):
    move: Move
    lesson: Lesson = Lesson()
    rival: Move | None = None
    """The most tempting of the moves that are not as good."""
    equals: tuple[Move, ...] = ()
    """Those that are."""
    choice: Literal["forced", "equal", "close", "matters"]
    """How the rival compares. With "equal" there is none."""
    solved: int | None
    """The final margin with best play by both, once nothing is hidden."""
    for_match: bool = False
    """Whether another move would put the match at risk."""
    is_repeat: bool = False
    """Whether the principle is a stale one, so that it needs no spelling out."""


class Verdict(Struct, frozen=True, kw_only=True):
    played: Move
    best: Move
    grade: Grade
    cost: float
    """The expected margin that was given up."""
    loss: float | None = None
    """For a mistake, what the mover's own score loses, if that is known. The other score gains the rest of `cost`."""
    exact: bool
    fault: Reason | None = None
    reason: Reason | None = None
    """For the best move after a mistake, and otherwise for the one played."""
    for_match: bool = False
    """Whether the move put the match at risk, which is a mistake even at no cost in margin."""


def hint(position: AnyPosition, stale: Collection[str] = ()) -> Hint:
    """`stale` has the reasons' codes and the rivals that the player has heard enough of."""
    estimates = assess(position)
    move, estimate = next(iter(estimates.items()))
    solved = round(estimate.margin) if estimate.exact else None
    if len(estimates) == 1:
        return Hint(move=move, choice="forced", solved=solved)
    others, worse = _by_temptation(position, move, estimates), clearly_worse(position, estimates)
    slight, reading = TEACHERS[position.game].slight, read(position)

    def is_equal(other: Move) -> bool:
        """Too near to tell apart, or near and with nothing to be said against it."""
        if other in worse or (not estimate.exact and reading.perils(other, [move])):
            return False
        cost = cost_of(estimates, other)
        return cost <= _EQUAL_SHARE * slight or (cost <= slight and not reading.lesson(move, other).objection)

    equals = tuple(filter(is_equal, others))

    def dullness(other: Move) -> tuple[bool, bool]:
        """A small difference that the coach cannot account for is not worth raising, and nor is an old one."""
        principle, objection, *_ = astuple(reading.lesson(move, other, equals, stale))
        is_clear = principle and principle.code not in reading.minor and objection
        return not is_clear and other not in worse, other in stale or (bool(objection) and objection.code in stale)

    rival = min((other for other in others if other not in equals), key=dullness, default=None)
    lesson = reading.without_echo(reading.lesson(move, rival, equals, stale), rival)
    return Hint(
        move=move,
        lesson=lesson,
        rival=rival,
        equals=equals,
        choice="equal" if rival is None else "matters" if rival in worse else "close",
        solved=solved,
        for_match=any(_risks_match(estimates, other) for other in worse),
        is_repeat=lesson.principle is not None and lesson.principle.code in stale,
    )


def _by_temptation(position: AnyPosition, move: Move, moves: Iterable[Move]) -> list[Move]:
    """The other cards and captures, as the beginner level ranks them. A call does not make a card another."""
    game, ratings = GAMES[position.game], ENGINES[position.game].beginner(position.view)
    chosen = game.offer(move)
    offers = (offer for offer in map(game.offer, moves) if not offer.call)
    others = [offer.move for offer in offers if (offer.card, offer.takes) != (chosen.card, chosen.takes)]
    return sorted(others, key=lambda other: -ratings[other])


def verdict(position: AnyPosition, played: Move) -> Verdict:
    return judge(position, played, assess(position))


def judge(position: AnyPosition, played: Move, estimates: Estimates) -> Verdict:
    teacher, best = TEACHERS[position.game], next(iter(estimates))
    cost, worse = cost_of(estimates, played), clearly_worse(position, estimates)
    grade: Grade = "forced" if len(estimates) == 1 else "close"
    lesson, loss = Lesson(), None
    if played in worse:
        grade, lesson = "mistake", read(position).lesson(best, played)
        if teacher.pot_lost:
            loss = round((cost + teacher.pot_lost(position, best, played)) / 2, 2)
    elif worse and cost <= _SOUND_SHARE * teacher.slight:
        grade = "sound"
        for rival in _by_temptation(position, played, worse)[:1]:
            lesson = Lesson(read(position).lesson(played, rival).principle)
    return Verdict(
        played=played,
        best=best,
        grade=grade,
        cost=round(cost, 2),
        loss=loss,
        exact=estimates[played].exact,
        fault=lesson.objection,
        reason=lesson.principle,
        for_match=_risks_match(estimates, played),
    )


def cost_of(estimates: Estimates, move: Move) -> float:
    """Never below zero, though the master may itself give up margin to win the match."""
    return max(0.0, next(iter(estimates.values())).margin - estimates[move].margin)


def _risks_match(estimates: Estimates, move: Move) -> bool:
    return estimates[move].fate < next(iter(estimates.values())).fate


def clearly_worse(position: AnyPosition, estimates: Estimates) -> list[Move]:
    slight = TEACHERS[position.game].slight
    return [
        move
        for move, estimate in estimates.items()
        if _risks_match(estimates, move)
        or cost_of(estimates, move) > (0 if estimate.exact else max(slight, _ERRORS_TO_BE_SURE * estimate.error))
    ]
