"""Checks what the players did and saw against the database's logs."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, get_args

from benchmarks.rig.player import Memory
from benchmarks.rig.replay import Entry, Log, Replay, StoredHand
from game.rules.cards import card_of
from game.rules.errors import MalformedError
from game.rules.match import rotate
from game.rules.seal import Seal, verify

Kind = Literal["lost", "doubled", "bad_replays", "bad_seals", "miscounted", "leaks", "early_clocks"]
KINDS: tuple[Kind, ...] = get_args(Kind)
History = Mapping[int, Memory]

_STARTS_A_TURN = ("dealt", "cut", "moved", "readied")


class Finding(NamedTuple):
    kind: Kind
    text: str


def audit(log: Log, histories: Sequence[History], replay: Replay | None = None) -> Iterator[Finding]:
    """All that is wrong at one table. `histories` has one entry for each of its human players."""
    if not log or [entry["number"] for entry in log] != list(range(1, len(log) + 1)):
        yield Finding("bad_replays", "the log is missing or has a gap")
    replay = replay or (Replay(log) if log else None)
    hands = dict(enumerate(replay.hands if replay else (), 1))
    for number in sorted(set(hands).union(*histories)):
        memories = [history[number] for history in histories if number in history]
        stored = hands.get(number, StoredHand())
        findings = [*_compare(stored, memories)]
        if number not in hands:
            findings.append(Finding("lost", "the deal was shown and is not stored"))
        elif replay and stored.states:
            findings += [*_check_play(replay, stored, memories), *_check_seal(replay, stored, memories)]
        yield from (Finding(kind, f"hand {number}: {text}") for kind, text in findings)
    if replay and (seconds := replay.setup.get("clock")):
        yield from _check_clock(log, seconds)


def is_timeout(entry: Entry) -> bool:
    return bool(entry.get("timed_out") or (entry["kind"] == "stood_in" and entry["level"]))


def _compare(stored: StoredHand, memories: Sequence[Memory]) -> Iterator[Finding]:
    tally = list(rotate(stored.result.tally, stored.first)) if stored.result else None
    for memory in memories:
        if memory.cut and memory.cut not in (cut for _, cut in stored.cuts):
            yield Finding("lost", f"seat {memory.seat}'s cut was acknowledged and is not stored")
        for number, move in memory.acknowledged.items():
            if stored.moves[number : number + 1] != [move]:
                yield Finding("lost", f"move {number} ({move}) was acknowledged and is not stored in its place")
        if memory.tally not in (None, tally):
            yield Finding("miscounted", f"seat {memory.seat} was shown {memory.tally} matches won, for {tally}")
    cards = (card_of(move.partition("!")[0]) for move in stored.moves)
    made = Counter([*cards, *(f"chair {chair}'s cut" for chair, _ in stored.cuts)])
    yield from (Finding("doubled", f"{what} is stored {times} times") for what, times in made.items() if times > 1)
    if stored.refusal:
        yield Finding("bad_replays", stored.refusal)


def _check_play(replay: Replay, stored: StoredHand, memories: Sequence[Memory]) -> Iterator[Finding]:
    senders = {memory.seat: memory.sent for memory in memories}
    for number, (move, state) in enumerate(zip(stored.moves, stored.states, strict=False)):
        sent = senders.get(state.board.turn)
        if sent is not None and sent.get(number) != move and number not in stored.covered:
            yield Finding("bad_replays", f"move {number} ({move}) is stored and its player never sent it")
    end = stored.states[-1].board
    for memory in memories:
        if memory.points and (end.turn is not None or list(replay.game.count(end).points) != memory.points):
            yield Finding("bad_replays", f"seat {memory.seat} was shown a count that the replay does not reach")


def _check_seal(replay: Replay, stored: StoredHand, memories: Sequence[Memory]) -> Iterator[Finding]:
    for memory in memories:
        cuts = tuple(
            memory.cut or cut if seat == memory.seat else cut for seat, cut in enumerate(stored.cuts_by_seat())
        )
        try:
            verify(replay.game, Seal(memory.hash, stored.secret.hex(), cuts), stored.deck, replay.options)
        except MalformedError as error:
            yield Finding("bad_seals", f"for seat {memory.seat}, {error}")
        moves, cards = memory.held or (len(stored.states), [])
        if moves < len(stored.states) and set(cards) != set(stored.states[moves].hands[memory.seat]):
            yield Finding("bad_seals", f"seat {memory.seat} held cards that the seal does not give it")


def _check_clock(log: Log, seconds: int) -> Iterator[Finding]:
    since = 0.0
    for entry in log:
        if is_timeout(entry) and entry["at"] - since < seconds:
            yield Finding("early_clocks", f"chair {entry['chair']} was timed out after {entry['at'] - since:.1f} s")
        if entry["kind"] in _STARTS_A_TURN:
            since = entry["at"]
