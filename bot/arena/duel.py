"""Two players measured against each other. Every deal is played twice with the seats swapped, so luck cancels."""

import math
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from bot.arena.players import Player
from bot.engine import Position
from game.rules.cards import PACK, Cards, Move
from game.rules.interface import Board, Game, Scores
from game.rules.options import Options
from game.rules.record import Record

_Z_95 = 1.96


def decks(game: Game[Any], seed: str, options: Options | None = None) -> Iterator[Cards]:
    """Endless shuffles that the game accepts under `options`, or else under its defaults."""
    dice = random.Random(seed)
    while True:
        deck = tuple(dice.sample(PACK, len(PACK)))
        if game.accepts(deck, options or game.default_options):
            yield deck


def interval(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    spread = statistics.stdev(samples) if len(samples) > 1 else math.inf
    return statistics.fmean(samples), _Z_95 * spread / math.sqrt(len(samples))


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[math.ceil(share * len(samples)) - 1]


class Arena:
    """Plays A against B and keeps the results, all from A's side. With a `target` it plays whole matches.

    In a game in pairs a player takes both seats of a side, and is asked for each move with that seat's View alone.
    """

    def __init__(
        self, game: Game[Any], options: Options, players: tuple[Player, Player], target: int | None = None
    ) -> None:
        self.save: Callable[[Record], object] | None = None
        """Is given the record of every hand, even one that a player's failure cuts short."""
        self.game, self.options, self.players, self.target = game, options, players, target
        self.hands: list[int] = []
        """The margin of each hand."""
        self.pairs: list[float] = []
        """For each pair of hands the margin a hand, or for each pair of matches the share won."""
        self.seconds: tuple[list[float], list[float]] = ([], [])
        """What each move took A, and B."""

    def play_pair(self, seed: str) -> None:
        """One deal, or one match's run of deals, from both seats."""
        if self.target:
            self.pairs.append(statistics.fmean(self._winner(seed, leader, self.target) == 0 for leader in (0, 1)))
            return
        for leader in (0, 1):
            self._play_hand(next(decks(self.game, seed, self.options)), leader)
        self.pairs.append(statistics.fmean(self.hands[-2:]))

    def report(self, names: Sequence[str]) -> Iterator[str]:
        mean, error = interval(self.pairs)
        rules = "".join(f", {option.name} {option.spell(self.options[option.name])}" for option in self.game.options)
        played = f"matches to {self.target}" if self.target else "deals"
        yield f"{self.game.title}{rules}: {len(self.pairs)} {played}, each played twice"
        yield from (f"{label}: {name}" for label, name in zip("AB", names, strict=True))
        if self.target:
            yield f"matches won by A: {mean:.1%} ± {error:.1%} (95% interval)"
        else:
            yield f"margin: {mean:+.2f} ± {error:.2f} points a hand for A (95% interval)"
        won, lost = sum(margin > 0 for margin in self.hands), sum(margin < 0 for margin in self.hands)
        hands = len(self.hands)
        yield f"hands won: A {won} ({won / hands:.1%}), B {lost} ({lost / hands:.1%}), level {hands - won - lost}"
        for label, seconds in zip("AB", self.seconds, strict=True):
            median, p99 = (1000 * percentile(seconds, share) for share in (0.5, 0.99))
            yield f"time a move, {label}: median {median:.2f} ms, p99 {p99:.2f} ms"

    def _winner(self, seed: str, leader: int, target: int) -> int:
        shuffled, totals = decks(self.game, seed, self.options), (0, 0)
        while (winner := self.game.match_winner(totals, target)) is None:
            board = self._play_hand(next(shuffled), leader, (totals[leader], totals[1 - leader]), target)
            points = self.game.match_points(board)
            totals, leader = (totals[0] + points[leader], totals[1] + points[1 - leader]), 1 - leader
        return winner

    def _play_hand(self, deck: Cards, leader: int, score: Scores | None = None, target: int | None = None) -> Board:
        """`leader` is the player in seat 0, which makes it A's side too."""
        state = self.game.deal(deck, self.options)
        moves: list[Move] = []
        try:
            while (seat := state.board.turn) is not None:
                position = Position(self.game.name, self.game.view(state, seat), score, target)
                player, started = self.game.side_of(seat) ^ leader, time.perf_counter()
                move = self.players[player](position)
                self.seconds[player].append(time.perf_counter() - started)
                state = self.game.play(state, move)
                moves.append(move)
        finally:
            if self.save:
                self.save(Record(game=self.game.name, options=self.options, deck=deck, moves=tuple(moves)))
        board: Board = state.board
        points = self.game.count(board).points
        self.hands.append(points[leader] - points[1 - leader])
        return board
