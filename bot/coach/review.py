"""The review of a hand from one seat. Every figure is that side's points less the other's.

A move is judged from the mover's View. Only the frames, the lines and `hindsight` use cards that were hidden.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.coach.advice import Verdict, clearly_worse, cost_of, judge
from bot.coach.pots import play_on
from bot.coach.teachers import TEACHERS
from bot.engine import AnyPosition, Position
from bot.engine.assessment import assess
from game.rules import GAMES
from game.rules.cards import Cards, Move
from game.rules.interface import Board, Offer, Scores, State
from game.rules.record import Record

MARKED = 3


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


class Value(Struct, frozen=True):
    move: Move
    cost: float
    """The expected margin that it gives up, beside the best move."""
    is_mistake: bool


class Study(Struct, frozen=True):
    """The costly part of a step. It needs no other move's, so each can be a job of its own."""

    verdict: Verdict
    values: list[Value]
    margins: dict[Move, float]


class Step(Struct, frozen=True):
    seat: int
    verdict: Verdict
    values: list[Value]
    """Every legal move, the best first."""
    expected: float | None
    """Before the move, on what the reviewed seat knew. None until its first turn."""
    doubt: float
    """Four hands in five end within this of `expected`."""
    line: Line | None = None
    hindsight: Scores | None = None
    """How the hand ends after the move played, played on as `line` is. Only where cards were still hidden."""


class Ledger(Struct, frozen=True):
    """What each player's moves did to the margin. The rest of the result is put down to the cards."""

    own_play: float
    partner_play: float
    other_play: float


class Review(Struct, frozen=True):
    steps: list[Step]
    frames: list[Frame]
    """Before each step, and after the last."""
    costliest: list[int]
    """Places in `steps`, the worst first."""
    ledger: Ledger
    points: Scores | None
    offers: list[Offer]
    """Every move that the review names, taken apart."""


def study(position: AnyPosition, played: Move) -> Study:
    estimates = assess(position)
    worse = clearly_worse(position, estimates)
    return Study(
        judge(position, played, estimates),
        [Value(move, round(cost_of(estimates, move), 2), move in worse) for move in estimates],
        {move: round(estimate.margin, 2) for move, estimate in estimates.items()},
    )


class Reviewer:
    """`score` and `target` are the match's before the hand, so that the review agrees with the hints."""

    def __init__(self, record: Record, seat: int, score: Scores, target: int) -> None:
        self._record, self._seat, self._score, self._target = record, seat, score, target
        self._game = GAMES[record.game]
        self._side = self._game.side_of(seat)
        self._states = list(record.states())

    def review(self, studies: Sequence[Study] = ()) -> Review:
        """`studies` has one for each move, if they have been made already."""
        steps, last = list(self.steps(studies)), self._states[-1].board
        mistakes = [at for at, step in enumerate(steps) if step.seat == self._seat and step.verdict.grade == "mistake"]
        costliest = sorted(mistakes, key=lambda at: -steps[at].verdict.cost)[:MARKED]
        for at in mistakes:
            if at in costliest or steps[at].verdict.exact:
                steps[at] = self._with_line(steps[at], self._states[at])
        points = self._game.count(last).points if last.turn is None else None
        named = [value.move for step in steps for value in step.values]
        named += [move for step in steps if step.line for move in step.line.moves]
        offers = [self._game.offer(move) for move in dict.fromkeys(named)]
        return Review(steps, self._frames(self._states, 0), costliest, self.ledger(steps), points, offers)

    def steps(self, studies: Sequence[Study] = ()) -> Iterator[Step]:
        teacher = TEACHERS[self._record.game]
        expected, doubt = None, teacher.doubt
        made = studies or map(study, map(self._position, self._states[:-1]), self._record.moves)
        for state, each in zip(self._states, made, strict=False):
            verdict, values = each.verdict, each.values
            if state.board.turn != self._seat:
                yield Step(state.board.turn, verdict, values, expected, doubt)
                continue
            hidden = 0 if verdict.exact else self._hidden(state) / self._hidden(self._states[0])
            doubt = round(teacher.doubt * hidden**teacher.fade, 2)
            yield Step(self._seat, verdict, values, each.margins[verdict.best], doubt)
            expected = each.margins[verdict.played]

    def ledger(self, steps: Sequence[Step]) -> Ledger:
        lost = [sum(step.verdict.cost for step in steps if step.seat == seat) for seat in range(self._game.seats)]
        ours = sum(lost[self._side :: self._game.sides])
        return Ledger(*(round(each, 2) for each in (-lost[self._seat], lost[self._seat] - ours, sum(lost) - ours)))

    def _hidden(self, state: State[Any]) -> int:
        """How many cards the seat on turn cannot place. A lone opponent's hand is known once the zones are."""
        in_zones = sum(map(len, state.zones.values()))
        return in_zones if self._game.seats == 2 else in_zones + sum(state.board.held) - state.board.held[self._seat]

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
