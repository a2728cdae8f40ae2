"""Spizzichino's master allows for a player who errs, and the coach does not."""

import random

import numpy as np
import pytest

from bot.engine import Position
from bot.engine.assessment import MASTERS
from bot.engine.search import casual
from bot.engine.search.network import likeliest, preferences
from bot.engine.search.network_cache import Oracle
from bot.engine.search.playouts import Effort, Search
from bot.engine.search.rollout import Rollout
from bot.engine.search.sampling import state_of
from bot.engine.search.simulator import NO_MOVE, STYLED, TURN
from bot.training.selfplay import practice_deals
from tests.bot.engine.search.opponents import hands_after, player, read

MASTER = MASTERS["spizzichino"]
SIMULATOR, GAME = MASTER.simulator, MASTER.simulator.game


def test_whims_make_each_move_as_often_as_its_kind_of_player_would():
    logits, states = np.linspace(0, -20, 40), practice_deals(SIMULATOR, np.random.default_rng(1), 600)
    made = np.array([(logits + casual.whims_for(SIMULATOR.layout, state)).argmax(axis=1) for state in states])
    kinds = np.split(made, np.cumsum(casual.PLAYERS)[:-1], axis=1)
    for sharpness, moves in zip(casual.SHARPNESS, kinds, strict=True):
        odds = np.exp(sharpness * logits)
        assert np.allclose(np.bincount(moves.ravel(), minlength=40) / moves.size, odds / odds.sum(), atol=0.025)


def test_a_casual_player_is_told_from_the_policy_and_from_one_who_plays_at_random():
    def readings(other):
        hands = (real for real in hands_after(MASTER, [player(MASTER), other], 18, 60) if real.board.turn == 0)
        return np.mean([read(MASTER, real)[1].chances.sum(axis=0) for real in hands], axis=0)

    dice, closest = random.Random(1), slice(casual.PLAYERS[0])
    casually = readings(player(MASTER, network=MASTER.networks.casual))
    assert casually[-1] < 1 - casual.SHARE < readings(player(MASTER))[-1]
    assert readings(lambda view: dice.choice(GAME.legal(view)))[closest].sum() < 0.1 < 0.5 < casually[closest].sum()


@pytest.mark.parametrize("seat", [0, 1])
def test_in_an_imagined_deal_only_the_other_seat_plays_casually_and_only_where_it_has_whims(seat):
    rng, networks = np.random.default_rng(1), MASTER.networks
    states, styled = practice_deals(SIMULATOR, rng, 200), np.arange(100)
    whims = rng.gumbel(size=(len(styled), 40)).astype(np.float32)
    rollout, played = Rollout(SIMULATOR, Oracle(SIMULATOR, networks), None, seat, styled, whims), states.copy()
    leads = likeliest(SIMULATOR, networks.policy, states)
    rollout.worth(played, leads, 3)
    states[styled, STYLED] = (-1, 1)[seat]
    SIMULATOR.play(states, leads)
    for _ in range(3):
        moves = likeliest(SIMULATOR, networks.policy, states)
        casually = (preferences(SIMULATOR, networks.casual, states[styled])[0] + whims).argmax(axis=1)
        moves[styled] = np.where(states[styled, TURN] != seat, casually, moves[styled])
        SIMULATOR.play(states, moves)
    assert np.array_equal(played, states)


def positions_after(plies, number):
    for real in hands_after(MASTER, [player(MASTER, network=MASTER.networks.casual)] * 2, plies, number):
        yield Position(GAME.name, GAME.view(real, real.board.turn))


def test_the_moves_to_try_are_those_that_the_policy_would_make_against_a_casual_player():
    for position in positions_after(12, 6):
        state = state_of(SIMULATOR, position)
        state[STYLED] = (-1, 1)[position.view.seat]
        (logits,), (moves,) = preferences(SIMULATOR, MASTER.networks.policy, state[None])
        logits, moves = logits[moves != NO_MOVE], moves[moves != NO_MOVE]
        ratings = Search(SIMULATOR, MASTER.networks, None, position).rate(moves, Effort())
        assert np.allclose(ratings, logits - logits.max(), atol=1e-3)
