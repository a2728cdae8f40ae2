"""A tiny game for four seats in two sides. Run as a script, this is `spizzichino` with that game added."""

from typing import ClassVar

from game.rules import GAMES
from game.rules.cards import RANKS
from game.rules.interface import Count, Game, State
from game.rules.tricks import TrickBoard, play_to_trick


class Quartet(Game):
    """Two tricks, any card may be played, and each card taken is a point for the side."""

    name = "quartet"
    title = "Quartet"
    seats = 4
    targets = (12,)
    default_target = 12
    values: ClassVar = dict.fromkeys(RANKS, 1)

    def deal(self, deck, options):
        return State(self.opening((), options), tuple(deck[seat:8:4] for seat in range(4)), deck[8:])

    def opening(self, face_up, options):
        return TrickBoard(options=options, face_up=face_up, held=(2,) * 4, shown=((),) * 4, stock=0)

    def observe(self, board, fact):
        return play_to_trick(board, fact, self.values)

    def moves(self, view):
        return view.hand

    def replenish(self, before, played):
        return played

    def count(self, board):
        return Count(board.taken)


if __name__ == "__main__":
    from spizzichino_site.cli import main

    GAMES[Quartet.name] = Quartet()
    main()
