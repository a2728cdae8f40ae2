"""Scopa's rules of thumb mean what their names say."""

import numpy as np
import pytest

from bot.engine import Position
from bot.engine.cards.knowledge import unseen
from bot.engine.scopa.habits import HABITS
from bot.engine.scopa.simulator import SIMULATOR
from bot.engine.scopa.styles import RULES
from bot.engine.search.habits import habitual
from bot.engine.search.sampling import state_of
from bot.engine.search.simulator import TAKEN_SHIFT
from game.rules.cards import card_of, rank_of, suit_of, taken_by, without
from game.rules.scopa import PRIMIERA, captures, value_of

GAME = SIMULATOR.game


def by_the_rules(view, move):
    """The traits that can be counted from the cards."""
    card, taken, table, options = card_of(move), taken_by(move), view.board.table, view.board.options
    won, laid = ((card, *taken), ()) if taken else ((), (card,))
    left = without(table, *taken) + laid
    total = sum(map(value_of, left))
    open_to_a_sweep = 0 < total <= 10
    return {
        "capture whenever you can": int(bool(taken)),
        "take many cards": len(won),
        "take coins": sum(suit_of(each) == "D" for each in won),
        "take sevens": sum(rank_of(each) == "7" for each in won),
        "take high primiera numbers": sum(PRIMIERA[rank_of(each)] for each in won) / 21,
        "take the settebello": won.count("7D"),
        "sweep": int(not left),
        "leave no table that one card could sweep": -open_to_a_sweep,
        "leave no sweep while a card for it is unseen": -(total in map(value_of, unseen(view))),
        "lay nothing that leaves a sweep": -(open_to_a_sweep and bool(laid)),
        "leave few values that capture": -sum(bool(captures(f"{rank}S", left, options)) for rank in PRIMIERA),
        "lay low cards": -sum(value_of(each) - 1 for each in laid) / 10,
        "lay court cards": -sum(value_of(each) <= 7 for each in laid),
        "lay no coin": -sum(suit_of(each) == "D" for each in laid),
        "lay no seven": -sum(rank_of(each) == "7" for each in laid),
        "lay low primiera numbers": -sum(PRIMIERA[rank_of(each)] for each in laid) / 21,
        "never lay the settebello": -laid.count("7D"),
        "lay a card whose fellows are gone": -sum(rank_of(a) == rank_of(b) for a in laid for b in unseen(view)),
    }


@pytest.fixture
def choices(random_hands):
    views = [GAME.view(real, real.board.turn) for _, states, _ in random_hands(GAME, 12) for real in states[:30]]
    return views, *HABITS.traits(np.stack([state_of(SIMULATOR, Position("scopa", view)) for view in views]))


def test_each_trait_is_what_its_rule_names(choices):
    met = set()
    for view, by_slot, codes in zip(*choices, strict=True):
        for move in GAME.legal(view):
            for traits in by_slot[codes == SIMULATOR.code(move)]:
                named, expected = dict(zip(RULES, traits, strict=True)), by_the_rules(view, move)
                assert {rule: named[rule] for rule in expected} == pytest.approx(expected, abs=1e-5), (view, move)
                met |= {rule for rule in RULES if named[rule]}
    assert met == set(RULES)


def test_plain_players_pass_up_fewer_captures_than_wary_ones(choices):
    _, traits, codes = choices
    can_capture = (codes >> TAKEN_SHIFT > 0).any(axis=1)

    def passed_up(styles):
        made = np.array([habitual(traits, codes, np.tile(style, (len(codes), 1))) for style in styles])
        return np.count_nonzero(can_capture & (made >> TAKEN_SHIFT == 0))

    assert 2 * passed_up(HABITS.styles[:200]) < passed_up(HABITS.styles[-200:])
