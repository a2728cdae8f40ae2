from dataclasses import replace

import numpy as np
import pytest

from bot.arena.duel import decks
from bot.engine import Position
from bot.engine.assessment import PARTNERSHIP_MASTERS, assess
from bot.engine.levels import choose
from bot.engine.partnership.master import Search
from bot.training.club import fit
from game.rules import GAMES
from game.rules.spizzichino import combinations
from tests.bot.engine.partnership.scenes import scene
from tests.bot.playing import cards_in, position_in, positions, states

each_game = pytest.mark.parametrize("name", PARTNERSHIP_MASTERS)


def beliefs(position, **changes):
    """By seat and card number, the chance that the master gives to that seat holding that card."""
    search = Search(replace(PARTNERSHIP_MASTERS[position.game], **changes), position)
    return np.tensordot(search.chances, search.states["hands"][..., None] >> np.arange(40) & 1, 1)


def after_club_plays(name, seed, plays):
    game = GAMES[name]
    state = game.deal(next(decks(game, str(seed))), game.default_options)
    for _ in range(plays):
        state = game.play(state, choose(position_in(name, state), "club"))
    return state


def best_margin(game, state, side):
    """By plain minimax over the rules."""
    if state.board.turn is None:
        points = game.count(state.board).points
        return points[side] - points[1 - side]
    pick = max if game.side_of(state.board.turn) == side else min
    return pick(
        best_margin(game, game.play(state, move), side) for move in game.legal(game.view(state, state.board.turn))
    )


@each_game
def test_an_assessment_rates_every_move_and_none_above_the_masters(name):
    for position in positions(name, 3)[::3]:
        estimates = assess(position)
        margins = [estimate.margin for estimate in estimates.values()]
        assert estimates.keys() == set(GAMES[name].legal(position.view))
        assert next(iter(estimates)) == choose(position, "master")
        assert margins == sorted(margins, reverse=True)


@pytest.mark.parametrize("name", ["pizzichino", "briscola-pairs"])
def test_the_solver_agrees_with_minimax(name):
    game, club, solved = GAMES[name], PARTNERSHIP_MASTERS[name].club, 0
    for seed in range(100):
        state = list(states(name, seed))[-5 - seed % 4]
        search = Search(replace(PARTNERSHIP_MASTERS[name], deals=300, memory=0), position_in(name, state))
        truth = [club.simulator.numbering.mask(game.own_cards(game.view(state, seat))) for seat in range(game.seats)]
        deal = search.states[(search.states["hands"][:, : game.seats] == truth).all(axis=1)][:1]
        for move, code in search.codes.items():
            if (points := club.simulator.solve(deal, np.array([code]))) is not None:
                assert points[0, 0] - points[0, 1] == best_margin(game, game.play(state, move), 0)
                solved += 1
    assert solved > 20


@pytest.mark.parametrize("name", ["tressette", "scopone"])
def test_the_plays_so_far_point_to_the_cards_that_are_held(name):
    numbering, gains = PARTNERSHIP_MASTERS[name].club.simulator.numbering, []
    for seed in range(20):
        state = after_club_plays(name, seed, 16)
        gain = beliefs(position_in(name, state)) - beliefs(position_in(name, state), memory=0)
        gains.append(sum(gain[seat, numbering.number[card]] for seat, hand in enumerate(state.hands) for card in hand))
    assert np.mean(gains) > 0.3


@pytest.mark.parametrize("name", ["tressette", "scopone"])
def test_scouts_spread_the_chances_over_more_deals_and_leave_the_beliefs_as_they_were(name):
    master, gains = PARTNERSHIP_MASTERS[name], []
    for seed in range(10):
        position = position_in(name, after_club_plays(name, seed, 16))
        scouted, even = (Search(one, position).chances for one in (master, replace(master, scouts=0)))
        gains.append((even @ even) / (scouted @ scouted))
    assert np.median(gains) > 1.5
    assert abs(beliefs(position, deals=20_000) - beliefs(position, deals=20_000, scouts=0)).max() < 0.08


def test_calls_are_believed():
    number = PARTNERSHIP_MASTERS["tressette"].club.simulator.numbering.number
    spades = [number[rank + "S"] for rank in "2AKJ75"]

    def partner(call):
        return beliefs(scene("tressette", "3S 4S KH 6H 7C 6C 5C 4C JD 4D", f"QS{call} 6S"), memory=0)[0]

    assert partner("!volo")[spades].sum() == 0
    assert partner("!striscio")[spades].sum() > partner("")[spades].sum()
    assert partner("!busso")[number["2S"]] > 1.5 * partner("")[number["2S"]]


def test_nobody_is_thought_to_hold_a_buongioco_that_was_not_declared():
    master = PARTNERSHIP_MASTERS["tressette"]
    search = Search(master, scene("tressette", "KS 4S KH 6H 6C 5C 4C JD 4D", "QS 6S 5S 7S"))
    holds = [
        any(combinations(cards_in(master.club.simulator.numbering, hand)) for hand in hands)
        for hands in search.states["hands"].tolist()
    ]
    assert any(holds)
    assert search.chances[holds].sum() < 1e-9


def test_the_match_score_changes_some_moves():
    asked = [position for seed in range(3) for position in positions("scopa-pairs", seed)]
    assert any(choose(Position(one.game, one.view, (10, 9), 11), "master") != choose(one, "master") for one in asked)


def test_a_little_training_learns_to_take_the_settebello_and_repeats_itself():
    shipped = PARTNERSHIP_MASTERS["scopa-pairs"].club
    club, weights = replace(shipped, weights=None), fit(shipped, steps=10, hands=500)
    club.menu["weights"] = weights
    ratings = club.rate(scene("scopa-pairs", "7S 2H KH", face_up="7D KS QC 6C").view)
    assert ratings["7Sx7D"] > max(ratings["2H"], ratings["KHxKS"])
    assert (fit(shipped, steps=10, hands=500) == weights).all()
