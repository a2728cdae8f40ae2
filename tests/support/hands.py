"""Building hands for tests of the rules."""

import random

from game.rules.cards import PACK


def cards(text):
    return tuple(text.split())


def deck_with(places):
    """A deck with these cards from these positions on (1 is the top), and the rest of the pack in the gaps."""
    fixed = {start + step: card for start, run in places.items() for step, card in enumerate(cards(run))}
    assert len(set(fixed.values())) == len(fixed)
    rest = (card for card in PACK if card not in fixed.values())
    return tuple(fixed.get(position) or next(rest) for position in range(1, len(PACK) + 1))


def play(game, state, moves):
    for move in cards(moves):
        state = game.play(state, move)
    return state


def legal(game, state):
    return game.legal(game.view(state, state.board.turn))


def random_options(game, chance):
    return {option.name: option.choices[int(chance.random() * len(option.choices))] for option in game.options}


def random_hand(game, seed):
    """A deck, options, the moves of a random hand, and the state before each move and after the last."""
    chance = random.Random(seed)
    options = random_options(game, chance)
    while not game.accepts(deck := tuple(chance.sample(PACK, len(PACK))), options):
        pass
    moves, states = [], [game.deal(deck, options)]
    while states[-1].board.turn is not None:
        moves.append(chance.choice(legal(game, states[-1])))
        states.append(game.play(states[-1], moves[-1]))
    return deck, options, tuple(moves), states
