"""Scopa's last round, in which the master plays the opponent as well as the cards."""

from functools import cache

import numpy as np
import pytest

from bot.arena.duel import decks
from bot.engine import Position
from bot.engine.assessment import MASTERS, assess
from bot.engine.levels import choose
from bot.engine.scopa.habits import HABITS
from bot.engine.scopa.shortlist import LISTED
from bot.engine.search.ending import Ending
from bot.engine.search.inference import Reader
from bot.engine.search.sampling import state_of
from tests.bot.engine.search.opponents import play, player

MASTER = MASTERS["scopa"]
SIMULATOR, GAME = MASTER.simulator, MASTER.simulator.game
POLICY = player(MASTER)


@cache
def last_rounds(*, habitual):
    """Pairs of the second seat's player and a hand that it has played for five rounds against the policy."""
    others = [player(MASTER, style) if habitual else POLICY for style in HABITS.styles[:300]]
    deals = (GAME.deal(deck, GAME.default_options) for deck in decks(GAME, "endings"))
    return [(other, play(GAME, deal, [POLICY, other], 30)) for other, deal in zip(others, deals, strict=False)]


def level(name):
    return lambda view: choose(Position("scopa", view), name)


def is_best(view, move):
    margins = MASTER.exact_margins(view)
    return margins[move] == max(margins.values())


def worths(view, styles, chances, score=None, target=None):
    ending = Ending(SIMULATOR, HABITS._replace(styles=styles), view.seat)
    moves = np.array([SIMULATOR.code(move) for move in GAME.legal(view)])
    state = state_of(SIMULATOR, Position("scopa", view, score, target))
    return ending.worths(state, moves, np.array(chances, dtype=np.float32))


def test_against_a_perfect_player_each_move_is_worth_what_the_solver_says(random_hands):
    crowded = set()
    for _, states, _ in random_hands(GAME, 100):
        for view in (GAME.view(real, real.board.turn) for real in states[30:36]):
            margins = MASTER.exact_margins(view)
            expected = [margins[move] for move in GAME.legal(view)]
            assert worths(view, HABITS.styles[:1], [0, 1]) == pytest.approx(expected), view
            if len(margins) > LISTED:
                crowded.add(view.seat)
    assert crowded == {0, 1}


def test_against_a_known_habit_the_expected_margin_comes_true():
    style, surprises, gain = HABITS.styles[:1], [], 0

    def knowing(view):
        if view.board.held[1] < 2:
            return level("club")(view)
        return GAME.legal(view)[worths(view, style, [1, 0]).argmax()]

    for _, start in last_rounds(habitual=True)[:100]:
        points = GAME.count(play(GAME, start, [knowing, player(MASTER, style[0])], 6).board).points
        view = GAME.view(start, 0)
        surprises.append(points[0] - points[1] - worths(view, style, [1, 0]).max())
        gain += points[0] - points[1] - max(MASTER.exact_margins(view).values())
    assert gain > 10
    assert abs(sum(surprises)) < gain / 4  # near ties are taken to go either way, so some surprise remains


def test_a_plan_does_not_count_on_knowing_which_player_it_has_met():
    styles, overrated = HABITS.styles[[0, -1]], []
    for _, start in last_rounds(habitual=True):
        view = GAME.view(start, 0)
        knowing = np.mean([worths(view, styles, chances) for chances in np.eye(3)], axis=0)
        overrated.extend(knowing - worths(view, styles, [1 / 3] * 3))
    assert min(overrated) > -1e-4
    assert max(overrated) > 0.2


def test_the_master_never_gambles():
    views = [GAME.view(start, 0) for _, start in last_rounds(habitual=True)]
    assert all(is_best(view, level("master")(view)) for view in views)


def test_a_mistake_in_the_last_round_shows_that_the_other_seat_has_not_solved_it():
    reader, seen = Reader(SIMULATOR, MASTER.networks.policy, HABITS), 0
    for other, start in last_rounds(habitual=True)[:100]:
        asked = play(GAME, start, [level("club"), other], 1)
        if not is_best(GAME.view(asked, 1), move := other(GAME.view(asked, 1))):
            before, after = (
                reader.read_ending(view, state_of(SIMULATOR, Position("scopa", view)))[1]
                for view in (GAME.view(start, 0), GAME.view(GAME.play(asked, move), 0))
            )
            assert [before.sum(), after.sum()] == pytest.approx([1, 1])
            assert after[-1] < before[-1] / 2
            seen += 1
    assert seen > 5


def test_the_second_seat_sets_traps_too():
    def total(ours):
        for style, deck in zip(HABITS.styles[:200], decks(GAME, "second seat"), strict=False):
            other = player(MASTER, style)
            start = play(GAME, GAME.deal(deck, GAME.default_options), [other, level("beginner")], 30)
            yield -np.subtract(*GAME.count(play(GAME, start, [other, ours], 6).board).points)

    assert sum(total(level("master"))) > sum(total(level("club")))


def test_even_the_plainest_player_is_allowed_a_chance_of_finding_the_best_reply():
    reader = Reader(SIMULATOR, MASTER.networks.policy, HABITS._replace(share=1, diligence=0))
    view = GAME.view(last_rounds(habitual=True)[0][1], 0)
    assert reader.read_ending(view, state_of(SIMULATOR, Position("scopa", view)))[1][-1] == pytest.approx(0.1)


def fates(state):
    """By the real rules, from every score: whether best play wins or loses the first seat a match to 11."""
    if (seat := state.board.turn) is None:
        first, second = np.indices((11, 11)) + np.reshape(GAME.count(state.board).points, (2, 1, 1))
        return np.sign(first - second) * (np.maximum(first, second) >= 11)
    after = [fates(GAME.play(state, move)) for move in GAME.legal(GAME.view(state, seat))]
    return np.min(after, axis=0) if seat else np.max(after, axis=0)


def test_neither_the_master_nor_a_hint_lets_a_match_slip_even_where_the_best_margin_would(random_hands):
    saved = 0
    for _, states, _ in random_hands(GAME, 40):
        for real in states[30:35]:
            view = GAME.view(real, real.board.turn)
            after = {move: fates(GAME.play(real, move)) * (1 - 2 * view.seat) for move in GAME.legal(view)}
            secured, for_margin = np.max([*after.values()], axis=0), after[level("club")(view)]
            at_stake, missed = (
                np.argwhere(np.min([*after.values()], axis=0) < secured),
                np.argwhere(for_margin < secured),
            )
            for score in map(tuple, [*at_stake[-1:].tolist(), *missed[:3].tolist()]):
                position = Position("scopa", view, score, 11)
                assert after[choose(position, "master")][score] == secured[score], position
                assert after[next(iter(assess(position)))][score] == secured[score], position
            saved += len(missed)
    assert saved
