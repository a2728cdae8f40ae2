"""The coach's speed, how often a hint has no reason to give, and how its estimates compare with real outcomes.

    python -m benchmarks.coach [--deals N] [--game NAME]

Each deal is played by the master against itself, and twice against the beginner with the sides swapped. Times are CPU
time on one core. The last line is JSON.
"""

import argparse
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

from msgspec.structs import astuple

from bot.arena.duel import decks, interval, percentile
from bot.coach import advice, jobs
from bot.coach.review import Review, Reviewer
from bot.coach.teachers import TEACHERS
from bot.engine import Level, Position
from bot.engine.levels import choose
from game.rules import GAMES
from game.rules.cards import Cards
from game.rules.interface import Game
from game.rules.record import Record

Figures = dict[str, float]

_LEVEL_SCORE = (0, 0)
_HINTED_DEALS = 20


def play(game: Game[Any], deck: Cards, levels: Sequence[Level]) -> Record:
    state, moves = game.deal(deck, game.default_options), []
    while (seat := state.board.turn) is not None:
        moves.append(
            choose(
                Position(game.name, game.view(state, seat), _LEVEL_SCORE, game.default_target),
                levels[game.side_of(seat)],
            )
        )
        state = game.play(state, moves[-1])
    return Record(game=game.name, options=game.default_options, deck=deck, moves=tuple(moves))


def timed(work: Callable[[], Any], seconds: list[float]) -> Any:
    started = time.process_time()
    result = work()
    seconds.append(time.process_time() - started)
    return result


def choices(game: Game[Any], records: Sequence[Record]) -> Iterator[Position[Any]]:
    """The positions with more than one legal move."""
    for record in records:
        for state in record.states():
            if len(game.legal(view := game.view(state, state.board.turn))) > 1:
                yield Position(game.name, view, _LEVEL_SCORE, game.default_target)


def hints(game: Game[Any], records: Sequence[Record]) -> Figures:
    seconds: list[float] = []
    given = [timed(partial(advice.hint, position), seconds) for position in choices(game, records)]
    return {
        "hints": len(given),
        "generic_share": statistics.fmean(not (hint.lesson.principle or hint.lesson.objection) for hint in given),
        "hint_median_ms": 1000 * percentile(seconds, 0.5),
        "hint_max_ms": 1000 * max(seconds),
    }


def margin_of(seat: int, review: Review) -> int:
    assert review.points is not None
    return review.points[seat % 2] - review.points[1 - seat % 2]


def forecasts(reviews: Sequence[tuple[int, Review]]) -> Figures:
    """Each estimate that a seat was shown while cards were hidden, against how its hand ended."""
    real: list[int] = []
    expected, inside, misses = [], defaultdict(list), []
    for seat, review in reviews:
        margin, start = margin_of(seat, review), len(real)
        full = review.frames[0].board.stock
        for at, (step, frame) in enumerate(zip(review.steps, review.frames, strict=False)):
            if step.seat == seat and step.expected is not None and not step.verdict.exact:
                expected.append(step.expected)
                real.append(margin)
                is_early = 2 * frame.board.stock > full if full else 2 * at < len(review.steps)
                inside["early" if is_early else "late"].append(abs(margin - step.expected) <= step.doubt)
        misses.append(margin - statistics.fmean(expected[start:]))
    bias, bias_doubt = interval(misses)
    return {
        "real_per_expected": statistics.linear_regression(expected, real).slope,
        "bias": bias,
        "bias_95": bias_doubt,
        **{f"inside_band_{stage}": statistics.fmean(hits) for stage, hits in inside.items()},
    }


def ledgers(pairs: Sequence[Sequence[tuple[int, Review]]]) -> Figures:
    """Over a deal played from both seats the cards cancel, so the real margin is what the play was worth."""
    judged = statistics.fmean(sum(astuple(review.ledger)) for pair in pairs for _, review in pair)
    real, doubt = interval([statistics.fmean(margin_of(*each) for each in pair) for pair in pairs])
    return {"play_judged": judged, "play_real": real, "play_real_95": doubt}


def measure(game: Game[Any], deals: int) -> Figures:
    jobs.warm_up(game.name)
    seconds: list[float] = []

    def review(record: Record, seat: int) -> tuple[int, Review]:
        return seat, timed(Reviewer(record, seat, _LEVEL_SCORE, game.default_target).review, seconds)

    even, uneven, records = [], [], []
    for number, deck in enumerate(islice(decks(game, "coach"), deals)):
        own, first, dealer = (
            play(game, deck, levels)
            for levels in (("master", "master"), ("beginner", "master"), ("master", "beginner"))
        )
        even.append(review(own, number % 2))
        uneven.append((review(first, 0), review(dealer, 1)))
        records += [own, dealer if number % 2 else first]
    speed = {"review_median_s": percentile(seconds, 0.5), "review_max_s": max(seconds)}
    return hints(game, records[: 2 * _HINTED_DEALS]) | speed | forecasts(even) | ledgers(uneven)


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the coach, and checks its estimates against real outcomes.")
    parser.add_argument("--deals", type=int, default=100, help="for each game; default: %(default)s")
    parser.add_argument("--game", choices=TEACHERS, help="default: all")
    arguments = parser.parse_args()
    if arguments.deals < 2:
        parser.error("--deals must be at least 2")
    results = {}
    for name in [arguments.game] if arguments.game else TEACHERS:
        results[name] = {label: round(value, 3) for label, value in measure(GAMES[name], arguments.deals).items()}
        print(name, *(f"  {label:20}{value:10}" for label, value in results[name].items()), sep="\n", flush=True)
    print(json.dumps(results))


if __name__ == "__main__":
    main()
