"""The simulators that the master learns and searches in, held against the real rules."""

from itertools import islice

import numpy as np

from bot.engine import Position
from bot.engine.search.network import inputs_for
from bot.engine.search.sampling import state_of
from bot.engine.search.simulator import HAND, NO_MOVE, TURN
from game.rules.cards import card_of


def in_step(simulator, deck, states, moves):
    """Each real state up to the exact ending, with the simulated one."""
    numbers = np.array([[simulator.numbering.number[card] for card in deck]])
    simulated = simulator.dealt(numbers, simulator.option_bits(states[0].board.options))
    for ply in range(simulator.plies):
        yield states[ply], simulated
        simulator.play(simulated, np.array([simulator.code(moves[ply])]))
    yield states[simulator.plies], simulated


def test_hands_turns_and_final_margins_follow_the_rules(master, random_hands):
    simulator = master.simulator
    for hand in random_hands(simulator.game, 60):
        for real, simulated in in_step(simulator, *hand):
            assert simulated[0, TURN] == real.board.turn
            assert list(simulated[0, HAND : HAND + 2]) == [simulator.numbering.mask(cards) for cards in real.hands]
        seat, points = real.board.turn, simulator.settle(simulated)[0]
        assert points[seat] - points[1 - seat] == max(master.exact_margins(simulator.game.view(real, seat)).values())


def test_the_policy_is_offered_only_legal_moves_and_every_playable_card(master, random_hands):
    simulator, game = master.simulator, master.simulator.game
    for hand in random_hands(game, 24):
        for real, simulated in islice(in_step(simulator, *hand), simulator.plies):
            legal = {simulator.code(move): move for move in game.legal(game.view(real, real.board.turn))}
            offered = [code for code in inputs_for(simulator, simulated).moves[0] if code != NO_MOVE]
            assert len(set(offered)) == len(offered)
            assert {card_of(legal[code]) for code in offered} == set(map(card_of, legal.values()))


def test_what_the_policy_learned_from_can_all_be_had_from_a_view(master, random_hands):
    """One state has the true hidden cards and the other has them in pack order, so this shows blindness too."""
    simulator, game, seen = master.simulator, master.simulator.game, master.simulator.layout.seen
    critic_was_told_more = False
    for hand in random_hands(game, 24):
        for real, simulated in islice(in_step(simulator, *hand), simulator.plies):
            recalled = state_of(simulator, Position(game.name, game.view(real, real.board.turn)))
            true, viewed = inputs_for(simulator, simulated), inputs_for(simulator, recalled[None])
            assert np.array_equal(true.rows[..., :seen], viewed.rows[..., :seen])
            assert np.array_equal(true.context, viewed.context)
            assert np.array_equal(true.moves, viewed.moves)
            critic_was_told_more |= not np.array_equal(true.rows, viewed.rows)
    assert critic_was_told_more
