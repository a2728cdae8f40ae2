"""Finds puzzles in the endings of hands that the beginner level plays against itself."""

import random
from collections.abc import Iterator
from typing import Any

from bot.arena.duel import decks
from bot.engine import Position
from bot.engine.levels import choose
from bot.puzzles import GRADES
from bot.puzzles.collection import Puzzle
from bot.puzzles.solving import margins, perfect_line
from game.rules.cards import Cards, Move
from game.rules.interface import Game, State

_HAND_SIZES = range(3, 7)  # fewer cards are no puzzle, and more are too many to think through


def puzzles(game: Game[Any], seed: int) -> Iterator[Puzzle]:
    """Endless, and at most one from a hand, so that none gives another away."""
    dice = random.Random(seed)
    for deck in decks(game, f"puzzles {game.name} {seed}"):
        if found := list(_in_hand(game, deck)):
            yield dice.choice(found)


def _in_hand(game: Game[Any], deck: Cards) -> Iterator[Puzzle]:
    state = game.deal(deck, game.default_options)
    moves: tuple[Move, ...] = ()
    while (seat := state.board.turn) is not None:
        view = game.view(state, seat)
        move = choose(Position(game.name, view), "beginner")
        if not view.board.stock and len(view.hand) in _HAND_SIZES:
            values = margins(game, view)
            margin = max(values.values())
            best, *equals = (each for each in values if values[each] == margin)
            if not equals and best != move and margin >= 0:  # a smaller loss is a poor goal
                yield Puzzle(
                    game=game.name,
                    options=game.default_options,
                    deck=deck,
                    moves=moves,
                    best=best,
                    margin=margin,
                    grade=_grade(game, state),
                )
        state, moves = game.play(state, move), (*moves, move)


def _grade(game: Game[Any], state: State[Any]) -> int:
    """How many wrong moves the beginner level would try on its way through the solution, up to the top grade."""
    misses = sum(len(tried) - 1 for seat, tried in perfect_line(game, state) if seat == state.board.turn)
    return min(misses, GRADES[-1])
