import zipfile

import numpy as np
import pytest

from bot.arena.duel import Arena
from bot.engine import Position
from bot.engine.assessment import assess
from bot.engine.levels import choose
from game.rules import GAMES


def positions(game, states, score=None, target=None):
    return [Position(game.name, game.view(state, state.board.turn), score, target) for state in states[:-1]]


def test_weights_are_small_plain_arrays(master):
    assert master.weights.stat().st_size < 2_000_000
    with zipfile.ZipFile(master.weights) as archive:
        assert all(name.endswith(".npy") for name in archive.namelist())
    with np.load(master.weights, allow_pickle=False) as arrays:
        assert all(array.dtype == np.float16 and np.isfinite(array).all() for array in arrays.values())


@pytest.mark.parametrize("in_a_match", [False, True])
def test_an_assessment_leads_with_the_masters_move_and_rates_none_above_it(master, random_hands, in_a_match):
    game = master.simulator.game
    match = ((game.default_target - 1, game.default_target - 2), game.default_target) if in_a_match else ()
    for _, states, _ in random_hands(game, 2):
        for position in positions(game, states, *match):
            estimates = assess(position)
            ratings = [(estimate.fate, estimate.margin) for estimate in estimates.values()]
            assert next(iter(estimates)) == choose(position, "master")
            assert ratings == sorted(ratings, reverse=True)
            assert sorted(estimates) == sorted(game.legal(position.view))
            assert {estimate.exact for estimate in estimates.values()} == {position.view.board.stock == 0}
        points, seat = game.count(states[-1].board).points, position.view.seat
        assert [estimate[:3] for estimate in estimates.values()] == [(points[seat] - points[1 - seat], 0, True)]


def test_no_move_is_rated_above_one_that_the_master_chose_to_reach_61(random_hands):
    game = GAMES["briscola"]
    for _, states, _ in random_hands(game, 30):
        for position in positions(game, states, (0, 0))[30:34]:
            first, *others = assess(position).values()
            assert all(other.margin <= first.margin for other in others)


def test_only_the_seat_on_turn_is_assessed(master, random_hands):
    game = master.simulator.game
    _, states, _ = next(random_hands(game, 1))
    with pytest.raises(ValueError, match="on turn"):
        assess(Position(game.name, game.view(states[0], 1)))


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
