"""Scopa, for two and in pairs: capture cards from the table by value."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cards import (
    PACK,
    RANKS,
    SUITS,
    Card,
    Cards,
    Move,
    capture,
    card_of,
    rank_of,
    suit_of,
    taken_by,
    without,
)
from game.rules.errors import RefusalError
from game.rules.events import Fact, Leftovers, Play, Round, Sweep
from game.rules.interface import STOCK, Board, Count, Game, Scores, State, View, add, deal_round, swap
from game.rules.options import Option, Options

VALUES = {rank: RANKS.index(rank) + 1 for rank in reversed(RANKS)}
PRIMIERA = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12, "J": 10, "Q": 10, "K": 10}
COINS = "D"
SETTEBELLO = "7D"
RE_BELLO = "KD"


class ScopaBoard(Board, frozen=True, kw_only=True):
    table: Cards
    piles: tuple[Cards, ...] = ((), ())
    """What each side has captured."""
    sweeps: tuple[Cards, ...] = ((), ())
    """The cards that each side swept the table with."""
    last_taker: int | None = None
    """The seat that captured last."""


class Line(Struct, frozen=True):
    """One thing that is scored: how much of it each side has, and the points that earns."""

    name: str
    has: Scores
    points: Scores


class ScopaCount(Count, frozen=True):
    lines: tuple[Line, ...]
    primiera: tuple[Cards, ...]
    """Each side's best card of every suit that it has."""
    primiera_values: Mapping[str, int]


def value_of(card: Card) -> int:
    return VALUES[rank_of(card)]


def groups_worth(value: int, cards: Cards) -> Iterator[Cards]:
    for place, card in enumerate(cards):
        rest = value - value_of(card)
        if rest == 0:
            yield (card,)
        elif rest > 0:
            yield from ((card, *group) for group in groups_worth(rest, cards[place + 1 :]))


def captures(card: Card, table: Cards, options: Options) -> list[Cards]:
    """Every set of table cards that `card` may take."""
    groups = list(groups_worth(value_of(card), table))
    fewest = min(map(len, groups), default=0)
    return [group for group in groups if len(group) == fewest] if fewest == 1 or options["fewest_cards"] else groups


def primiera_cards(pile: Cards) -> Cards:
    suits = ([card for card in pile if suit_of(card) == suit] for suit in SUITS)
    return tuple(max(cards, key=lambda card: (PRIMIERA[rank_of(card)], card)) for cards in suits if cards)


def napola(pile: Cards) -> int:
    run = next((length for length, rank in enumerate(RANKS) if rank + COINS not in pile), len(RANKS))
    return run if run >= 3 else 0


def _point_for_most(amounts: Scores) -> Scores:
    return tuple(int(amount == max(amounts) and amounts.count(amount) == 1) for amount in amounts)


def count_piles(piles: tuple[Cards, ...], sweeps: Scores, options: Options) -> ScopaCount:
    def most(name: str, has: Scores) -> Line:
        return Line(name, has, _point_for_most(has))

    def each(name: str, has: Scores) -> Line:
        return Line(name, has, has)

    best = tuple(map(primiera_cards, piles))
    sums = tuple(sum(PRIMIERA[rank_of(card)] for card in cards) for cards in best)
    eligible = tuple(total if len(cards) == len(SUITS) else 0 for total, cards in zip(sums, best, strict=True))
    lines = [
        most("cards", tuple(map(len, piles))),
        most("coins", tuple(sum(suit_of(card) == COINS for card in pile) for pile in piles)),
        each("settebello", tuple(pile.count(SETTEBELLO) for pile in piles)),
        Line("primiera", sums, _point_for_most(eligible)),
        each("scope", sweeps),
    ]
    if options["napola"]:
        lines.append(each("napola", tuple(map(napola, piles))))
    if options["re_bello"]:
        lines.append(each("re_bello", tuple(pile.count(RE_BELLO) for pile in piles)))
    points = tuple(sum(line.points[side] for line in lines) for side in range(len(piles)))
    return ScopaCount(points, tuple(lines), best, PRIMIERA)


class Scopa(Game[ScopaBoard]):
    name = "scopa"
    title = "Scopa"
    options: ClassVar[tuple[Option, ...]] = (
        Option("napola", False),
        Option("re_bello", False),
        Option("fewest_cards", False),
    )
    targets: ClassVar[tuple[int, ...]] = (11, 16, 21)
    default_target = 11
    values: ClassVar[Mapping[str, int]] = VALUES
    has_coach = True

    def accepts(self, deck: Cards, options: Options) -> bool:
        return sum(rank_of(card) == "K" for card in self.deal(deck, options).board.face_up) < 3

    def deal(self, deck: Cards, options: Options) -> State[ScopaBoard]:
        dealt = 3 * self.seats
        board = self.opening(deck[dealt : dealt + 4], options)
        return State(board, deal_round(deck[:dealt], self.seats, 3), {STOCK: deck[dealt + 4 :]})

    def opening(self, face_up: Cards, options: Options) -> ScopaBoard:
        return ScopaBoard(
            options=options,
            face_up=face_up,
            held=(3,) * self.seats,
            shown=((),) * self.seats,
            stock=len(PACK) - 3 * self.seats - 4,
            table=face_up,
        )

    def observe(self, board: ScopaBoard, fact: Fact) -> ScopaBoard:
        assert isinstance(fact, Play)
        seat, card, seats = fact.seat, fact.card, self.seats
        board = replace(board, held=add(board.held, seat, -1), turn=(seat + 1) % seats, log=(*board.log, fact))
        if fact.takes:
            board = self._take(board, seat, (card, *fact.takes))
        else:
            board = replace(board, table=(*board.table, card))
        if board.is_played_out():
            return self._finish(board)
        if not board.table:
            side = self.side_of(seat)
            sweeps = swap(board.sweeps, side, (*board.sweeps[side], card))
            board = replace(board, sweeps=sweeps, log=(*board.log, Sweep(seat, card)))
        if not any(board.held):
            board = replace(board, held=(3,) * seats, stock=board.stock - 3 * seats, log=(*board.log, Round(seats - 1)))
        return board

    def _take(self, board: ScopaBoard, seat: int, cards: Cards) -> ScopaBoard:
        side = self.side_of(seat)
        piles = swap(board.piles, side, board.piles[side] + cards)
        return replace(board, table=without(board.table, *cards), piles=piles, last_taker=seat)

    def _finish(self, board: ScopaBoard) -> ScopaBoard:
        if board.table and board.last_taker is not None:
            left = Leftovers(board.last_taker, board.table)
            board = replace(self._take(board, left.seat, left.cards), log=(*board.log, left))
        return replace(board, turn=None)

    def moves(self, view: View[ScopaBoard]) -> tuple[Move, ...]:
        found: list[Move] = []
        for card in view.hand:
            found += [capture(card, taken) for taken in captures(card, view.board.table, view.board.options)] or [card]
        return tuple(found)

    def objection(self, view: View[ScopaBoard], move: Move) -> RefusalError:
        value, taken, table = value_of(card_of(move)), taken_by(move), view.board.table
        if not taken:
            return RefusalError("must_capture", "a card that can capture must do so")
        if not set(taken) <= set(table):
            return RefusalError("not_on_table", "only cards on the table can be taken")
        if sum(map(value_of, taken)) != value:
            return RefusalError("wrong_sum", "the cards taken must add up to the card played")
        if value in map(value_of, table):
            return RefusalError("single_first", "a single card of that value must be taken")
        return RefusalError("fewest_cards", "the group with the fewest cards must be taken")

    def apply(self, state: State[ScopaBoard], play: Play) -> State[ScopaBoard]:
        played = self.from_hand(state, play)
        if not isinstance(played.board.log[-1], Round):
            return played
        dealt = 3 * self.seats
        return State(played.board, deal_round(played.stock[:dealt], self.seats, 3), {STOCK: played.stock[dealt:]})

    def count(self, board: ScopaBoard) -> ScopaCount:
        return count_piles(board.piles, tuple(map(len, board.sweeps)), board.options)


class ScopaPairs(Scopa):
    name = "scopa-pairs"
    title = "Scopa a coppie"
    seats = 4
