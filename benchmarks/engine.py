"""What the computer costs: the ten-trick solve, a move at each level, and each game's compiling and memory.

    python -m benchmarks.engine [--deals N] [--cold]

Times are CPU time on one core. The last line is JSON.
"""

import argparse
import json
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence

import psutil

from bot.engine import AnyPosition, Level, Position, levels_of
from game.rules import GAMES

# The engine is imported inside the functions, after the memory baseline has been read and Numba's cache chosen.


def self_play(name: str, level: Level, deals: int) -> Iterator[tuple[AnyPosition, float]]:
    """Each position of some seeded hands, with the seconds that its move took."""
    from bot.arena.duel import decks
    from bot.engine.levels import choose

    game = GAMES[name]
    for deal in range(deals):
        state = game.deal(next(decks(game, f"benchmark {deal}")), game.default_options)
        while (seat := state.board.turn) is not None:
            position = Position(name, game.view(state, seat), (0, 0), game.default_target)
            started = time.process_time()
            move = choose(position, level)
            yield position, time.process_time() - started
            state = game.play(state, move)


def time_solves(deals: int) -> dict[str, list[float]]:
    """Endings that the club reaches, each solved from an empty table."""
    from bot.engine.cards.bits import NO_CARD
    from bot.engine.cards.knowledge import other_hand
    from bot.engine.spizzichino.solver import NUMBERING, move_values, new_table, solve

    table, seconds = new_table(), defaultdict(list)
    solve(table, 1, 2)
    for position, _ in self_play("spizzichino", "club", deals):
        view = position.view
        if (theirs := other_hand(view)) and len(theirs) == 10 and not view.board.trick:
            hands = NUMBERING.mask(view.hand), NUMBERING.mask(theirs)
            for label in ("ten-trick solve", "ten-trick solve of every lead"):
                table["bounds"].fill(0)
                started = time.process_time()
                solve(table, *hands) if label == "ten-trick solve" else move_values(table, *hands, NO_CARD)
                seconds[label].append(time.process_time() - started)
    return seconds


def summarise(label: str, seconds: Sequence[float]) -> dict[str, float]:
    from bot.arena.duel import percentile

    median, p99, worst = (round(1000 * percentile(seconds, share), 2) for share in (0.5, 0.99, 1))
    print(f"{label:32}{len(seconds):8}{median:11.2f}{p99:9.2f}{worst:9.2f}", flush=True)
    return {"median_ms": median, "p99_ms": p99, "max_ms": worst}


def measure(deals: int) -> dict[str, object]:
    baseline, started = psutil.Process().memory_info().rss, time.process_time()
    from bot.engine.levels import warm_up

    results: dict[str, object] = {}
    for name in GAMES:
        warm_up([name])
        results[f"ready_{name}_s"] = ready = round(time.process_time() - started, 1)
        results[f"ready_{name}_mb"] = memory = round(psutil.Process().memory_info().rss / 1e6)
        print(f"{name} ready after {ready} s in all, with {memory} MB in use", flush=True)
    print(f"{'':32}{'samples':>8}{'median ms':>11}{'p99 ms':>9}{'max ms':>9}")
    for label, seconds in time_solves(10 * deals).items():
        results[label] = summarise(label, seconds)
    for name, game in GAMES.items():
        for level in levels_of(game):
            choices = [took for position, took in self_play(name, level, deals) if len(game.legal(position.view)) > 1]
            results[f"{name} {level}"] = summarise(f"{name} {level}", choices)
    results["memory_added_mb"] = added = round((psutil.Process().memory_info().rss - baseline) / 1e6)
    results["memory_mb"] = whole = round(psutil.Process().memory_info().rss / 1e6)
    print(f"memory: {whole} MB, of which the engine, NumPy and Numba add {added} MB")
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description="Times the computer's moves, leaving out those that are forced.")
    parser.add_argument("--deals", type=int, default=30, help="for each game and level; default: %(default)s")
    parser.add_argument("--cold", action="store_true", help="compile from nothing, as a first run does")
    arguments = parser.parse_args()
    if arguments.deals < 1:
        parser.error("--deals must be at least 1")
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with tempfile.TemporaryDirectory() as empty:
        if arguments.cold:
            os.environ["NUMBA_CACHE_DIR"] = empty
        print(json.dumps(measure(arguments.deals)))


if __name__ == "__main__":
    main()
