"""Who may know which card, worked out from the deck, the moves and the facts. Nothing here trusts a View."""

import random
import re

import msgspec

from game.rules.errors import RefusalError
from game.rules.events import Declare, Draw, Pluck, Turn

CARD = re.compile(r"[A2-7JQK][SCHD]")

# The deck positions that the deal turns up, and the kinds of event that may show a card that has not been played.
DEALS = {
    "spizzichino": ((), (Draw, Declare)),
    "pizzichino": ((), (Turn, Pluck, Declare)),
    "tressette": ((), (Declare,)),
    "briscola": ((7,), ()),
    "briscola-pairs": ((13,), ()),
    "scopa": ((7, 8, 9, 10), ()),
    "scopa-pairs": ((13, 14, 15, 16), ()),
    "scopone": ((13, 14, 27, 28), ()),
}


def named_in(value):
    return set(CARD.findall(msgspec.json.encode(value).decode()))


def known_to(seat, game, deck, options, moves, state):
    """The cards whose place `seat` may know once `moves` have led to `state`. A seat of None is an onlooker."""
    positions, showing = DEALS[game.name]
    known = set() if options.get("cards") == 10 else {deck[position - 1] for position in positions}
    known |= {move[:2] for move in moves}
    known |= named_in([event for event in state.board.log if isinstance(event, showing)])
    if seat is not None:
        known |= set(state.hands[seat])
        if game.name == "briscola-pairs" and len(moves) >= 28:
            known |= set(state.hands[(seat + 2) % 4])
    return known


def check_names_only_known_cards(game, hands):
    for deck, options, moves, states in hands:
        for number, state in enumerate(states):
            for seat in (None, *range(game.seats)):
                leaked = named_in(game.view(state, seat)) - known_to(seat, game, deck, options, moves[:number], state)
                assert not leaked, f"a leak to seat {seat} after {number} moves"


def rearrangements(game, hands):
    """Yields a seat, and two decks with their states, that differ only in cards which that seat cannot know.

    A deck that could not give the same moves and declarations is passed over. Late in a hand most shuffles are, so
    cards are also shuffled within their suits.
    """
    chance = random.Random(0)
    for deck, options, moves, states in hands:
        for number in chance.sample(range(len(moves)), 6):
            seat, state = chance.choice((None, *range(game.seats))), states[number]
            known = known_to(seat, game, deck, options, moves[:number], state)
            swaps = {}
            for suits in chance.choice((["SCHD"], "SCHD")):
                unknown = [card for card in deck if card not in known and card[1] in suits]
                swaps |= zip(unknown, chance.sample(unknown, len(unknown)), strict=True)
            other_deck = tuple(swaps.get(card, card) for card in deck)
            other = game.deal(other_deck, options)
            try:
                for move in moves[:number]:
                    other = game.play(other, move)
            except RefusalError:
                continue
            if other_deck != deck and _declared(other) == _declared(state):
                yield seat, (deck, state), (other_deck, other)


def check_rearranging_changes_no_view(game, hands):
    compared = 0
    for seat, (_, state), (_, other) in rearrangements(game, hands):
        assert game.view(other, seat) == game.view(state, seat), f"a leak to seat {seat}"
        compared += 1
    assert compared > len(hands)


def _declared(state):
    return [event for event in state.board.log if isinstance(event, Declare)]
