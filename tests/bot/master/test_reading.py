"""What the master makes of the other seat's plays."""

from itertools import islice

import numpy as np
import pytest

from bot.engine import Position
from bot.engine.arena import decks
from bot.engine.assessment import MASTERS
from bot.engine.habits import habitual
from bot.engine.imagine import dice_for, state_of, suspects
from bot.engine.knowledge import unseen
from bot.engine.levels import choose
from bot.engine.network import likeliest
from bot.engine.reading import Reader
from bot.engine.scopa.habits import HABITS
from bot.engine.simulator import masks_of
from game.rules.events import Play

SCOPA, SPIZZICHINO = MASTERS["scopa"], MASTERS["spizzichino"]


def player(master, style=None):
    """The policy, or a player of habit."""

    def move(view):
        simulator = master.simulator
        states = state_of(simulator, Position(simulator.game.name, view))[None]
        if style is None:
            code = likeliest(simulator, master.networks.policy, states)[0]
        else:
            code = habitual(*HABITS.traits(states), style[None])[0]
        return next(move for move in simulator.game.legal(view) if simulator.code(move) == code)

    return move


def play(game, state, players, plies):
    for _ in range(plies):
        state = game.play(state, players[state.board.turn](game.view(state, state.board.turn)))
    return state


def hands_after(master, players, plies, number):
    game = master.simulator.game
    for deck in islice(decks(game, "reading"), number):
        yield play(game, game.deal(deck, game.default_options), players, plies)


def read(master, real):
    """The suspected holdings as masks, and the reading of them."""
    simulator = master.simulator
    view = simulator.game.view(real, real.board.turn)
    state = state_of(simulator, Position(simulator.game.name, view))
    hands, priors = suspects(simulator, state, np.zeros(40, dtype=np.float32), 500, dice_for(state))
    return masks_of(hands), Reader(simulator, master.networks.policy, master.habits).read(view, state, hands, priors)


@pytest.mark.parametrize("master", [SCOPA, SPIZZICHINO], ids=["scopa", "spizzichino"])
def test_the_deck_behind_a_view_replays_to_it_once_the_true_cards_fill_its_gaps(master, random_hands):
    game = master.simulator.game
    for _, states, moves in random_hands(game, 8):
        for ply in (0, 1, 5, 6, 17, 19):
            real = states[ply]
            view = game.view(real, real.board.turn)
            hidden = iter([card for card in real.hands[1 - view.seat] if card in unseen(view)] + list(real.stock))
            replayed = game.deal(
                tuple(card or next(hidden) for card in master.simulator.deck(view)), view.board.options
            )
            for move in moves[:ply]:
                replayed = game.play(replayed, move)
            assert [*map(set, replayed.hands), replayed.stock] == [*map(set, real.hands), real.stock]
            assert [event for event in replayed.board.log if isinstance(event, Play)] == [
                event for event in view.board.log if isinstance(event, Play)
            ]


@pytest.mark.parametrize(("master", "plies"), [(SCOPA, 9), (SPIZZICHINO, 18)], ids=["scopa", "spizzichino"])
def test_the_plays_point_to_the_cards_that_are_really_held(master, plies):
    gains = []
    for real in hands_after(master, [player(master)] * 2, plies, 30):
        hands, reading = read(master, real)
        held = master.simulator.numbering.mask(real.hands[1 - real.board.turn])
        (chance,) = reading.chances.sum(axis=1)[hands & held == hands]
        gains.append(np.log(chance * len(hands)))
    assert np.mean(gains) > 0.3


def test_a_player_of_habit_is_told_from_the_policy():
    def odds_of_the_policy(other):
        hands = hands_after(SCOPA, [player(SCOPA), other], 24, 30)
        return np.mean([read(SCOPA, real)[1].chances[:, -1].sum() for real in hands])

    assert odds_of_the_policy(player(SCOPA, HABITS.styles[0])) < 1 - HABITS.share < odds_of_the_policy(player(SCOPA))


def test_scopas_last_round_is_played_exactly_and_still_lures_a_player_of_habit_into_more_errors():
    game, gained = SCOPA.simulator.game, 0
    for style, deck in zip(HABITS.styles[:80], decks(game, "traps"), strict=False):
        other = player(SCOPA, style)
        start = play(game, game.deal(deck, game.default_options), [player(SCOPA), other], 30)
        for level, sign in (("master", 1), ("club", -1)):

            def ours(view, level=level):
                move, margins = choose(Position("scopa", view), level), SCOPA.exact_margins(view)
                assert margins[move] == max(margins.values())
                return move

            points = game.count(play(game, start, [ours, other], 6).board).points
            gained += sign * (points[0] - points[1])
    assert gained > 0


def test_the_capture_that_a_last_card_chose_is_read_too(random_hands):
    game, simulator = SCOPA.simulator.game, SCOPA.simulator
    last_cards = (real for _, reals, _ in random_hands(game, 40) for real in reals[5 : simulator.plies : 6])
    real = next(real for real in last_cards if len(game.legal(game.view(real, 1))) == 2)
    first, second = (read(SCOPA, game.play(real, move))[1] for move in game.legal(game.view(real, 1)))
    assert abs(first.chances[:, -1].sum() - second.chances[:, -1].sum()) > 0.01
