"""What the master makes of the other seat's plays."""

import numpy as np
import pytest

from bot.engine.assessment import MASTERS
from bot.engine.cards.knowledge import unseen
from bot.engine.scopa.habits import HABITS
from game.rules.events import Play
from tests.bot.engine.search.opponents import hands_after, player, read

SCOPA, SPIZZICHINO = MASTERS["scopa"], MASTERS["spizzichino"]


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


def test_the_capture_that_a_last_card_chose_is_read_too(random_hands):
    game, simulator = SCOPA.simulator.game, SCOPA.simulator
    last_cards = (real for _, reals, _ in random_hands(game, 40) for real in reals[5 : simulator.plies : 6])
    real = next(real for real in last_cards if len(game.legal(game.view(real, 1))) == 2)
    first, second = (read(SCOPA, game.play(real, move))[1] for move in game.legal(game.view(real, 1)))
    assert abs(first.chances[:, -1].sum() - second.chances[:, -1].sum()) > 0.01
