"""The review of a hand from one seat. Every figure is that seat's points less the other's.

A move is judged from the mover's View. Only the frames, the lines and `hindsight` use cards that were hidden.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.coach.advice import Verdict, judge
from bot.coach.pots import play_on
from bot.coach.teachers import TEACHERS
from bot.engine import AnyPosition, Position
from bot.engine.assessment import assess
from game.rules import GAMES
from game.rules.cards import Cards, Move
from game.rules.interface import Board, Scores, State
from game.rules.record import Record

MARKED = 3
_MODEL_ERROR = 0.3  # of an estimated cost: the networks' own bias, which more sampling would not remove
_Z_80 = 1.28


class Frame(Struct, frozen=True):
    """A position with all cards open. Its board's log has only what happened since the frame before."""

    board: Board
    hands: tuple[Cards, ...]
    match_points: Scores


class Line(Struct, frozen=True):
    """The better move, and play to the count with the cards as they really lay. There is a frame after each move."""

    moves: list[Move]
    frames: list[Frame]
    points: Scores


class Step(Struct, frozen=True):
    seat: int
    verdict: Verdict
    expected: float | None
    """Before the move, on what the reviewed seat knew. None until its first turn."""
    doubt: float
    """Four hands in five end within this of `expected`."""
    line: Line | None = None
    hindsight: Scores | None = None
    """How the hand ends after the move played, played on as `line` is. Only where cards were still hidden."""


class Share(Struct, frozen=True):
    points: float
    doubt: float


class Ledger(Struct, frozen=True):
    """The three shares add up to the result. A hand that was not played out has no share for the cards."""

    own_play: Share
    other_play: Share
    cards: Share | None


class Review(Struct, frozen=True):
    steps: list[Step]
    frames: list[Frame]
    """Before each step, and after the last."""
    costliest: list[int]
    """Places in `steps`, the worst first."""
    ledger: Ledger
    points: Scores | None


class Reviewer:
    """`score` and `target` are the match's before the hand, so that the review agrees with the hints."""

    def __init__(self, record: Record, seat: int, score: Scores, target: int) -> None:
        self._record, self._seat, self._score, self._target = record, seat, score, target
        self._game = GAMES[record.game]
        self._states = list(record.states())

    def review(self) -> Review:
        steps, last = list(self.steps()), self._states[-1].board
        mistakes = [at for at, step in enumerate(steps) if step.seat == self._seat and step.verdict.grade == "mistake"]
        costliest = sorted(mistakes, key=lambda at: -steps[at].verdict.cost)[:MARKED]
        for at in mistakes:
            if at in costliest or steps[at].verdict.exact:
                steps[at] = self._with_line(steps[at], self._states[at])
        points = self._game.count(last).points if last.turn is None else None
        return Review(steps, self._frames(self._states, 0), costliest, self.ledger(steps, points), points)

    def steps(self) -> Iterator[Step]:
        teacher, full_stock = TEACHERS[self._record.game], self._states[0].board.stock
        expected, doubt = None, teacher.doubt
        for state, move in zip(self._states, self._record.moves, strict=False):
            position = self._position(state)
            estimates = assess(position)
            verdict = judge(position, move, estimates)
            if state.board.turn != self._seat:
                yield Step(state.board.turn, verdict, expected, doubt)
                continue
            doubt = round(teacher.doubt * (state.board.stock / full_stock) ** teacher.fade, 2)
            yield Step(self._seat, verdict, round(estimates[verdict.best].margin, 2), doubt)
            expected = round(estimates[move].margin, 2)

    def ledger(self, steps: Sequence[Step], points: Scores | None) -> Ledger:
        own = _lost([step.verdict for step in steps if step.seat == self._seat])
        other = _lost([step.verdict for step in steps if step.seat != self._seat])
        cards = None
        if points is not None:
            cards = Share(self._margin(points) + own.points - other.points, math.hypot(own.doubt, other.doubt))
        return Ledger(Share(-own.points, own.doubt), other, cards)

    def _with_line(self, step: Step, state: State[Any]) -> Step:
        hindsight = None if step.verdict.exact else self._play_out(state, step.verdict.played).points
        return replace(step, line=self._play_out(state, step.verdict.best), hindsight=hindsight)

    def _play_out(self, state: State[Any], first: Move) -> Line:
        moves, states = play_on(self._record.game, state, first)
        return Line(moves, self._frames(states, len(state.board.log)), self._game.count(states[-1].board).points)

    def _frames(self, states: Sequence[State[Any]], logged: int) -> list[Frame]:
        starts = [logged, *(len(state.board.log) for state in states)]
        return [
            Frame(replace(state.board, log=state.board.log[start:]), state.hands, self._game.match_points(state.board))
            for state, start in zip(states, starts, strict=False)
        ]

    def _position(self, state: State[Any]) -> AnyPosition:
        return Position(self._record.game, self._game.view(state, state.board.turn), self._score, self._target)

    def _margin(self, points: Scores) -> int:
        return points[self._seat] - points[1 - self._seat]


def _lost(verdicts: Sequence[Verdict]) -> Share:
    sampling = _Z_80 * math.hypot(*(verdict.error for verdict in verdicts))
    estimated = sum(verdict.cost for verdict in verdicts if not verdict.exact)
    return Share(sum(verdict.cost for verdict in verdicts), math.hypot(sampling, _MODEL_ERROR * estimated))
