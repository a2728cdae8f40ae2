"""Hand records: writing them, reading them, and replaying them through the ordinary rules."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec import Struct

from game.rules import game_named
from game.rules.cards import PACK, Cards, Move, parse_card
from game.rules.errors import FormatError, RefusalError, SealError, quote
from game.rules.interface import State
from game.rules.options import Options
from game.rules.seal import Seal, verify

FORMAT = 1
MAX_BYTES = 10_000_000

_CONTENT = re.compile(r"[^\s\ufeff]")  # files joined end to end have a byte-order mark at each joint


class RecordError(ValueError):
    """A record that cannot be replayed. The message is one line: the hand, the move and the cause."""

    def __init__(self, cause: FormatError | RefusalError, hand: int = 0, move: int = 0, written: object = "") -> None:
        """`hand` and `move` count from 1, and are 0 where the fault is not in one. `written` is that move."""
        self.cause = cause
        self.hand = hand
        self.move = move
        self.written = quote(written)
        place = f"hand {hand}, move {move} ({self.written}): " if move else f"hand {hand}: " if hand else ""
        super().__init__(f"{place}{cause}")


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
    """Each hand of a file, with the state that its moves lead to. Raises RecordError at the first bad one."""
    text = _decode(data)
    hand = 0
    try:
        for hand, fields in enumerate(_values(text), 1):
            yield _replay(fields, hand)
    except FormatError as error:
        raise RecordError(error, hand + 1) from None
    if not hand:
        raise RecordError(FormatError("no_records"))


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise RecordError(FormatError("too_large", size=MAX_BYTES // 1_000_000))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise RecordError(FormatError("not_text", byte=error.start + 1)) from None


def _values(text: str) -> Iterator[object]:
    """The JSON values that follow one another in a text. An array stands for its items."""
    decoder, end = json.JSONDecoder(), 0
    while start := _CONTENT.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise FormatError("not_json", line=error.lineno, column=error.colno) from None
        except (RecursionError, ValueError):
            raise FormatError("too_deep") from None
        yield from value if isinstance(value, list) else [value]


def _replay(fields: object, hand: int) -> tuple[Record, State[Any]]:
    try:
        record, written = _parse(fields)
    except FormatError as error:
        raise RecordError(error, hand) from None
    game = game_named(record.game)
    state = game.deal(record.deck, record.options)
    moves: list[Move] = []
    for number, text in enumerate(written, 1):
        try:
            moves.append(game.parse_move(text))
            state = game.play(state, moves[-1])
        except (FormatError, RefusalError) as error:
            raise RecordError(error, hand, number, text) from None
    return msgspec.structs.replace(record, moves=tuple(moves)), state


def _parse(fields: object) -> tuple[Record, list[object]]:
    """The record as dealt, and its moves as they were written."""
    if not isinstance(fields, dict):
        raise FormatError("not_record")
    version = fields.get("format", FORMAT)
    if version != FORMAT or isinstance(version, bool):
        raise FormatError("unknown_format", given=quote(version), known=FORMAT)
    for name in ("game", "deck", "moves"):
        if name not in fields:
            raise FormatError("missing", name=name)
        if name != "game" and not isinstance(fields[name], list):
            raise FormatError("not_list", name=name)
    game = game_named(fields["game"])
    options = game.parse_options({} if fields.get("options") is None else fields["options"])
    deck = _parse_deck(fields["deck"])
    try:
        seal = msgspec.convert(fields.get("seal"), Seal | None)
    except (msgspec.ValidationError, UnicodeError):
        raise SealError("seal_shape") from None
    if seal:
        verify(game, seal, deck, options)
    if not game.accepts(deck, options):
        raise FormatError("redeal")
    return Record(game=game.name, options=options, deck=deck, moves=(), seal=seal), fields["moves"]


def _parse_deck(written: list[object]) -> Cards:
    if len(written) != len(PACK):
        raise FormatError("deck_size", given=len(written), size=len(PACK))
    try:
        deck = tuple(map(parse_card, written))
    except FormatError as error:
        raise FormatError("deck_card", **error.detail) from None
    card, times = Counter(deck).most_common(1)[0]
    if times > 1:
        raise FormatError("deck_repeat", card=card)
    return deck
