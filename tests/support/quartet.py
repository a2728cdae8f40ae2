"""A tiny game that uses all that a game may own. Run as a script, this is `spizzichino` with that game added.

Four seats in two sides play tricks with no need to follow suit, and each card taken is a point. Each seat also has a
face-down spare. The move `swap:3H` plays the 3H and takes the spare into the hand. The option `tricks` is how many are
played.
"""

from pathlib import Path
from typing import ClassVar

from msgspec.structs import replace

from game.rules import GAMES
from game.rules.cards import RANKS, parse_card
from game.rules.errors import FormatError, RefusalError, quote
from game.rules.interface import Count, Game, Offer, State, add, deal_round, swap
from game.rules.options import Option
from game.rules.tricks import TrickBoard, play_to_trick

SWAP = "swap"


class QuartetBoard(TrickBoard, frozen=True, kw_only=True):
    spares: tuple[bool, ...] = (True,) * 4

    def is_played_out(self):
        return sum(self.tricks) + 1 == self.options["tricks"]


class Quartet(Game):
    name = "quartet"
    title = "Quartet"
    seats = 4
    options = (Option("tricks", 2, (1, 2, 3)),)
    targets = (12,)
    default_target = 12
    values: ClassVar = dict.fromkeys(RANKS, 1)
    levels = ("club",)

    def parse_move(self, text):
        if not isinstance(text, str):
            raise FormatError("not_move", given=quote(text))
        card = text.strip().lower().removeprefix(f"{SWAP}:")
        return f"{SWAP}:{parse_card(card)}" if ":" in text else parse_card(card)

    def offer(self, move):
        call, _, card = move.rpartition(":")
        return Offer(move, card, call=call or None)

    def deal(self, deck, options):
        zones = {f"spare {seat}": (deck[12 + seat],) for seat in range(4)} | {"box": deck[16:]}
        return State(self.opening((), options), deal_round(deck[:12], 4, 1), zones)

    def opening(self, face_up, options):
        return QuartetBoard(options=options, face_up=face_up, held=(3,) * 4, shown=((),) * 4, stock=0)

    def observe(self, board, fact):
        if fact.call:
            board = replace(board, spares=swap(board.spares, fact.seat, False), held=add(board.held, fact.seat, 1))
        return play_to_trick(board, fact, self.values)

    def moves(self, view):
        return (*view.hand, *(f"{SWAP}:{card}" for card in view.hand if view.board.spares[view.seat]))

    def objection(self, view, move):
        return RefusalError("no_spare", "the spare has been taken")

    def apply(self, state, play):
        state, zone = self.from_hand(state, play), f"spare {play.seat}"
        if not play.call:
            return state
        hands = swap(state.hands, play.seat, state.hands[play.seat] + state.zones[zone])
        return State(state.board, hands, {**state.zones, zone: ()})

    def count(self, board):
        return Count(board.taken)


def rate(view):
    """Its computer player takes the spare as soon as it can."""
    return {move: len(move) for move in Quartet().moves(view)}


if __name__ == "__mp_main__":  # one of the server's workers
    from bot.engine.levels import ENGINES, Engine

    GAMES[Quartet.name] = Quartet()
    ENGINES[Quartet.name] = Engine(rate, rate, None)

if __name__ == "__main__":
    from spizzichino_site import settings
    from spizzichino_site.cli import main

    settings.STATICFILES_DIRS.append(Path(__file__).with_name("quartet_static"))
    GAMES[Quartet.name] = Quartet()
    main()
