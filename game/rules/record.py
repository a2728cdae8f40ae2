"""Hand records: writing them, reading them, and replaying them through the ordinary rules."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from game.rules import game_named
from game.rules.cards import PACK, Cards, Move, parse_card, parse_move
from game.rules.errors import MalformedError, RefusalError, quote
from game.rules.interface import Options, State
from game.rules.seal import Seal, verify

FORMAT = 1
MAX_BYTES = 10_000_000

_CONTENT = re.compile(r"[^\s\ufeff]")  # files joined end to end have a byte-order mark at each joint


class RecordError(ValueError):
    """A record that cannot be replayed. The message is one line: the hand, the move and the cause."""


class Record(Struct, frozen=True, kw_only=True):
    """One hand that has been checked against the rules and its seal."""

    game: str
    options: Options
    deck: Cards
    moves: tuple[Move, ...]
    seal: Seal | None = None

    def states(self) -> Iterator[State[Any]]:
        """The state as dealt, then after each move."""
        game = game_named(self.game)
        state = game.deal(self.deck, self.options)
        yield state
        for move in self.moves:
            state = game.play(state, move)
            yield state


def write_records(records: Iterable[Record]) -> bytes:
    fields = (msgspec.structs.asdict(record) for record in records)
    return msgspec.json.Encoder().encode_lines(
        {"format": FORMAT} | {name: value for name, value in each.items() if value is not None} for each in fields
    )


def read_records(data: bytes) -> Iterator[tuple[Record, State[Any]]]:
    """Each hand of a file, with the state that its moves lead to."""
    text = _decode(data)
    decoder = json.JSONDecoder()
    hand = end = 0
    while start := _CONTENT.search(text, end):
        hand += 1
        try:
            fields, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            place = f"line {error.lineno}, column {error.colno}"
            raise RecordError(f"hand {hand}: not valid JSON at {place}: {error.msg}") from None
        except (RecursionError, ValueError):
            raise RecordError(f"hand {hand}: the JSON is nested too deeply or holds too long a number") from None
        yield _replay(fields, hand)
    if not hand:
        raise RecordError("the file holds no hand record")


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise RecordError(f"the file is over the limit of {MAX_BYTES // 1_000_000} MB")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise RecordError(f"the file is not UTF-8 or UTF-16 text (byte {error.start + 1})") from None


def _replay(fields: object, hand: int) -> tuple[Record, State[Any]]:
    try:
        record, written = _parse(fields)
    except MalformedError as error:
        raise RecordError(f"hand {hand}: {error}") from None
    game = game_named(record.game)
    state = game.deal(record.deck, record.options)
    moves: list[Move] = []
    for number, text in enumerate(written, 1):
        try:
            moves.append(parse_move(text))
            state = game.play(state, moves[-1])
        except (MalformedError, RefusalError) as error:
            raise RecordError(f"hand {hand}, move {number} ({quote(text)}): {error}") from None
    return msgspec.structs.replace(record, moves=tuple(moves)), state


def _parse(fields: object) -> tuple[Record, list[object]]:
    """The record as dealt, and its moves as they were written."""
    if not isinstance(fields, dict):
        raise MalformedError("a record must be a JSON object; write several one a line")
    version = fields.get("format", FORMAT)
    if version != FORMAT or isinstance(version, bool):
        raise MalformedError(f"unknown format {quote(version)}; this version reads format {FORMAT}")
    for name in ("game", "deck", "moves"):
        if name not in fields:
            raise MalformedError(f'"{name}" is missing')
        if name != "game" and not isinstance(fields[name], list):
            raise MalformedError(f'"{name}" must be a list')
    game = game_named(fields["game"])
    options = game.parse_options({} if fields.get("options") is None else fields["options"])
    deck = _parse_deck(fields["deck"])
    try:
        seal = msgspec.convert(fields.get("seal"), Seal | None)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise MalformedError(f"broken seal: {error}") from None
    if seal:
        verify(game, seal, deck)
    if not game.accepts(deck):
        raise MalformedError("by the rules this deck would have been dealt again")
    return Record(game=game.name, options=options, deck=deck, moves=(), seal=seal), fields["moves"]


def _parse_deck(written: list[object]) -> Cards:
    if len(written) != len(PACK):
        raise MalformedError(f"the deck has {len(written)} cards, not {len(PACK)}")
    try:
        deck = tuple(map(parse_card, written))
    except MalformedError as error:
        raise MalformedError(f"in the deck, {error}") from None
    card, times = Counter(deck).most_common(1)[0]
    if times > 1:
        raise MalformedError(f"the deck has {card} more than once")
    return deck
