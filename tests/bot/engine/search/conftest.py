import itertools
import random

import pytest

from bot.arena.duel import decks
from bot.engine.assessment import MASTERS


@pytest.fixture(params=MASTERS)
def master(request):
    return MASTERS[request.param]


@pytest.fixture
def random_hands():
    """Hands played at random by the real rules, under each mix of options in turn: the deck, states and moves."""

    def play(game, number):
        dice = random.Random(game.name)
        mixes = itertools.cycle(itertools.product((True, False), repeat=len(game.default_options)))
        for deck, mix in itertools.islice(zip(decks(game, "master"), mixes, strict=True), number):
            states, moves = [game.deal(deck, dict(zip(game.default_options, mix, strict=True)))], []
            while (seat := states[-1].board.turn) is not None:
                moves.append(dice.choice(game.legal(game.view(states[-1], seat))))
                states.append(game.play(states[-1], moves[-1]))
            yield deck, states, moves

    return play
