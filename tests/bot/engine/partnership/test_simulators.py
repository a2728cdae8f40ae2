from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from bot.engine.assessment import PARTNERSHIP_MASTERS
from bot.engine.partnership.deals import Slots, any_deck, random_decks
from bot.engine.partnership.state import CALL_BITS, CASES
from bot.training.club import positions as practice_positions
from game.rules import GAMES
from tests.bot.playing import positions, states

each_game = pytest.mark.parametrize("name", PARTNERSHIP_MASTERS)


def imagined(club, view, number):
    return club.replay(view, random_decks(club.simulator.slots(view), number, np.random.default_rng(1)))


@each_game
def test_moves_and_points_agree_with_the_rules(name):
    game, club = GAMES[name], PARTNERSHIP_MASTERS[name].club
    for seed in range(25):
        for state in states(name, seed):
            view = game.view(state, state.board.turn)
            now, codes = club.replay(view, any_deck(club.simulator.slots(view))[None]), club.codes(view)
            listed = club.survey(now).moves
            assert now["turn"][0] == view.seat
            assert set(listed) <= set(codes.values())
            assert sorted(listed & ~CALL_BITS) == sorted({code & ~CALL_BITS for code in codes.values()})
        move, code = codes.popitem()
        assert tuple(club.play_out(now, np.array([code]))[0]) == game.count(game.play(state, move).board).points


@each_game
def test_every_imagined_deal_holds_what_the_seat_knows(name):
    game, club = GAMES[name], PARTNERSHIP_MASTERS[name].club
    mask = club.simulator.numbering.mask
    for seed in range(6):
        for position in positions(name, seed):
            view, board = position.view, position.view.board
            for deal in imagined(club, view, 5):
                hands = deal["hands"].tolist()
                assert sorted(deal["deck"]) == list(range(40))
                assert hands[view.seat] == mask(game.own_cards(view))
                assert not view.partner or hands[game.partner_of(view.seat)] == mask(view.partner)
                for seat, shown in enumerate(board.shown):
                    assert (hands[seat] & ~int(deal["tops"])).bit_count() == board.held[seat]
                    assert not mask(shown) & ~hands[seat]
                    if name in ("tressette", "pizzichino"):
                        assert not hands[seat] & ~deal["shown"] & deal["lacks"][seat]


@each_game
def test_a_player_in_a_playout_sees_no_hidden_card(name):
    club, varied = PARTNERSHIP_MASTERS[name].club, 0
    for seed in range(6):
        for position in positions(name, seed):
            deals = imagined(club, position.view, 8)
            survey = club.survey(deals)
            seen = np.column_stack((survey.moves, survey.breaches, survey.traits)).reshape(len(deals), -1)
            assert (seen == seen[0]).all()
            varied += (deals["hands"] != deals["hands"][0]).any()
    assert varied > 100


@each_game
def test_every_case_of_a_trait_has_a_weight(name):
    club, rng = PARTNERSHIP_MASTERS[name].club, np.random.default_rng(1)
    for _ in range(8):
        traits = club.survey(practice_positions(club, 2000, rng)).traits
        assert traits.min() >= 0
        assert traits.max() < CASES


def test_decks_are_drawn_evenly_even_where_no_two_cards_can_swap():
    slots = Slots()
    slots.pin(range(3, 40), -1 << 3)
    for card, places in enumerate((0b011, 0b110, 0b101)):
        slots.limit([card], places)
    drawn = Counter(tuple(deck[:3]) for deck in random_decks(slots.masks(), 2000, np.random.default_rng(1)))
    assert drawn.keys() == {(0, 1, 2), (2, 0, 1)}
    assert min(drawn.values()) > 900


def test_decks_are_drawn_in_proportion_to_their_odds():
    slots, odds = Slots(), np.ones((40, 40))
    slots.pin(range(3, 40), -1 << 3)
    odds[:3, :3] = [[4, 1, 2], [1, 3, 1], [0.5, 1, 2]]
    drawn = Counter(tuple(deck[:3]) for deck in random_decks(slots.masks(), 20_000, np.random.default_rng(1), odds))
    products = {deck: odds[range(3), deck].prod() for deck in permutations(range(3))}
    for deck, product in products.items():
        assert drawn[deck] / 20_000 == pytest.approx(product / sum(products.values()), abs=0.01)


def test_cards_that_fit_no_deck_are_refused():
    slots = Slots()
    slots.limit([0, 1], 1)
    with pytest.raises(ValueError, match="no deal fits"):
        any_deck(slots.masks())
