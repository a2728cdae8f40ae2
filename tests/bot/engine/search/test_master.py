import os
import subprocess
import sys
import zipfile

import numpy as np
import pytest

from bot.arena.duel import Arena
from bot.arena.protocol import write_request
from bot.engine import Position
from bot.engine.assessment import assess
from bot.engine.levels import choose
from game.rules import GAMES
from tests.bot.engine.search.opponents import without_traps

ENGINE = "import sys; from bot.engine.protocol import serve; print(*serve(sys.stdin.buffer, 'master'))"


def positions(game, states, score=None, target=None):
    return [Position(game.name, game.view(state, state.board.turn), score, target) for state in states[:-1]]


def test_weights_are_small_plain_arrays(master):
    assert master.weights.stat().st_size < 2_000_000
    with zipfile.ZipFile(master.weights) as archive:
        assert all(name.endswith(".npy") for name in archive.namelist())
    with np.load(master.weights, allow_pickle=False) as arrays:
        assert all(array.dtype == np.float16 and np.isfinite(array).all() for array in arrays.values())


def test_an_assessment_covers_every_move_and_leads_with_the_masters(master, random_hands):
    game, strict = master.simulator.game, without_traps(master)
    _, states, _ = next(random_hands(game, 1))
    for position in positions(game, states):
        estimates = assess(position)
        margins = [estimate.margin for estimate in estimates.values()]
        assert sorted(estimates) == sorted(game.legal(position.view))
        chosen = strict.choose(position)
        is_gamble = master.habits and estimates[chosen].exact and estimates[chosen].margin < margins[0]
        assert next(iter(estimates)) == chosen or is_gamble
        assert margins[1:] == sorted(margins[1:], reverse=True)
        assert not any(0 < margin - margins[0] < master.simulator.spread / 25 for margin in margins)
        assert {estimate.exact for estimate in estimates.values()} == {position.view.board.stock == 0}
    points, seat = game.count(states[-1].board).points, position.view.seat
    assert list(estimates.values()) == [(points[seat] - points[1 - seat], 0, True, 0)]


def test_a_move_that_the_master_passes_over_for_the_match_keeps_its_higher_margin(random_hands):
    game = GAMES["briscola"]
    late = (position for _, states, _ in random_hands(game, 60) for position in positions(game, states, (0, 0))[30:34])
    assert any(first.margin < second.margin for first, second, _ in (assess(position).values() for position in late))


def test_only_the_seat_on_turn_is_assessed(master, random_hands):
    game = master.simulator.game
    _, states, _ = next(random_hands(game, 1))
    with pytest.raises(ValueError, match="on turn"):
        assess(Position(game.name, game.view(states[0], 1)))


def test_another_process_makes_the_same_moves(random_hands):
    asked = [
        position
        for game in GAMES.values()
        for _, states, _ in random_hands(game, 1)
        for position in positions(game, states, (1, 0), game.default_target)
    ]
    ours = [choose(position, "master") for position in asked]
    theirs = subprocess.run(
        [sys.executable, "-c", ENGINE],
        input=b"\n".join(map(write_request, reversed(asked))),
        env={**os.environ, "PYTHONHASHSEED": "7"},
        stdout=subprocess.PIPE,
        check=True,
    )
    assert theirs.stdout.decode().split() == ours[::-1]


def test_the_match_score_changes_some_moves(master, random_hands):
    game = master.simulator.game
    target = game.default_target
    assert any(
        choose(plain, "master") != choose(behind, "master")
        for _, states, _ in random_hands(game, 80)
        for plain, behind in zip(positions(game, states), positions(game, states, (0, target - 1), target), strict=True)
    )


def test_the_shipped_weights_beat_a_beginner(master):
    game = master.simulator.game
    arena = Arena(game, game.default_options, (master.choose, lambda position: choose(position, "beginner")))
    for deal in range(12):
        arena.play_pair(str(deal))
    assert np.mean(arena.pairs) > master.simulator.spread / 4
