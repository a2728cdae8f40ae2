import numpy as np

from bot.engine import Position
from bot.engine.cards.knowledge import unseen
from bot.engine.search.sampling import dice_for, draw_evenly, every_deal, some_deals, state_of, suspects
from bot.engine.search.simulator import BARRED, HAND, LEFT, SHOWN, STOCK, UNDEALT
from bot.engine.spizzichino.simulator import SIMULATOR as SPIZZICHINO
from game.rules.events import Draw, Play
from tests.bot.playing import cards_in

EVEN_ODDS = np.zeros(40, dtype=np.float32)


def recalled(simulator, state):
    return state_of(simulator, Position(simulator.game.name, simulator.game.view(state, state.board.turn)))


def imagine(simulator, state, log_odds, size):
    rng = dice_for(state)
    hands, chances = suspects(simulator, state, log_odds, size, rng)
    deals = every_deal(state, hands, chances, size) or some_deals(state, hands, chances, size, rng)
    return deals.states, deals.shares


def test_draws_follow_the_chances_even_where_those_repeat_in_step():
    places = draw_evenly(np.tile([0.2, 0.5, 0.3], 100), 100)
    assert np.allclose(np.bincount(places % 3), [20, 50, 30], atol=2)


def test_a_short_stock_is_imagined_in_every_order_equally(random_hands):
    _, states, _ = next(random_hands(SPIZZICHINO.game, 1))
    deals, shares = imagine(SPIZZICHINO, recalled(SPIZZICHINO, states[18]), EVEN_ODDS, 200)
    by_stock = dict(zip(map(tuple, deals[:, STOCK : STOCK + 2]), shares, strict=True))
    assert len(by_stock) == len(deals)
    assert all(share == by_stock[stock[::-1]] for stock, share in by_stock.items())


def test_an_imagined_deal_shares_out_exactly_the_unseen_cards(master, random_hands):
    simulator, numbering = master.simulator, master.simulator.numbering
    for _, states, _ in random_hands(simulator.game, 4):
        for real in states[: simulator.plies]:
            me, you = real.board.turn, 1 - real.board.turn
            deals, shares = imagine(simulator, recalled(simulator, real), EVEN_ODDS, 12)
            assert np.isclose(shares.sum(), 1)
            for deal in deals:
                assert set(cards_in(numbering, deal[HAND + me])) == set(real.hands[me])
                assert len(cards_in(numbering, deal[HAND + you])) == len(real.hands[you])
                hidden = cards_in(numbering, deal[HAND + you] & ~deal[SHOWN + you]) + cards_in(numbering, deal[UNDEALT])
                assert sorted(hidden) == sorted(unseen(simulator.game.view(real, me)))


def test_likelier_cards_are_imagined_in_the_other_hand_more_often(master, random_hands):
    simulator = master.simulator
    _, states, _ = next(random_hands(simulator.game, 1))
    likely, unlikely, *_ = (simulator.numbering.number[card] for card in states[0].hands[1])
    odds = EVEN_ODDS.copy()
    odds[likely], odds[unlikely] = 4, -4
    hands = imagine(simulator, recalled(simulator, states[0]), odds, 200)[0][:, HAND + 1]
    assert (hands >> likely & 1).mean() > 0.7
    assert (hands >> unlikely & 1).mean() < 0.1


def deck_behind(deal, log):
    """The Spizzichino deck that an imagined deal stands for."""
    numbering = SPIZZICHINO.numbering
    drawn = tuple(event.card for event in log if isinstance(event, Draw))
    first, second = (
        tuple(
            card
            for card in cards_in(numbering, deal[HAND + seat])
            + tuple(event.move for event in log if isinstance(event, Play) and event.seat == seat)
            if card not in drawn
        )
        for seat in (0, 1)
    )
    stock = tuple(numbering.cards[number] for number in deal[STOCK : STOCK + deal[LEFT]][::-1])
    return first[:5] + second[:5] + first[5:] + second[5:] + drawn + stock


def test_imagined_spizzichino_deals_would_have_given_the_same_voids_and_declarations(random_hands):
    game = SPIZZICHINO.game
    for _, states, moves in random_hands(game, 30):
        for ply in (3, 10, 17):
            board = states[ply].board
            for deal in imagine(SPIZZICHINO, recalled(SPIZZICHINO, states[ply]), EVEN_ODDS, 5)[0]:
                replayed = game.deal(deck_behind(deal, board.log), board.options)
                for move in moves[:ply]:
                    replayed = game.play(replayed, move)
                assert replayed.board.log == board.log


def test_the_true_spizzichino_hand_is_never_ruled_out(random_hands):
    for _, states, _ in random_hands(SPIZZICHINO.game, 60):
        for real in states[: SPIZZICHINO.plies]:
            state, you = recalled(SPIZZICHINO, real), 1 - real.board.turn
            state[HAND + you] = SPIZZICHINO.numbering.mask(real.hands[you])
            assert not state[HAND + you] & ~state[SHOWN + you] & state[BARRED + you]
            assert SPIZZICHINO.possible(state[None])[0]
