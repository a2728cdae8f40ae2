import os
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from bot.arena.duel import Arena, decks, interval
from bot.arena.players import open_player
from bot.arena.protocol import write_request
from bot.engine import LEVELS, Position
from bot.engine.cards.knowledge import unseen
from bot.engine.cards.ratings import best
from bot.engine.levels import ENGINES, choose
from bot.engine.spizzichino.club import holding
from bot.engine.spizzichino.solver import NUMBERING
from game.rules import GAMES
from game.rules.cards import PACK, rank_of, suit_of
from game.rules.errors import RefusalError
from game.rules.events import Play
from game.rules.interface import View
from game.rules.tricks import beats
from tests.bot.playing import manage, position_in, positions, states

each_game = pytest.mark.parametrize("name", GAMES)
simple_levels = pytest.mark.parametrize("level", ["beginner", "club"])


def replayed(game, deck, board):
    """The state after the same moves from another deck, or None if anyone could tell the difference."""
    state = game.deal(deck, board.options)
    try:
        for event in board.log:
            if isinstance(event, Play):
                state = game.play(state, event.move)
    except RefusalError:
        return None
    return state if state.board == board else None


def rearranged(game, deck, state, dice):
    """The same position for the seat on turn with other hidden hands, a partner's included, if one is soon found."""
    view = game.view(state, state.board.turn)
    hidden = [card for card in unseen(view) if card not in view.partner]
    for _ in range(5):
        swaps = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
        other = replayed(game, tuple(swaps.get(card, card) for card in deck), state.board)
        if other and game.view(other, view.seat) == view and list(map(set, other.hands)) != list(map(set, state.hands)):
            return other
    return None


@each_game
@pytest.mark.parametrize("level", LEVELS)
def test_rearranging_the_unseen_cards_never_changes_a_move(name, level):
    game, dice, compared = GAMES[name], random.Random(1), 0
    for seed in range(3):
        hand = list(states(name, seed))
        deck = next(decks(game, str(seed), hand[0].board.options))
        for state in hand[seed::3]:
            position = position_in(name, state)
            other = rearranged(game, deck, state, dice)
            if other:
                move = choose(position, level)
                assert move in game.legal(position.view)
                assert choose(position_in(name, other), level) == move
                compared += 1
    assert compared >= 5


@pytest.mark.parametrize(("level", "hash_seed"), [("club", "1"), ("master", "2")])
def test_another_process_with_another_history_makes_the_same_moves(level, hash_seed):
    asked = [position for name in GAMES for position in positions(name, 5)]
    moves = [choose(position, level) for position in asked]
    requests = b"\n".join(map(write_request, reversed(asked))).decode()
    done = manage("engine", "--level", level, input=requests, env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == moves[::-1]


@each_game
@pytest.mark.parametrize(("stronger", "weaker"), [("beginner", "random"), ("club", "beginner")])
def test_each_level_beats_the_one_below(name, stronger, weaker):
    with open_player(stronger, name, "a", 1) as a, open_player(weaker, name, "b", 1) as b:
        arena = Arena(GAMES[name], GAMES[name].default_options, (a, b))
        for deal in range(40):
            arena.play_pair(str(deal))
    margin, error = interval(arena.pairs)
    assert margin > error


@each_game
def test_the_beginner_remembers_nothing(name):
    for position in positions(name, 2):
        board = position.view.board
        forgotten = replace(position.view, board=replace(board, log=(), shown=((),) * len(board.held)))
        assert ENGINES[name].beginner(forgotten) == ENGINES[name].beginner(position.view)


@pytest.mark.parametrize("name", ["spizzichino", "briscola"])
@simple_levels
def test_no_ace_is_thrown_on_a_lost_trick_where_a_blank_does_as_well(name, level):
    game, chances = GAMES[name], 0
    for seed in range(30):
        for position in positions(name, seed):
            board, legal = position.view.board, game.legal(position.view)
            trump = getattr(board, "trump", None)
            losers = [card for card in legal if board.trick and not beats(card, board.trick[0], game.values, trump)]
            for ace in (card for card in losers if rank_of(card) == "A" and suit_of(card) != trump):
                if any(rank + suit_of(ace) in losers for rank in "4567"):
                    chances += 1
                    if choose(position, level) == ace:
                        assert not board.stock
                        ratings = ENGINES[name].club(position.view)
                        assert all(int(ratings[ace]) > int(ratings[card]) for card in losers if rank_of(card) in "4567")
    assert chances >= 10


def test_a_tie_says_nothing_of_the_card_that_was_kept():
    board = GAMES["spizzichino"].opening((), {"buongiochi": True})
    picks = Counter(best(View(0, ("5S", "4S", other), board), {"5S": 1, "4S": 1}) for other in PACK[10:])
    assert min(picks["5S"], picks["4S"]) >= 8


def test_a_tie_goes_to_the_card_already_shown():
    board = GAMES["spizzichino"].opening((), {"buongiochi": True})
    for shown in ("5S", "4S"):
        view = View(0, ("5S", "4S"), replace(board, shown=((shown,), ())))
        assert best(view, {"5S": 1, "4S": 1}) == shown


def test_the_club_rules_out_voids_and_never_a_card_that_is_held():
    narrowed = 0
    for seed in range(20):
        for state in states("spizzichino", seed):
            view = position_in("spizzichino", state).view
            theirs, held = holding(view), NUMBERING.mask(state.hands[1 - view.seat])
            assert held & theirs.shown == theirs.shown
            assert (held & theirs.possible).bit_count() == theirs.hidden
            narrowed += theirs.possible != NUMBERING.mask(unseen(view))
    assert narrowed


def test_a_move_out_of_turn_is_refused():
    state = next(states("scopa", 0))
    with pytest.raises(ValueError, match="out of turn"):
        choose(Position("scopa", GAMES["scopa"].view(state, 1)), "club")
