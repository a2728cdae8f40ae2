"""Checks what the players did and saw against the database's logs.

The logs are read as plain JSON and replayed by the rules alone, so a fault in the server's own fold cannot hide itself.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import msgspec

from benchmarks.rig.player import Memory
from game.rules import GAMES
from game.rules.cards import card_of
from game.rules.errors import MalformedError, RefusalError
from game.rules.interface import Game
from game.rules.options import Options
from game.rules.seal import COMPUTER_CUT, Seal, sealed_deck, verify

Kind = Literal["lost", "doubled", "bad_replays", "bad_seals"]
KINDS: tuple[Kind, ...] = ("lost", "doubled", "bad_replays", "bad_seals")
Log = Sequence[Mapping[str, Any]]
History = Mapping[int, Memory]


class Finding(NamedTuple):
    kind: Kind
    text: str


@dataclass
class _StoredHand:
    first: int = 0
    secret: bytes = b""
    cuts: list[tuple[int, str]] = field(default_factory=list)
    """With the chair that made each."""
    moves: list[str] = field(default_factory=list)


def audit(log: Log, histories: Sequence[History]) -> Iterator[Finding]:
    """All that is wrong at one table. `histories` has one entry for each of its human players."""
    if not log or [entry["number"] for entry in log] != list(range(1, len(log) + 1)):
        yield Finding("bad_replays", "the log is missing or has a gap")
    hands = _hands_in(log)
    for number in sorted(set(hands).union(*histories)):
        memories = [history[number] for history in histories if number in history]
        stored = hands.get(number, _StoredHand())
        findings = [*_compare(stored, memories)]
        if number not in hands:
            findings.append(Finding("lost", "the deal was shown and is not stored"))
        elif len(stored.cuts) > 1:
            setup = log[0]["setup"]
            findings += _replay(GAMES[setup["game"]], setup["options"], stored, memories)
        yield from (Finding(kind, f"hand {number}: {text}") for kind, text in findings)


def _hands_in(log: Log) -> dict[int, _StoredHand]:
    hands: dict[int, _StoredHand] = {}
    hand = _StoredHand()
    for entry in log:
        if entry["kind"] == "dealt":
            hand = hands[len(hands) + 1] = _StoredHand(entry["first"], msgspec.convert(entry["secret"], bytes))
        elif entry["kind"] == "cut":
            hand.cuts.append((entry["chair"], entry["cut"]))
        elif entry["kind"] == "moved":
            hand.moves.append(entry["move"])
    return hands


def _compare(stored: _StoredHand, memories: Sequence[Memory]) -> Iterator[Finding]:
    for memory in memories:
        if memory.cut and memory.cut not in (cut for _, cut in stored.cuts):
            yield Finding("lost", f"seat {memory.seat}'s cut was acknowledged and is not stored")
        for number, move in memory.acknowledged.items():
            if stored.moves[number : number + 1] != [move]:
                yield Finding("lost", f"move {number} ({move}) was acknowledged and is not stored in its place")
    made = Counter([*map(card_of, stored.moves), *(f"chair {chair}'s cut" for chair, _ in stored.cuts)])
    yield from (Finding("doubled", f"{what} is stored {times} times") for what, times in made.items() if times > 1)


def _replay(game: Game[Any], options: Options, stored: _StoredHand, memories: Sequence[Memory]) -> Iterator[Finding]:
    by_seat = {(chair - stored.first) % game.seats: cut for chair, cut in stored.cuts}
    cuts = [by_seat.get(seat, COMPUTER_CUT) for seat in range(game.seats)]
    deck = sealed_deck(game, stored.secret, cuts, options)
    states = [game.deal(deck, options)]
    senders = {memory.seat: memory.sent for memory in memories}
    for number, move in enumerate(stored.moves):
        sent = senders.get(states[-1].board.turn)
        if sent is not None and sent.get(number) != move:
            yield Finding("bad_replays", f"move {number} ({move}) is stored and its player never sent it")
        try:
            states.append(game.play(states[-1], move))
        except RefusalError as refusal:
            yield Finding("bad_replays", f"move {number} ({move}) breaks the rules: {refusal}")
            return
    end = states[-1].board
    for memory in memories:
        if memory.points and (end.turn is not None or list(game.count(end).points) != memory.points):
            yield Finding("bad_replays", f"seat {memory.seat} was shown a count that the replay does not reach")
        own_cuts = tuple(memory.cut or cut if seat == memory.seat else cut for seat, cut in enumerate(cuts))
        try:
            verify(game, Seal(memory.hash, stored.secret.hex(), own_cuts), deck, options)
        except MalformedError as error:
            yield Finding("bad_seals", f"for seat {memory.seat}, {error}")
        moves, cards = memory.held or (len(states), [])
        if moves < len(states) and set(cards) != set(states[moves].hands[memory.seat]):
            yield Finding("bad_seals", f"seat {memory.seat} held cards that the seal does not give it")
