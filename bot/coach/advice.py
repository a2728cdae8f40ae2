"""A hint before a move and a verdict after it. Both depend on the mover's Position alone."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from bot.coach.reasons import Reason
from bot.coach.teachers import TEACHERS
from bot.engine import AnyPosition
from bot.engine.assessment import Estimate, assess
from game.rules.cards import Move

Estimates = Mapping[Move, Estimate]
"""The master's move first."""

Grade = Literal["forced", "close", "sound", "mistake"]

_ERRORS_TO_BE_SURE = 2
_SOUND_SHARE = 0.4  # of the game's slight difference


class Hint(Struct, frozen=True):
    move: Move
    reasons: tuple[Reason, ...]
    """Empty where the coach has only its search to go by."""
    choice: Literal["forced", "close", "matters"]
    solved: int | None
    """The final margin with best play by both, once nothing is hidden."""
    for_match: bool = False
    """Whether another move would put the match at risk."""


class Verdict(Struct, frozen=True, kw_only=True):
    played: Move
    best: Move
    grade: Grade
    cost: float
    """The expected margin that was given up."""
    loss: float = 0
    """For a mistake, the points that the mover's own score loses. The other score gains the rest of `cost`."""
    error: float
    """One standard error of that, from sampling deals."""
    exact: bool
    faults: tuple[Reason, ...] = ()
    reasons: tuple[Reason, ...] = ()
    """For the best move after a mistake, and otherwise for the one played."""
    for_match: bool = False
    """Whether the move put the match at risk, which is a mistake even at no cost in margin."""


def hint(position: AnyPosition) -> Hint:
    estimates = assess(position)
    move, estimate = next(iter(estimates.items()))
    solved = round(estimate.margin) if estimate.exact else None
    if len(estimates) == 1:
        return Hint(move, (), "forced", solved)
    worse = _clearly_worse(position, estimates)
    reasons = TEACHERS[position.game].praise(position.view, move, worse)
    return Hint(
        move, reasons, "matters" if worse else "close", solved, any(_risks_match(estimates, move) for move in worse)
    )


def verdict(position: AnyPosition, played: Move) -> Verdict:
    return judge(position, played, assess(position))


def judge(position: AnyPosition, played: Move, estimates: Estimates) -> Verdict:
    teacher, best = TEACHERS[position.game], next(iter(estimates))
    cost, worse = _cost(estimates, played), _clearly_worse(position, estimates)
    grade: Grade = "forced" if len(estimates) == 1 else "close"
    faults: tuple[Reason, ...] = ()
    reasons: tuple[Reason, ...] = ()
    loss = 0.0
    if played in worse:
        loss = (cost + teacher.pot_lost(position, best, played)) / 2
        grade, (faults, reasons) = "mistake", teacher.contrast(position.view, best, played)
    elif worse and cost <= _SOUND_SHARE * teacher.slight:
        grade, reasons = "sound", teacher.praise(position.view, played, worse)
    return Verdict(
        played=played,
        best=best,
        grade=grade,
        cost=round(cost, 2),
        loss=round(loss, 2),
        error=0 if played == best else round(estimates[played].error, 2),
        exact=estimates[played].exact,
        faults=faults,
        reasons=reasons,
        for_match=_risks_match(estimates, played),
    )


def _cost(estimates: Estimates, move: Move) -> float:
    """Never below zero, though the master may itself give up margin to win the match."""
    return max(0.0, next(iter(estimates.values())).margin - estimates[move].margin)


def _risks_match(estimates: Estimates, move: Move) -> bool:
    return estimates[move].fate < next(iter(estimates.values())).fate


def _clearly_worse(position: AnyPosition, estimates: Estimates) -> list[Move]:
    slight = TEACHERS[position.game].slight
    return [
        move
        for move, estimate in estimates.items()
        if _risks_match(estimates, move)
        or _cost(estimates, move) > (0 if estimate.exact else max(slight, _ERRORS_TO_BE_SURE * estimate.error))
    ]
