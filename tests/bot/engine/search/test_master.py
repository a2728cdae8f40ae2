import zipfile

import numpy as np
import pytest

from bot.arena.duel import Arena
from bot.engine import Position
from bot.engine.assessment import assess
from bot.engine.levels import choose
from bot.engine.search.playouts import Effort, Search
from tests.bot import playing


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


def test_the_master_gives_up_margin_to_reach_61_and_no_move_is_then_rated_above_its_own():
    # The last draw is next, so the solver decides this whatever the weights. With no score the ace is best.
    view = playing.positions("briscola", 83, {})[33].view
    for_margin, for_match = assess(Position("briscola", view)), assess(Position("briscola", view, (0, 0), 2))
    assert (next(iter(for_margin)), next(iter(for_match))) == ("AH", "4D")
    assert for_margin["AH"].margin > for_margin["4D"].margin + 2
    assert for_match["AH"].margin == for_match["4D"].margin


def test_only_the_seat_on_turn_is_assessed(master, random_hands):
    game = master.simulator.game
    _, states, _ = next(random_hands(game, 1))
    with pytest.raises(ValueError, match="on turn"):
        assess(Position(game.name, game.view(states[0], 1)))


def test_the_match_score_changes_what_the_search_finds_a_move_worth(master):
    simulator, game = master.simulator, master.simulator.game
    view = playing.positions(game.name, 1, game.default_options)[simulator.plies - 1].view
    moves = np.array([simulator.code(move) for move in game.legal(view)])

    def worths(*match):
        """The solver is next, so these come from the rules and not from the critic."""
        search = Search(simulator, master.networks, None, Position(game.name, view, *match))
        outcomes, shares = search.outcomes(moves, Effort(lines=2000))
        return outcomes @ shares

    assert np.abs(worths() - worths((game.default_target - 1,) * 2, game.default_target)).min() > 0.1


def test_the_shipped_weights_beat_a_beginner(master):
    game = master.simulator.game
    arena = Arena(game, game.default_options, (master.choose, lambda position: choose(position, "beginner")))
    for deal in range(12):
        arena.play_pair(str(deal))
    assert np.mean(arena.pairs) > master.simulator.spread / 4
