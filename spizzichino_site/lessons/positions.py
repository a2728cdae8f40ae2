"""A set position, and the snapshots that show it. The browser holds no rules, so each is built here."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.engine import Level
from game.rules.cards import PACK, SUITS, Card, Cards
from game.rules.interface import Game
from game.rules.match import Hand, Match
from rooms.table.changes import Setup
from rooms.table.snapshots import Snapshot, snapshot
from rooms.table.state import Player, Table

ANY_CARD = "."
CHAIR = 0
_DULLEST_FIRST = tuple(rank + suit for rank in "4567JQK23A" for suit in SUITS)


class Position(NamedTuple):
    """The cards that matter in a deal, and the moves made so far. It is played by the seat that is then on turn."""

    hands: tuple[str, ...]
    """By seat. A short hand is filled up with cards that are named nowhere."""
    face_up: str = ""
    stock: str = ""
    """The rest of the deck from the top. `ANY_CARD` skips a place."""
    played: str = ""

    def deck(self, game: Game[Any]) -> Cards:
        # Dealing the pack in order shows where each place of a deck goes.
        probe = game.deal(PACK, game.default_options)
        sizes = game.opening(probe.board.face_up, game.default_options).held
        groups = [*(hand[:size] for hand, size in zip(probe.hands, sizes, strict=True)), probe.board.face_up]
        groups.append(tuple(place for place in PACK if not any(place in group for group in groups)))
        named: dict[Card, Card] = {}
        for places, cards in zip(groups, (*self.hands, self.face_up, self.stock), strict=True):
            named |= {places[index]: card for index, card in enumerate(cards.split()) if card != ANY_CARD}
        spare = (card for card in _DULLEST_FIRST if card not in named.values())
        deck = tuple(named.get(place) or next(spare) for place in PACK)
        if sorted(deck) != sorted(PACK):
            raise ValueError(f"a card is misspelt or named twice in {self}")
        return deck

    def hand(self, game: Game[Any], number: int) -> Hand:
        return set_up(game, self.deck(game), self.played, number)


def set_up(game: Game[Any], deck: Cards, played: str, number: int) -> Hand:
    cuts = (None,) * game.seats
    hand = Hand(game=game, options=game.default_options, number=number, first=0, secret=None, cuts=cuts)
    hand = after(hand.with_deck(deck), played)
    # The player always has the same chair, so the others keep their names from one position to the next.
    return replace(hand, first=(CHAIR - (hand.chair_on_turn or 0)) % game.seats)


def after(hand: Hand, moves: str) -> Hand:
    for move in moves.split():
        hand = hand.with_move(hand.game.parse_move(move))
    return hand


def shown(hand: Hand, level: Level = "beginner") -> Snapshot:
    """What a table would send to the player, with the computer in the other chairs."""
    game = hand.game
    computer = Player(id=0, name="", key=None, first_key=None, level=level, sat_at=0)
    person = replace(computer, key="learner", level=None)
    table = Table(
        id=0,
        code="",
        access="visit",
        setup=Setup(game=game.name, options=dict(hand.options), target=game.default_target, practice=True),
        players=tuple(replace(person if each == CHAIR else computer, id=each) for each in range(game.seats)),
        match=Match(number=1, totals=(0,) * game.sides),
        tally=(0,) * game.sides,
        changed_at=0,
        hand=hand,
    )
    return snapshot(table, CHAIR, present=[CHAIR])


def frozen(hand: Hand, level: Level = "beginner") -> Snapshot:
    """`shown`, with no move left to make."""
    return replace(shown(hand, level), legal=(), offers=[], blocked={})
