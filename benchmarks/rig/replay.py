"""A table's log, read as plain JSON and replayed by the rules alone, so that the server's own fold is not trusted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from game.rules import GAMES
from game.rules.cards import Cards
from game.rules.errors import RefusalError
from game.rules.interface import Scores, State, add
from game.rules.match import rotate
from game.rules.seal import sealed_deck

Entry = Mapping[str, Any]
Log = Sequence[Entry]


class Result(NamedTuple):
    """Of a match. Sides are in chair order."""

    winner: int
    totals: Scores
    tally: Scores


@dataclass
class StoredHand:
    """Each `…_at` is a revision."""

    first: int = 0
    secret: bytes = b""
    dealt_at: int = 0
    cuts: list[tuple[int, str]] = field(default_factory=list)
    """With the chair that made each."""
    moves: list[str] = field(default_factory=list)
    covered: set[int] = field(default_factory=set)
    """The numbers of the moves at which the computer was standing in for someone."""
    deck: Cards = ()
    states: list[State[Any]] = field(default_factory=list)
    """After the deal, and after each move until one that the rules refuse."""
    states_at: list[int] = field(default_factory=list)
    refusal: str = ""
    ended_at: int | None = None
    result: Result | None = None

    def cuts_by_seat(self) -> list[str]:
        return list(rotate([cut for _, cut in sorted(dict(self.cuts).items())], self.first))


class Replay:
    """It knows the changes that the rig's players can bring about, and passes over any other."""

    def __init__(self, log: Log) -> None:
        self.setup = log[0]["setup"]
        self.game, self.options = GAMES[self.setup["game"]], self.setup["options"]
        self.evening: str = log[0].get("evening", "")
        self.seated = {entry["chair"]: entry for entry in log if entry["kind"] == "sat"}
        self.hands: list[StoredHand] = []
        self._totals = self._tally = (0,) * self.game.sides
        self._covered: set[int] = set()
        for entry in log:
            self._read(entry)

    @property
    def results(self) -> list[Result]:
        return [hand.result for hand in self.hands if hand.result]

    def _read(self, entry: Entry) -> None:
        match entry["kind"]:
            case "dealt":
                self.hands.append(StoredHand(entry["first"], msgspec.convert(entry["secret"], bytes), entry["number"]))
            case "cut" if self.hands:
                self._cut(self.hands[-1], entry)
            case "moved" if self.hands:
                self._move(self.hands[-1], entry)
            case "resigned" if self.hands:
                self._end(self.hands[-1], entry, winner=self.game.side_of(entry["chair"] + 1))
            case "stood_in":
                (self._covered.add if entry["level"] else self._covered.discard)(entry["chair"])

    def _cut(self, hand: StoredHand, entry: Entry) -> None:
        hand.cuts.append((entry["chair"], entry["cut"]))
        if len(dict(hand.cuts)) == self.game.seats and not hand.deck:
            hand.deck = sealed_deck(self.game, hand.secret, hand.cuts_by_seat(), self.options)
            hand.states, hand.states_at = [self.game.deal(hand.deck, self.options)], [entry["number"]]

    def _move(self, hand: StoredHand, entry: Entry) -> None:
        number, move = len(hand.moves), entry["move"]
        hand.moves.append(move)
        if not hand.refusal and (hand.ended_at or not hand.states):
            hand.refusal = f"move {number} ({move}) is outside the play of its hand"
        if hand.refusal:
            return
        if (hand.states[-1].board.turn + hand.first) % self.game.seats in self._covered:
            hand.covered.add(number)
        try:
            hand.states.append(self.game.play(hand.states[-1], move))
        except RefusalError as refusal:
            hand.refusal = f"move {number} ({move}) breaks the rules: {refusal}"
            return
        hand.states_at.append(entry["number"])
        if hand.states[-1].board.turn is None:
            self._end(hand, entry)

    def _end(self, hand: StoredHand, entry: Entry, winner: int | None = None) -> None:
        """By its count or, with a `winner`, by a resignation, which may also follow the count."""
        if hand.result:
            hand.refusal = "its match is ended twice"
            return
        if hand.states and not hand.ended_at:
            points = rotate(self.game.match_points(hand.states[-1].board), -hand.first)
            self._totals = tuple(map(sum, zip(self._totals, points, strict=True)))
        hand.ended_at = hand.ended_at or entry["number"]
        if winner is None:
            winner = self.game.match_winner(self._totals, self.setup["target"])
        if winner is not None:
            self._tally = add(self._tally, winner, 1)
            hand.result, self._totals = Result(winner, self._totals, self._tally), (0,) * self.game.sides
